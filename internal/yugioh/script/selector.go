package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
)

// Zones is a set of places where a card can be.
type Zones uint16

// The zones. A card is Excavated only in the middle of an effect.
const (
	Deck Zones = 1 << iota
	Hand
	MonsterZone
	SpellZone // with the Field Zone
	Graveyard
	Banishment
	ExtraDeck
	Excavated

	Field = MonsterZone | SpellZone
)

var zoneNames = []string{"deck", "hand", "monster-zone", "spell-zone", "graveyard", "banished", "extra-deck", "excavated"}

// State is something true of a card that is not printed on it.
type State uint8

// The states. Those before FaceUp point at particular cards, wherever they are.
const (
	This State = iota
	IsTarget
	It
	Host      // the monster that this card is attached to
	Equipment // the monster that this card has absorbed
	JustDrawn
	Answered  // the card or Summon that this effect responds to
	Attacking // until its attack is stopped
	Defending
	Battling
	Slain    // destroyed by the battle that is ending
	Tributed // for the last Tribute Summon

	FaceUp
	FaceDown
	AttackPosition
	DefensePosition
	Doomed     // destroyed by battle, and still on the field
	Primed     // by a Prime step, this turn
	SoleTarget // of the effect that this one responds to
	Summonable
	SameName  // as "it"
	SameLevel // as the card given as a cost, or the Level declared
	HasFusion // of its Level, in the Extra Deck
	DeclaredType
	DeclaredKind
	DeclaredName
	Listed       // by name, among the materials of "it"
	HasListed    // one of the materials that it names is in your Deck
	Visible      // face-up, or yours
	Movable      // its control can change
	Targetable   // by this effect
	TakesCounter // has room for a Spell Counter
	Strongest    // no face-up monster has more ATK
	Bottom       // the lowest monster in its Graveyard
	TheySummoned
	Newcomer  // has come face-up since this effect was activated
	LeavesTwo // other cards to target, if it goes and its Equip Cards with it
)

var stateNames = []string{
	"this", "target", "it", "host", "equipment", "just-drawn", "answered", "attacking", "defending", "battling",
	"slain", "tributed",
	"face-up", "face-down", "attack-position", "defense-position", "doomed", "primed", "sole-target", "summonable",
	"same-name", "same-level", "has-fusion", "declared-type", "declared-kind", "declared-name", "listed", "has-listed",
	"visible", "movable", "targetable", "takes-counter", "strongest", "bottom", "they-summoned", "newcomer", "leaves-two",
}

// States is a set of states.
type States uint64

// Has reports whether state is in the set.
func (s States) Has(state State) bool { return s>>state&1 != 0 }

// Side is whose cards a selector means: the controller's on the field, else the owner's.
type Side uint8

// The sides.
const (
	Anyones Side = iota
	Yours
	Theirs
)

// Selector describes cards, as in [their face-up monster].
type Selector struct {
	ID    int // unique in its library
	Side  Side
	Zones Zones // 0 for anywhere
	// OneName is set if it asks for one name.
	OneName bool
	// Monsters and Backrow say what the card counts as: a monster in a Spell & Trap Zone is a Spell.
	Monsters, Backrow bool
	Is, IsNot         States
	Marks, NotMarks   Marks
	// Tests compare a number of the card's with an amount.
	Tests []PointTest
	// Below, if set, asks for a Level that is BelowBy less than that of one of its cards.
	Below   *Selector
	BelowBy uint8

	// A card's name can change, so the tests of it are kept apart.
	named, printed []printTest
}

// PointTest compares a card's ATK, DEF or Level with an amount.
type PointTest struct {
	Of    Quantity
	Op    Comparison
	Right Amount
}

type printTest func(*Card) bool

// FitsName reports whether a card's name fits the selector.
func (s *Selector) FitsName(c *Card) bool { return passes(c, s.named) }

// FitsPrint reports whether all that is printed on a card, apart from its name, fits the selector.
func (s *Selector) FitsPrint(c *Card) bool { return passes(c, s.printed) }

func passes(c *Card, tests []printTest) bool {
	return !slices.ContainsFunc(tests, func(test printTest) bool { return !test(c) })
}

// ReadsName reports whether the selector tests names.
func (s *Selector) ReadsName() bool { return len(s.named) > 0 }

// Reads reports whether one of the selector's tests uses a quantity.
func (s *Selector) Reads(q Quantity) bool {
	for i := range s.Tests {
		if s.Tests[i].Right.Reads(q) {
			return true
		}
	}
	return false
}

// ReadsFace reports whether matching a card takes seeing its face.
func (s *Selector) ReadsFace() bool {
	const secret = 1<<Summonable | 1<<SameName | 1<<SameLevel | 1<<HasFusion | 1<<DeclaredType | 1<<DeclaredKind |
		1<<DeclaredName | 1<<Listed | 1<<HasListed | 1<<Primed
	return len(s.named)+len(s.printed)+len(s.Tests) > 0 || s.Below != nil || (s.Is|s.IsNot)&secret != 0 ||
		(s.Monsters || s.Backrow) && s.Zones&^Field != 0
}

// selector reads "[words]", or one word that points at cards. Where no word
// says where the cards are, they are in usual.
func (p *parser) selector(w *words, usual Zones) *Selector {
	s := p.newSelector()
	if !w.take("[") {
		word := w.next()
		if i := slices.Index(stateNames[:FaceUp], word); i >= 0 {
			s.Is = 1 << i
			return s
		}
		fail("expected cards, such as this, target or [their monster], but found %s", quoted(word))
	}
	for !w.take("]") {
		if w.done() {
			fail("a [ is not closed")
		}
		p.selectorWord(s, w)
	}
	if s.Zones == 0 && s.Is&(1<<FaceUp-1) == 0 {
		s.Zones = usual
	}
	return s
}

func (p *parser) newSelector() *Selector {
	s := &Selector{ID: p.lib.selectors}
	p.lib.selectors++
	p.card.Selectors = append(p.card.Selectors, s)
	return s
}

func (p *parser) selectorWord(s *Selector, w *words) {
	word := w.next()
	if word == "other" {
		s.IsNot |= 1 << This
		return
	}
	if word == "not" {
		word = w.next()
		if i := slices.Index(stateNames, word); i >= 0 {
			s.IsNot |= 1 << i
		} else if i := slices.Index(markNames, word); i >= 0 {
			s.NotMarks |= 1 << i
		} else {
			test := printedTest(word, w)
			s.add(word, func(c *Card) bool { return !test(c) })
		}
		return
	}
	switch {
	case word == "your":
		s.Side = Yours
	case word == "their":
		s.Side = Theirs
	case word == "field":
		s.Zones |= Field
	case word == "monster":
		s.Monsters = true
	case word == "spell/trap":
		s.Backrow = true
	case word == "atk", word == "def", word == "level" && !w.isNumber(1):
		of := Quantity(slices.Index(quantityNames, word))
		s.Tests = append(s.Tests, PointTest{Of: of, Op: comparison(w), Right: p.amount(w)})
	case word == "levels-below":
		s.BelowBy = uint8(w.number())
		s.Below = p.selector(w, Field)
	case slices.Contains(zoneNames, word):
		s.Zones |= 1 << slices.Index(zoneNames, word)
	case slices.Contains(stateNames, word):
		s.Is |= 1 << slices.Index(stateNames, word)
	case slices.Contains(markNames, word):
		s.Marks |= 1 << slices.Index(markNames, word)
	default:
		either := []printTest{printedTest(word, w)}
		for w.take("or") {
			either = append(either, printedTest(w.next(), w))
		}
		s.OneName = s.OneName || len(either) == 1 && strings.HasPrefix(word, `"`)
		s.add(word, func(c *Card) bool { return slices.ContainsFunc(either, func(test printTest) bool { return test(c) }) })
	}
}

// add keeps the test that begins with a word.
func (s *Selector) add(word string, test printTest) {
	if word == "series" || strings.HasPrefix(word, `"`) {
		s.named = append(s.named, test)
	} else {
		s.printed = append(s.printed, test)
	}
}

// printedTest reads a word about what is printed on a card.
func printedTest(word string, w *words) printTest {
	switch {
	case word == "level":
		op, level := comparison(w), w.number()
		return func(c *Card) bool { return c.Level > 0 && op.Holds(c.Level, level) }
	case word == "series":
		part := unquote(w.next())
		return func(c *Card) bool { return strings.Contains(c.Name, part) }
	case word == "normal-summonable":
		return func(c *Card) bool {
			return c.Is(catalog.Monster) && !c.Is(catalog.Extra|catalog.Ritual|catalog.Token) && c.Rules&NoNormalSummon == 0
		}
	case word == "field-spell":
		return func(c *Card) bool { return c.Is(catalog.Field) }
	case strings.HasPrefix(word, `"`):
		named := factsOf(unquote(word))
		return func(c *Card) bool { return c.ID == named.ID || c.TreatedAs == named.ID }
	case catalog.TagNamed(word) != 0:
		tag := catalog.TagNamed(word)
		return func(c *Card) bool { return c.Is(tag) }
	case slices.Contains(catalog.Types, word):
		return func(c *Card) bool { return c.Type == word }
	case slices.Contains(catalog.Attributes, word):
		return func(c *Card) bool { return c.Attribute == word }
	}
	panic(fault(fmt.Sprintf("%s does not describe a card", quoted(word))))
}

func factsOf(name string) *catalog.Card {
	c := catalog.Named(name)
	if c == nil {
		fail("no card is called %s", strconv.Quote(name))
	}
	return c
}
