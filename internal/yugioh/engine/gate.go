package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// gate is the question whether a player can use an effect at will, compiled to a few tests of sets.
type gate struct {
	*script.Effect
	// What must be so in any duel. It takes some cards; so many in the Deck; and free Monster Zones, the player's and the opponent's.
	needs []need
	deck  uint8
	zones [2]uint8
	// asks is whether there is any of that or an oath, and asksMore whether there is besides the needs.
	asks, asksMore bool
	// It also takes Life Points, counters on the card, and a Spell & Trap Zone if it equips a monster.
	lp       int32
	counters uint8
	equips   bool
	// In a calm duel, what is left to ask is the effect's event and limit, the unsaid conditions,
	// and its steps unless they are feasible. With none of those, opens and the Life Points decide.
	feasible, decides bool
	unsaid            []script.Condition
}

// need asks for some cards to pass a zoned sieve.
type need struct {
	sieve
	revived bool // they must have been properly Summoned, if they ask for that
	fusable bool // there must be a Fusion Monster of their Level
	least   int
}

// opens reports whether all that a gate asks for is so.
func (d *Duel) opens(g *gate, p rules.Seat) bool {
	for i := range g.needs {
		n := &g.needs[i]
		cards := n.cards.And(d.In[n.zones[0]].Or(d.In[n.zones[1]]))
		if n.side != script.Anyones {
			cards = cards.And(d.Of[n.seat(p)])
		}
		switch {
		case n.revived:
			cards = cards.Not(d.M.NeedProper.Not(d.proper))
		case n.faceUp:
			cards = cards.Not(d.FaceDown)
		case n.faceDown:
			cards = cards.And(d.FaceDown)
		}
		if n.fusable {
			cards = d.M.ofLevelsAmong(cards, d.At(ExtraDeck, p).And(d.M.fusions).Not(d.M.NoSpecial).Not(d.M.byProcedureFirst))
		}
		if cards.Count() < n.least {
			return false
		}
	}
	if !g.asksMore {
		return true
	}
	s := d.Side(p)
	return s.done&g.Oath == 0 && s.filled[MonsterZone]+g.zones[0] <= ZonesInRow &&
		d.Side(p.Other()).filled[MonsterZone]+g.zones[1] <= ZonesInRow && (g.deck == 0 || d.At(MainDeck, p).Count() >= int(g.deck))
}

// gateOf compiles an effect of a card. What it cannot say is left to be read.
func (m *Matchup) gateOf(c Card, e *script.Effect) gate {
	g := gate{Effect: e, feasible: true}
	for _, condition := range e.If {
		if !m.addCondition(&g, c, condition) {
			g.unsaid = append(g.unsaid, condition)
		}
	}
	// A cost may free the zone for a Summon, or be sure to.
	freesZone, sureOfZone := false, false
	for i := range e.Costs {
		s := &e.Costs[i]
		freesZone = freesZone || s.Op == script.SynchroMaterials || s.Op.Moves() && (s.Cards.Zones == 0 || s.Cards.Zones&script.Field != 0)
		sureOfZone = sureOfZone || s.Op == script.Tribute && !s.May && !s.Dependent && s.Cards.Side == script.Yours && s.Cards.Monsters && s.Cards.Zones&^script.Field == 0
		g.feasible = (s.May || s.Dependent || m.addStep(&g, c, s)) && g.feasible
	}
	summons := e.Kind == script.Procedure
	if len(e.Steps) > 0 && !summons && !e.Steps[0].May {
		s := &e.Steps[0]
		summons = s.Op == script.Summon && s.Actor == script.You
		g.feasible = (m.isLeftOpen(s) || m.addStep(&g, c, s)) && g.feasible
	}
	if summons && !freesZone {
		g.zones[0] = max(g.zones[0], 1)
	}
	g.feasible = g.feasible && (!summons || !freesZone || sureOfZone)
	g.asksMore = g.deck > 0 || g.zones != [2]uint8{} || g.Oath != 0
	g.decides = g.feasible && g.unsaid == nil && g.counters == 0 && !g.equips && e.When == 0 && e.Limit == script.Unlimited
	g.asks = g.needs != nil || g.asksMore
	return g
}

// addCondition adds a condition to a gate, and reports whether it could say all of it.
func (m *Matchup) addCondition(g *gate, c Card, condition script.Condition) bool {
	least, literal := literalOf(condition.Right)
	if len(condition.Left) != 1 || !literal || condition.Op&script.Less != 0 {
		return false
	}
	least += count(condition.Op&script.Equal == 0)
	whole := condition.Op&script.Greater != 0
	switch term := condition.Left[0]; term.Quantity {
	case script.Count:
		return m.addNeed(g, c, term.Cards, m.All, least) && whole
	case script.YourFreeZones:
		g.zones[0] = max(g.zones[0], uint8(least))
		return whole
	case script.Counters:
		g.counters = max(g.counters, uint8(least))
		return whole
	default:
		return false
	}
}

func literalOf(a script.Amount) (n int, ok bool) {
	if len(a) == 0 {
		return 0, true
	}
	return a[0].Number, len(a) == 1 && a[0].Quantity == script.Literal
}

// addStep adds that a step must be possible, and reports whether it could say all of that.
func (m *Matchup) addStep(g *gate, c Card, s *script.Step) bool {
	n, literal := literalOf(s.Amount)
	own := s.Actor == script.You
	switch op := s.Op; {
	case s.Actor == script.Both, !literal:
		return false
	case op == script.Pay && own:
		g.lp = max(g.lp, int32(n+count(m.costsLeaveLife)))
	case op == script.Draw && own && n > 0:
		g.deck = max(g.deck, uint8(n*count(!m.blindActivations)))
	case op == script.MakeTokens && (own || s.Actor == script.They):
		side := count(!own)
		g.zones[side] = max(g.zones[side], uint8(n))
	case op == script.RemoveCounters && !m.lenders.Any():
		g.counters = max(g.counters, uint8(n))
	case (op == script.Take || op == script.Gain) && n > 0, op == script.Later, op == script.Impose, op == script.If:
	case op == script.Discard && s.Cards.Is == 1<<script.This && g.From == script.Hand:
	case op == script.Mark && s.Cards.Is == 1<<script.This:
	case op == script.Target && s.Serves != nil:
		return m.addCards(g, c, s, s.Serves.Op)
	case op == script.Target, op.Moves() && (op != script.Tribute || !m.tributesVary), op == script.Look, op == script.Excavate:
		return m.addCards(g, c, s, op)
	default:
		return false
	}
	return true
}

// addCards adds that a step must have its cards, to which an op will be done.
func (m *Matchup) addCards(g *gate, c Card, s *script.Step, op script.Op) bool {
	if s.Pick == script.Different || s.Min == script.AsNoted {
		return false
	}
	able, whole := m.All, true
	switch op {
	case script.Target, script.Destroy, script.DestroyAndBanish, script.Banish, script.BanishFaceDown, script.Send,
		script.Discard, script.Tribute, script.Attach, script.Look, script.Excavate:
	case script.AddToHand, script.Shuffle, script.PutOnTop, script.PutOnBottom:
		whole = s.Cards.Monsters || s.Cards.Zones&script.SpellZone == 0 || g.Speed == 1 && g.Kind == script.Activation
	case script.FlipDown:
		able, whole = m.All.Not(m.Tokens), s.Cards.Monsters && s.Cards.Is.Has(script.FaceUp)
	case script.Absorb:
		g.equips, whole = true, g.Kind == script.Ignition && g.From == script.MonsterZone && !g.WhileSet
	case script.Summon:
		whole = s.Cards.Is.Has(script.Summonable)
	default:
		whole = false
	}
	whole = whole && (!mustArrive(s) || s.Cards.Zones&script.Field == 0)
	return m.addNeed(g, c, s.Cards, able, max(int(s.Min), 1)) && whole
}

// addNeed adds that some of the cards must fit a selector, and reports whether it could say all of that.
func (m *Matchup) addNeed(g *gate, c Card, s *script.Selector, cards Set, least int) bool {
	n := need{sieve: m.sieves[s.ID], least: least}
	if n.shape != zoned || least == 0 {
		return false
	}
	n.cards = n.cards.And(cards)
	n.fusable = n.unsaid.Has(script.HasFusion)
	unsaid := n.unsaid &^ (1<<script.Movable | 1<<script.Targetable)
	if !m.fusions.Not(m.byProcedureFirst).Meets(m.particular) {
		unsaid &^= 1 << script.HasFusion
	}
	if s.Is.Has(script.Summonable) && n.zones == [2]Zone{Graveyard, Graveyard} && !n.cards.Meets(m.particular) {
		n.cards, n.revived = n.cards.And(m.Monsters).Not(m.NoSpecial), true
		unsaid &^= 1 << script.Summonable
	}
	if n.other {
		n.cards.Remove(c)
	}
	g.needs = append(g.needs, n)
	return n.exact && unsaid == 0
}
