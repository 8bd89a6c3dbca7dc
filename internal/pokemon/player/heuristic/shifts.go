package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// evidence is the grounds as they were at the last survey, besides the Pokémon's own cards and damage.
// They are compared by value, so that survey may have been of any game of the matchup, and from either seat.
type evidence struct {
	study *Study
	stage
	pokemon, discard cards
	// live holds the cards whose rules have a bearing and are in force, and muted those without their Abilities.
	live      cards
	muted     [2]own
	hand      own
	handSizes [2]uint8
	top       card
}

// shifts is how a position differs from that of the last survey.
type shifts struct {
	grounds
	// entered holds the Pokémon that were not in play then. rebuilt holds those and any with other cards, and hurt those with other damage.
	entered, rebuilt, hurt cards
}

// findShifts compares the position with the evidence, which it brings up to date.
func (h *Player) findShifts(s *shifts) {
	r, was := door.Open(h.view), &h.evidence
	pokemon, discard, live := r.Public(link.InPlay), r.Public(link.Discard), r.Live().And(h.bearers)
	muted := [2]own{r.Muted(rules.A), r.Muted(rules.B)}
	handSizes := [2]uint8{uint8(r.Size(link.Hand, rules.A)), uint8(r.Size(link.Hand, rules.B))}

	s.entered = pokemon.Minus(was.pokemon)
	var rebuilt, hurt [2]own
	for side := range rules.Seat(2) {
		for left := link.OwnOf(&pokemon, side); left != 0; left = left.Rest() {
			c := left.First(side)
			u, slot := h.unit(c), left&-left
			rebuilt[side] |= slot & link.When(u.whole != r.Whole(c))
			hurt[side] |= slot & link.When(u.damage != h.view.Damage(c))
		}
	}
	s.rebuilt, s.hurt = rebuilt[0].Cards(rules.A).Or(rebuilt[1].Cards(rules.B)).Or(s.entered), hurt[0].Cards(rules.A).Or(hurt[1].Cards(rules.B))

	moved, turned := differing(pokemon, was.pokemon), was.Me != h.Me
	g := byAnything | byHand.of(h.foe) | byStage.when(h.stage != h.surveyed.stage)
	g |= (byPokemon | byCards | byDamage).owning(moved) | byCards.owning(s.rebuilt) | byDamage.owning(s.hurt)
	g |= byDiscard.owning(differing(discard, was.discard))
	g |= byHand.when(turned || was.hand != h.Hand) | byTop.when(turned || was.top != h.Top)
	g |= byRules.when(live != was.live || muted != was.muted || h.Lastings|was.Lastings != 0)
	for side := range rules.Seat(2) {
		g |= (byActive.when(h.Active[side] != was.Active[side]) | byHandSize.when(handSizes[side] != was.handSizes[side])).of(side)
	}
	s.grounds = g
	was.pokemon, was.discard, was.live, was.muted = pokemon, discard, live, muted
	was.hand, was.handSizes, was.top = h.Hand, handSizes, h.Top
}

// differing returns the cards that are in only one of two sets.
func differing(a, b cards) cards { return a.Or(b).Minus(a.And(b)) }
