package selfplay

import (
	"fmt"
	"math"
)

// Tally sums up some steps.
type Tally struct {
	Games, Turns, Forks, Rejoined float64
	// Gain adds up what the forks gained over the heuristic's own choices, as win chances.
	Gain, GainSquares float64
	// Squares adds up the critic's squared errors over so many Appraisals, and Peaks each game's highest unit.
	Appraisals, Squares, Peaks float64
}

// Tally returns that of the steps since it was last asked for.
func (s *School) Tally() (t Tally) {
	for _, l := range s.team {
		o := l.tally
		t = Tally{
			t.Games + o.Games, t.Turns + o.Turns, t.Forks + o.Forks, t.Rejoined + o.Rejoined,
			t.Gain + o.Gain, t.GainSquares + o.GainSquares, t.Appraisals + o.Appraisals, t.Squares + o.Squares, t.Peaks + o.Peaks,
		}
		l.tally = Tally{}
	}
	return t
}

func (t Tally) String() string {
	return fmt.Sprintf("%.0f games, of %.1f turns and %.1f forks; %.0f%% of forks rejoin, and they gain %.4f ± %.4f; highest unit %.1f, critic's squared error %.4f",
		t.Games, t.Turns/t.Games, t.Forks/t.Games, 100*t.Rejoined/t.Forks, t.Gain/t.Forks, math.Sqrt(t.GainSquares/t.Forks), t.Peaks/t.Games, t.Squares/t.Appraisals)
}
