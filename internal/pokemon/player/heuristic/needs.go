package heuristic

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// needs is what a Pokémon lacks for its plans.
type needs struct {
	// whole is its cards when this was worked out.
	whole own
	// wants holds the Energy cards that bring a plan nearer, and wantsMain the main one.
	wants, wantsMain own
	// typed holds those of wantsMain that are of a type that it lacks.
	typed own
	// completes holds, for each of its own attacks, the Energy cards that would pay the rest.
	completes [effect.MaxAttacks]own
	energy    int
	// toMain is the Energy that its main plan lacks.
	toMain  int
	missing [maxPlans]int8
	// charge is its Energy, and what it lacks for its main plan and for any attack of its own.
	charge uint8
	// promise is its Energy, what it lacks for its main plan, and that plan's weight.
	promise uint8
	// readiness is 0 without Energy, 2 once its main plan is paid for, and 1 between.
	readiness role
	// stuck is the Energy that it lacks for its printed Retreat Cost, up to 3.
	stuck uint8
}

// farOff stands for the Energy that a Pokémon lacks for an attack that it will never make.
const farOff = 4

func (h *Player) findNeeds(u *unit) {
	r, c, k, n := door.Open(h.view), u.card, u.kind, &u.needs
	side, whole := &h.sides[c.Seat()], r.Whole(c)
	if !whole.Meets(side.energy | link.OwnOf(&h.affected.cards[pricing], c.Seat())) {
		*n = k.bare
		n.whole = whole
		return
	}
	*n = needs{whole: whole, toMain: farOff, energy: h.view.Energy(c)}
	for i := range k.plans {
		missing, typed, types := r.Lacks(c, k.plans[i].attack)
		n.add(side, k, i, missing, typed, types)
	}
	n.sumUp(k)
}

// add takes in what one plan lacks.
func (n *needs) add(side *side, k *kind, plan, missing, typed int, types effect.Types) {
	p := &k.plans[plan]
	if missing > 0 && !p.payable {
		n.missing[plan] = farOff
		return
	}
	var ofType own
	for ; types != 0; types &= types - 1 {
		ofType |= side.pays[bits.TrailingZeros16(uint16(types))]
	}
	helps := ofType | side.energy&link.When(typed < missing)
	missing = min(missing, farOff)
	n.missing[plan], n.wants = int8(missing), n.wants|helps
	if plan == k.main {
		n.toMain, n.wantsMain, n.typed = missing, helps, ofType
	}
	if p.steps == 0 {
		n.completes[plan] = helps & (side.multiple | link.When(missing <= 1))
	}
}

func (n *needs) sumUp(k *kind) {
	least := int8(2)
	for _, missing := range n.missing[:len(k.Attacks)] {
		least = min(least, missing)
	}
	n.promise = uint8(parts.upTo(3, n.energy).upTo(3, n.toMain).oneOf(4, k.power))
	n.charge = uint8(parts.upTo(3, n.energy).oneOf(farOff+1, n.toMain).oneOf(3, int(least)))
	n.readiness = role(onlyIf(n.energy > 0, 1+bit(n.toMain == 0)))
	n.stuck = uint8(min(max(k.Retreat-n.energy, 0), 3))
}
