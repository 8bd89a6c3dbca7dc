package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// summoning is the Summon that is being made, or was made last.
type summoning struct {
	summon   Choice
	tributed Set
	// summonedBy is the monsters whose last Summon was each player's.
	summonedBy [2]Set
}

// may reports whether a player is free to do what a trait forbids, and has not sworn it off.
func (d *Duel) may(p rules.Seat, ban script.PlayerTrait) bool {
	return !d.Side(p).sworn.Has(ban) && !d.Is(p, ban)
}

func (d *Duel) offerNormalSummons(p rules.Seat, held Set) {
	m, s := d.M, d.Side(p)
	var faceUp, faceDown Set
	free := d.may(p, script.CannotNormalSummon)
	if free || d.banToLift(p).Any() {
		faceUp = m.All.Not(m.onlySet).Not(d.Having(script.CannotBeSummoned))
	}
	switch {
	case s.NormalSummoned:
		faceUp = faceUp.And(s.extraSummons)
	case !d.Is(p, script.CannotSetMonsters):
		faceDown = m.All
	case free:
		faceDown = faceUp // it would be a Summon
	}
	for again := faceUp.And(m.geminis).And(d.At(MonsterZone, p)).And(d.Live).Not(d.awakened); free && again.Any(); again = again.Rest() {
		d.offer(SummonAgain, again.First(), 0)
	}
	held = held.Not(m.noNormal)
	if !held.Any() {
		return
	}
	room := d.Room(MonsterZone, p) > 0
	for held.Any() {
		c := held.First()
		held = held.Not(m.Twins[c])
		up, down := faceUp.Has(c) && !d.wouldBeSecond(p, c), faceDown.Has(c)
		needed := m.Facts[c].Tributes
		if needed == 0 && room || needed > 0 && d.canTribute(p, c, needed) {
			d.offerIf(up && (free || needed > 0), NormalSummon, c, 0)
			d.offerIf(down, SetMonster, c, 0)
		}
		if needed == 0 {
			continue
		}
		for _, e := range m.Cards[c].Effects {
			if e.Kind == script.NoTribute && d.canTribute(p, c, e.Tributes) && d.holds(e.If, d.probing(p, c, e)) {
				d.offerIf(up && (free || e.Tributes > 0), SummonFreely, c, e.Index)
				d.offerIf(down && e.MaySet, SetFreely, c, e.Index)
			}
		}
	}
}

// banToLift returns the monster that alone keeps p from Normal Summoning, if Tributing it makes way for the Summon.
func (d *Duel) banToLift(p rules.Seat) Set {
	if !d.M.tributeLiftsBan || !d.decreed.Has(script.CannotNormalSummon) || d.Side(p).sworn.Has(script.CannotNormalSummon) {
		return Set{}
	}
	bans := d.inForce(d.M.Decrees[script.CannotNormalSummon])
	if bans.Count() > 1 {
		return Set{}
	}
	return bans.And(d.At(MonsterZone, p).Or(d.offeredTo(p))).Not(d.marked(bans, script.Bound))
}

func (d *Duel) offerIf(allowed bool, v Verb, c Card, n uint8) {
	if allowed {
		d.offer(v, c, n)
	}
}

// wouldBeSecond reports whether p has a face-up copy of a monster that can be controlled only once.
func (d *Duel) wouldBeSecond(p rules.Seat, c Card) bool {
	return d.M.onlyOne.holds(c) && d.At(MonsterZone, p).And(d.Live).Meets(d.M.Twins[c])
}

// Fodder returns what can be Tributed for a monster's Tribute Summon.
func (d *Duel) Fodder(p rules.Seat, c Card) Set {
	pool := d.At(MonsterZone, p).Or(d.offeredTo(p)).Not(d.M.noFodder)
	pool = pool.Not(d.marked(pool, script.Bound))
	if s := d.M.Cards[c].Tributes; s != nil {
		return pool.And(d.prints(s)).Not(d.FaceDown.Not(d.Of[p&1]))
	}
	return pool
}

// offeredTo returns the opponent's monsters that p may Tribute.
func (d *Duel) offeredTo(p rules.Seat) Set {
	return d.marked(d.At(MonsterZone, p.Other()), script.Offered)
}

// canTribute reports whether p has n Tributes for a monster, and then a zone for it.
func (d *Duel) canTribute(p rules.Seat, c Card, n uint8) bool {
	room := d.Room(MonsterZone, p) > 0
	if n == 0 {
		return room
	}
	pool := d.Fodder(p, c)
	owed := count(d.marked(pool, script.Owed).Any())
	return pool.Count() >= int(n) && (room || pool.Meets(d.Of[p&1]) && int(n) > owed)
}

// mustsOf returns what a player's choice of monsters to give up must include: one
// that is owed as a Tribute, and one of their own if they need the zone.
func (d *Duel) mustsOf(p rules.Seat, pool Set, tributing, needsZone bool) (musts [2]Set) {
	if tributing {
		musts[0] = d.marked(pool.Not(d.Of[p&1]), script.Owed)
	}
	if needsZone && d.Room(MonsterZone, p) == 0 {
		musts[1] = d.At(MonsterZone, p)
	}
	return musts
}

// TributesFor returns how many Tributes a Normal Summon or Set takes.
func (m *Matchup) TributesFor(c Choice) uint8 {
	if c.Verb == SummonFreely || c.Verb == SetFreely {
		return m.Cards[c.Card].Effects[c.N].Tributes
	}
	return m.Facts[c.Card].Tributes
}

// spendNormalSummon uses the additional Normal Summon if it can, since the usual one serves for more.
func (d *Duel) spendNormalSummon(c Card, faceUp bool) {
	if s := d.Side(d.Player); faceUp && s.extraSummons.Has(c) {
		s.extraSummons, s.extraSummoned = Set{}, true
	} else {
		s.NormalSummoned = true
	}
}

func (d *Duel) normalSummon(c Choice) {
	p, needed := d.Player, d.M.TributesFor(c)
	d.summon, d.tributed = c, Set{}
	d.spendNormalSummon(c.Card, c.Verb == NormalSummon || c.Verb == SummonFreely)
	if needed == 0 {
		d.enterByNormalSummon()
		return
	}
	pool := d.Fodder(p, c.Card)
	musts := d.mustsOf(p, pool, true, true)
	if ban := d.banToLift(p); ban.Any() && (c.Verb == NormalSummon || c.Verb == SummonFreely) {
		musts[0] = ban
	}
	d.then((*Duel).tributeForSummon)
	d.choose(picking{pool: pool, musts: musts, by: p, about: Tributes, least: needed, most: needed})
}

func (d *Duel) tributeForSummon() {
	d.sayMoveCards("{p} Tributes {c}", d.Player, d.Picked)
	d.tributed = d.move(d.Picked, Graveyard, byRule)
	d.advance()
	d.enterByNormalSummon()
}

func (d *Duel) enterByNormalSummon() {
	p, c, verb := d.Player, d.summon.Card, d.summon.Verb
	position := script.InAttack
	if verb == SetMonster || verb == SetFreely {
		position = script.InFaceDown
	}
	// Where monsters cannot be Set, they are Summoned in Defense Position.
	if position == script.InFaceDown && d.Is(p, script.CannotSetMonsters) {
		position = script.InDefense
	}
	if position == script.InFaceDown {
		d.sayMove("{p} Sets {c}", p, c, 0)
		d.loseTrack(p, c)
	} else {
		d.sayMove("{p} Normal Summons {c}", p, c, 0)
		d.then((*Duel).finishNormalSummon)
		d.then((*Duel).attempt)
	}
	d.enter(p, p, c, position)
	if verb == SummonFreely || verb == SetFreely {
		d.applyNow(d.NewFrame(p, c, d.M.Cards[c].Effects[d.summon.N]), resolution)
	}
}

func (d *Duel) finishNormalSummon() {
	c := d.summon.Card
	if !d.succeeds(script.CannotNormalSummon) {
		return
	}
	d.mark(c, script.WasNormalSummoned|script.Risen|script.Arrived)
	d.raise(script.NormalSummoned, Only[c])
	if d.tributed.Any() {
		d.raise(script.TributeSummoned, Only[c])
	}
}

func (d *Duel) summonAgain(c Card) {
	d.summon, d.tributed = d.answer, Set{}
	d.spendNormalSummon(c, true)
	d.sayMove("{p} Normal Summons {c} again", d.Player, c, 0)
	d.awakened.Add(c)
	d.Placed.Add(c)
	d.then((*Duel).finishNormalSummon)
	d.attempt()
}

func (d *Duel) flipSummon(c Card) {
	d.summon = d.answer
	d.sayMove("{p} Flip Summons {c}", d.Player, c, 0)
	d.FaceDown.Remove(c)
	d.turned(Only[c])
	d.Defense.Remove(c)
	d.Placed.Add(c)
	d.then((*Duel).finishFlipSummon)
	d.attempt()
}

func (d *Duel) finishFlipSummon() {
	if c := d.summon.Card; d.succeeds(script.CannotFlipSummon) {
		d.mark(c, script.Risen)
		d.raise(script.FlipSummoned, Only[c])
		d.raise(script.Flipped, Only[c])
	}
}

// enter has one player put a monster on a player's field. Its effects do not apply yet.
func (d *Duel) enter(by, to rules.Seat, c Card, pos script.Positions) {
	d.place(c, MonsterZone, to)
	d.everPlayed.Add(c)
	if by != d.Player && d.M.othersSummonsMayTurn {
		d.Placed.Remove(c)
	}
	if pos != script.InAttack {
		d.Defense.Add(c)
	}
	if pos == script.InFaceDown {
		d.FaceDown.Add(c)
	}
}

func (d *Duel) credit(summoner rules.Seat, cards Set) {
	own, other := &d.summonedBy[summoner&1], &d.summonedBy[summoner.Other()&1]
	*own, *other = own.Or(cards), other.Not(cards)
}

// attempt gives both players their chance to negate a Summon that starts no chain.
func (d *Duel) attempt() {
	c := d.summon.Card
	d.credit(d.Player, Only[c])
	d.limbo.Add(c)
	if d.Fast.Meets(d.M.answers[script.BeingSummoned]) {
		d.raise(script.BeingSummoned, Only[c])
		d.Timing = duringSummon
		d.oneChain()
	}
}

// succeeds ends the attempt at the kind of Summon that a trait forbids, and reports whether it went through.
func (d *Duel) succeeds(kind script.PlayerTrait) bool {
	c := d.summon.Card
	d.Side(d.Player).done |= 1 << kind
	if d.Timing == duringSummon {
		d.Timing = AnyTiming
		d.advance()
	}
	if !d.limbo.holds(c) {
		return false
	}
	d.limbo.Remove(c)
	if d.FaceDown.holds(c) {
		return false
	}
	d.enliven(c)
	d.justActed = true
	d.raise(script.Summoned, Only[c])
	return true
}
