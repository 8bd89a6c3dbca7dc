package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// turn is what is forgotten when a turn ends.
type turn struct {
	retreated, playedStadium bool
	// ending is set when an effect or a Mega Evolution has ended the turn.
	ending bool
	// over is set from the start of Checkup.
	over bool
	// equipped holds the Pokémon that were given a Tool from the hand, if the matchup NotesTools.
	equipped spots
	// closed holds all Energy once the turn's is attached, and all Supporters once one is played.
	closed Cards
	// used holds the cards whose once-a-turn effect is spent.
	used Cards
	// fallen holds the waiting player's Pokémon that have been Knocked Out, and
	// beaten those of them that fell to an attack's damage.
	fallen, beaten Cards
	attackName     link.AttackName
	attacker       Card
	attacks        uint8
	retreatTo      Card
}

func (g *Game) beginTurn() {
	if g.outcome.Turns >= maxTurns {
		g.end(rules.Unfinished, unfinished)
		return
	}
	g.zone[link.Lost], g.zone[link.LostToDamage] = g.turn.fallen, g.turn.beaten
	*(*[link.Them - link.Played]Cards)(g.zone[link.Played:]) = [link.Them - link.Played]Cards{}
	g.turn = turn{}
	g.turn.attacker = NoCard
	g.current, g.step = g.current.Other(), stepMain
	g.number++
	g.players[g.current].prizesInTurn = 0
	g.outcome.Turns++
	g.recheckLocks()
	if g.hearsAny(event.Turns) {
		g.emitTurn()
	}
	// An empty deck loses only now, when a card must be drawn.
	if !g.drawOne(g.current) {
		g.end(rules.WinFor(g.current.Other()), deckOut)
	}
}

// firstTurn reports whether it is the seat's own first turn.
func (g *Game) firstTurn(s rules.Seat) bool { return g.number <= 2 && g.current == s }

// move makes a move of the turn.
func (g *Game) move(c Choice) {
	if g.hearsAny(event.Moves) {
		g.emitMove(c)
	}
	g.unsettled = g.p.Restless
	if c.Verb <= Evolve && g.hooked(effect.FlipsToPlay) && g.fumbled(c.Card) {
		return
	}
	switch c.Verb {
	case Play:
		g.play(c.Card)
	case Attach:
		if g.p.Energy.Has(c.Card) {
			g.turn.closed = g.turn.closed.Or(g.p.Energy)
		}
		g.attach(c.Card, c.Target)
	case Evolve:
		g.evolve(c.Target, c.Card)
	case Use:
		g.use(c.Card)
	case Retreat:
		g.turn.retreated = true
		if g.mayRetreat(g.active[g.current]) {
			g.turn.retreatTo, g.step, g.unsettled = c.Target, stepRetreat, false // nothing has moved yet
		}
	case Attack:
		g.declareAttack(g.attackerOf(c), c.Card, c.Index)
	default:
		g.step = stepEndTurn
	}
}

func (g *Game) play(c Card) {
	d := g.def(c)
	g.leaveHand(c)
	switch {
	case d.HP > 0:
		g.putOnBench(c)
		g.raise(effect.WhenPlayedToBench, c, NoCard)
	case d.Class == effect.Stadium:
		g.playStadium(c)
	default:
		if d.Class == effect.Supporter {
			g.turn.closed = g.turn.closed.Or(g.p.Supporters)
		}
		g.zone[link.Playing] = link.One(c)
		g.begin(d.Play, scopeOf(c), fromTrainer)
		g.frame.checked = true
	}
}

func (g *Game) use(c Card) {
	r := g.def(c).Use
	g.ran(r.Node)
	g.spendLimit(r, c)
	g.begin(r.Body, scope{me: g.current, source: c, it: NoCard}, originOf(r))
	g.frame.checked = true
}

func (g *Game) payRetreat() {
	active := g.active[g.current]
	cost := int8(g.retreatCost(active))
	energy, ok := g.askCards(g.current, PayRetreat, g.mon(active).cards.And(g.p.Energy), quota{least: cost, most: cost, byUnits: true})
	if ok {
		g.discard(energy)
		g.switchIn(g.turn.retreatTo)
		// A limit may hold only while a Pokémon is Active.
		g.step, g.unsettled = stepMain, g.unsettled || g.p.Restless
	}
}

// retreatCost returns a Pokémon's Retreat Cost after effects. Having none
// overrules any that add to it.
func (g *Game) retreatCost(c Card) int {
	if g.tape == nil && !g.under(&g.p.RetreatRules, &g.mon(c).cards) {
		return g.printed(c).Retreat &^ int(when((g.freed(c.Seat()) & g.own(link.InPlay, c.Seat())).Has(c)))
	}
	if g.holds(effect.RetreatsFree, c, NoCard) {
		return 0
	}
	return max(0, g.printed(c).Retreat+g.total(effect.RetreatsForMore, c)-g.total(effect.RetreatsForLess, c))
}

func (g *Game) endTurn() {
	p := &g.players[g.current]
	p.lastAttack, p.lastAttacker = g.turn.attackName, g.turn.attacker
	if g.number <= 4 {
		p.usage.Early = p.usage.Drawn
	}
	g.step = stepBeginCheckup
	if g.hooked(effect.AtEndOfTurn) {
		g.raiseEndOfTurn()
		return
	}
	// Nothing waits, so the run loop would go straight on.
	g.beginCheckup()
	if g.step == stepBeginTurn && g.triggers.n == 0 && !g.unsettled {
		g.beginTurn()
	}
}
