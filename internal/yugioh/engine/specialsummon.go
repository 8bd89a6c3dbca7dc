package engine

import (
	"cmp"
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// canSummonBy reports whether p is free to Special Summon, and will have a zone once an effect's costs are paid.
func (d *Duel) canSummonBy(f *Frame, p rules.Seat) bool {
	return d.may(p, script.CannotSpecialSummon) && (d.Room(MonsterZone, p) > 0 || d.freesZone(f))
}

// freesZone reports whether a cost that is still to be paid can take a monster off the player's field.
func (d *Duel) freesZone(f *Frame) bool {
	return !f.begun && d.takesOwnMonster(f, f.Effect.Costs)
}

func (d *Duel) takesOwnMonster(f *Frame, steps []script.Step) bool {
	for i := range steps {
		s := &steps[i]
		if (s.Op.Moves() || s.Op == script.SynchroMaterials) && d.match(s.Cards, f).Meets(d.At(MonsterZone, f.Player)) {
			return true
		}
	}
	return false
}

func (d *Duel) canUseProcedure(f *Frame) bool {
	return d.holds(f.Effect.If, f) && d.canPay(f) && d.canSummonBy(f, f.Player) && !d.Having(script.CannotBeSummoned).Has(f.Card)
}

func (d *Duel) summonByProcedure(c Choice) {
	d.summon = c
	d.sayMove("{p} begins to Summon {c}", d.Player, c.Card, 0)
	d.then((*Duel).positionByProcedure)
	d.applyNow(d.NewFrame(d.Player, c.Card, d.M.Cards[c.Card].Effects[c.N]), costs)
}

func (d *Duel) positionByProcedure() {
	// An owed Tribute can leave no zone after all.
	if d.Room(MonsterZone, d.Player) > 0 {
		d.advance()
		d.then((*Duel).enterByProcedure)
		d.choosePosition(d.Player, d.summon.Card, d.Chain[unchained].Effect.Positions)
	}
}

func (d *Duel) enterByProcedure() {
	p, c := d.Player, d.summon.Card
	d.say("{p} Special Summons {c}", p, c, 0)
	d.enter(p, p, c, script.Positions(d.answer.N))
	d.then((*Duel).finishProcedure)
	d.then((*Duel).attempt)
	d.Chain[unchained].here = true
	d.run(unchained, resolution)
}

func (d *Duel) finishProcedure() {
	if c := d.summon.Card; d.succeeds(script.CannotSpecialSummon) {
		d.proper.Add(c)
		d.mark(c, script.WasSpecialSummoned|script.Arrived)
		d.raise(script.SpecialSummoned, Only[c])
		d.raise(script.ProperlySummoned, Only[c])
	}
}

// summonable returns those of the cards whose own conditions let an effect Special Summon them.
func (d *Duel) summonable(cards Set, f *Frame) Set {
	m := d.M
	// A monster that has equipped itself to another can come back.
	inPlay := d.Field().Not(d.In[SpellZone].And(d.Live).And(Only[f.Card]))
	revivable := d.proper.Or(d.In[ExtraDeck].Not(m.byProcedureFirst))
	cards = cards.And(m.Monsters).Not(m.NoSpecial).Not(inPlay).Not(d.FaceDown).Not(m.NeedProper.Not(revivable))
	cards = cards.Not(m.notFromDeck.And(d.In[MainDeck].Or(d.In[Excavated]))).Not(d.Having(script.CannotBeSummoned))
	for s := cards.And(m.particular); s.Any(); s = s.Rest() {
		c := s.First()
		if by := m.Cards[c].SummonedBy; by != nil && !m.Prints[by.ID].Has(f.Card) || d.wouldBeSecond(f.Player, c) {
			cards.Remove(c)
		}
	}
	return cards
}

// spareTokens returns n Tokens of a step's kind if p has room for them all. The oath of the effect that makes them does not stop them.
func (d *Duel) spareTokens(f *Frame, s *script.Step, to rules.Seat) (tokens Set) {
	n, sworn := d.amount(s.Amount, f), d.Side(f.Player).sworn&^f.oath
	if d.Room(MonsterZone, to) < n || sworn.Has(script.CannotSpecialSummon) || d.Is(f.Player, script.CannotSpecialSummon) {
		return tokens
	}
	for spare := d.In[nowhere].And(d.M.Prints[s.Cards.ID]); n > 0 && spare.Any(); spare, n = spare.Rest(), n-1 {
		tokens.Add(spare.First())
	}
	return tokens
}

// summonPicked has the running step Summon the monsters picked: as many as fit, of the actor's choosing.
func (d *Duel) summonPicked() {
	r := &d.running
	for s := d.Picked.And(d.M.onlyOne); s.Any(); s = s.Rest() {
		if d.M.Twins[s.First()].And(d.Picked).First() != s.First() {
			d.Picked.Remove(s.First())
		}
	}
	if room := uint8(d.Room(MonsterZone, r.actor)); d.Picked.Count() > int(room) {
		d.then((*Duel).summonPicked)
		d.choose(picking{pool: d.Picked, by: r.actor, about: StepCards, least: room, most: room})
		return
	}
	r.summoned, r.toSummon = d.Picked, d.Picked
	d.summonNext()
}

func (d *Duel) summonNext() {
	r := &d.running
	f, s := d.Running()
	if r.toSummon.Any() {
		d.then((*Duel).enterByEffect)
		d.choosePosition(r.actor, r.toSummon.First(), cmp.Or(s.Positions, script.InAttack|script.InDefense))
		return
	}
	if s.Op == script.MakeTokens {
		d.sayCards("{p} gets {c}", r.actor, r.summoned)
	}
	if r.summoned.Any() {
		d.Side(f.Player).done |= 1 << script.CannotSpecialSummon
		d.credit(f.Player, r.summoned)
		d.justActed = d.justActed || f.Player == d.Player
		d.mixUp(r.summoned.And(d.FaceDown), r.actor)
	}
	d.actedOn(r.summoned)
}

// mixUp shuffles the monsters that p has Set together. The opponent knows what they are, but not which is which.
func (d *Duel) mixUp(cards Set, p rules.Seat) {
	if !cards.Any() || !cards.Not(d.M.Twins[cards.First()]).Any() {
		return
	}
	them := d.Side(p.Other())
	d.mixed, them.seen = d.mixed.Or(cards), them.seen.Not(cards)
	for cards.Any() {
		c := d.randomCards(cards, 1).First()
		d.clock++
		d.Cards[c].since = d.clock
		cards.Remove(c)
	}
}

// completeSummon is for all the monsters that a step has Summoned, on both sides. They arrive at one moment.
func (d *Duel) completeSummon(op script.Op, cards Set) {
	for s := cards.Not(d.FaceDown); s.Any(); s = s.Rest() {
		d.enliven(s.First())
	}
	d.raise(script.Summoned, cards)
	d.raise(script.SpecialSummoned, cards)
	if op == script.FusionSummon {
		d.proper = d.proper.Or(cards)
		d.raise(script.ProperlySummoned, cards)
	}
}

func (d *Duel) enterByEffect() {
	r, c, position := &d.running, d.answer.Card, script.Positions(d.answer.N)
	f, s := d.Running()
	switch s.Op {
	case script.MakeTokens:
		d.Cards[c].Owner = f.Player
	case script.FusionSummon:
		d.say("{p} Fusion Summons {c}", r.actor, c, 0)
	default:
		d.say("{p} Special Summons {c}", r.actor, c, 0)
	}
	// A card that is picked face-up is known, even if it comes face-down.
	if z := d.Cards[c].Zone; z != Hand && z != Excavated {
		d.showBoth(Only[c])
	}
	d.enter(f.Player, r.actor, c, position)
	d.mark(c, script.WasSpecialSummoned|script.Arrived)
	r.toSummon.Remove(c)
	d.summonNext()
}

// fusions returns the Fusion Monsters that a step lets p make from a pool of materials.
func (d *Duel) fusions(s *script.Step, p rules.Seat, pool Set) (possible Set) {
	if !d.may(p, script.CannotSpecialSummon) {
		return possible
	}
	wanted := d.At(ExtraDeck, p).Not(d.M.byProcedureFirst).Not(d.Having(script.CannotBeSummoned))
	if s.Makes != nil {
		wanted = wanted.And(d.M.Prints[s.Makes.ID])
	}
	for ; wanted.Any(); wanted = wanted.Rest() {
		materials := d.M.Cards[wanted.First()].Materials
		if materials != nil && d.canFuse(materials, pool, d.Room(MonsterZone, p) == 0) {
			possible.Add(wanted.First())
		}
	}
	return possible
}

// canFuse reports whether a pool has a different card for each material, with one from the field if a zone is needed.
func (d *Duel) canFuse(materials []*script.Selector, pool Set, needsZone bool) bool {
	if len(materials) == 0 {
		return !needsZone
	}
	return d.firstMaterials(materials, pool, needsZone).Any()
}

// firstMaterials returns the cards that can be the first material and leave enough for the others.
func (d *Duel) firstMaterials(materials []*script.Selector, pool Set, needsZone bool) (options Set) {
	var usable Set
	for _, material := range materials {
		usable = usable.Or(pool.And(d.prints(material)))
	}
	if usable.Count() < len(materials) || needsZone && !usable.Meets(d.In[MonsterZone]) {
		return options
	}
	first := usable.And(d.prints(materials[0]))
	if !needsZone && first == usable && sameCards(d, materials, usable) {
		return usable
	}
	for ; first.Any(); first = first.Rest() {
		c := first.First()
		if d.canFuse(materials[1:], usable.Not(Only[c]), needsZone && d.Cards[c].Zone != MonsterZone) {
			options.Add(c)
		}
	}
	return options
}

// sameCards reports whether any of the cards will do for any of the materials.
func sameCards(d *Duel, materials []*script.Selector, cards Set) bool {
	for _, material := range materials {
		if cards.Not(d.prints(material)).Any() {
			return false
		}
	}
	return true
}

func (d *Duel) fusionSummon(s *script.Step, pool Set) {
	r := &d.running
	if possible := d.fusions(s, r.actor, pool); possible.Any() {
		r.pool, r.materials = pool, Set{}
		d.then((*Duel).takeFusion)
		d.chooseOne(r.actor, possible, StepCards)
	}
}

func (d *Duel) takeFusion() {
	d.running.toSummon, d.Picked = d.Picked, Set{}
	d.nextMaterial()
}

func (d *Duel) nextMaterial() {
	r := &d.running
	r.materials = r.materials.Or(d.Picked)
	if missing := d.M.Cards[r.toSummon.First()].Materials[r.materials.Count():]; len(missing) > 0 {
		needsZone := d.Room(MonsterZone, r.actor) == 0 && !r.materials.Meets(d.In[MonsterZone])
		d.then((*Duel).nextMaterial)
		d.chooseOne(r.actor, d.firstMaterials(missing, r.pool.Not(r.materials), needsZone), Tributes)
		return
	}
	d.sayCards("{p} fuses {c}", r.actor, r.materials)
	if _, s := d.Running(); s.Banishes {
		d.move(r.materials, Banishment, byRule)
	} else {
		d.move(r.materials, Graveyard, byRule)
	}
	d.advance()
	r.summoned = r.toSummon
	d.summonNext()
}

// SynchroOptions returns the monsters that could join those chosen, on the way
// to one Tuner and some others whose Levels add up to a card's.
func (d *Duel) SynchroOptions(c Card, pool, chosen Set) (options Set) {
	m, def := d.M, d.M.Cards[c]
	pool = pool.Not(d.Having(script.CannotBeTuned))
	pool = pool.And(m.tuners.And(d.prints(def.Tuner)).Or(d.prints(def.NonTuners).Not(m.tuners)))
	var members [ZonesInRow]Card
	n := 0
	for ; pool.Any() && n < len(members); pool, n = pool.Rest(), n+1 {
		members[n] = pool.First()
	}
	for subset := range uint(1) << n {
		var group Set
		levels := uint8(0)
		for rest := subset; rest != 0; rest &= rest - 1 {
			member := members[bits.TrailingZeros(rest)]
			group.Add(member)
			levels += m.Facts[member].Level
		}
		fits := levels == m.Facts[c].Level && group.Count() > int(def.LeastNonTuners) && group.And(m.tuners).Count() == 1
		if fits && !chosen.Not(group).Any() {
			options = options.Or(group)
		}
	}
	return options.Not(chosen)
}

func (d *Duel) tune(pool Set) {
	d.running.pool, d.running.materials, d.Picked = pool, Set{}, Set{}
	d.nextSynchroMaterial()
}

func (d *Duel) nextSynchroMaterial() {
	r := &d.running
	f, _ := d.Running()
	r.materials = r.materials.Or(d.Picked)
	if options := d.SynchroOptions(f.Card, r.pool, r.materials); options.Any() {
		d.then((*Duel).nextSynchroMaterial)
		d.chooseOne(f.Player, options, Tributes)
		return
	}
	d.sayCards("{p} tunes {c}", f.Player, r.materials)
	d.actedOn(d.move(r.materials, Graveyard, byRule))
}
