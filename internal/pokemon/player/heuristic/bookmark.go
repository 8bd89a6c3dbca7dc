package heuristic

// Bookmark returns a function that remembers where the player is in its game, and one that goes back there.
func (h *Player) Bookmark() (mark, rewind func()) {
	var marked Memory
	return func() { marked = h.Memory }, func() { h.Resume(marked) }
}
