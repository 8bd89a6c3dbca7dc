package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/outline"
	"github.com/tcgsim/tcgsim/rules"
)

// findSynergies notes the cards that others count, copy, attach or ask for.
func (s *Study) findSynergies(seat rules.Seat) {
	l := &s.sides[seat]
	for _, k := range l.kinds {
		for _, p := range k.plans[:len(k.Attacks)] {
			if p.payable || l.copied.Meets(k.own) {
				l.credit(k, p.attack.Body, seat)
			}
		}
		l.credit(k, k.Play, seat)
		if k.Use != nil {
			l.credit(k, k.Use.Body, seat)
			l.creditConditions(k, k.Use.Conds, seat)
		}
		for _, r := range k.Rules {
			l.creditConditions(k, r.Conds, seat)
		}
		l.liked |= k.likes
	}
}

func (l *side) credit(k *kind, body []*link.Node, seat rules.Seat) {
	var last *link.Node
	for _, n := range body {
		switch n.Op {
		case effect.Require, effect.If:
			l.creditConditions(k, []*link.Node{n.Cond}, seat)
		case effect.AddDamage, effect.Deal, effect.Counters:
			if a := n.Amount; a.Op == effect.Product && a.Second.Op == effect.Count {
				if set := a.Second.Subject; set.Zone < link.Them {
					last = set
				}
				l.creditFuel(last, seat)
				if set := a.Second.Subject; n.Op == effect.AddDamage && set.Zone == link.Bench {
					k.helpers, k.perBenched = link.OwnOf(&set.Mask[seat], seat), outline.Usual(a.Amount)
				}
			}
		case effect.Attach, effect.AttachFreely:
			if set := n.Subject.Subject; set != nil && set.Zone == link.Discard {
				l.creditFuel(set, seat)
			}
		case effect.CopyAttack:
			l.copied |= link.OwnOf(&n.Subject.Mask[seat], seat)
		}
		if n.Subject != nil && n.Subject.Op != effect.AllOf {
			last = n.Subject.Subject
		}
		l.credit(k, n.Body, seat)
	}
}

func (l *side) creditFuel(set *link.Node, seat rules.Seat) {
	if set == nil {
		return
	}
	zone := set.Zone
	switch {
	case zone == link.Bench:
		zone = link.InPlay
	case set.Source.Has(effect.AttachedTo):
		zone = link.Attached
	}
	if zone < link.Places {
		l.fuel[zone] |= link.OwnOf(&set.Mask[seat], seat)
	}
}

func (l *side) creditConditions(k *kind, conds []*link.Node, seat rules.Seat) {
	for _, cond := range conds {
		set := cond.Subject
		switch cond.Op {
		case effect.And, effect.Or:
			l.creditConditions(k, cond.Terms, seat)
			continue
		case effect.Not:
			l.creditConditions(k, []*link.Node{cond.Cond}, seat)
			continue
		case effect.Compare:
			if cond.Amount.Op == effect.Count && cond.Amount.Subject.Narrow {
				l.creditFuel(cond.Amount.Subject, seat)
			}
			continue
		case effect.Is:
			set = cond.Filter
			if cond.Subject.Source.Has(effect.Self) {
				k.noteLikes(set, seat)
				continue
			}
		case effect.Exists:
		default:
			continue
		}
		if mask := link.OwnOf(&set.Mask[seat], seat); set.Narrow && set.Zone > link.Discard && set.Zone < link.Lost && mask.Len() < link.DeckSize/4 {
			l.needed |= mask
		}
	}
}

func (k *kind) noteLikes(filter *link.Node, seat rules.Seat) {
	for _, t := range filter.Terms {
		if t.Op == effect.Holding {
			k.likes = link.OwnOf(&t.Filter.Mask[seat], seat)
		}
	}
}
