package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Matchup is two decks, compiled. It never changes, so duels can share it.
type Matchup struct {
	RuleSet RuleSet
	rulings

	All, Monsters, traps, Tokens, Extras, FieldSpells Set
	Flips, tuners, geminis, fusions, synchros         Set
	// The cards with each condition of Summoning.
	noNormal, onlySet, noFodder, NoSpecial, notFromDeck Set
	NeedProper, byProcedureFirst, onlyOne, particular   Set
	// The cards that hold Spell Counters, and those with each rule about them.
	spellCounted, lenders, gatherers, counterGuarded Set
	winners, lasting, quizzes                        Set
	// givers have a continuous effect.
	givers Set
	// AnyTime have a fast effect for any time; compelled, a mandatory one; inDamageStep, one usable there; shared, one for either player.
	AnyTime, compelled, inDamageStep, shared Set
	Igniters, igniteOffField, usedWhileSet   Set
	// heard is the events that any card waits for, watched those that another card than their
	// subject takes up as they happen, and answered those that a fast effect does.
	heard, watched, answered script.Events

	// What the short ways need.
	usual
	interests
	bearing bearing

	// By selector: the cards whose print fits, and its sieve.
	Prints []Set
	sieves []sieve
	// disguises is whether any card can pass for another. If so, guises has what that takes, by selector.
	disguises bool
	guises    []guises
	// nameBits gives a bit to each effect that is limited by its card's name. Those of onceADuel outlast the turn.
	nameBits  []uint64
	onceADuel uint64

	ofLevel [highestLevel + 2]Set
	OfKind  [len(Kinds)]Set
	// For each event, the cards that answer it with a fast effect; and with a trigger or without a chain:
	// when it happens to themselves, from the field, from the hand, and from elsewhere.
	answers, Feels, Watches, hearsInHand, hears [script.NumEvents]Set
	// Gives and Decrees are the cards with a continuous effect of each trait.
	Gives   [script.NumTraits]Set
	Decrees [script.NumPlayerTraits]Set
	// keeps and lends are those of Gives that give the trait to themselves alone, or to their hosts alone, come what may.
	keeps, lends [script.NumTraits]Set

	Cards [numCards]*script.Card
	Facts [numCards]Facts
	// Twins is, for each card, all those with its name, and listed the materials that it names.
	Twins, listed [numCards]Set
	// chosen is each card's effects that a player uses at will.
	chosen [numCards][]gate
	Start  State
}

// guises is the cards that fit a selector by name, by the rest of their print, and as Normal Monsters.
type guises struct{ byName, byPrint, asNormal Set }

// Facts is what a duel often asks of a card.
type Facts struct {
	Traits       script.Traits // that its continuous effects give
	PlayerTraits script.PlayerTraits
	ATK, DEF     int32
	// The zones from which it has a fast effect, and something to do in a Main Phase.
	fast, slow script.Zones
	Level      uint8
	Tributes   uint8 // that a Normal Summon takes
	Race       uint8
	activation uint8 // the effect of a plain card
	Stays      bool  // on the field after its activation
}

// Compile prepares the duels between two lists of cards. A Token in a list is one that a duel can have.
func Compile(lists [2][]*script.Card, ruleSet RuleSet) (*Matchup, error) {
	m := &Matchup{RuleSet: ruleSet, rulings: rulesOf[ruleSet]}
	if err := m.number(lists); err != nil {
		return nil, err
	}
	selectors, effects := script.Bundled().Size()
	m.Prints, m.nameBits = make([]Set, selectors), make([]uint64, effects)
	m.sieves = make([]sieve, selectors)
	m.classify()
	if m.disguises {
		m.guises = make([]guises, selectors)
	}
	named := 0
	for s := m.All; s.Any(); s = s.Rest() {
		c := s.First()
		def := m.Cards[c]
		m.Twins[c] = m.Where(func(o *script.Card) bool { return o.Name == def.Name })
		if m.Twins[c].First() == c {
			m.learnSelectors(def)
			named = m.learnNameLimits(def, named)
		}
		m.learnCard(c)
		m.Start.refileBy(&m.Facts[c], c)
	}
	m.learnInterests()
	if named > 64 {
		return nil, errors.New("the two decks have more than 64 effects that are limited by name")
	}
	return m, nil
}

// Slots names the card in each of a seat's Main Deck slots.
func (m *Matchup) Slots(p rules.Seat) []string {
	return m.Names(m.Start.In[MainDeck].And(m.Start.Of[p&1]))
}

// Names names some cards.
func (m *Matchup) Names(cards Set) []string {
	var names []string
	for ; cards.Any(); cards = cards.Rest() {
		names = append(names, m.Cards[cards.First()].Name)
	}
	return names
}

// number gives each card its number and its place before the duel.
func (m *Matchup) number(lists [2][]*script.Card) error {
	put := func(c Card, def *script.Card, z Zone, p rules.Seat) {
		m.Cards[c] = def
		m.All.Add(c)
		m.Start.Cards[c] = CardState{Zone: z, Owner: p, Side: p, Host: NoCard}
		m.Start.In[z].Add(c)
		m.Start.Of[p].Add(c)
	}
	var tokens []*script.Card
	for i, list := range lists {
		p := rules.Seat(i)
		var main, extra uint8
		for _, def := range list {
			switch {
			case def.Is(catalog.Token):
				tokens = append(tokens, def)
			case main+extra == deckNumbers, main == MaxMain && !def.Is(catalog.Extra):
				return fmt.Errorf("%v has more than %d cards in the Main Deck, or %d with the Extra Deck", p, MaxMain, deckNumbers)
			case def.Is(catalog.Extra):
				put(inExtraSlot(p, extra), def, ExtraDeck, p)
				extra++
			default:
				put(inSlot(p, main), def, MainDeck, p)
				main++
			}
			tokens = append(tokens, def.Tokens...)
		}
	}
	next := firstToken
	for i, def := range tokens {
		if slices.Index(tokens, def) < i {
			continue
		}
		if next+eachToken > NoCard {
			return errors.New("the two decks make more than 3 kinds of Token")
		}
		for range eachToken {
			put(next, def, nowhere, rules.A)
			next++
		}
	}
	return nil
}

// Where returns the cards whose definitions pass a test.
func (m *Matchup) Where(test func(*script.Card) bool) (found Set) {
	for s := m.All; s.Any(); s = s.Rest() {
		if test(m.Cards[s.First()]) {
			found.Add(s.First())
		}
	}
	return found
}

func (m *Matchup) classify() {
	tagged := func(t catalog.Tags) Set { return m.Where(func(c *script.Card) bool { return c.Is(t) }) }
	ruled := func(r script.CardRules) Set { return m.Where(func(c *script.Card) bool { return c.Rules&r != 0 }) }
	m.Monsters, m.traps, m.Tokens = tagged(catalog.Monster), tagged(catalog.Trap), tagged(catalog.Token)
	m.Extras, m.fusions, m.synchros = tagged(catalog.Extra), tagged(catalog.Fusion), tagged(catalog.Synchro)
	m.FieldSpells, m.Flips = tagged(catalog.Field), tagged(catalog.Flip)
	m.tuners, m.geminis = tagged(catalog.Tuner), tagged(catalog.Gemini)
	m.OfKind = [...]Set{m.Monsters, tagged(catalog.Spell), m.traps}
	m.lasting = tagged(catalog.Continuous | catalog.Equip | catalog.Field).Or(ruled(script.Remains))

	m.noNormal, m.onlySet = ruled(script.NoNormalSummon), ruled(script.OnlySet)
	m.noFodder, m.NoSpecial = ruled(script.NoTributeFodder), ruled(script.NoSpecialSummon)
	m.notFromDeck, m.byProcedureFirst = ruled(script.NoSummonFromDeck), ruled(script.ProperSummonFirst)
	m.NeedProper = m.byProcedureFirst.Or(m.Extras)
	m.onlyOne = ruled(script.OnlyOne)
	m.particular = m.onlyOne.Or(m.Where(func(c *script.Card) bool { return c.SummonedBy != nil }))

	m.spellCounted = m.Where(func(c *script.Card) bool { return c.SpellCounters > 0 })
	m.lenders, m.gatherers = ruled(script.LendsCounters), ruled(script.GathersCounters)
	m.counterGuarded = ruled(script.LosesCounterInstead)
	m.winners = m.Where(func(c *script.Card) bool { return c.WinsWith != nil })
	m.quizzes = m.Where(func(c *script.Card) bool { return c.Does(script.Quiz) })
	m.classifyUsual()
	m.disguises = m.geminis.Or(m.Where(func(c *script.Card) bool { return c.Does(script.TakeName) })).Any()
}

func (m *Matchup) learnSelectors(def *script.Card) {
	for _, s := range def.Selectors {
		byName, byPrint := m.Where(s.FitsName), m.Where(s.FitsPrint)
		m.Prints[s.ID] = byName.And(byPrint)
		m.sieves[s.ID] = m.sieveOf(s)
		if m.disguises {
			asNormal := m.Where(func(c *script.Card) bool { return c.Is(catalog.Gemini) && s.FitsPrint(c.AsNormal()) })
			m.guises[s.ID] = guises{byName, byPrint, asNormal.And(byName)}
		}
	}
}

// learnNameLimits gives out the bits from the n-th on, and returns the next.
func (m *Matchup) learnNameLimits(def *script.Card, n int) int {
	var shared uint64
	for _, e := range def.Effects {
		switch {
		case e.Limit == script.PerTurnByNameShared && shared != 0:
			m.nameBits[e.ID] = shared
		case e.Limit == script.PerDuelByName:
			m.nameBits[e.ID] = 1 << n
			m.onceADuel |= 1 << n
			n++
		case e.Limit == script.PerTurnByNameShared:
			shared = 1 << n
			fallthrough
		case e.Limit == script.PerTurnByName, e.Limit == script.OneCardPerTurn:
			m.nameBits[e.ID] = 1 << n
			n++
		}
	}
	return n
}

func (m *Matchup) learnCard(c Card) {
	def, f := m.Cards[c], &m.Facts[c]
	f.ATK, f.DEF, f.Level = int32(max(def.ATK, 0)), int32(max(def.DEF, 0)), uint8(def.Level)
	f.Tributes = uint8(min(max(def.Level-3, 0)/2, 2))
	f.Race = uint8(slices.Index(catalog.Types, def.Type))
	f.Stays = m.lasting.Has(c)
	if def.Is(catalog.Monster) {
		m.ofLevel[f.Level].Add(c)
	}
	for _, material := range def.Materials {
		if material.OneName {
			m.listed[c] = m.listed[c].Or(m.Prints[material.ID])
		}
	}
	for _, s := range def.Statics {
		v := &m.sieves[s.Cards.ID]
		bare := !f.Traits.Has(s.Trait) && s.If == nil && *v == sieve{cards: m.All, shape: pointed, pointer: v.pointer, exact: true}
		m.keeps[s.Trait].put(c, bare && v.pointer == script.This)
		m.lends[s.Trait].put(c, bare && v.pointer == script.Host)
		f.Traits |= 1 << s.Trait
		m.Gives[s.Trait].Add(c)
		m.givers.Add(c)
	}
	for _, s := range def.PlayerStatics {
		f.PlayerTraits |= 1 << s.Trait
		m.Decrees[s.Trait].Add(c)
		m.givers.Add(c)
	}
	for _, e := range def.Effects {
		m.learnEffect(c, e)
	}
	if g := m.chosen[c]; len(g) == 1 && g[0].Kind == script.Activation && g[0].When == 0 && !def.Is(catalog.Field) {
		m.plain[m.Start.Cards[c].Owner].Add(c)
		f.activation = g[0].Index
	}
	m.large.put(c, !m.noNormal.Has(c) && (f.Tributes > 0 || m.onlySet.Or(m.onlyOne).Has(c)))
}

func (m *Matchup) learnEffect(c Card, e *script.Effect) {
	if e.WhileSet {
		m.usedWhileSet.Add(c)
	}
	if (e.Kind <= script.Quick || e.Kind == script.Procedure) && !e.Mandatory {
		m.chosen[c] = append(m.chosen[c], m.gateOf(c, e))
		m.learnBearing(c, &m.chosen[c][len(m.chosen[c])-1])
	}
	switch e.Kind {
	case script.Trigger, script.Instant:
		m.learnListener(c, e)
	case script.Procedure:
		m.Facts[c].slow |= e.From
	case script.Ignition:
		m.Igniters.Add(c)
		if e.From&^script.Field != 0 {
			m.igniteOffField.Add(c)
		}
		m.Facts[c].slow |= e.From
	case script.Activation, script.Quick:
		m.learnActivation(c, e)
	case script.NoTribute, script.Delayed:
	}
}

func (m *Matchup) learnListener(c Card, e *script.Effect) {
	m.heard |= e.When
	if !e.AboutItself() {
		m.watched |= e.When &^ phaseEvents
	}
	if e.Kind == script.Instant {
		m.watched |= e.When & phaseEvents
	}
	for ev := range script.NumEvents {
		switch {
		case !e.When.Has(ev):
		case e.AboutItself():
			m.Feels[ev].Add(c)
		case e.From&script.Field != 0:
			m.Watches[ev].Add(c)
		case e.From == script.Hand:
			m.hearsInHand[ev].Add(c)
		default:
			m.hears[ev].Add(c)
		}
	}
}

func (m *Matchup) learnActivation(c Card, e *script.Effect) {
	f, from := &m.Facts[c], e.From
	if m.traps.Has(c) && e.Kind == script.Activation {
		from &^= script.Hand
	}
	if e.When == 0 {
		f.slow |= from
	}
	if e.Speed == 1 {
		return
	}
	f.fast |= from
	if e.When == 0 {
		m.AnyTime.Add(c)
	}
	if e.Mandatory {
		m.compelled.Add(c)
	}
	if usableInDamageStep(e) {
		m.inDamageStep.Add(c)
	}
	if e.EitherPlayer {
		m.shared.Add(c)
	}
	m.heard |= e.When
	m.answered |= e.When
	for ev := range script.NumEvents {
		if e.When.Has(ev) {
			m.answers[ev].Add(c)
		}
	}
}
