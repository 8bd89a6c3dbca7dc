package heuristic

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// grounds are parts of a position. What the game says of a phrase goes by a few
// of them, and need not be asked again until one of those has shifted.
type grounds uint32

// Each has a bit for either seat.
const (
	// byPokemon is which Pokémon are in play, and byCards the cards of each as well.
	byPokemon grounds = 0b11 << (2 * iota)
	byCards
	byDamage
	byActive
	byHandSize
	// byHand is the cards in a hand, and byTop the top of the deck, as far as the player knows them.
	byHand
	byTop
	// byZones is the cards in the zones that the study watches.
	byZones
	byStage
	// byRules is which of the rules that have a bearing are in force, and which Abilities are switched off.
	byRules
	// byProvision is what attached Energy provides, where that changes while its Pokémon's cards do not.
	byProvision
	// byItself is the cards of the Pokémon that is asked about, whose change has everything asked again.
	byItself
	// byAnything is all the rest, which is taken to shift whenever the board does.
	byAnything
)

// seatA has seat A's bit of each of the grounds.
const seatA grounds = 0x5555_5555

func (g grounds) of(s seat) grounds { return g & (seatA << (s & 1)) }

func (g grounds) when(holds bool) grounds { return g & grounds(link.When(holds)) }

// owning keeps the bits of the seats that own some of these cards.
func (g grounds) owning(set cards) grounds {
	return g.of(rules.A).when(link.Slots(set, rules.A) != 0) | g.of(rules.B).when(link.Slots(set, rules.B) != 0)
}

func (g grounds) meets(other grounds) bool { return g&other != 0 }

// tracer finds the grounds of phrases. It takes any that it does not know to go by anything.
type tracer struct {
	study *Study
	me    seat
	// aboutItself is set if "this Pokémon" is the one that is asked about, and ofOneAttack if the question is about one of its attacks.
	aboutItself, ofOneAttack bool
	// underWay is set if the phrase is part of the attack that the game supposes to be under way.
	underWay bool
}

func (t tracer) phrases(nodes ...*link.Node) (g grounds) {
	for _, n := range nodes {
		if n != nil {
			g |= t.phrase(n)
		}
	}
	return g
}

func (t tracer) phrase(n *link.Node) grounds {
	switch n.Op {
	case effect.AllOf:
		return t.set(n)
	case effect.Literal, effect.Sum, effect.Difference, effect.Product, effect.Smaller, effect.And, effect.Or, effect.Not, effect.Compare, effect.UnderRules:
		return t.phrases(n.Amount, n.Second, n.Cond) | t.phrases(n.Terms...)
	case effect.Count, effect.Exists:
		return t.size(n.Subject)
	case effect.Is:
		return t.set(n.Subject) | t.test(n.Filter, n.Subject.Mask[t.me], t.cardsOf(n.Subject))
	case effect.CountersOn:
		return t.set(n.Subject) | byDamage.owning(n.Subject.Mask[t.me])
	case effect.PrizesTaken, effect.FirstTurn, effect.WentFirst:
		return byStage
	case effect.StatusesOn:
		return t.set(n.Subject) | byStage
	case effect.AttackCost:
		return byProvision | byAnything.when(!t.underWay)
	case effect.Using:
		return byAnything.when(!t.ofOneAttack)
	}
	return byAnything
}

// size returns the grounds of how many cards a set has.
func (t tracer) size(set *link.Node) grounds {
	switch counted := !set.Narrow && len(set.Terms) == 0; {
	case counted && set.Zone == link.Hand:
		return byHandSize.owning(set.Mask[t.me])
	case counted && set.Zone == link.Prizes:
		return byStage
	}
	return t.set(set) | byProvision.when(set.ByUnits)
}

func (t tracer) set(n *link.Node) grounds { return t.test(n, link.Every, t.cardsOf(n)) }

// cardsOf returns the grounds of what a set's Pokémon are made of.
func (t tracer) cardsOf(set *link.Node) grounds {
	itself := func(n *effect.Node) bool { return n.Has(effect.Self) }
	if t.aboutItself && itself(set.Source) {
		return byItself
	}
	for _, term := range set.Terms {
		if t.aboutItself && term.Op == effect.AttachedTo && itself(term.Subject.Source) {
			return byItself
		}
	}
	return byCards.owning(set.Mask[t.me])
}

// test returns the grounds of which of some cards pass a test. whole is the grounds of their Pokémon's cards.
func (t tracer) test(n *link.Node, among cards, whole grounds) (g grounds) {
	switch n.Op {
	case effect.AllOf:
		among = among.And(n.Mask[t.me])
		g = t.zone(n.Zone).owning(among)
	case effect.InPlay:
		return t.zone(n.Zone).owning(among)
	case effect.AnyOf, effect.NoneOf, effect.It, effect.ThisCard, effect.Opposing:
	case effect.Self:
		return byCards.when(!t.aboutItself)
	case effect.Evolved:
		return whole
	case effect.AttachedTo:
		return t.set(n.Subject) | t.cardsOf(n.Subject)
	case effect.Holding:
		return whole | t.test(n.Filter, link.Every, whole)
	case effect.HasStatus:
		return byStage
	case effect.HasAbility:
		return byRules | whole | byAnything.when(t.study.p.Fossils.Any())
	default:
		if !n.Op.IsPrinted() || n.Printed != n.AsPokemon || n.Unsure.Minus(t.study.p.Energy).Any() {
			return byAnything
		}
		return (byProvision | whole).when(n.Unsure.Any())
	}
	for _, term := range n.Terms {
		g |= t.test(term, among, whole)
	}
	return g
}

func (t tracer) zone(z link.Zone) grounds {
	switch z {
	case link.Anywhere:
		return 0
	case link.InPlay:
		return byPokemon
	case link.Active:
		return byActive
	case link.Bench:
		return byPokemon | byActive
	case link.Attached, link.Beneath:
		return byCards
	case link.Damaged:
		return byPokemon | byDamage
	case link.Hand:
		return byHand
	case link.Discard, link.Lost, link.LostToDamage, link.Played, link.New, link.Evolved, link.Promoted, link.Healed:
		if !slices.Contains(t.study.watched, z) {
			t.study.watched = append(t.study.watched, z)
		}
		return byZones
	case link.Stadium:
		return byStage
	}
	return byAnything
}

// rule returns the grounds of whether a rule holds, and of its amount.
func (t tracer) rule(r *link.Rule) grounds {
	g := t.phrases(r.Subject, r.Amount) | t.phrases(r.Conds...) | byAnything.when(r.Limit != effect.AtWill)
	if r.Filter != nil {
		g |= t.test(r.Filter, link.Every, byCards)
	}
	return g
}
