package selfplay

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// maxRows is room for the rows of any matchup.
const maxRows = heuristic.FeatureRows + 2*link.DeckSize*heuristic.Lenses

// learner plays games, and adds up which way the weights should move.
type learner struct {
	lesson Lesson
	stream rng.Stream
	// left is how many decisions are still to be made in this matchup.
	left int
	// turned holds the lenses, transposed.
	weights, turned *heuristic.Weights
	// slopes is the gradient of the reward, and rowSlopes the same by the book's rows.
	slopes    *heuristic.Weights
	rowSlopes [heuristic.Banks][]lanes.Vec
	// readings are those of the matchup's sheets.
	readings []reading
	tally    Tally

	player         heuristic.Player
	record         record
	game           pokemon.Game
	appraisal      heuristic.Appraisal
	branchOpinions [maxTurns]opinion
	choices        [pokemon.MaxChoices]pokemon.Choice
	odds           [pokemon.MaxChoices]float32
}

// reading is a sheet as the weights were applied to it.
type reading struct {
	sheet  heuristic.Sheet
	traits []lanes.Index
	gist   lanes.Vec
}

func newLearner(w, turned *heuristic.Weights) *learner {
	l := &learner{weights: w, turned: turned, slopes: heuristic.NewWeights(w.Known, w.Habits)}
	l.player.Book = heuristic.NewBook(heuristic.Banks, maxRows)
	for bank := range l.rowSlopes {
		l.rowSlopes[bank] = make([]lanes.Vec, maxRows)
	}
	return l
}

// practise plays some matchups, and notes the share of each that seat A wins.
func (l *learner) practise(matchups []*link.Program, won []float32) {
	l.player.WriteFeatures(l.weights)
	for i, p := range matchups {
		l.open(p)
		var games, wins float32
		for l.left = l.lesson.Decisions; l.left > 0; l.left-- {
			l.play(p)
			for f := range l.record.forks {
				l.try(&l.record.forks[f])
			}
			l.review()
			games, wins = games+1, wins+winsOf(l.record.outcome)
		}
		won[i] = wins / games
		l.close()
	}
	for bank, slopes := range l.rowSlopes {
		features := l.slopes.Features(bank)
		copy(features[1:], slopes[1:])
		clear(slopes[:len(features)])
	}
}

// strangeOdds is one in how many cards is read without its exact traits and its habits, as a new card would be.
const strangeOdds = 8

// open writes the book of a matchup.
func (l *learner) open(p *link.Program) {
	l.player.Study, l.readings = heuristic.NewStudy(p), l.readings[:0]
	for _, sheet := range l.player.Sheets {
		r := reading{sheet: sheet}
		strange := l.stream.Below(strangeOdds) == 0
		if strange {
			r.sheet.Exact = 0
		}
		for _, t := range sheet.Traits {
			if at, ok := l.weights.Find(t); ok && (!strange || !t.Exact()) {
				r.traits = append(r.traits, lanes.Index(at))
				lanes.Add(&r.gist, &l.weights.Traits()[at])
			}
		}
		l.readings = append(l.readings, r)
		l.player.WriteSheet(l.weights, &r.sheet, &r.gist)
	}
}

// close passes the slopes of the matchup's rows on to the habits, lenses and traits that made them.
func (l *learner) close() {
	for i := range l.readings {
		r := &l.readings[i]
		var gist lanes.Vec
		for bank, slopes := range l.rowSlopes {
			for j, lens := range r.sheet.Lenses {
				m, slope := l.slopes.Lens(bank, lens), &slopes[int(r.sheet.First)+j]
				if m != nil && !isZero(slope) {
					lanes.Outer(m, &r.gist, slope)
					lanes.MulAdd(&gist, slope, l.turned.Lens(bank, lens))
					if habit := l.slopes.Habit(&r.sheet, bank, lens); habit != nil {
						lanes.Add(habit, slope)
					}
				}
				*slope = lanes.Vec{}
			}
		}
		lanes.Scatter(l.slopes.Traits(), r.traits, &gist)
	}
}

// trace is how much of a later estimate is passed back over each turn.
const trace = 0.55

// review goes through the last game from its end, and moves each of the critic's opinions toward a blend of its later ones and the result.
func (l *learner) review() {
	rec := &l.record
	reward := rewardOf(rec.outcome)
	target := reward
	for i := range slices.Backward(rec.opinions) {
		o := &rec.opinions[i]
		l.correctCritic(o, target-o.chance+o.miss)
		if o.opens {
			target += (1 - trace) * (o.chance - target)
			l.tally.Appraisals++
			l.tally.Squares += float64((o.chance - reward) * (o.chance - reward))
		}
	}
	l.tally.Games++
	l.tally.Turns += float64(rec.outcome.Turns)
	if len(rec.forks) > 0 {
		l.tally.Peaks += float64(slices.Max(rec.forks[len(rec.forks)/2].sums[0][:])) / lanes.One
	}
}

// creditChoice raises the score of a fork's other choice against that of the best, by some slope.
func (l *learner) creditChoice(f *fork, slope float32) {
	for bank := range f.sums {
		table, slopes := l.player.Tables[bank], l.rowSlopes[bank]
		var in, out, position lanes.Vec
		for i, share := range [2]float32{-slope, slope} {
			o := &f.options[i]
			lanes.Slopes(&in, &out, &f.sums[bank], table, o, share/lanes.One)
			lanes.Scatter(slopes, o.In[:], &in)
			lanes.Scatter(slopes, o.Out[:], &out)
			lanes.Add(&position, &in)
		}
		rein(&position, &f.sums[bank])
		lanes.Scatter(slopes, l.record.rows[f.rows.from:f.rows.to], &position)
	}
}

// rein draws back the units that a position drives far above 0. Nothing else would stop them before they overflow.
func rein(slope *lanes.Vec, sum *lanes.Row) {
	const far, pull = 16 * lanes.One, 1e-4 / lanes.One
	for j, x := range sum {
		if x > far {
			slope[j] -= pull * float32(x-far)
		}
	}
}

// criticShare is how much the critic's errors count in the traits, which it shares with the actor.
const criticShare = 0.5

// correctCritic moves an opinion of seat A's chance up by some slope.
func (l *learner) correctCritic(o *opinion, miss float32) {
	var in, out lanes.Vec
	for i := range o.sums {
		bank := heuristic.Critic + i
		lanes.Slopes(&in, &out, &o.sums[i], l.player.Tables[bank], &o.output, signFor(o.seat)*criticShare*miss/lanes.One)
		lanes.Scatter(l.rowSlopes[bank], l.record.rows[o.rows.from:o.rows.to], &in)
		lanes.Scatter(l.rowSlopes[bank], o.output.Out[:2], &out)
	}
}

func isZero(v *lanes.Vec) bool { return *v == lanes.Vec{} }
