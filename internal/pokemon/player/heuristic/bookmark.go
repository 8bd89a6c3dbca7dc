package heuristic

// Bookmark returns a function that remembers where the player is in its game, and one that goes back there.
func (h *Player) Bookmark() (mark, rewind func()) {
	marked := new(Player)
	return func() { *marked = *h }, func() { *h = *marked }
}
