package solver

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// attempt is a line, and what came of it.
type attempt struct {
	line
	distance distance
	finish   finish
	// passed counts the choices that each step passed over, and breadth adds those up. A step that repeats the last counts for none.
	passed  [maxSteps]uint8
	breadth int
}

// add records a step that was taken instead of so many others.
func (a *attempt) add(s step, others int) {
	if a.length > 0 && a.steps[a.length-1] == s {
		others = 0
	}
	a.steps[a.length], a.passed[a.length] = s, uint8(others)
	a.length, a.breadth = a.length+1, a.breadth+others
}

// nthChange returns one of the attempt's changes of a single choice, of which it has as many as its breadth.
func (a *attempt) nthChange(n int) (c change) {
	for ; n >= int(a.passed[c.at]); c.at++ {
		n -= int(a.passed[c.at])
	}
	c.shift = 1 + n
	return c
}

// finish is how a line ends the turn: with which attack, and against which Pokémon.
type finish struct {
	move     gist
	defender uint8
}

// change is a way to depart from a line.
type change struct {
	// at is the number of the decision that is made otherwise.
	at int
	// shift is how many places after the due choice the other is listed, or 0 to draw one.
	shift int
	// replaces is set if the step that was due there is dropped, and not put off.
	replaces bool
	// rejoins is set if the line is followed again afterwards. If not, the network plays on.
	rejoins bool
}

// unchanged follows a line to its end.
var unchanged = change{at: maxSteps}

// trial plays the rest of a turn on a guess.
type trial struct {
	advisor *heuristic.Player
	stream  rng.Stream

	game     pokemon.Game
	me       rules.Seat
	follower follower
	// drawn holds the cards that luck has brought to the hand. No line may count on them.
	drawn   pokemon.Cards
	choices [pokemon.MaxChoices]pokemon.Choice
}

// play follows a line with a change, and records what is played.
func (t *trial) play(guess *pokemon.Game, l *line, c change, into *attempt) {
	g := &t.game
	*g, t.me, t.drawn = *guess, guess.Decider(), pokemon.Cards{}
	t.advisor.Start(0)
	t.follower.start(l)
	into.length, into.finish, into.breadth = 0, finish{}, 0
	for turn := g.View().Turn(); !g.Over() && g.View().Turn() == turn; {
		v, choices := g.View(), g.Choices(t.choices[:0])
		if v.Seat() != t.me {
			// A forced win holds whatever the opponent does.
			door.Open(g).Apply(choices[t.stream.Below(len(choices))])
			continue
		}
		if into.length == maxSteps {
			into.distance = lost
			return
		}
		choices = t.withoutLuck(v, choices)
		choice := t.choose(v, choices, c, into.length)
		if into.length == c.at && c.shift > 0 && t.givesUp(choices[choice]) {
			into.distance = lost
			return
		}
		s := t.follower.make(choice)
		if s.isMove() {
			into.finish = finish{s.move, door.Open(v).Place(v.Active(t.me.Other()))}
		}
		into.add(s, len(choices)-1)
		t.apply(choices[choice])
	}
	into.distance = distanceOf(g, t.me)
}

// givesUp reports whether a move ends the turn without an attack, or parts with the hand.
func (t *trial) givesUp(c pokemon.Choice) bool {
	return c.Verb == pokemon.EndTurn || t.advisor.Dumps(c)
}

// withoutLuck drops the moves that play a drawn card.
func (t *trial) withoutLuck(v pokemon.View, choices []pokemon.Choice) []pokemon.Choice {
	lucky := t.drawn.And(v.Hand())
	if !lucky.Any() || v.Purpose() != pokemon.TakeTurn {
		return choices
	}
	kept := choices[:0]
	for _, c := range choices {
		fromHand := c.Verb == pokemon.Play || c.Verb == pokemon.Attach || c.Verb == pokemon.Evolve
		// Only one copy of a card is listed, and it stands for them all.
		if !fromHand || door.Open(&t.game).Program().Defs[c.Card].Copies.And(v.Hand()).Minus(lucky).Any() {
			kept = append(kept, c)
		}
	}
	return kept
}

// choose makes the decision of this number.
func (t *trial) choose(v pokemon.View, choices []pokemon.Choice, c change, decision int) int {
	f := &t.follower
	due, number, found := f.next(v, choices)
	switch {
	case decision == c.at && len(choices) > 1:
		if found && c.replaces {
			f.pass(number)
		}
		if c.shift > 0 {
			return (due + c.shift) % len(choices)
		}
		return t.another(v, choices, due)
	case !found || decision > c.at && !c.rejoins:
		return t.advice(v, choices)
	case decision > c.at && v.Purpose() == pokemon.TakeTurn && endsTurn(choices[due].Verb):
		// The change may have opened a move that is worth making first.
		advice := t.advice(v, choices)
		if !endsTurn(choices[advice].Verb) || choices[due].Verb == pokemon.EndTurn {
			return advice
		}
	}
	f.pass(number)
	return due
}

// apply makes a choice, and notes the cards that it draws.
func (t *trial) apply(c pokemon.Choice) {
	stage := door.Open(&t.game)
	unseen := stage.Zone(link.Deck).Or(stage.Zone(link.Prizes))
	sought, _, _ := door.Open(t.game.View()).Picking()
	if c.Verb == pokemon.Pick {
		unseen = unseen.Without(c.Card)
	}
	if c.Verb == pokemon.Pick || c.Verb == pokemon.Done {
		unseen = unseen.Minus(sought)
	}
	stage.Apply(c)
	t.drawn = t.drawn.Or(unseen.And(stage.Zone(link.Hand)))
}

// advice returns the network's best choice among those that keep the hand, as a line cannot use the cards that would replace it.
func (t *trial) advice(v pokemon.View, choices []pokemon.Choice) int {
	best, top := 0, int32(math.MinInt32)
	for i, score := range t.advisor.Scores(v, choices) {
		if score > top && !t.advisor.Dumps(choices[i]) {
			best, top = i, score
		}
	}
	return best
}

// another draws a choice other than the one that is due: of two at random, the one that the network prefers.
func (t *trial) another(v pokemon.View, choices []pokemon.Choice, due int) int {
	draw := func() int { return (due + 1 + t.stream.Below(len(choices)-1)) % len(choices) }
	one, other := draw(), draw()
	if one != other {
		if scores := t.advisor.Scores(v, choices); scores[other] > scores[one] {
			return other
		}
	}
	return one
}
