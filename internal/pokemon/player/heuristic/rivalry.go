package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// rivalTraits returns how a card stands to the opposing list and its lead attacker.
func (s *Study) rivalTraits(k *kind, seat rules.Seat) (traits []Trait) {
	foes := &s.sides[seat.Other()]
	lead := foes.lead
	if lead == nil {
		return nil
	}
	add := func(parts ...int) { traits = append(traits, trait(ofRival, parts...)) }
	eachKindAskedFor(k.Def, seat, func(op effect.Op, theirs own) {
		add(0, keyOf(op), min((theirs.Len()+2)/3, 3), bit(theirs.Meets(lead.own)))
	})
	for _, op := range describe(k.Card).meddles {
		for _, theirs := range foes.styles {
			add(5, op, int(theirs))
		}
	}
	if k.shutsOff.Any() {
		theirs := link.OwnOf(&k.shutsOff, seat.Other())
		add(6, min((theirs.Len()+3)/4, 3), bit(theirs.Meets(lead.own)), bit(k.shutsOff.Of(seat).Any()))
	}
	if k.HP == 0 {
		return traits
	}
	add(1, blows(&lead.mainBlow, k), k.prizes, int(k.sort), bit(k.snipable))
	if !k.mainBlow.made {
		return traits
	}
	form, walled := s.kind(k.mainBlow.by), false
	for _, foe := range foes.kinds {
		walled = walled || walls(foe, form, seat)
	}
	add(2, blows(&k.mainBlow, lead), blows(&lead.mainBlow, form), min(max(lead.prizes-form.prizes, -1), 1))
	add(3, blows(&k.mainBlow, lead), bit(form.Types&lead.Weakness != 0), k.plans[k.main].attack.Price.Total)
	add(4, bit(foes.walls), bit(walled), k.power)
	return traits
}

// blows says how many a Pokémon falls to, up to 4, or 0 if it never does.
func blows(b *blow, k *kind) int {
	if damage := b.plainly(&k.asTarget); damage > 0 {
		return min((k.HP+damage-1)/damage, 4)
	}
	return 0
}

// walls reports whether a card may prevent the damage of one kind of attacker, which a seat's Pokémon is.
func walls(wall, attacker *kind, seat rules.Seat) bool {
	for _, r := range wall.Rules {
		if isWall(r) && attacker.mainBlow.ignored&uint8(effect.IgnoreEffects) == 0 && link.OwnOf(&r.Filter.Mask[seat.Other()], seat).Meets(attacker.own) {
			return true
		}
	}
	return false
}

func isWall(r *link.Rule) bool {
	return r.Op == effect.PreventDamage && r.OwnOnly && r.Filter != nil && r.Filter.Narrow
}

// eachKindAskedFor visits the rules and statements that ask for a kind of card, with the opponent's cards of that kind.
func eachKindAskedFor(d *link.Def, me rules.Seat, visit func(op effect.Op, theirs own)) {
	var walk func(body ...*link.Node)
	walk = func(body ...*link.Node) {
		for _, n := range body {
			sets := []*link.Node{n.Subject, n.Filter}
			if n.Subject != nil && n.Subject.Op != effect.AllOf {
				sets[0] = n.Subject.Subject
			}
			for i, set := range sets {
				if set == nil || set.Op != effect.AllOf || !set.Narrow {
					continue
				}
				if theirs := link.OwnOf(&set.Mask[me], me.Other()); theirs != 0 || i == 1 || link.OwnOf(&set.Mask[me], me) == 0 {
					visit(n.Op, theirs)
				}
			}
			for _, r := range n.Rules {
				walk(r.Node)
			}
			walk(n.Body...)
			walk(n.Else...)
		}
	}
	walk(d.Play...)
	if d.Use != nil {
		walk(d.Use.Body...)
	}
	for _, r := range d.Rules {
		walk(r.Node)
	}
	for _, a := range d.Attacks {
		walk(a.Body...)
	}
}
