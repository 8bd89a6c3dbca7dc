package results

// Practice is what a study's players had learned beyond the built-in weights.
type Practice struct {
	// Name is that of its file.
	Name string `json:"name"`
	// SHA256 is the file's hash.
	SHA256 string `json:"sha256"`
}
