package engine

import "github.com/tcgsim/tcgsim/rules"

// A player puts the cards that go to their Graveyard together in the order that they like.
// Only a quiz can tell, and only of monsters, so the player is asked only if their deck has one.

// pileUp has the monsters among some cards that have just moved wait for their order.
func (d *Duel) pileUp(cards Set) {
	for p := range rules.Seat(2) {
		pile := cards.And(d.At(Graveyard, p)).And(d.M.Monsters)
		if pile.Count() < 2 || !d.M.quizzes.Meets(d.M.Start.Of[p]) {
			continue
		}
		d.unordered, d.unsettled = d.unordered.Or(pile), true
		for since := d.Cards[d.Oldest(pile)].since; pile.Any(); pile = pile.Rest() {
			d.Cards[pile.First()].since = since
		}
	}
}

// nextPile returns the earliest monsters that went to a Graveyard together, and have no order yet.
func (d *Duel) nextPile() (pile Set) {
	first := d.Cards[d.Oldest(d.unordered)].since
	for s := d.unordered; s.Any(); s = s.Rest() {
		if d.Cards[s.First()].since == first {
			pile.Add(s.First())
		}
	}
	return pile
}

// askOrder asks which card of a pile goes lowest, and reports whether there was one to ask about. If so, next follows.
func (d *Duel) askOrder(next stage) (asked bool) {
	for d.unordered = d.unordered.And(d.In[Graveyard]); d.unordered.Any(); {
		pile := d.nextPile()
		if !pile.Not(d.M.Twins[pile.First()]).Any() {
			d.unordered = d.unordered.Not(pile)
			continue
		}
		d.unsettled = true
		d.offerNames(pile)
		d.then(next)
		d.then((*Duel).takeLowest)
		d.ask(d.Cards[pile.First()].Owner, GraveyardOrder)
		return true
	}
	return false
}

func (d *Duel) takeLowest() {
	for above := d.nextPile().Not(Only[d.answer.Card]); above.Any(); above = above.Rest() {
		d.Cards[above.First()].since++
	}
	d.unordered.Remove(d.answer.Card)
}
