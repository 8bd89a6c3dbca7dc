package engine

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Most of a duel's time would go to asking whether effects can be activated. A gate is
// that question compiled to a few tests of sets, for the usual case in which no card
// bends the rules. A duel that is watched reads every effect instead, and a test compares the two.

// gate is what must be so for a player to use an effect at will.
type gate struct {
	*script.Effect
	needs []need
	// The least Life Points, cards in the Deck and free Monster Zones.
	lp, deck, zones int
	// decides is whether that is all that must be so.
	decides bool
}

// need asks for some cards, in one of two zones.
type need struct {
	cards            Set
	zones            [2]Zone
	side             script.Side
	faceUp, faceDown bool
	revived          bool // they must have been properly Summoned, if they ask for that
	least            int
}

// isCalm reports whether gates hold for a player.
func (d *Duel) isCalm(p rules.Seat) bool {
	const bending = 1<<script.Untargetable | 1<<script.ControlLocked | 1<<script.CannotBeSummoned
	s := d.Side(p)
	return d.decreed|d.imposedOnEither|s.sworn == 0 && d.given&bending == 0 && s.allowance == 0 && !s.forbidden.Any() &&
		d.Timing == AnyTiming && d.watch == nil
}

// opens reports whether all that a gate asks for is so.
func (d *Duel) opens(g *gate, p rules.Seat) bool {
	for i := range g.needs {
		n := &g.needs[i]
		cards := n.cards.And(d.In[n.zones[0]].Or(d.In[n.zones[1]]))
		if n.side != script.Anyones {
			cards = cards.And(d.Of[(p^rules.Seat(n.side-script.Yours))&1])
		}
		switch {
		case n.revived:
			cards = cards.Not(d.M.NeedProper.Not(d.proper))
		case n.faceUp:
			cards = cards.Not(d.FaceDown)
		case n.faceDown:
			cards = cards.And(d.FaceDown)
		}
		if !cards.Any() || n.least > 1 && cards.Count() < n.least {
			return false
		}
	}
	s := d.Side(p)
	return int(s.LP) >= g.lp && s.done&g.Oath == 0 &&
		(g.deck == 0 || d.At(MainDeck, p).Count() >= g.deck) && (g.zones == 0 || d.Room(MonsterZone, p) >= g.zones)
}

// gateOf compiles an effect of a card. What it cannot say is left to be read.
func (m *Matchup) gateOf(c Card, e *script.Effect) gate {
	g := gate{Effect: e}
	g.decides = e.When == 0 && e.Limit == script.Unlimited
	for _, condition := range e.If {
		g.decides = m.addCondition(&g, c, condition) && g.decides
	}
	freesZone := false
	for i := range e.Costs {
		s := &e.Costs[i]
		freesZone = freesZone || s.Op == script.SynchroMaterials || s.Op.Moves() && (s.Cards.Zones == 0 || s.Cards.Zones&script.Field != 0)
		g.decides = (s.May || s.Dependent || m.addStep(&g, c, s)) && g.decides
	}
	summons := e.Kind == script.Procedure
	if len(e.Steps) > 0 && !summons && !e.Steps[0].May {
		s := &e.Steps[0]
		summons = s.Op == script.Summon && s.Actor == script.You
		g.decides = (m.isLeftOpen(s) || m.addStep(&g, c, s)) && g.decides
	}
	if summons && !freesZone {
		g.zones = max(g.zones, 1)
	}
	g.decides = g.decides && (!summons || !freesZone)
	return g
}

// addCondition adds a condition to a gate, and reports whether it could say all of it.
func (m *Matchup) addCondition(g *gate, c Card, condition script.Condition) bool {
	least, literal := literalOf(condition.Right)
	if len(condition.Left) != 1 || !literal || condition.Op&(script.Greater|script.Less) != script.Greater {
		return false
	}
	least += count(condition.Op&script.Equal == 0)
	switch term := condition.Left[0]; term.Quantity {
	case script.Count:
		return m.addNeed(g, c, term.Cards, m.All, least)
	case script.YourFreeZones:
		g.zones = max(g.zones, least)
		return true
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
		g.lp = max(g.lp, n+count(m.costsLeaveLife))
	case op == script.Draw && own && n > 0:
		g.deck = max(g.deck, n*count(!m.blindActivations))
	case op == script.MakeTokens && own:
		g.zones = max(g.zones, n)
	case (op == script.Take || op == script.Gain) && n > 0, op == script.Later, op == script.Impose, op == script.If:
	case op == script.Discard && s.Cards.Is == 1<<script.This && g.From == script.Hand:
	case op == script.Target && s.Serves != nil:
		return m.addCards(g, c, s, s.Serves.Op)
	case op == script.Target, op.Moves() && op != script.Tribute, op == script.Look, op == script.Excavate:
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
		script.Discard, script.Attach, script.Look, script.Excavate:
	case script.AddToHand, script.Shuffle, script.PutOnTop, script.PutOnBottom:
		whole = s.Cards.Monsters || s.Cards.Zones&script.SpellZone == 0
	case script.FlipDown:
		able, whole = m.All.Not(m.Tokens), s.Cards.Monsters && s.Cards.Is.Has(script.FaceUp)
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
	zones := s.Zones
	if s.Monsters {
		cards, zones = cards.And(m.Monsters), zones&^script.SpellZone
	}
	if s.Backrow && zones&^script.Field == 0 {
		zones &= script.SpellZone
	} else if s.Backrow {
		return false
	}
	if n := bits.OnesCount16(uint16(zones)); n == 0 || n > 2 || m.disguises && s.ReadsFace() {
		return false
	}
	if least == 0 {
		return false
	}
	n := need{
		cards: cards.And(m.Prints[s.ID]), side: s.Side, least: least,
		zones:  [2]Zone{Zone(bits.TrailingZeros16(uint16(zones))), Zone(bits.Len16(uint16(zones)) - 1)},
		faceUp: s.Is.Has(script.FaceUp), faceDown: s.Is.Has(script.FaceDown),
	}
	said := script.States(1<<script.FaceUp | 1<<script.FaceDown | 1<<script.Movable)
	if s.Is.Has(script.Summonable) && zones == script.Graveyard && !n.cards.Meets(m.particular) {
		n.cards, n.revived = n.cards.And(m.Monsters).Not(m.NoSpecial), true
		said |= 1 << script.Summonable
	}
	if s.IsNot.Has(script.This) {
		n.cards.Remove(c)
	}
	g.needs = append(g.needs, n)
	return s.Is&^said == 0 && s.IsNot&^(1<<script.This) == 0 && s.Marks|s.NotMarks == 0 && s.Tests == nil && s.Below == nil
}
