package solver

import "github.com/tcgsim/tcgsim/rules/pokemon"

// effort is how hard one search tries.
type effort struct {
	// least is how many lines are tried in any case, and most how many once one has come near.
	least, most int
	// proofs is how many fresh guesses a line must win on.
	proofs int
}

const (
	// near is how short of a win the network's line ends, at most, before nearly every win that it misses.
	near distance = 150
	// lastPrizes is the most that one Knock Out usually gives.
	lastPrizes = 3
	// With a Bench of up to smallBench, lines are short and cheap.
	smallBench = 3
)

// earnedBy returns how many lines are worth trying in all, given one of them.
func (e effort) earnedBy(a *attempt, atFirst distance) int {
	if a.distance <= near && a.distance < atFirst {
		return e.most
	}
	return e.least
}

// thorough is the effort of a player that has time to think.
func thorough(lines int, v pokemon.View, urgent bool) effort {
	e := effort{least: 1, most: 4 * lines, proofs: 16}
	switch {
	case v.PrizesLeft(v.Seat()) > lastPrizes:
	case urgent && v.Bench(v.Seat()).Len() <= smallBench:
		e.least, e.most = 3*e.most, 3*e.most
	case urgent:
		e.least = e.most
	default:
		e.least = lines
	}
	return e
}
