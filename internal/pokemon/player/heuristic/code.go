package heuristic

// code is an answer to a feature, made of parts as a number is of digits. It starts from
// parts, and each method adds a digit on the right:
//
//	fCopies.is(parts.count(2, inHand).flag(hasCandy))
//
// has three values for the hand, and for each of them two. The weights were fitted
// to these very codes, so changing a part or their order calls for a new fit.
type code int

// parts is the code of no parts.
const parts code = 0

// oneOf adds a number from 0 to one less than some values.
func (c code) oneOf(values, n int) code { return c*code(values) + code(n) }

// upTo adds a number, taking any more than most for most.
func (c code) upTo(most, n int) code { return c*code(most+1) + code(min(n, most)) }

// count is upTo for the size of a set.
func (c code) count(most int, set own) code { return c.upTo(most, set.Len()) }

func (c code) flag(holds bool) code { return 2*c + code(bit(holds)) }

// meets adds whether two sets share a card.
func (c code) meets(a, b own) code { return c.flag(a&b != 0) }

func (c code) verdict(v verdict) code { return c*code(verdicts) + code(v) }

func (c code) haul(h haul) code { return c*code(hauls) + code(h) }

// step adds the step that a count is in.
func (c code) step(s *steps, n int) code { return c*stepCount + code(s[n&63]) }

// unused adds a digit that is always 0.
func (c code) unused(values int) code { return c * code(values) }

// pair is the code of two verdicts.
func pair(a, b verdict) code { return code(a*verdicts + b) }

// steps sorts a count into one of stepCount steps, by a table.
type steps [64]uint8

const stepCount = 8

// stepsFrom is given the least count of each step but the first.
func stepsFrom(least ...int) (s steps) {
	for _, from := range least {
		for n := from; n < len(s); n++ {
			s[n]++
		}
	}
	return s
}

var (
	handSteps = stepsFrom(2, 3, 4, 6, 8, 11, 15)
	deckSteps = stepsFrom(1, 2, 4, 7, 11, 16, 23)
	fuelSteps = stepsFrom(1, 2, 3, 4, 5, 7, 9)
)

// bit is 1 or 0. Adding and masking with it spares a branch that cannot be predicted.
func bit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
