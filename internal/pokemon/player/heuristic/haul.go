package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// scatter is how a blow's snipe reaches the Bench.
type scatter uint8

const (
	ontoOne scatter = iota
	// insteadOfActive is for an attack that hits any one Pokémon.
	insteadOfActive
	sharedOut
	ontoEach
)

// haul is the Prizes that one attack takes.
type haul uint8

// allPrizes is the haul that wins, and hauls how many are told apart.
const allPrizes, hauls haul = 3, 4

// haulOf returns what one of the player's blows takes in all, with an opposing Pokémon in the Active Spot,
// on which it comes to some verdict.
func (h *Player) haulOf(b *blow, front *unit, v verdict) haul {
	prizes := onlyIf(v >= fells, front.prizes)
	if b.snipe > 0 {
		sniped := h.sniped(b, front)
		if b.scatter == insteadOfActive {
			prizes = max(prizes, sniped)
		} else {
			prizes += sniped
		}
	}
	if v == wins || prizes > 0 && prizes >= int(h.Prizes[h.Me&1]) {
		return allPrizes
	}
	return min(haul(prizes), allPrizes-1)
}

// sniped returns the most Prizes that a blow takes from the Pokémon behind one. It shares itself between two at most.
func (h *Player) sniped(b *blow, front *unit) (most int) {
	var felled own
	all := 0
	for bench := h.frailTo(b.snipe) &^ link.Slot(front.card); bench != 0; bench = bench.Rest() {
		u := h.unit(bench.First(h.foe))
		if !h.exposed(b, u, front) {
			continue
		}
		most, all = max(most, u.prizes), all+u.prizes
		for s := felled & link.When(b.scatter == sharedOut); s != 0; s = s.Rest() {
			if other := h.unit(s.First(h.foe)); u.hp+other.hp <= b.snipe {
				most = max(most, u.prizes+other.prizes)
			}
		}
		felled |= link.Slot(u.card)
	}
	if b.scatter == ontoEach {
		return all
	}
	return most
}

// frailty is the opponent's Pokémon that have no more HP left than some snipe.
type frailty struct {
	snipe   int16
	pokemon own
}

// frailTo is given a snipe of more than 0. It keeps its last answer until the next survey.
func (h *Player) frailTo(snipe int16) own {
	if h.frailty.snipe != snipe {
		var frail own
		for s := h.Theirs; s != 0; s = s.Rest() {
			frail |= s & -s & link.When(h.unit(s.First(h.foe)).hp <= snipe)
		}
		h.frailty = frailty{snipe, frail}
	}
	return h.frailty.pokemon
}

// exposed reports whether nothing keeps a snipe from Knocking Out a Pokémon that has little enough HP.
func (h *Player) exposed(b *blow, u, front *unit) bool {
	if by := &h.affected.cards; !by[taking].Or(by[sheltering]).Has(u.card) && !by[boosting].Or(by[dealing]).Has(b.by) {
		return b.snipesCounters || !h.p.Tera.Has(u.card)
	}
	r := door.Open(h.view)
	was := r.SupposeActive(h.foe, front.card)
	var falls bool
	if b.snipesCounters {
		falls = !r.Applies(effect.PreventAttackEffects, u.card, b.by) && !r.Applies(effect.PreventCounters, u.card, b.by)
	} else {
		falls = r.Damage(b.by, u.card, int(b.snipe), effect.Ignored(b.ignored), false) >= max(int(u.hp), 1) // in mid-attack it may have none left
	}
	r.SupposeActive(h.foe, was)
	return falls
}

// hauled returns the hauls of the Active Pokémon's attack that is paid for, and of its best
// that lacks one Energy at most, given what they come to on a Pokémon in front.
func (h *Player) hauled(front *unit, ready, nearly verdict) (now, soon haul) {
	u := h.active
	if !u.nearly.made {
		return 0, 0
	}
	soon = h.haulOf(&u.nearly, front, nearly)
	if u.ready == u.nearly {
		return soon, soon
	}
	now = h.haulOf(&u.ready, front, ready)
	return now, max(now, soon)
}
