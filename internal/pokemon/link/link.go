package link

import (
	"math"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// linker holds what linking needs beyond the program itself.
type linker struct {
	*Program
	names map[string]AttackName
	// ops holds every op that any card of the matchup uses.
	ops map[effect.Op]bool
	// reprovided is set if a card changes what other cards provide.
	reprovided bool
	groups     map[string][]*Rule
}

// Link links two decks, given as the card in each slot. A nil card is a blank.
func Link(decks [2][DeckSize]*effect.Card, era Era) *Program {
	l := &linker{
		Program: &Program{Era: era, Statements: []*Node{nil}},
		names:   map[string]AttackName{}, ops: map[effect.Op]bool{}, groups: map[string][]*Rule{},
	}
	l.gather(decks)
	l.classify()
	l.pairHalves()
	for _, d := range l.Kinds {
		l.card(d)
	}
	for _, group := range l.groups {
		var all Cards
		for _, r := range group {
			all = all.Or(r.Sources)
		}
		for _, r := range group {
			r.Group = all
			if r.Limit == effect.OncePerTurnByName {
				l.Shared = l.Shared.Or(all)
			}
		}
	}
	for _, op := range []effect.Op{effect.AttacksFor, effect.AttacksForLess, effect.AttacksForMore, effect.AttacksForAnyLess} {
		for _, r := range l.Hook(op).Rules {
			if r.OwnOnly {
				l.OwnRepricers = l.OwnRepricers.Or(r.Sources)
			} else {
				l.Repricers = l.Repricers.Or(r.Sources)
			}
		}
	}
	l.findRuns()
	for _, n := range l.Statements[1:] {
		n.Errand = l.errand(n)
	}
	for _, d := range l.Kinds {
		d.PlayGate = l.gate(d.Play, false)
		if d.Use != nil {
			d.UseGate = l.gate(d.Use.Body, d.Use.InAbility && d.Use.N == effect.UsedInPlay)
		}
	}
	l.Resolved = l.Where(func(d *Def) bool { return d.Verb == Resolved })
	l.FromHand = l.Where(func(d *Def) bool { return d.Verb != Aimed }).Or(l.Tools).Or(l.Energy).Or(l.Evolutions)
	l.Tardy = l.Supporters.And(l.Where(func(d *Def) bool { return l.Era >= SWSH && !d.Early }))
	l.UsedStadiums = l.Stadiums.And(l.UsedFrom[effect.UsedInPlay])
	l.Placed = l.Where(func(d *Def) bool { return d.Verb == Placed })
	for i := range l.Uses {
		l.Uses[i] = l.ops[effect.FirstRule+effect.Op(i)]
	}
	l.Uses[effect.Provides-effect.FirstRule] = l.reprovided
	l.Blocks = l.uses(Blocking[:]...)
	l.NotesTools = l.uses(effect.GivenToolThisTurn)
	l.Hasty = l.uses(effect.EvolvesAtOnce, effect.EvolvesWhenNew)
	l.Repriced = l.uses(effect.AttacksFor, effect.AttacksForLess, effect.AttacksForMore, effect.AttacksForAnyLess)
	l.Restless = l.uses(effect.ExtraHP, effect.OnlyOn, effect.BenchHolds, effect.HoldsTools, effect.Immune)
	l.sortRules()
	l.sortLocks()
	l.sortLimits()
	l.sieve(rules.A)
	l.sieve(rules.B)
	return l.Program
}

func (l *linker) uses(ops ...effect.Op) bool {
	return slices.ContainsFunc(ops, func(op effect.Op) bool { return l.ops[op] })
}

func (l *linker) gather(decks [2][DeckSize]*effect.Card) {
	blank := &effect.Card{Name: "Blank"}
	unused := &Def{Card: blank}
	for c := range l.Defs {
		l.Defs[c] = unused
	}
	defs := map[*effect.Card]*Def{}
	for seat, deck := range decks {
		for slot, card := range deck {
			if card == nil {
				card = blank
			}
			if defs[card] == nil {
				defs[card] = &Def{Card: card, Prizes: card.Prizes(), Rank: int(card.Stage % effect.RestoredStage)}
				l.Kinds = append(l.Kinds, defs[card])
				card.Walk(func(n *effect.Node) {
					l.ops[n.Op] = true
					l.reprovided = l.reprovided || n.Op == effect.Provides && n.Subject != nil
				})
			}
			c := At(rules.Seat(seat), slot)
			l.Defs[c] = defs[card]
			l.Defs[c].Copies = l.Defs[c].Copies.With(c)
		}
	}
}

// Where returns the cards whose definition passes a test.
func (p *Program) Where(test func(*Def) bool) Cards {
	var found Cards
	for _, d := range p.Kinds {
		if test(d) {
			found = found.Or(d.Copies)
		}
	}
	return found
}

func (l *linker) classify() {
	class := func(c effect.Class) Cards { return l.Where(func(d *Def) bool { return d.Class == c }) }
	l.Basics = l.Where(func(d *Def) bool { return d.Class == effect.Pokemon && d.Stage == effect.BasicStage })
	l.Evolutions = l.Where(func(d *Def) bool { return d.Class == effect.Pokemon && d.Card.From != "" })
	l.Fossils = l.Where(func(d *Def) bool { return d.Class == effect.Item && d.HP > 0 })
	l.Items, l.Tools = class(effect.Item).Minus(l.Fossils), class(effect.Tool)
	l.Breaks = l.Where(func(d *Def) bool { return d.Stage == effect.BreakStage })
	l.Supporters, l.Stadiums = class(effect.Supporter), class(effect.Stadium)
	l.SpecialEnergy = class(effect.SpecialEnergy)
	l.Energy = l.SpecialEnergy.Or(class(effect.BasicEnergy))
	l.Pokemon = l.Where(func(d *Def) bool { return d.HP > 0 })
	l.Tera = l.Where(func(d *Def) bool { return d.Tags&effect.Tera != 0 })
	for t := range l.BasicEnergyOf {
		l.BasicEnergyOf[t] = l.Where(func(d *Def) bool { return d.Class == effect.BasicEnergy && d.Types>>t&1 != 0 })
	}
}

// pairHalves sorts the Stadiums that come in halves. Both halves have the whole
// text, so the first print of a name stands as the left one, whose rules count.
func (l *linker) pairHalves() {
	left := map[string]string{}
	for _, d := range l.Kinds {
		if d.Class != effect.Stadium || !effect.Contains(d.Card.Rules, effect.InHalves) {
			continue
		}
		if first, ok := left[d.Name]; ok && first != d.Print() {
			l.RightHalves = l.RightHalves.Or(d.Copies)
		} else {
			left[d.Name], l.LeftHalves = d.Print(), l.LeftHalves.Or(d.Copies)
		}
	}
}

func (l *linker) card(d *Def) {
	d.Namesakes = l.Where(func(o *Def) bool { return o.Name == d.Name })
	d.Rivals = l.Where(func(o *Def) bool { return o.Tags&d.Tags&onePerDeck != 0 })
	d.From = l.Where(func(o *Def) bool { return o.HP > 0 && o.Name == d.Card.From })
	if d.Stage == effect.BasicStage {
		d.Grandchildren = l.Where(func(o *Def) bool { return o.Root == d.Name })
	}
	switch {
	case d.Copies.Meets(l.Basics.Or(l.Fossils).Or(l.Stadiums)):
		d.Verb = Placed
	case d.Copies.Meets(l.Items.Or(l.Supporters)):
		d.Verb = Resolved
	}
	d.Into = l.Where(func(o *Def) bool { return o.Card.From == d.Name })
	d.Early = effect.Contains(d.Card.Play, effect.FirstTurnAllowed)
	d.Play = l.effect(d.Card.Play)
	d.Cheapest, d.Plain = math.MaxInt, d.Stage != effect.BreakStage
	d.Costs = [...]Tally{Priceless, Priceless, Priceless}
	for i := range d.Card.Attacks {
		d.Cheapest = min(d.Cheapest, d.Card.Attacks[i].Cost.Total())
		a := l.attack(&d.Card.Attacks[i])
		if a.FromBench {
			l.BenchAttackers = l.BenchAttackers.Or(d.Copies)
		}
		d.Attacks, d.Costs[i], d.Plain = append(d.Attacks, a), a.Tally, d.Plain && a.Tallied
		if a.Requires != nil || a.GX {
			d.Conditional |= 1 << i
		}
	}
	for _, a := range d.Abilities {
		l.install(d, l.rules(a.Rules, Rule{Sources: d.Copies, Ability: a.Name, InAbility: true}, a.Name))
	}
	if !d.Copies.Meets(l.RightHalves) {
		l.install(d, l.rules(d.Card.Rules, Rule{Sources: d.Copies}, d.Name))
	}
	for _, a := range d.Attacks {
		a.Offers = offersOf(d, a)
	}
}

// offersOf returns the rules outside a card's Abilities that fix the price of this attack by name.
func offersOf(d *Def, a *Attack) (offers []*Rule) {
	for _, r := range d.Rules {
		named := false
		for _, cond := range r.Conds {
			effect.Walk([]*effect.Node{cond.Source}, func(n *effect.Node) {
				named = named || n.Op == effect.Using && n.Text == a.Name
			})
		}
		if named && r.Op == effect.AttacksFor && r.OwnOnly && !r.InAbility && d.Class == effect.Pokemon {
			offers = append(offers, r)
		}
	}
	return offers
}

func (l *linker) name(attack string) AttackName {
	if l.names[attack] == 0 {
		l.names[attack] = AttackName(len(l.names) + 1)
	}
	return l.names[attack]
}

// beforeDamage holds the statements that an attack's damage waits for.
var beforeDamage = []effect.Op{
	effect.AddDamage, effect.SubtractDamage, effect.SetDamage, effect.Ignore, effect.Fail, effect.BeforeDamage, effect.Require,
}

func (l *linker) attack(a *effect.Attack) *Attack {
	linked := &Attack{
		Attack: a, NameID: l.name(a.Name), Price: PriceOf(a.Cost), GX: a.IsGX(),
		Copies: effect.Contains(a.Body, effect.CopyAttack), Early: effect.Contains(a.Body, effect.FirstTurnAllowed),
	}
	linked.OnlyCopies = linked.Copies && !acts(a.Body)
	linked.FromBench = effect.Contains(a.Body, effect.BenchAllowed)
	linked.Tally, linked.Tallied = tallyOfCost(a.Cost)
	body, hit := a.Body, 0
	if a.Printed != "" || effect.Contains(body, effect.AddDamage, effect.SetDamage) {
		hit = len(body)
		for hit > 0 && !effect.Contains(body[hit-1:hit], beforeDamage...) {
			hit--
		}
		body = slices.Insert(slices.Clone(body), hit, &effect.Node{Op: Hit})
	}
	linked.Body = l.effect(body)
	markDeclinable(linked.Body, func(*Node) bool { return true })
	if a.Printed != "" {
		markAfterHit(linked.Body[:hit], effect.Contains(body[:hit], effect.CountersOn, effect.RemainingHP))
	}
	for _, n := range linked.Body {
		if n.Op == effect.Require {
			linked.Requires = append(linked.Requires, n.Cond)
		}
	}
	return linked
}
