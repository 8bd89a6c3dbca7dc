package study

import "fmt"

// Practice is a study's record of what its players had learned beyond the built-in weights.
type Practice struct {
	// Name is that of its file, which makes no difference to a game.
	Name string `json:"name"`
	// SHA256 is the file's hash.
	SHA256 string `json:"sha256"`
}

func (p Practice) String() string { return fmt.Sprintf("%s (%.8s)", p.Name, p.SHA256) }
