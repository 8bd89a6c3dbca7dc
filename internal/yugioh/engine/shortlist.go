package engine

import (
	"math/bits"
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// The short ways to list a player's moves. A duel that is watched takes none of them:
// it goes through mainphase.go and activation.go, and a test compares the two.

// usual tells the cards and matchups that the short ways serve from those that they do not.
type usual struct {
	// plain is each player's Spells and Traps with just one thing to activate, at any time that their speed allows.
	plain [2]Set
	// large is the monsters that are Normal Summoned with Tributes or on conditions.
	large Set
	// summonsVary is whether a card can be Normal Summoned again, or allow another Normal Summon.
	summonsVary bool
	// tributesVary is whether a card can change which monsters a player may Tribute.
	tributesVary bool
	hasSynchros  bool
}

func (m *Matchup) classifyUsual() {
	m.summonsVary = m.geminis.Or(m.Where(func(c *script.Card) bool { return c.Does(script.AllowSummon) })).Any()
	m.tributesVary = m.Where(func(c *script.Card) bool { return slices.ContainsFunc(c.Effects, variesTributes) }).Any()
	m.hasSynchros = m.synchros.Any()
}

func variesTributes(e *script.Effect) bool {
	varies := func(s script.Step) bool { return s.Marks&(script.Offered|script.Bound) != 0 }
	return slices.ContainsFunc(e.Costs, varies) || slices.ContainsFunc(e.Steps, varies)
}

// isCalm reports whether no card bends the rules of Summoning or activating for a player.
func (d *Duel) isCalm(p rules.Seat) bool {
	return d.isOrdinary(p) && d.Timing == AnyTiming && d.allowsAllEffects(p)
}

// isOrdinary reports whether a player is free to Summon, Set and battle as the rulebook says.
func (d *Duel) isOrdinary(p rules.Seat) bool {
	const bans = 1<<script.CannotNormalSummon | 1<<script.CannotFlipSummon | 1<<script.CannotBattle | 1<<script.CannotSetCards | 1<<script.CannotSetMonsters
	return (d.decreed|d.imposedOnEither|d.Side(p).sworn)&bans == 0 && !d.given.Has(script.CannotBeSummoned) && !d.blockers.Any()
}

func (d *Duel) allowsAllEffects(p rules.Seat) bool {
	const bending = 1<<script.Untargetable | 1<<script.ControlLocked
	const harmless = 1<<script.CannotDeclareAttack | 1<<script.NoDirectAttacks | 1<<script.TakesNoDamage | 1<<script.TakesNoBattleDamage |
		1<<script.KeepsMonstersInBattle | 1<<script.TrapsNegated
	s := d.Side(p)
	return (d.decreed|d.imposedOnEither)&^harmless|s.sworn == 0 && d.given&bending == 0 && s.allowance == 0 && !s.forbidden.Any()
}

// shortlistMainPhase is offerMainPhase where all is ordinary.
func (d *Duel) shortlistMainPhase(p rules.Seat) {
	m, s := d.M, d.Side(p)
	d.choices[0], d.choices[1] = Choice{Pass, NoCard, NoCard, 0}, Choice{EnterBattle, NoCard, NoCard, 0}
	d.offered = uint8(1 + count(d.Phase == MainPhase1)&count(d.Turn > 1))

	// A hand has only cards of its player's Main Deck, which are all in one word of a set.
	first := inSlot(p, 0)
	held := *d.In[Hand].word(first)
	monsters := held & *m.Monsters.word(first)
	switch {
	case m.summonsVary && (!s.NormalSummoned || s.extraSummons.Any()), !s.NormalSummoned && monsters&*m.large.word(first) != 0:
		d.offerNormalSummons(p, d.At(Hand, p).And(m.Monsters))
	case !s.NormalSummoned && s.filled[MonsterZone] < ZonesInRow:
		for left := monsters &^ *m.noNormal.word(first); left != 0; {
			c := first + Card(bits.TrailingZeros64(left))
			left &^= *m.Twins[c].word(first)
			d.offer(NormalSummon, c, 0)
			d.offer(SetMonster, c, 0)
		}
	}
	left := held &^ monsters
	if s.filled[SpellZone] == ZonesInRow {
		left &= *m.FieldSpells.word(first)
	}
	for left != 0 {
		c := first + Card(bits.TrailingZeros64(left))
		left &^= *m.Twins[c].word(first)
		d.offer(SetCard, c, 0)
	}
	if unmoved := d.At(MonsterZone, p).Not(d.Placed); unmoved.Any() {
		d.shortlistPositions(p, unmoved)
	}
	cards := d.slow.And(d.Of[p&1]).Not(d.stuck)
	if m.hasSynchros && !d.At(MonsterZone, p).And(d.Live).Meets(m.tuners) {
		cards = cards.Not(m.synchros.And(d.In[ExtraDeck]))
	}
	if cards.Any() {
		d.shortlistEffects(p, cards, inOpenState, d.allowsAllEffects(p))
	}
}

func (d *Duel) shortlistPositions(p rules.Seat, monsters Set) {
	if d.given.Has(script.CannotChangePosition) || monsters.Meets(d.M.particular) {
		d.offerPositions(p, monsters)
		return
	}
	for ; monsters.Any(); monsters = monsters.Rest() {
		c, verb := monsters.First(), ChangePosition
		if d.FaceDown.holds(c) {
			verb = FlipSummon
		}
		d.choices[d.offered] = Choice{verb, c, NoCard, 0}
		d.offered += uint8(count(d.Cards[c].Marks&keepsPosition == 0))
	}
}

// shortlistEffects is offerEffects, by the cards' gates.
func (d *Duel) shortlistEffects(p rules.Seat, cards Set, how occasion, calm bool) {
	m := d.M
	plain := cards.And(m.plain[p&1])
	cards = cards.Not(plain)
	if slots := plain.a | plain.b; slots != 0 {
		d.shortlistPlain(p, slots, how, calm && (d.Links == 0 || d.Chain[d.Links-1].speed < 3))
	}
	for cards.Any() {
		c := cards.First()
		cards = cards.Rest()
		if z := d.Cards[c].Zone; d.offersOneCopy(z) {
			cards = cards.Not(m.Twins[c].And(d.In[z]))
		}
		d.shortlistEffectsOf(p, c, how, calm)
	}
}

// shortlistPlain takes the plain cards in some of p's slots, all of which are of a speed to be activated now.
func (d *Duel) shortlistPlain(p rules.Seat, slots uint64, how occasion, gatesDecide bool) {
	m, first := d.M, inSlot(p, 0)
	held := *d.In[Hand].word(first)
	placed := held | *d.FaceDown.word(first)&^(*d.Placed.word(first)&*m.AnyTime.word(first))
	*d.stuck.word(first) |= slots &^ placed
	slots &= placed
	if d.Side(p).filled[SpellZone] == ZonesInRow {
		slots &^= held
	}
	doubtful := slots
	if gatesDecide {
		doubtful &^= *d.cleared.word(first)
	}
	for ; doubtful != 0; doubtful &= doubtful - 1 {
		c := first + Card(bits.TrailingZeros64(doubtful))
		switch g := &m.chosen[c][0]; {
		case g.asks && !d.opens(g, p):
			d.stuck.Add(c)
			slots &^= doubtful & -doubtful
		case gatesDecide && g.decides && d.Side(p).LP >= g.lp:
			d.cleared.put(c, g.Oath == 0 && g.lp == 0)
		case !d.canActivate(p, c, g.Effect, how):
			slots &^= doubtful & -doubtful
		}
	}
	if !d.offersOneCopy(Hand) {
		held = 0
	}
	for slots != 0 {
		slot := bits.TrailingZeros64(slots)
		c := first + Card(slot)
		d.offer(Activate, c, m.Facts[c].activation)
		slots &= slots - 1
		slots &^= *m.Twins[c].word(first) & held & -(held >> slot & 1)
	}
}

func (d *Duel) shortlistEffectsOf(p rules.Seat, c Card, how occasion, calm bool) {
	state, gates := &d.Cards[c], d.M.chosen[c]
	if state.Zone == MonsterZone && d.FaceDown.holds(c) && !d.M.usedWhileSet.holds(c) {
		d.stuck.Add(c)
		return
	}
	stuck := true
	for i := range gates {
		switch g := &gates[i]; {
		case g.From&state.Zone.bit() == 0:
		case g.EitherPlayer:
			stuck = false
			d.offerIf(d.canActivate(p, c, g.Effect, how), Activate, c, g.Index)
		case state.Side != p:
			stuck = false
		case state.Counters < g.counters, g.Limit == script.PerTurn && state.used>>g.Index&1 != 0, g.asks && !d.opens(g, p):
		case g.Kind == script.Procedure:
			stuck = false
			usable := how == inOpenState && (calm && g.decides && g.lp == 0 || d.canUseProcedure(d.probing(p, c, g.Effect)))
			d.offerIf(usable, SpecialSummon, c, g.Index)
		default:
			stuck = false
			d.offerIf(d.admits(g, p, c, how, calm), Activate, c, g.Index)
		}
	}
	if stuck {
		d.stuck.Add(c)
	}
}

// admits is canActivate, for an effect whose gate is open.
func (d *Duel) admits(g *gate, p rules.Seat, c Card, how occasion, calm bool) bool {
	switch {
	case d.Side(p).LP < g.lp, g.equips && d.Side(p).filled[SpellZone] == ZonesInRow:
		return false
	case !calm, g.When != 0:
		return d.canActivate(p, c, g.Effect, how)
	case !d.isTimeFor(g.Effect, how), !d.isPlacedFor(p, c, g.Effect):
		return false
	case g.decides:
		return true
	}
	f := d.probing(p, c, g.Effect)
	return (g.Limit == script.Unlimited || !d.isUsedUp(f)) && d.holds(g.unsaid, f) && (g.feasible || d.feasible(f))
}
