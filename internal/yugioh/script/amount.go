package script

import (
	"slices"
	"strconv"
)

// Amount is arithmetic, worked strictly from left to right.
type Amount []Term

// Term is one operand of an Amount, and how it joins the value so far.
type Term struct {
	Op       byte // + - * or /, which rounds down; or m for the lesser
	Quantity Quantity
	Number   int
	Cards    *Selector
}

// Apply joins the term's value, n, to the value so far.
func (t *Term) Apply(total, n int) int {
	switch t.Op {
	case '+':
		return total + n
	case '-':
		return total - n
	case '*':
		return total * n
	case 'm':
		return min(total, n)
	}
	return total / n
}

// Quantity is a number that a duel can be asked for. A fact is 1 or 0.
type Quantity uint8

// The quantities. Those from Count to WouldDestroy are about some cards, and those from YourTurn on are facts.
const (
	Literal Quantity = iota
	Count
	ATK // added up, as are the next four
	DEF
	Level
	OriginalATK
	OriginalDEF
	LeastATK
	MostATK
	MostDEF
	WouldDestroy // how many of them the link answered is sure to destroy
	YourLP
	TheirLP
	PayableLP  // the most that a cost may take
	Counters   // on this card
	Remembered // by this card
	Result     // of the last step: how many cards, or how many points
	Noted      // by an earlier step; at first, how many cards the event happened to
	YourFreeZones
	TheirFreeZones
	ChainLink
	Damage   // that the event was of
	SlainATK // that the monster destroyed by battle had in damage calculation
	PaidATK  // that the monster Tributed as a cost had
	PaidDEF

	YourTurn
	TheirTurn
	InDrawPhase
	InMainPhase
	InMainPhase1
	InBattlePhase
	BattleAhead // the turn's Battle Phase is not over
	AtPhaseStart
	InDamageStep
	BeforeDamage // in the Damage Step, before damage calculation
	InDamageCalculation
	DirectAttack
	DamageDue     // the battle would hurt you
	TheyAreSpared // battle damage
	HurtsYou      // the damage that the event was of did
	HurtsThem
	DistinctChain    // no two links of the chain share a name
	HasExtraSummon   // you have been given one this turn, used or not
	SpecialSummoning // the Summon being made is a Special Summon
	TheyActivated    // the link answered, as in the next five
	WouldSummon
	MayDestroy      // if only by luck
	WouldNegateCard // a Spell or Trap Card that is being activated, and destroy it
	AnswersNormalSummon
	AnswersSpecialSummon
	DrawIsDue
	CanSummon // you may Special Summon, and will have a zone once the costs are paid
	CanSet    // you may Set a Spell or Trap, and have a zone for it
)

var quantityNames = []string{
	"", "count", "atk", "def", "level", "original-atk", "original-def", "least-atk", "most-atk", "most-def", "would-destroy",
	"your-lp", "their-lp", "payable-lp", "counters", "remembered", "result", "noted", "your-free-zones",
	"their-free-zones", "chain-link", "damage", "slain-atk", "paid-atk", "paid-def",
	"your-turn", "their-turn", "in-draw-phase", "in-main-phase", "in-main-phase-1", "in-battle-phase", "battle-ahead", "at-phase-start",
	"in-damage-step", "before-damage", "in-damage-calculation", "direct-attack", "damage-due", "they-are-spared",
	"hurts-you", "hurts-them", "distinct-chain", "has-extra-summon", "special-summoning", "they-activated", "would-summon", "may-destroy",
	"would-negate-card", "answers-normal-summon", "answers-special-summon", "draw-is-due", "can-summon", "can-set",
}

// Reads reports whether a quantity is among the amount's terms, or in the tests of their cards.
func (a Amount) Reads(q Quantity) bool {
	for i := range a {
		if a[i].Quantity == q || a[i].Cards != nil && a[i].Cards.Reads(q) {
			return true
		}
	}
	return false
}

// Asserts reports whether the condition is just that a fact is so.
func (c Condition) Asserts(fact Quantity) bool {
	return len(c.Left) == 1 && c.Left[0].Quantity == fact && c.Op == Greater && c.Right == nil
}

// Comparison is the set of orderings for which a test holds.
type Comparison uint8

// The orderings.
const (
	Less Comparison = 1 << iota
	Equal
	Greater
)

var comparisons = map[string]Comparison{
	"<": Less, "<=": Less | Equal, "=": Equal, ">=": Greater | Equal, ">": Greater, "!=": Less | Greater,
}

// Holds compares a with b.
func (c Comparison) Holds(a, b int) bool {
	switch {
	case a < b:
		return c&Less != 0
	case a > b:
		return c&Greater != 0
	}
	return c&Equal != 0
}

// Condition compares two amounts. An empty amount is 0.
type Condition struct {
	Left, Right Amount
	Op          Comparison
}

func comparison(w *words) Comparison {
	word := w.next()
	if comparisons[word] == 0 {
		fail("expected one of < <= = >= > != but found %s", quoted(word))
	}
	return comparisons[word]
}

func (p *parser) amount(w *words) Amount {
	a := Amount{p.term(w, '+')}
	for slices.Contains([]string{"+", "-", "*", "/", "min"}, w.peek()) {
		t := p.term(w, w.next()[0])
		if t.Op == '/' && (t.Quantity != Literal || t.Number == 0) {
			fail("/ must be followed by a number other than 0")
		}
		a = append(a, t)
	}
	return a
}

func (p *parser) term(w *words, op byte) Term {
	if w.peek() == "[" {
		return Term{Op: op, Quantity: Count, Cards: p.selector(w, Field)}
	}
	word := w.next()
	if n, err := strconv.Atoi(word); err == nil {
		return Term{Op: op, Number: n}
	}
	i := slices.Index(quantityNames, word)
	if i < 1 {
		fail("expected a number, [cards] or a quantity such as your-lp, but found %s", quoted(word))
	}
	t := Term{Op: op, Quantity: Quantity(i)}
	if t.Quantity <= WouldDestroy {
		t.Cards = p.selector(w, Field)
	}
	return t
}

// conditions reads tests joined by "and". An amount alone means that it is above 0.
func (p *parser) conditions(w *words) []Condition {
	var all []Condition
	for more := true; more; more = w.take("and") {
		if w.take("no") {
			all = append(all, Condition{Left: p.amount(w), Op: Equal})
			continue
		}
		c := Condition{Left: p.amount(w), Op: Greater}
		if comparisons[w.peek()] != 0 {
			c.Op, c.Right = comparison(w), p.amount(w)
		}
		all = append(all, c)
	}
	return all
}
