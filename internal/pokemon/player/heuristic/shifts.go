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
	pokemon cards
	// live holds the cards whose rules have a bearing and are in force, and muted those without their Abilities.
	live      cards
	muted     [2]own
	hand      own
	handSizes [2]uint8
	top       card
	zones     [link.Them]cards
}

// shifts is how a position differs from that of the last survey.
type shifts struct {
	grounds
	// entered holds the Pokémon that were not in play then. rebuilt holds those and any with other cards, and hurt those with other damage.
	entered, rebuilt, hurt cards
	// turned is set if that survey was from the other seat.
	turned bool
}

// findShifts compares the position with the evidence, which it brings up to date but for its stage.
func (h *Player) findShifts(s *shifts) {
	r, was := door.Open(h.view), &h.evidence
	pokemon, live := r.Public(link.InPlay), r.Live().And(h.bearers)
	muted := [2]own{r.Muted(rules.A), r.Muted(rules.B)}
	handSizes := [2]uint8{uint8(r.Size(link.Hand, rules.A)), uint8(r.Size(link.Hand, rules.B))}

	s.entered = pokemon.Minus(was.pokemon)
	restaged := h.stage != h.surveyed.stage
	if restaged || h.revision != h.surveyed.revision || h.Attached != h.surveyed.Attached || pokemon != was.pokemon {
		s.rebuilt, s.hurt = h.findTouched(pokemon)
		s.rebuilt = s.rebuilt.Or(s.entered)
	}

	moved := differing(pokemon, was.pokemon)
	s.turned = was.Me != h.Me
	// What the player knows of the opponent's hand is not followed.
	g := byAnything | byHand.of(h.foe) | byStage.when(restaged)
	g |= (byPokemon | byCards | byDamage).owning(moved) | byCards.owning(s.rebuilt) | byDamage.owning(s.hurt)
	for _, z := range h.watched {
		g |= byZones.owning(differing(r.Public(z), was.zones[z]))
		was.zones[z] = r.Public(z)
	}
	g |= byHand.when(s.turned || was.hand != h.Hand) | byTop.when(s.turned || was.top != h.Top)
	// Lasting effects are taken to have changed whenever there are any.
	g |= byRules.when(live != was.live || muted != was.muted || h.Lastings|was.Lastings != 0)
	for side := range rules.Seat(2) {
		g |= (byActive.when(h.Active[side] != was.Active[side]) | byHandSize.when(handSizes[side] != was.handSizes[side])).of(side)
	}
	s.grounds = g
	was.pokemon, was.live, was.muted = pokemon, live, muted
	was.hand, was.handSizes, was.top = h.Hand, handSizes, h.Top
}

// findTouched returns those of some Pokémon whose cards are not those of their units, and those whose damage is not.
func (h *Player) findTouched(pokemon cards) (rebuilt, hurt cards) {
	for side := range rules.Seat(2) {
		var otherCards, otherDamage own
		for s := link.OwnOf(&pokemon, side); s != 0; s = s.Rest() {
			c, slot := s.First(side), s&-s
			otherCards |= slot & link.When(h.unit(c).whole != door.Open(h.view).Whole(c))
			otherDamage |= slot & link.When(h.unit(c).damage != h.view.Damage(c))
		}
		*link.OwnIn(&rebuilt, side), *link.OwnIn(&hurt, side) = otherCards, otherDamage
	}
	return rebuilt, hurt
}

// differing returns the cards that are in only one of two sets.
func differing(a, b cards) cards { return a.Or(b).Minus(a.And(b)) }
