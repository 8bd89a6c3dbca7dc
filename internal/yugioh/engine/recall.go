package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// mostCopies is how many cards of a name a deck can have.
const mostCopies = 3

// recollection is what a player knows of the opponent's hidden cards, without knowing which is which.
type recollection struct {
	// outOfDeck were in the hand or face-down, at a time when the faces of those accounted for were known.
	outOfDeck, accounted Set
}

// recalled returns the hidden cards that p knows to be out of the opponent's Deck.
// A copy that has been shown since might have been one of them, so it takes one away.
func (d *Duel) recalled(p rules.Seat) Set {
	known := &d.known[p&1]
	if !known.outOfDeck.Any() {
		return Set{}
	}
	hidden := View{Duel: d, Me: p}.Hidden()
	out := known.outOfDeck.And(hidden)
	for shown := d.M.Start.Of[p.Other()&1].Not(hidden).Not(known.accounted).Not(known.outOfDeck); shown.Any(); shown = shown.Rest() {
		if copies := out.And(d.M.Twins[shown.First()]); copies.Any() {
			out.Remove(copies.First())
		}
	}
	return out
}

// learn has p know that some hidden cards, too, are out of the opponent's Deck.
func (d *Duel) learn(p rules.Seat, cards Set) {
	out := d.recalled(p).Or(cards)
	d.known[p&1] = recollection{outOfDeck: out, accounted: d.M.All.Not(View{Duel: d, Me: p}.Hidden()).Not(out)}
}

// beforeReturning is for cards that are about to go to a Deck. One that goes unseen could be any.
func (d *Duel) beforeReturning(cards Set) {
	for p := range rules.Seat(2) {
		switch known := &d.known[p&1]; {
		case !known.outOfDeck.Any():
		case cards.Meets(d.hiddenFrom(p).Not(d.In[Excavated])):
			*known = recollection{}
		default:
			d.learn(p, Set{})
			known.accounted = known.accounted.Not(cards)
		}
	}
}

// loseTrack has the opponent no longer know which of p's cards is which, when one leaves the hand face-down.
func (d *Duel) loseTrack(p rules.Seat, c Card) {
	held, them := d.At(Hand, p), d.Side(p.Other())
	if d.Cards[c].Zone != Hand || !them.seen.Or(d.mixed).Meets(held) {
		return
	}
	d.learn(p.Other(), them.seen.And(held))
	them.seen = them.seen.Not(held)
	d.mixed = d.mixed.And(d.In[MonsterZone])
}

// showDeck shows a player's Deck to the opponent, who can then tell what is not in it. It is shuffled.
func (d *Duel) showDeck(p rules.Seat) {
	d.say("{p} shows the Deck", p, NoCard, 0)
	d.learn(p.Other(), d.hiddenFrom(p.Other()).And(d.M.Start.At(MainDeck, p)))
	d.shuffle(p)
}

// verifySearch has a player prove it, if a step finds too few cards in their Deck.
func (d *Duel) verifySearch(f *Frame, s *script.Step) {
	searches := s.Pick == script.Chosen || s.Op == script.ExcavateUntil
	if !searches || d.match(s.Cards, f).Count() >= max(int(s.Min), 1) {
		return
	}
	p := f.Player
	if s.Cards.Side == script.Theirs {
		p = p.Other()
	}
	public := d.M.Prints[s.Cards.ID].And(d.M.Start.Of[p&1]).Not(View{Duel: d, Me: p.Other()}.Hidden())
	if s.Pick == script.Chosen && s.Min == 0 || s.Cards.OneName && public.Count() >= mostCopies {
		d.shuffle(p)
		return
	}
	if held := d.At(Hand, p); s.Cards.Zones&script.Hand != 0 && held.Any() {
		d.look(p.Other(), held)
	}
	d.showDeck(p)
}
