package selfplay

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// fork is a decision of a game, and another choice to try there.
type fork struct {
	at     int
	game   pokemon.Game
	memory heuristic.Memory
	other  pokemon.Choice
	// below is how far that choice was scored below the best, in Nats.
	below float32
	// stake is that of the position.
	stake float32

	// These are how the network saw the position, the best choice and the other.
	rows    span
	sums    [heuristic.Actors]lanes.Row
	options [2]lanes.Option
}

func (l *learner) noteFork(at int, choices []pokemon.Choice, scores []int32, best, other int) {
	rec, seen := &l.record, l.player.Last(len(choices))
	if seen.Options[best] == seen.Options[other] {
		return // no weight could tell them apart
	}
	stake := rec.stake()
	if l.fraction() > stake*stake {
		return // a game that is as good as decided has little to teach
	}
	rec.forks = slices.Grow(rec.forks, 1)[:len(rec.forks)+1]
	f := &rec.forks[len(rec.forks)-1]
	f.at, f.game, f.memory, f.other = at, l.game, l.player.Memory, choices[other]
	f.below, f.stake = float32(scores[best]-scores[other])/heuristic.Nat, stake
	f.rows, f.sums, f.options = rec.keep(seen.Board, seen.Hand), *seen.Sums, [2]lanes.Option{seen.Options[best], seen.Options[other]}
}

// stake returns how far a given blunder would move the win chance now, as a share of how far it would in an even game.
// Scaling by it spares the actor from learning who is ahead.
func (rec *record) stake() float32 {
	const least = 0.1
	if len(rec.opinions) == 0 {
		return 1
	}
	chance := rec.opinions[len(rec.opinions)-1].chance
	return min(1, least+4*chance*(1-chance))
}

// maxTurns is the most starts of a turn that a fork is played to.
const maxTurns = 3

// milestone is the start of a turn after a fork, in one line. It has no opinion if the game was over by then.
type milestone struct {
	opinion *opinion
	chance  float32
}

// milestones returns those of the game after a fork, as far as it kept to the best choices.
func (l *learner) milestones(f *fork, into []milestone) []milestone {
	rec, v, until := &l.record, f.game.View(), longestGame
	if i, _ := slices.BinarySearch(rec.strays, f.at); i < len(rec.strays) {
		until = rec.strays[i]
	}
	turns := l.lesson.Turns
	if !v.OwnTurn() {
		turns = max(turns, 2) // the choice shows its worth only in the player's own turn
	}
	for i := range rec.opinions {
		o := &rec.opinions[i]
		switch {
		case len(into) == turns || o.at > until:
			return into
		case o.opens && o.turn > v.Turn():
			into = append(into, milestone{o, o.chance})
		}
	}
	for len(into) < turns && until == longestGame {
		into = append(into, milestone{nil, rewardOf(rec.outcome)})
	}
	return into
}

// branch plays a fork's other choice to as many milestones as the game's own line has.
// It reports false if the two lines come to the same position within the turn.
func (l *learner) branch(f *fork, own, into []milestone) (apart bool) {
	g, h := &l.game, &l.player
	*g = f.game
	h.Resume(f.memory)
	turn, reached := g.View().Turn(), 0
	opened, sightings := turn, l.record.sightingsAfter(f.at, turn)
	door.Open(g).Apply(f.other)
	for limit := l.left - longestGame; !g.Over() && l.left > limit; l.left-- {
		v, choices := g.View(), g.Choices(l.choices[:0])
		isMove := v.Purpose() == pokemon.TakeTurn
		opens := isMove && v.Turn() != opened
		best := 0
		if opens && reached+1 == len(own) {
			h.Consider(v)
		} else {
			best = h.Choose(v, choices)
		}
		if opens {
			o := &l.branchOpinions[reached]
			l.appraise(o, 0)
			into[reached], opened = milestone{o, o.chance}, v.Turn()
			reached++
			if reached == len(own) {
				return true
			}
		}
		if isMove && v.Turn() == turn && len(sightings) > 0 && sighted(sightings, h.Likeness()) {
			return false
		}
		door.Open(g).Apply(choices[best])
	}
	for ; reached < len(own); reached++ {
		into[reached] = milestone{nil, rewardOf(g.Outcome())}
	}
	return true
}

// sightingsAfter returns those of a turn that follow a decision.
func (rec *record) sightingsAfter(at, turn int) []sighting {
	from, _ := slices.BinarySearchFunc(rec.sightings, at+1, func(s sighting, at int) int { return s.at - at })
	to := from
	for to < len(rec.sightings) && rec.sightings[to].turn == turn {
		to++
	}
	return rec.sightings[from:to]
}

func sighted(sightings []sighting, position heuristic.Likeness) bool {
	for i := range sightings {
		if sightings[i].Likeness == position {
			return true
		}
	}
	return false
}

// try plays a fork out, and learns from it.
func (l *learner) try(f *fork) {
	var lines [2][maxTurns]milestone
	own := l.milestones(f, lines[0][:0])
	if len(own) == 0 {
		return
	}
	other, gain := lines[1][:len(own)], float32(0)
	if l.branch(f, own, other) {
		for i := range own {
			gain += signFor(f.game.Decider()) * (other[i].chance - own[i].chance) / float32(len(own))
		}
		l.compareOpinions(own, other)
	} else {
		l.tally.Rejoined++
	}
	l.creditChoice(f, gain+l.lesson.Nat*f.stake*f.below)
	l.tally.Forks++
	l.tally.Gain += float64(gain)
	l.tally.GainSquares += float64(gain * gain)
}

// compareOpinions teaches the critic that two lines differ at their first milestones by as much as at their last.
// The lines share their luck, so this shows small differences sooner than games do.
func (l *learner) compareOpinions(own, other []milestone) {
	last := len(own) - 1
	if last == 0 || own[0].opinion == nil || other[0].opinion == nil || l.lesson.Paired == 0 {
		return
	}
	miss := l.lesson.Paired * (other[last].chance - own[last].chance - (other[0].chance - own[0].chance))
	l.correctCritic(other[0].opinion, miss)
	own[0].opinion.miss -= miss
}
