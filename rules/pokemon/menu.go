package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// menu is the moves open to the current player, with one card of each kind.
type menu struct {
	// plays holds hand cards that need no target; aimed those that do.
	plays, aimed own
	// easy holds the aimed cards that go on any target or, if they evolve, on any ripe one of their line.
	easy, ripe own
	// targets holds the player's Pokémon, and retreats those that may come up.
	targets, retreats own
	uses              Cards
	attacks
}

// attacks is those that can be chosen.
type attacks struct {
	// printed has a bit for each on the top card of the current player's Active Pokémon.
	printed uint8
	// borrowed holds any other cards, by the index of the attack, and benched the Pokémon
	// that can attack from the Bench. Both are empty unless borrows is set.
	borrows  bool
	borrowed [effect.MaxAttacks]Cards
	benched  own
}

func (g *Game) offerAttack(c Card, index int) {
	if m := &g.menu; c == g.active[g.current&1] {
		m.printed |= 1 << index
	} else {
		m.borrows, m.borrowed[index] = true, m.borrowed[index].With(c)
	}
}

func (g *Game) offersAttack(c Card, index uint8) bool {
	m := &g.menu
	return index < effect.MaxAttacks && (c == g.active[g.current&1] && m.printed>>index&1 != 0 || m.borrowed[index].Has(c))
}

// offerTurn asks for the next move, or ends a turn that has none.
func (g *Game) offerTurn() {
	if g.turn.ending {
		g.step = stepEndTurn
		return
	}
	if g.tape == nil {
		g.siftMoves(g.current)
	} else {
		g.listMoves(g.current)
	}
	g.askTurn()
}

func (g *Game) listMoves(s rules.Seat) {
	bench := own(link.Slots(g.distinct(g.zone[link.Bench].Of(s)), s))
	g.listTargets(s, bench)
	g.listHand(s)
	g.listUses(s, g.users(s), Cards{})
	g.listAttacks(g.active[s])
	g.listBenchAttacks(s, bench)
	g.listRetreats(s, bench)
}

func (g *Game) listTargets(s rules.Seat, bench own) {
	m, sieve := &g.menu, g.p.Sieves[s&1]
	m.targets, m.easy = bench|link.Slot(g.active[s&1]), sieve.Anywhere
	m.ripe = m.targets &^ g.own(link.New, s) & when(g.number > 2)
	if !g.under(&g.p.EvolutionRules, &g.live) && (!g.under(&g.p.HasteRules, &g.live) || m.ripe == m.targets) {
		m.easy |= sieve.Evolutions
	}
}

func (g *Game) listRetreats(s rules.Seat, bench own) {
	g.menu.retreats = bench & when(bench != 0 && g.canRetreat(g.active[s]))
}

func (g *Game) askTurn() {
	m := &g.menu
	if m.plays|m.aimed|m.retreats|own(m.printed) != 0 || m.uses.Any() || m.borrows || g.asksAll() {
		g.q.form, g.q.purpose, g.q.seat = turnQuestion, TakeTurn, g.current
	} else {
		g.move(Choice{Verb: EndTurn})
	}
}

func (g *Game) listHand(s rules.Seat) {
	p, m := g.p, &g.menu
	g.ranOwn(effect.CannotBePlayed, g.zone[link.Hand].Of(s).And(p.Unplayable))
	hand := g.unlockedHand(s).Minus(p.Unplayable).Minus(g.turn.closed)
	hand = hand.Minus(p.Stadiums).Or(g.playableStadiums(hand.And(p.Stadiums)))
	if g.benchRoom(s) <= 0 {
		hand = hand.Minus(p.Basics).Minus(p.Fossils)
	}
	if g.number == 1 {
		hand = hand.Minus(p.Tardy)
	}
	hand = g.distinct(hand.And(p.FromHand))
	m.plays, m.aimed = own(link.Slots(hand.And(p.Placed), s)), 0
	for hand = hand.Minus(p.Placed); hand.Any(); hand = hand.Rest() {
		g.listCard(hand.First())
	}
}

// listCard adds a Trainer with an effect, or a card that needs a target, if it can be played.
func (g *Game) listCard(c Card) {
	if g.p.Resolved.Has(c) {
		g.menu.plays |= link.Slot(c) & when(g.trainerPlayable(c))
	} else {
		g.menu.aimed |= link.Slot(c) & when(g.targetsOf(c) != 0)
	}
}

// unlockedHand returns the hand less the cards that effects forbid playing.
func (g *Game) unlockedHand(s rules.Seat) Cards {
	hand := g.zone[link.Hand].Of(s)
	if g.hooked(effect.CannotPlay) {
		g.forPlayer(effect.CannotPlay, s, func(r *link.Rule, sc scope, _ int) {
			hand = hand.Minus(g.within(r.Filter, hand, sc))
		})
	}
	return hand
}

func (g *Game) trainerPlayable(c Card) bool {
	d, hand := g.def(c), g.zone[link.Hand]
	g.zone[link.Hand] = hand.Without(c)
	playable := g.canStart(&d.PlayGate, d.Play, scopeOf(c))
	g.zone[link.Hand] = hand
	return playable
}

// targetsOf returns the Pokémon that an Energy, Tool or Evolution in the hand can be played on.
func (g *Game) targetsOf(c Card) own {
	if g.tape == nil && g.p.PlainTools.Has(c) {
		return g.menu.targets &^ g.equipped(c.Seat())
	}
	targets := g.menu.targets.Cards(c.Seat())
	if g.p.Evolutions.Has(c) {
		targets = g.evolvable(c, targets)
	} else {
		targets = g.carriers(c, targets)
	}
	return link.OwnOf(&targets, c.Seat())
}

// equipped returns a seat's Pokémon that have a Tool.
func (g *Game) equipped(s rules.Seat) (pokemon own) {
	for tools := g.own(link.Attached, s) & link.OwnOf(&g.p.Tools, s); tools != 0; tools = tools.Rest() {
		pokemon |= link.Slot(g.holder(tools.First(s)))
	}
	return pokemon
}

// users returns the cards whose "use" is in the right place, and not spent.
func (g *Game) users(s rules.Seat) Cards {
	from, twins := &g.p.UsedFrom, g.zone[link.InPlay].Minus(g.menu.targets.Cards(s))
	return from[effect.UsedInPlay].And(g.live.Of(s).Minus(twins).Or(g.zone[link.Stadium])).
		Or(from[effect.UsedInHand].And(g.zone[link.Hand]).Or(from[effect.UsedInDiscard].And(g.zone[link.Discard])).Of(s)).
		Minus(g.turn.used).Minus(g.usedUp)
}

// listUses adds those of the sources that can be used to the uses already known.
func (g *Game) listUses(s rules.Seat, sources, uses Cards) {
	for ; sources.Any(); sources = sources.Rest() {
		c := sources.First()
		r, sc := g.def(c).Use, scope{me: s, source: c, it: NoCard}
		if !g.switchedOff(r).Has(c) && g.conditionsHold(r, sc) && g.canStart(&g.def(c).UseGate, r.Body, sc) {
			uses = uses.With(c)
		}
	}
	if uses.Minus(g.live).Any() {
		uses = g.distinct(uses)
	}
	g.menu.uses = uses
}

func (g *Game) canRetreat(active Card) bool {
	if g.turn.retreated || g.players[active.Seat()].status&(effect.Asleep|effect.Paralyzed) != 0 || g.holds(effect.CannotRetreat, active, NoCard) {
		return false
	}
	units := g.units(g.mon(active).cards.And(g.p.Energy))
	return units >= g.printed(active).Retreat && !g.hooked(effect.RetreatsForMore) || units >= g.retreatCost(active)
}

// aimsOf is targetsOf for a card on the menu.
func (g *Game) aimsOf(c Card) own {
	m := &g.menu
	if !m.easy.Has(c) {
		return g.targetsOf(c)
	}
	onto := g.p.Sieves[c.Seat()].Onto[c&63]
	return onto & m.targets & (m.ripe | own(int64(onto)>>63))
}

func (g *Game) aimedVerb(c Card) Verb { return Attach + Verb(when(g.p.Evolutions.Has(c))&1) }

func (g *Game) onMenu(c Choice) bool {
	m := &g.menu
	has := func(slots own, card Card) bool { return slots>>(card^link.At(g.current, 0))&1 != 0 }
	switch c.Verb {
	case Play:
		return c.Target == 0 && c.Index == 0 && has(m.plays, c.Card)
	case Attach, Evolve:
		return c.Index == 0 && has(m.aimed, c.Card) && c.Verb == g.aimedVerb(c.Card) && has(g.aimsOf(c.Card), c.Target)
	case Use:
		return c.Target == 0 && c.Index == 0 && m.uses.Has(c.Card)
	case Retreat:
		return c.Card == 0 && c.Index == 0 && has(m.retreats, c.Target)
	case Attack:
		return c.Target == 0 && g.offersAttack(c.Card, c.Index) || has(m.benched, c.Card) && c == g.benchAttack(c.Card)
	}
	return c == Choice{Verb: EndTurn}
}
