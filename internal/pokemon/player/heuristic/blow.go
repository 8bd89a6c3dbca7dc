package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/outline"
)

// blow is what an attack does, before Weakness and the like.
type blow struct {
	// damage is to the Active Pokémon, and placed is counters on it, as damage.
	damage, placed int16
	// snipe is the most that it can do to one other Pokémon.
	snipe int16
	// boost is what rules add to any damage.
	boost int16
	// weakens and resisted are the attacker's types, unless it ignores Weakness or Resistance.
	weakens, resisted effect.Types
	by                card
	ignored           uint8
	// made is false for no attack at all. modified is set if a rule may change the damage.
	made, modified bool
	// twice is set if the attack can be made again.
	twice bool
	// snipesCounters is set if the snipe is no damage.
	snipesCounters bool
	scatter        scatter
}

var noBlow blow

func (b *blow) force() int { return int(b.damage) + int(b.placed) }

// from gives a blow its attacker.
func (b *blow) from(c card, types effect.Types) {
	b.by, b.made = c, true
	b.weakens = types & effect.Types(link.When(b.ignored&uint8(effect.IgnoreWeakness) == 0))
	b.resisted = types & effect.Types(link.When(b.ignored&uint8(effect.IgnoreResistance) == 0))
}

// under gives a blow the rules that its attacker is under.
func (b *blow) under(u *unit) { b.by, b.modified, b.boost, b.twice = u.card, u.odd, u.boost, u.twice }

// forecast walks through an attack to find its blow. Without a player it knows no
// position, and gives the usual one.
type forecast struct {
	h     *Player
	study *Study
	link.Reading
	blow
	// coins is how many the last flip had, and them how many cards the last action could affect.
	coins, them int
	// grounds are those on which the blow would have depended, if there were a position.
	grounds          grounds
	stopped, copying bool
}

func (f *forecast) tracer() tracer {
	return tracer{study: f.study, me: f.Me, aboutItself: true, underWay: !f.copying}
}

func (f *forecast) walk(body []*link.Node) {
	for _, n := range body {
		if f.stopped {
			return
		}
		switch n.Op {
		case effect.If:
			f.branch(n)
		case effect.May:
			if len(n.Body) == 0 || n.Body[0].Op != effect.Pay || f.affords(n.Body[0].Body[0]) {
				f.walk(n.Body)
			} else {
				f.grounds |= byAnything.when(f.grounds != 0) // the body has not been read
			}
		case effect.Pay, effect.BeforeDamage, effect.Repeat:
			f.walk(n.Body)
		case effect.Flip:
			f.coins = f.number(n.Amount)
		case effect.FlipUntilTails:
			f.coins = 2
		case effect.AddDamage:
			f.damage = clamp(int(f.damage) + f.number(n.Amount))
		case effect.SubtractDamage:
			f.damage = clamp(int(f.damage) - f.number(n.Amount))
		case effect.SetDamage:
			f.damage = clamp(f.number(n.Amount))
		case effect.Ignore:
			f.ignored |= uint8(n.N)
		case effect.Fail:
			f.damage, f.stopped = 0, true
		case effect.Stop:
			f.stopped = true
		case effect.CopyAttack:
			f.copy(n.Subject)
		case effect.Deal, effect.Counters, effect.KnockOut, effect.DealFreely, effect.CountersFreely:
			f.harm(n)
		default:
			if next := n.Subject; next != nil && next.Op != effect.AllOf && counted(n, body) {
				f.them = f.most(next)
			}
		}
	}
}

func clamp(damage int) int16 { return int16(min(max(damage, 0), 5000)) }

// counted reports whether the statement after n goes by how many cards n affected.
func counted(n *link.Node, body []*link.Node) bool {
	for _, after := range body {
		if after.PC > n.PC && after.Amount != nil && after.Amount.Late {
			return true
		}
	}
	return false
}

// Inlined into the loop of walk, as a profile may ask, the forecasts in branch and copy would escape to the heap.
//
//go:noinline
func (f *forecast) branch(n *link.Node) {
	switch {
	case !f.study.harms[n.PC]:
	case n.Cond.Op == effect.Done:
		f.walk(n.Body)
	case n.Cond.Late || f.h == nil:
		// It may go either way.
		yes, no := *f, *f
		yes.walk(n.Body)
		no.walk(n.Else)
		f.damage, f.placed, f.snipe = (yes.damage+no.damage)/2, (yes.placed+no.placed)/2, (yes.snipe+no.snipe)/2
		f.snipesCounters, f.scatter = yes.snipesCounters || no.snipesCounters, max(yes.scatter, no.scatter)
		f.grounds = yes.grounds | no.grounds
		if !n.Cond.Late {
			f.damage, f.grounds = max(yes.damage, no.damage), f.grounds|byItself|f.tracer().phrase(n.Cond)
		}
	case door.Open(f.h.view).Holds(n.Cond, f.Reading):
		f.walk(n.Body)
	default:
		f.walk(n.Else)
	}
}

func (f *forecast) affords(cost *link.Node) bool {
	p := cost.Subject
	return p == nil || p.Op != effect.PickExactly || f.most(p) >= f.number(p.Amount)
}

// most returns how many cards a pick can take.
func (f *forecast) most(p *link.Node) int {
	n, set := outline.UsualCount, p.Subject
	if set == nil {
		return f.number(p.Amount)
	}
	switch {
	case set.Late:
		f.grounds |= byItself
	case f.h == nil:
		f.grounds |= byItself | f.tracer().size(set) | byHand.of(f.Me).when(set.Zone == link.Hand)
	default:
		n = door.Open(f.h.view).Count(set, f.Reading)
		if set.Zone == link.Hand && set.Narrow && f.Me != f.h.Me {
			n = (f.h.view.HandSize(f.Me) + 2) / 3
		}
	}
	if p.Amount != nil {
		n = min(n, f.number(p.Amount))
	}
	return n
}

// number works out a number, with half of all coins heads.
func (f *forecast) number(n *link.Node) int {
	switch {
	case n == nil:
		return 0
	case n.Op == effect.Literal:
		return n.N
	case !n.Late:
		if f.h == nil {
			f.grounds |= byItself | f.tracer().phrase(n)
			return outline.Usual(n)
		}
		return door.Open(f.h.view).Value(n, f.Reading)
	}
	switch n.Op {
	case effect.Product:
		if n.Second.Op == effect.Heads || n.Second.Op == effect.Tails {
			return f.number(n.Amount) * f.coins / 2
		}
		return f.number(n.Amount) * f.number(n.Second)
	case effect.Sum:
		return f.number(n.Amount) + f.number(n.Second)
	case effect.Difference:
		return f.number(n.Amount) - f.number(n.Second)
	case effect.Heads, effect.Tails:
		return (f.coins + 1) / 2
	case effect.Count:
		if n.Subject.Narrow {
			return (f.them + 1) / 2
		}
		return f.them
	}
	return 2
}

func (f *forecast) harm(n *link.Node) {
	set, amount := n.Subject, f.number(n.Amount)
	if set.Op != effect.AllOf {
		set = set.Subject
	}
	switch n.Op {
	case effect.KnockOut:
		amount = outline.Outright
		if len(set.Terms) > 0 {
			return // only some Pokémon can fall to it
		}
	case effect.DealFreely:
		amount *= f.number(n.Second)
	case effect.Counters, effect.CountersFreely:
		amount *= 10
	}
	if set == nil || !set.Mask[f.Me].Of(f.Me.Other()).Any() || set.Source.Has(effect.Self) {
		return
	}
	if set.Zone != link.Active && clamp(amount) > f.snipe {
		f.snipe, f.snipesCounters, f.scatter = clamp(amount), n.Op != effect.Deal && n.Op != effect.DealFreely, scatterOf(n, set)
	}
	switch {
	case set.Names(link.Bench):
	case n.Op == effect.Deal || n.Op == effect.DealFreely:
		f.damage = clamp(int(f.damage) + amount)
	default:
		f.placed = clamp(int(f.placed) + amount)
	}
}

// scatterOf says how a statement that harms some of a set of Pokémon reaches the Bench.
func scatterOf(n, set *link.Node) scatter {
	switch {
	case n.Subject.Op == effect.AllOf && n.Op != effect.DealFreely && n.Op != effect.CountersFreely, n.Subject.Op == effect.PickAll && n.Op == effect.Deal:
		return ontoEach
	case !set.Names(link.Bench) && (n.Op == effect.DealFreely || n.Op == effect.CountersFreely || outline.Usual(n.Subject.Amount) == 1):
		return insteadOfActive
	case n.Op == effect.DealFreely || n.Op == effect.CountersFreely:
		return sharedOut
	}
	return ontoOne
}

// usualCopy is what a copied attack is taken to do, where the position is not known.
const usualCopy = 180

// copy supposes that the heaviest attack is copied. One that a card has yet to turn up is from the top of the deck.
//
//go:noinline
func (f *forecast) copy(set *link.Node) {
	f.stopped = true
	if f.copying {
		return
	}
	if f.h == nil {
		f.damage, f.grounds = usualCopy, f.grounds|byItself|f.groundsOfCopy(set)
		return
	}
	var pokemon cards
	if !set.Late {
		pokemon = door.Open(f.h.view).Set(set, f.Reading)
	} else if f.Me == f.h.Me {
		pokemon = link.One(door.Open(f.h.view).Top()).And(set.Mask[f.Me])
	}
	var copied forecast // inside the loop it would escape to the heap
	for ; pokemon.Any(); pokemon = pokemon.Minus(f.h.kind(pokemon.First()).Copies) {
		for _, a := range f.h.kind(pokemon.First()).Attacks {
			copied = forecast{h: f.h, study: f.study, Reading: f.Reading, blow: blow{damage: clamp(a.Damage)}, copying: true}
			copied.walk(a.Body)
			if copied.force()+int(copied.snipe) > f.force()+int(f.snipe) {
				f.blow = copied.blow
			}
		}
	}
}

// groundsOfCopy returns those of a set, and of every attack that could be copied from it.
func (f *forecast) groundsOfCopy(set *link.Node) grounds {
	g := byTop
	if !set.Late {
		g = f.tracer().set(set)
	}
	for _, d := range f.study.p.Kinds {
		for _, a := range d.Attacks[:len(d.Attacks)*bit(d.Copies.Meets(set.Mask[f.Me]))] {
			copied := forecast{study: f.study, Reading: f.Reading, copying: true}
			copied.walk(a.Body)
			g |= copied.grounds
		}
	}
	return g
}

// blowOf sets b to what one of a Pokémon's own attacks would do now.
func (h *Player) blowOf(b *blow, u *unit, p *plan) {
	if p.varies {
		h.foresee(b, u.card, p)
	} else {
		*b = p.blow
	}
	b.under(u)
}

// foresee walks through an attack as if its Pokémon were Active.
func (h *Player) foresee(b *blow, c card, p *plan) {
	a := p.attack
	var f forecast
	f.h, f.study, f.Reading, f.damage = h, h.Study, link.Reading{Me: c.Seat(), Source: c, It: noCard}, clamp(a.Damage)
	r := door.Open(h.view)
	was := r.SupposeActive(c.Seat(), c)
	if p.readsCost {
		underWay := r.SupposeAttack(link.Declared{By: c, Card: p.by, Index: p.index})
		f.walk(a.Body)
		r.SupposeAttack(underWay)
	} else {
		f.walk(a.Body)
	}
	r.SupposeActive(c.Seat(), was)
	*b = f.blow
	b.from(c, h.kind(c).Types)
}

// judgeNow returns what the Active Pokémon's blow would come to on the Defending Pokémon.
func (h *Player) judgeNow(b blow) verdict {
	b.from(h.active.card, h.active.Types)
	b.under(h.active)
	return h.judge(&b, &h.defending.target)
}
