package engine

import (
	"fmt"
	"strconv"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// View is what one player may know of a duel: all that is public, their own
// cards, and what they have been shown. A player
// may read the Duel too, but only for what that covers; a test holds them to it.
type View struct {
	Duel *Duel
	Me   rules.Seat
}

// Seat returns whose view it is.
func (v View) Seat() rules.Seat { return v.Me }

// Intn returns a number in [0, n) from the player's own random stream.
func (v View) Intn(n int) int { return v.Duel.own[v.Me&1].Below(n) }

// LifePoints returns a player's Life Points.
func (v View) LifePoints(p rules.Seat) int { return int(v.Duel.Side(p).LP) }

// Hand names a player's cards in hand. Those unknown to the viewer are "?".
func (v View) Hand(p rules.Seat) []string { return v.names(v.Duel.At(Hand, p)) }

// Field names the cards that a player controls, as [View.Hand] does.
func (v View) Field(p rules.Seat) []string { return v.names(v.Duel.Field().And(v.Duel.Of[p&1])) }

func (v View) names(cards Set) []string {
	names := v.Duel.M.Names(cards.Not(v.Hidden()))
	for range cards.And(v.Hidden()).Count() {
		names = append(names, "?")
	}
	return names
}

// Describe puts a choice in words, such as "activate Pot of Greed" or "pass".
func (v View) Describe(c Choice) string {
	name := func(of Card) string { return v.names(Only[of])[0] }
	switch {
	case c.Verb == Pass, c.Verb == Agree, c.Verb == EnterBattle:
		return verbNames[c.Verb]
	case c.Verb >= DeclareType:
		return "declare " + v.Duel.M.Declared(c)
	case c.Verb == TakePosition:
		return "put " + name(c.Card) + " in " + v.Duel.M.Declared(c)
	case c.Verb == Attack && c.Other == NoCard:
		return "attack directly with " + name(c.Card)
	case c.Verb == Attack:
		return "attack " + name(c.Other) + " with " + name(c.Card)
	case c.Verb == SetFreely:
		return "Set " + name(c.Card) + " without Tributes"
	case c.Verb == Activate && c.N > 0:
		return fmt.Sprintf("activate %s (effect %d)", name(c.Card), v.Duel.M.Ordinal(c.Card, c.N))
	}
	return verbNames[c.Verb] + " " + name(c.Card)
}

// Ordinal counts a card's effects from 1, as a reader would: what an effect does later is part of it.
func (m *Matchup) Ordinal(c Card, index uint8) (n int) {
	for _, e := range m.Cards[c].Effects {
		n += count(e.Index <= index && e.Kind != script.Delayed)
	}
	return n
}

// Declared returns the word for what a choice names: a position, a Type, a kind of card, a number or a card.
func (m *Matchup) Declared(c Choice) string {
	switch c.Verb {
	case TakePosition:
		return positionNames[script.Positions(c.N)]
	case DeclareType:
		return catalog.Types[c.N]
	case DeclareKind:
		return Kinds[c.N]
	case DeclareNumber:
		return strconv.Itoa(int(c.N))
	default:
		return m.Cards[c.Card].Name
	}
}

var (
	verbNames = [...]string{
		Pass: "pass", Agree: "yes", Activate: "activate", NormalSummon: "Normal Summon", SummonFreely: "Summon without Tributes",
		SummonAgain: "Normal Summon again", SetMonster: "Set", FlipSummon: "Flip Summon", SpecialSummon: "Special Summon", ChangePosition: "change the position of",
		SetCard: "Set", EnterBattle: "enter the Battle Phase", Pick: "pick",
	}
	positionNames = map[script.Positions]string{script.InAttack: "attack", script.InDefense: "defense", script.InFaceDown: "set"}
)

// Hidden returns the cards whose faces the viewer does not know. A player knows what is left in their own Deck.
func (v View) Hidden() Set {
	d := v.Duel
	return d.hiddenFrom(v.Me).Or(d.At(MainDeck, v.Me.Other()).Not(d.Side(v.Me).seen))
}

// Top returns the top card of a player's Deck if the viewer knows it, and otherwise NoCard.
func (v View) Top(p rules.Seat) Card {
	if top := &v.Duel.Side(p).top; top.n > 0 && v.Duel.Side(v.Me).seen.Has(top.cards[top.n-1]) {
		return top.cards[top.n-1]
	}
	return NoCard
}

// Able returns those of some known cards that p is able to do a step to.
func (v View) Able(s *script.Step, cards Set, f *Frame, p rules.Seat) Set {
	return v.Duel.able(s, cards.Not(v.Hidden()), f, p)
}

// Face returns a card's definition, or nil if it is hidden.
func (v View) Face(c Card) *script.Card {
	if v.Hidden().Has(c) {
		return nil
	}
	return v.Duel.M.Cards[c]
}

// Match returns the cards that are known to fit a selector.
func (v View) Match(s *script.Selector, f *Frame) Set {
	if s.ReadsFace() {
		return v.Duel.match(s, f).Not(v.Hidden())
	}
	return v.Duel.match(s, f)
}

// Amount works out a number from what is known.
func (v View) Amount(a script.Amount, f *Frame) (total int) {
	for i := range a {
		t := &a[i]
		n := t.Number
		switch {
		case t.Quantity == script.Count:
			n = v.Match(t.Cards, f).Count()
		case t.Quantity == script.WouldDestroy:
			n = v.Duel.wouldDestroy(v.Duel.Answering(f), v.Match(t.Cards, f))
		case t.Cards != nil:
			n = v.Duel.TotalPoints(t.Quantity, v.Match(t.Cards, f).Not(v.Hidden()))
		case t.Quantity != script.Literal:
			n = v.Duel.quantity(t, f)
		}
		total = t.Apply(total, n)
	}
	return total
}

// Holds judges conditions by what is known.
func (v View) Holds(conditions []script.Condition, f *Frame) bool {
	for i := range conditions {
		if c := &conditions[i]; !c.Op.Holds(v.Amount(c.Left, f), v.Amount(c.Right, f)) {
			return false
		}
	}
	return true
}
