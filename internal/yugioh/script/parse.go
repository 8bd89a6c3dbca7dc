package script

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
)

// maxEffects leaves one of a byte's bits for the limit that effects share.
const maxEffects = 7

// parser reads one card.
type parser struct {
	lib  *Library
	card *Card
	at   *line
}

// read makes l the line that faults are reported at, and returns its words.
func (p *parser) read(l *line) *words {
	p.at = l
	w := words(wordPattern.FindAllString(l.text, -1))
	return &w
}

// leaf ends a statement that takes no block.
func (p *parser) leaf(l *line, w *words) {
	w.end()
	if len(l.children) > 0 {
		p.at = l.children[0]
		fail("this line is indented under one that takes no block")
	}
}

// token reads: token "Name" TYPE ATTRIBUTE level N atk N def N.
func (p *parser) token(w *words) *catalog.Card {
	c := &catalog.Card{Name: unquote(w.next()), Tags: catalog.Monster | catalog.Normal | catalog.Token}
	c.Type = catalog.Types[w.need("a Type", catalog.Types)]
	c.Attribute = catalog.Attributes[w.need("an Attribute", catalog.Attributes)]
	for i, field := range []*int{&c.Level, &c.ATK, &c.DEF} {
		w.need("a number's name", []string{"level", "atk", "def"}[i:i+1])
		*field = w.number()
	}
	w.end()
	return c
}

func (p *parser) cardLine(l *line) {
	w, c := p.read(l), p.card
	switch {
	case slices.Contains(cardRuleNames, l.text):
		c.Rules |= 1 << slices.Index(cardRuleNames, l.text)
		*w = nil
	case w.take("materials"):
		c.Materials = p.names(w)
	case w.take("tuning"):
		p.tuning(w)
	case w.take("holds"):
		c.SpellCounters = uint8(min(w.number(), 255))
		if !w.take("spell counters") {
			fail("expected spell counters but found %s", quoted(w.peek()))
		}
	case w.take("wins with"):
		c.WinsWith = p.names(w)
	case w.take("tributes must be"):
		c.Tributes = p.selector(w, Field)
	case w.take("summoned only by"):
		c.SummonedBy = p.selector(w, 0)
	case w.take("continuous"):
		p.continuous(l, w)
		return
	default:
		p.effect(l, w)
		return
	}
	p.leaf(l, w)
}

// names reads "Name" + [cards] ...
func (p *parser) names(w *words) []*Selector {
	var all []*Selector
	for more := true; more; more = w.take("+") {
		if w.peek() == "[" {
			all = append(all, p.selector(w, 0))
			continue
		}
		s := p.newSelector()
		unquote(w.peek())
		p.selectorWord(s, w)
		all = append(all, s)
	}
	return all
}

// tuning reads a Synchro Monster's materials, [TUNER] + N [OTHERS], and gives it its procedure.
func (p *parser) tuning(w *words) {
	c := p.card
	c.Tuner = p.selector(w, 0)
	w.need("+", []string{"+"})
	c.LeastNonTuners = uint8(w.number())
	c.NonTuners = p.selector(w, 0)
	p.effect(&line{children: []*line{{text: "cost synchro-materials [your face-up monster]"}}}, &words{"procedure"})
}

func (p *parser) continuous(l *line, w *words) {
	var conditions []Condition
	if w.take("if") {
		conditions = p.conditions(w)
	}
	w.end()
	if len(l.children) == 0 {
		fail("continuous needs traits under it")
	}
	for _, child := range l.children {
		w := p.read(child)
		if actor := w.oneOf(actorNames[:TurnPlayer]); actor >= 0 {
			p.playerStatics(w, PlayerStatic{If: conditions, Player: Actor(actor)})
		} else {
			p.statics(w, Static{If: conditions, Cards: p.selector(w, Field)})
		}
		p.leaf(child, w)
	}
}

// playerStatics reads the rest of a line as traits, each given like s.
func (p *parser) playerStatics(w *words, s PlayerStatic) {
	for more := true; more; more = !w.done() {
		one := s
		one.Trait = PlayerTrait(w.need("a trait of players", playerTraitNames))
		p.card.PlayerStatics = append(p.card.PlayerStatics, &one)
	}
}

// statics reads the rest of a line as traits, each given like s.
func (p *parser) statics(w *words, s Static) {
	for more := true; more; more = !w.done() {
		one := s
		one.Trait = Trait(w.need("a trait", traitNames))
		if one.Trait <= HasDEF {
			one.Amount = p.amount(w)
		}
		if Immunities.Has(one.Trait) && (s.If != nil || s.Cards.Is != 1<<This) {
			fail("a card can give %s only to itself, and always", traitNames[one.Trait])
		}
		p.card.Statics = append(p.card.Statics, &one)
	}
}

// effect reads: [optional|mandatory] KIND [from ZONE] [when|if CARDS EVENT [or EVENT]].
func (p *parser) effect(l *line, w *words) *Effect {
	c := p.card
	if len(c.Effects) == maxEffects {
		fail("a card can have at most %d effects", maxEffects)
	}
	e := &Effect{ID: p.lib.effects, Index: uint8(len(c.Effects)), Speed: 1, Nth: 1, Positions: InAttack | InDefense}
	p.lib.effects++
	c.Effects = append(c.Effects, e)
	e.Optional, e.Mandatory = w.take("optional"), w.take("mandatory")
	e.Kind = Kind(w.need("a condition of the card or a kind of effect", kindNames))
	if w.take("from") {
		e.From = 1 << w.need("a zone", zoneNames)
	}
	e.Patient = w.take("if")
	if e.Patient || w.take("when") {
		p.events(e, w)
	}
	w.end()
	p.checkHeader(e)
	var steps, binding []*line
	for _, child := range l.children {
		if e.Kind == Ignition && child.text == "even if negated" {
			binding = child.children
		} else if !p.effectLine(e, child) {
			steps = append(steps, child)
		}
	}
	e.Steps = p.steps(nil, steps)
	if binding != nil {
		e.BindsFrom = uint8(len(e.Steps))
		e.Steps = p.steps(e.Steps, binding)
	}
	e.findWhatTargetsServe()
	e.Summons = e.Kind == Procedure || slices.ContainsFunc(e.Steps, func(s Step) bool { return s.Op.Summons() })
	return e
}

func (p *parser) events(e *Effect, w *words) {
	names, first := eventNames[DamageCalculation:], DamageCalculation
	if !slices.Contains(names, w.peek()) {
		e.Subject = p.selector(w, 0)
		names, first = eventNames[:DamageCalculation], 0
	}
	for more := true; more; more = w.take("or") {
		e.When |= 1 << (first + Event(w.need("an event", names)))
	}
}

// checkHeader refuses what the engine would never use, and fills in what goes without saying.
func (p *parser) checkHeader(e *Effect) {
	c := p.card
	automatic := e.Kind == Trigger || e.Kind == Instant || e.Kind == Delayed
	switch {
	case e.Optional && e.Kind != Trigger:
		fail("only a trigger can be optional")
	case e.Mandatory && (e.Kind != Quick || e.When != 1<<Activated):
		fail("only a quick effect that answers an activation can be mandatory")
	case automatic && e.When == 0:
		fail("%s needs an event, as in: when this flipped", kindNames[e.Kind])
	case automatic && e.When&(Links|1<<BeingSummoned|1<<DamageCalculation) != 0:
		fail("only activate and quick can answer that event")
	case (e.Kind == Activation || e.Kind == Quick) && e.When&^Answerable != 0:
		fail("%s cannot answer that event: use a trigger", kindNames[e.Kind])
	case !automatic && e.Kind != Activation && e.Kind != Quick && e.When != 0:
		fail("%s takes no event", kindNames[e.Kind])
	case e.Kind == Activation && c.Is(catalog.Monster):
		fail("activate is for Spells and Traps")
	}
	switch {
	case e.Kind == Activation && c.Is(catalog.Counter):
		e.Speed = 3
	case e.Kind == Activation && c.Is(catalog.Trap|catalog.QuickPlay), e.Kind == Quick:
		e.Speed = 2
	case e.Kind == Trigger && c.Is(catalog.Trap):
		e.Speed = 2
	}
	switch {
	case e.From != 0, e.Kind == Delayed, automatic && e.AboutItself():
	case e.Kind == Activation:
		e.From = Hand | SpellZone
	case e.Kind == Procedure && c.Is(catalog.Extra):
		e.From = ExtraDeck
	case e.Kind == Procedure || e.Kind == NoTribute:
		e.From = Hand
	case c.Is(catalog.Monster):
		e.From = MonsterZone
	default:
		e.From = SpellZone
	}
}

// AboutItself reports whether the effect answers what happens to its own card.
func (e *Effect) AboutItself() bool { return e.Subject != nil && e.Subject.Is.Has(This) }

// effectLine reads a line that is not a step of the resolution, if l is one.
func (p *parser) effectLine(e *Effect, l *line) bool {
	w := p.read(l)
	delayed := e.Kind == Delayed
	switch {
	case slices.Contains(limitNames, l.text):
		e.Limit, *w = Limit(slices.Index(limitNames, l.text)), nil
	case w.take("only if"):
		e.If = append(e.If, p.conditions(w)...)
	case w.take("while face-down"):
		e.WhileSet = true
	case w.take("in the damage step"):
		e.InDamageStep = true
	case w.take("either player"):
		e.EitherPlayer = true
	case e.Optional && w.take("after the hand limit"):
		e.PastHandLimit = true
	case e.Mandatory && w.take("or as it resolves"):
		e.AnswersLate = true
	case e.Kind == Instant && w.take("even if negated"):
		e.EvenIfNegated = true
	case w.take("repeatable"):
		e.Repeatable = true
	case e.Kind == NoTribute && w.take("may be set"):
		e.MaySet = true
	case e.Kind == NoTribute && w.take("except"):
		e.Tributes = uint8(w.number())
	case e.Kind == Procedure && w.take("in"):
		e.Positions = Positions(w.someOf("a position", positionNames))
	case w.take("oath"):
		e.Oath = PlayerTraits(w.someOf("something to give up", playerTraitNames[:CannotDeclareAttack]))
	case w.take("cost"), w.peek() == "target":
		s := p.step(w)
		s.IsCost = true
		e.Costs = append(e.Costs, s)
		if s.Op == Target && s.Pick != Chosen && s.Pick != AsMany {
			fail("target needs a number of cards")
		}
		e.SpendsItself = e.SpendsItself || s.Op.Moves() && s.Cards.Is.Has(This)
	case delayed && w.take("nth"):
		e.Nth = uint8(min(max(w.number(), 1), 255))
	case delayed && w.take("repeats"):
		e.Repeats = true
	case delayed && w.take("lasts"):
		e.Lasts = Duration(w.need("a duration", durationNames))
	case delayed && w.take("keeps"):
		e.Keeps = p.selector(w, Field)
	default:
		return false
	}
	p.leaf(l, w)
	return true
}
