package player

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// plan is how a deck means to win.
type plan uint8

const (
	fighting plan = iota
	burning
	collecting // the cards that win by themselves
)

// study works out each deck's plan, and what each card is worth in the hand.
func (m *Matchup) study() {
	var countdowns engine.Set
	m.reusable = m.Flips.Or(m.Feels[script.FlipSummoned])
	for s := m.All; s.Any(); s = s.Rest() {
		c := s.First()
		for _, piece := range m.Cards[c].WinsWith {
			m.pieces = m.pieces.Or(m.Prints[piece.ID].Or(engine.Only[c]).And(m.Start.Of[m.Start.Cards[c].Owner&1]))
		}
		for _, e := range m.Cards[c].Effects {
			m.studyEffect(c, e)
		}
		if m.Facts[c].ATK > 1500 && m.Facts[c].Tributes == 0 || m.NeedProper.Has(c) {
			m.fighters.Add(c)
		}
		if m.Cards[c].Does(script.Later) && slices.ContainsFunc(m.Cards[c].Effects, wins) {
			countdowns.Add(c)
		}
		if m.isDefender(c) {
			m.defenders.Add(c)
		}
		m.worth[c] = int32(printedWorth(m.Cards[c], &m.Facts[c]))
	}
	const burnCards = 8
	for p := range m.plans {
		switch own := m.Start.Of[p].Not(m.Tokens); {
		case own.Meets(m.pieces.Or(countdowns)):
			m.plans[p] = collecting
		case own.And(m.burns).Count() >= burnCards:
			m.plans[p] = burning
		}
	}
}

func (m *Matchup) isDefender(c engine.Card) bool {
	facts := &m.Facts[c]
	settable := m.Monsters.Not(m.NeedProper).Not(m.Tokens).Has(c) && facts.Tributes == 0
	return settable && (facts.DEF > facts.ATK || m.reusable.Or(m.recruiters).Or(m.floaters).Has(c))
}

func wins(e *script.Effect) bool { return len(e.Steps) > 0 && e.Steps[0].Op == script.Win }

func (m *Matchup) studyEffect(c engine.Card, e *script.Effect) {
	note := func(in *engine.Set, so bool) {
		if so {
			in.Add(c)
		}
	}
	note(&m.fromHand, m.Monsters.Has(c) && e.From == script.Hand && (e.Kind == script.Quick || e.Kind == script.Trigger))
	note(&m.gladlyBuried, e.From == script.Graveyard || e.When.Has(script.SentFromHand) || e.When.Has(script.Sent))
	note(&m.shields, e.Kind == script.Activation && (e.When.Has(script.Attacks) || len(e.Steps) == 1 && e.Steps[0].Op == script.Impose))
	note(&m.summonedFreely, e.Kind == script.NoTribute && e.Tributes == 0 && !e.MaySet)
	note(&m.upgrades, e.Kind == script.Activation && e.Summons && len(e.Costs) > 0 && e.Costs[0].Op == script.Tribute)
	gains := len(e.Steps) > 0 && (e.Summons || e.Steps[0].Op == script.AddToHand || e.Steps[0].Op == script.Draw)
	note(&m.recruiters, gains && (e.When.Has(script.DestroyedByBattle) || e.When.Has(script.Defeated)))
	note(&m.floaters, gains && (e.When.Has(script.SentFromField) || e.From == script.Graveyard && e.When.Has(script.Standby) && e.Optional))
	for _, s := range e.Steps {
		note(&m.burns, s.Op == script.Take && s.Actor == script.They)
		if last := len(s.Amount) - 1; s.Op == script.Draw && s.Amount[last].Op == '-' {
			note(&m.refills, e.Speed == 1)
			note(&m.shields, e.Speed > 1)
		}
		note(&m.endsTurn, s.Op == script.EndTurn)
	}
}

func printedWorth(def *script.Card, f *engine.Facts) int {
	if def.Is(catalog.Monster) {
		worth := heldMonster + int(max(f.ATK, f.DEF/2))/6 + 150*min(len(def.Effects)+len(def.Statics)+len(def.PlayerStatics), 2)
		if def.Rules&script.NoNormalSummon != 0 {
			return worth + 100
		}
		if slices.ContainsFunc(def.Effects, func(e *script.Effect) bool { return e.Kind == script.NoTribute }) {
			return aCard * 3 / 2
		}
		return worth - heldTribute*count(f.Tributes > 0)
	}
	worth := unplayedSpell
	for _, s := range def.Effects[0].Steps {
		switch {
		case s.Op == script.Draw && s.Actor == script.You:
			worth += eachDraw * min(s.Amount[0].Number, 2)
		case s.Op == script.Destroy && s.Cards.Is == 0, s.Op == script.Attach, s.Op == script.Discard && s.Actor == script.They:
			worth += 250
		case s.Op == script.Destroy, s.Op == script.DestroyAndBanish, s.Op == script.EndBattlePhase:
			worth += 100
		case s.Op == script.Take && s.Actor == script.They && def.Effects[0].When == 0:
			worth += heldBurn
		case s.Op == script.SkipDrawPhases:
			worth -= heldSkip
		case s.Op == script.Impose:
			worth -= 150
		}
	}
	return worth
}

// sign is 1 for the player's own card and -1 for the opponent's.
func (j *judge) sign(c engine.Card) int { return j.signOf(j.Duel.Cards[c].Side) }

func (j *judge) signOf(p rules.Seat) int { return 2*count(p == j.Me) - 1 }

func (j *judge) isPiece(c engine.Card) bool { return j.m.pieces.And(j.Duel.Of[j.Me&1]).Has(c) }

// worth is what a card is worth to its controller, where it is.
func (j *judge) worth(c engine.Card) int {
	d := j.Duel
	z := d.Cards[c].Zone
	switch {
	case j.Face(c) == nil:
		return hiddenCard + hiddenMonsterMore*count(z == engine.MonsterZone)
	case j.isPiece(c):
		return 8 * aCard
	case z == engine.MonsterZone:
		// To a burn deck, the opponent's monsters are also what its cards count.
		return j.body(c) - countedMonster*count(j.plan == burning && j.sign(c) < 0)
	case z != engine.SpellZone, d.FaceDown.Has(c) && !d.Attached.Has(c):
		return j.unplayed(c)
	case d.Cards[c].Host != engine.NoCard:
		return j.worth(d.Cards[c].Host) * (2 + count(d.M.Gives[script.Stolen].Has(c))) / 2
	case d.M.Facts[c].Stays && (d.M.Facts[c].Traits != 0 || d.M.Facts[c].PlayerTraits != 0):
		return lastingCard
	case d.M.Facts[c].Stays && !d.Live.Has(c):
		return aCard // it has yet to resolve
	}
	return 50
}

// keepWorth is worth, less for a monster that is only on loan.
func (j *judge) keepWorth(c engine.Card) int {
	if j.Duel.Displaced.Has(c) && j.sign(c) > 0 {
		return j.worth(c) / 3
	}
	return j.worth(c)
}

// loss is what a card's controller loses when it goes to the Graveyard.
func (j *judge) loss(c engine.Card) int {
	if j.Face(c) != nil && j.m.floaters.Has(c) && !j.Duel.Displaced.Has(c) {
		return j.worth(c) * floaterTenths / 10
	}
	return j.keepWorth(c)
}

// unplayed is what a known card is worth before it is used.
func (j *judge) unplayed(c engine.Card) int {
	d := j.Duel
	p := d.Cards[c].Side
	// A second copy in the hand is worth less than the first.
	worth := int(j.m.worth[c]) - 100*count(d.At(engine.Hand, p).Not(j.Hidden()).Not(engine.Only[c]).Meets(d.M.Twins[c]))
	switch {
	case p != j.Me:
	case j.m.shields.Or(j.m.fromHand.Not(j.m.burns)).Has(c) && (j.facingBurn() || j.facingCollector()):
		worth -= idleShield
	case j.m.summonedFreely.Has(c):
		worth -= 500 * count(d.At(engine.MonsterZone, p).Any() || d.At(engine.Hand, p).Not(engine.Only[c]).Meets(j.m.summonedFreely))
	}
	return worth
}

// body is what a known monster is worth on the field.
func (j *judge) body(c engine.Card) int {
	d := j.Duel
	def := d.M.Cards[c]
	switch {
	case d.M.Tokens.Has(c):
		return aToken
	case j.m.reusable.Has(c) && d.FaceDown.Has(c):
		return unflipped
	}
	effects := min(len(def.Statics)+len(def.PlayerStatics)+len(def.Effects), 2) * count(!d.M.Flips.Has(c))
	return bareMonster + max(j.strength(c), d.DEF(c)*2/3)*pointsTenths/10 + eachEffect*effects + stopsAttacks*count(d.M.Gives[script.CannotAttack].Has(c))
}

// damage prices a loss of Life Points, which costs more the fewer are left.
func (j *judge) damage(p rules.Seat, amount int) int {
	if amount <= 0 || j.Duel.Is(p, script.TakesNoDamage) {
		return 0
	}
	return j.lifeLost(p, amount)
}

func (j *judge) lifeLost(p rules.Seat, amount int) int {
	left := j.LifePoints(p) - amount
	if left <= 0 {
		return -j.signOf(p) * aWin * (1 + count(p == j.Me))
	}
	return -j.signOf(p) * amount * j.lifeRate(p, left) / 1000
}

// lifeRate is what a thousand of a player's Life Points are worth when they have some left.
func (j *judge) lifeRate(p rules.Seat, left int) int {
	rate := 100 + 1000*scarceLife/(left+1000)
	switch {
	case p == j.Me && j.facingCollector():
		return rate * idleLifeTenths / 10
	case p == j.Me:
		return rate + ownDamage + racingDamage*count(j.facingBurn())
	case j.plan == burning:
		return rate + burnDamage
	case j.plan == fighting:
		return rate + fighterDamage + j.urgency()
	}
	return rate * idleLifeTenths / 10
}

// lifeGained prices a gain of Life Points as a share of what their loss would cost.
func (j *judge) lifeGained(p rules.Seat, amount int) int {
	return j.signOf(p) * amount * j.lifeRate(p, j.LifePoints(p)+amount/2) * healingTenths / 10_000
}

// urgency is how much more damage is worth to a player whose Deck is running out, and most if it will run out first.
func (j *judge) urgency() int {
	const plenty = 20
	own, theirs := j.Duel.At(engine.MainDeck, j.Me).Count(), j.Duel.At(engine.MainDeck, j.them).Count()
	return max(plenty-own, 0) * (10 + 40*count(own <= theirs))
}

// draws prices a player's drawing cards, with what the player's own monsters make of the opponent's draws.
func (j *judge) draws(p rules.Seat, n int) int {
	d := j.Duel
	left := d.At(engine.MainDeck, p).Count() - n
	switch {
	case n <= 0:
		return 0
	case left < 0:
		return -j.signOf(p) * aWin
	case p == j.Me && j.handIsForfeit():
		return n * aCard / 4 * count(d.About == engine.MainPhaseMove && !j.nested)
	case p == j.Me && j.plan == collecting:
		return n * (aCard + collectorDraw)
	case p == j.Me && (left < 4 || left < 10 && left < d.At(engine.MainDeck, j.them).Count()):
		return -n * aCard
	case p == j.Me:
		return n * aCard
	}
	price := -n * (theirDraw + collectorDraw*count(j.facingCollector()))
	for s := d.At(engine.MonsterZone, j.Me).And(d.Live).And(d.M.Watches[script.AddedToHand]); s.Any(); s = s.Rest() {
		for _, e := range d.M.Cards[s.First()].Effects {
			if e.Kind == script.Instant && e.When.Has(script.AddedToHand) {
				f := j.frameFor(s.First(), e)
				f.Noted = int32(n)
				price += j.appraise(f, 0)
			}
		}
	}
	return price
}

// lasting prices the continuous effects of a Spell or Trap that the player would activate.
func (j *judge) lasting(c engine.Card) (price int) {
	d := j.Duel
	if d.M.Cards[c].Is(catalog.Equip) || len(d.M.Cards[c].Effects[0].Costs) > 0 {
		return 0
	}
	f := d.Standing(c)
	for _, s := range d.M.Cards[c].Statics {
		var stopped engine.Set
		switch s.Trait {
		case script.CannotAttack, script.CannotBeginAttack, script.ForcedToDefend:
			stopped = j.Match(s.Cards, &f)
		case script.GainsATK:
			price += aCard * count(d.M.Prints[s.Cards.ID].And(d.M.Monsters).Meets(d.M.Start.Of[j.Me&1]))
		case script.Negated:
			set := d.In[engine.SpellZone].And(d.FaceDown)
			price += 600 * (set.And(d.Of[j.them&1]).Count() - j.Match(s.Cards, &f).And(d.Of[j.Me&1]).Count())
		default:
		}
		stopped = stopped.And(d.Live).Not(d.Having(script.CannotAttack)).Not(d.Having(script.ForcedToDefend))
		if !d.Is(j.them, script.CannotDeclareAttack) {
			price += d.TotalPoints(script.ATK, stopped.And(d.Of[j.them&1])) - d.TotalPoints(script.ATK, stopped.And(d.Of[j.Me&1]))
		}
	}
	for _, s := range d.M.Cards[c].PlayerStatics {
		if s.Trait == script.CannotDeclareAttack && j.Holds(s.If, &f) && !d.Is(j.them, script.CannotDeclareAttack) {
			stopped := d.At(engine.MonsterZone, j.Me^rules.Seat(count(s.Player == script.They))).And(d.Live)
			price += d.TotalPoints(script.ATK, stopped.And(d.Of[j.them&1])) - d.TotalPoints(script.ATK, stopped.And(d.Of[j.Me&1]))
		}
	}
	// A card that a deck runs for what it does to the rules is taken to be worth having, once.
	const rulesItAlters = 1<<script.DeckFaceUp | 1<<script.CannotSetMonsters
	facts := &d.M.Facts[c]
	if facts.Traits == 0 && facts.PlayerTraits == 0 || facts.PlayerTraits.Has(script.MayDrawTwo) ||
		facts.PlayerTraits&rulesItAlters != 0 && !d.Live.Meets(d.M.Twins[c]) {
		price += aCard
	}
	return price
}

// arrival prices what a monster of the player's could do at once, on some events or by an Ignition Effect.
func (j *judge) arrival(c engine.Card, events script.Events) (best int) {
	if j.nested {
		return 0
	}
	j.nested = true
	for _, e := range j.Duel.M.Cards[c].Effects {
		switch f := j.frameFor(c, e); {
		case e.Kind == script.Trigger && e.When&events != 0 && e.AboutItself():
			price := j.appraise(f, 0)
			best += max(price, price*count(!e.Optional))
		case e.Kind == script.Ignition && e.From == script.MonsterZone && j.Duel.Player == j.Me && !countsCounters(e):
			best += max(j.appraise(f, 0), 0)
		}
	}
	j.nested = false
	return best
}

func countsCounters(e *script.Effect) bool {
	return len(e.If) > 0 && e.If[0].Left[0].Quantity == script.Counters ||
		len(e.Costs) > 0 && e.Costs[0].Op == script.RemoveCounters && e.Costs[0].Amount[0].Number > 1
}

// count turns a fact into a number.
func count(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
