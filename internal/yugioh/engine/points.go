package engine

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// change is what an effect that has resolved did to a monster's ATK or DEF.
type change struct {
	card Card
	op   script.Op
	own  bool // the monster's own effect made it, of itself and not of a target
	// since is when it was made, on the clock of CardState.since.
	since, lastTurn uint16
	amount          int32
}

// measure is ATK or DEF: the traits and the ops that have to do with it.
type measure struct {
	has, gains           script.Trait
	original, set, boost script.Op
}

var (
	attackPoints  = measure{script.HasATK, script.GainsATK, script.SetOriginalATK, script.SetATK, script.Boost}
	defensePoints = measure{script.HasDEF, script.GainsDEF, script.SetOriginalDEF, script.SetDEF, script.BoostDEF}
)

// ATK returns a monster's ATK as it stands.
func (d *Duel) ATK(c Card) int {
	n := int(d.M.Facts[c].ATK)
	if d.given&(1<<script.HasATK|1<<script.GainsATK) != 0 || d.numChanges > 0 {
		n = d.points(c, n, &attackPoints)
	}
	switch c {
	case d.Attacker:
		n += int(d.attackerBoost)
	case d.Defender:
		n += int(d.defenderBoost)
	}
	return n
}

// DEF returns a monster's DEF as it stands.
func (d *Duel) DEF(c Card) int {
	n := int(d.M.Facts[c].DEF)
	if d.given&(1<<script.HasDEF|1<<script.GainsDEF) != 0 || d.numChanges > 0 {
		n = d.points(c, n, &defensePoints)
	}
	if c == d.Defender {
		n += int(d.defenseBoost)
	}
	return n
}

// points works out ATK or DEF. An effect that makes it some number overrides
// all that applied before, and what comes after is added to that.
func (d *Duel) points(c Card, base int, m *measure) int {
	if d.FaceDown.holds(c) {
		return base
	}
	gained, frozen := 0, uint16(0)
	for _, ch := range d.changes[:d.numChanges] {
		switch {
		case ch.card != c:
		case ch.op == m.original:
			base = int(ch.amount)
		case ch.op == m.set:
			base, gained, frozen = int(ch.amount), 0, ch.since
		case ch.op == m.boost:
			gained += int(ch.amount)
		}
	}
	if !d.Live.And(d.In[MonsterZone]).Has(c) {
		return max(base+gained, 0)
	}
	for sources := d.inForce(d.M.Gives[m.has].Or(d.M.Gives[m.gains])); sources.Any(); sources = sources.Rest() {
		if d.Cards[sources.First()].since <= frozen {
			continue
		}
		f := d.Standing(sources.First())
		for _, s := range d.M.Cards[f.Card].Statics {
			switch {
			case s.Trait != m.has && s.Trait != m.gains, !d.reached(d.match(s.Cards, &f), &f).Has(c), !d.holds(s.If, &f):
			case s.Trait == m.has:
				base = d.amount(s.Amount, &f)
			default:
				gained += d.amount(s.Amount, &f)
			}
		}
	}
	return max(base+gained, 0)
}

// originalPoints returns a monster's printed ATK or DEF, or what an effect has made its original one.
func (d *Duel) originalPoints(c Card, printed int32, m *measure) int {
	for _, ch := range d.changes[:d.numChanges] {
		if ch.card == c && ch.op == m.original && !d.FaceDown.holds(c) {
			printed = ch.amount
		}
	}
	return int(printed)
}

// changePoints carries out a step that changes a monster's ATK or DEF.
func (d *Duel) changePoints(f *Frame, s *script.Step, c Card, amount int) {
	made := change{
		card: c, op: s.Op, own: s.Cards.Is.Has(script.This), since: d.clock,
		lastTurn: d.Turn + uint16(d.turnsOf(s.Lasts, f.Player)), amount: int32(amount),
	}
	if s.Lasts == script.Forever {
		made.lastTurn = MaxTurns
	}
	// A lasting change that is made over and over takes one place.
	for i := int(d.numChanges) - 1; i >= 0; i-- {
		last := &d.changes[i]
		if last.card != c || last.op != made.op && isDefensive(last.op) != isDefensive(made.op) {
			continue
		}
		if last.op != made.op || last.own != made.own || last.lastTurn != made.lastTurn {
			break
		}
		if s.Op == script.Boost || s.Op == script.BoostDEF {
			made.amount += last.amount
		}
		*last = made
		d.sayPoints(c)
		return
	}
	if d.numChanges == maxChanges {
		d.abandon()
		return
	}
	d.changes[d.numChanges] = made
	d.numChanges++
	d.changed.Add(c)
	d.sayPoints(c)
}

func isDefensive(op script.Op) bool {
	return op == script.BoostDEF || op == script.SetDEF || op == script.SetOriginalDEF
}

func (d *Duel) dropChanges(over func(change) bool) {
	d.numChanges = uint8(len(slices.DeleteFunc(d.changes[:d.numChanges], over)))
	d.changed = Set{}
	for _, c := range d.changes[:d.numChanges] {
		d.changed.Add(c.card)
	}
}

func (d *Duel) expireChanges() { d.dropChanges(func(c change) bool { return c.lastTurn < d.Turn }) }
