package link

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// Errand is a statement's pick, worked out beforehand. Most statements only take some of the player's own
// cards from the deck, the hand or the discard pile, where no rule of the matchup can interfere.
type Errand struct {
	// Pool holds the cards that may be picked, by the player's seat.
	Pool [2]Own
	// Among is the zone or register that they are picked from, and From the place where they lie.
	// A register's cards may lie anywhere: it is an errand only while they are in the deck.
	Among, From Zone
	Least, Most int8
	// Different is as the pick's N, if it has one.
	Different uint8
	// All is set if there is nothing to pick. Searches and Narrow are those of the set.
	All, Searches, Narrow bool
}

// errand returns nil for a statement that is none.
func (l *linker) errand(n *Node) *Errand {
	barred, ok := l.barredFrom(n)
	if !ok {
		return nil
	}
	set := n.Subject.Subject
	e := &Errand{Among: set.Zone, From: set.Zone, Searches: set.Searches, Narrow: set.Narrow}
	switch set.Zone {
	case Deck, Hand, Discard:
		ok = set.N == effect.You
	case Seen, X, Y, Z:
		e.From = Deck
	default:
		ok = false
	}
	for s := range rules.Seat(2) {
		pool := set.Mask[s].Minus(barred)
		e.Pool[s] = OwnOf(&pool, s)
	}
	if !ok || set.Tests != nil || !e.setQuota(n.Subject) || e.All && n.Op == effect.ToBench {
		return nil
	}
	return e
}

// barredFrom returns the cards that a statement never picks, or false unless only its set says which others it may.
func (l *linker) barredFrom(n *Node) (Cards, bool) {
	if n.Subject == nil || n.Subject.Subject == nil || n.AfterHit {
		return Cards{}, false
	}
	from, grounded := n.Subject.Subject.Zone, Cards{}
	if from == Discard {
		grounded = l.Grounded
	}
	switch n.Op {
	case effect.Choose:
		return Cards{}, true
	case effect.Discard:
		return Cards{}, from != Discard && !l.uses(effect.CannotDiscard, effect.WhenDiscardedFromDeck)
	case effect.ToHand:
		return grounded, from != Hand && !l.uses(effect.CannotReturn)
	case effect.ToDeck, effect.ToBottom:
		return grounded, !l.uses(effect.CannotRecycle)
	case effect.ToBench:
		return Every.Minus(l.Pokemon).Or(l.Unplayable).Or(l.Breaks), from != Hand
	}
	return Cards{}, false
}

// setQuota reports false if how many cards a pick takes depends on the game.
func (e *Errand) setQuota(pick *Node) bool {
	if pick.Op == effect.PickAll {
		e.All = true
		return !e.Searches
	}
	if pick.Amount == nil || pick.Amount.Op != effect.Literal || pick.Amount.N < 0 || pick.Declinable || pick.Subject.ByUnits {
		return false
	}
	e.Most = int8(min(pick.Amount.N, math.MaxInt8))
	mayFail := e.Narrow && (e.Searches || e.Among == Seen)
	switch {
	case pick.Op == effect.PickUpTo && mayFail:
		e.Different = uint8(pick.N)
	case pick.Op != effect.PickExactly:
		return false
	case !mayFail:
		e.Least = e.Most
	}
	return true
}
