package script

import (
	"slices"
	"strings"
)

// steps appends a block's steps to done, turning its branches into jumps.
func (p *parser) steps(done []Step, block []*line) []Step {
	for i := 0; i < len(block); i++ {
		l := block[i]
		w := p.read(l)
		branch, otherwise := Step{Op: If}, "else"
		switch {
		case w.peek() == "later":
			done = append(done, Step{Op: Later, Later: p.effect(l, w)})
			continue
		case w.take("if"):
			branch.If = p.conditions(w)
		case w.take("either"):
			branch.Op, otherwise = Either, "or"
		default:
			done = append(done, p.step(w))
			p.leaf(l, w)
			continue
		}
		w.end()
		at := len(done)
		done = p.steps(append(done, branch), l.children)
		if i+1 < len(block) && block[i+1].text == otherwise {
			i++
			done = append(done, Step{Op: Jump})
			done[at].Else, at = uint8(len(done)), len(done)-1
			done = p.steps(done, block[i].children)
		} else if branch.Op == Either {
			fail("either needs an or")
		}
		done[at].Else = uint8(len(done))
	}
	if len(done) > 255 {
		fail("an effect can have at most 255 steps")
	}
	return done
}

// step reads: [so|then|after] [ACTOR] [may] VERB OPERANDS.
func (p *parser) step(w *words) Step {
	s := Step{Joint: Joint(w.oneOf([]string{"so", "then", "after"}) + 1)}
	s.Actor = Actor(max(w.oneOf(actorNames), 0))
	s.May = w.take("may")
	names := make([]string, len(verbs))
	for i, v := range verbs {
		names[i] = v.word
	}
	s.Op = Op(w.need("a verb", names))
	for _, operand := range verbs[s.Op].operands {
		switch operand {
		case 'c':
			s.pick(w)
			s.Cards = p.selector(w, Field)
		case 'n':
			s.Amount = p.amount(w)
		case 'm':
			s.Marks = Marks(w.someOf("a mark", markNames))
		case 'p':
			s.Positions = InAttack | InDefense
			if w.take("in") {
				s.Positions = Positions(w.someOf("a position", positionNames))
			}
		case 'k':
			name := unquote(w.next())
			s.Token = p.lib.tokens[name]
			if s.Token == nil {
				fail("no token %q has been defined yet", name)
			}
			p.card.Tokens = append(p.card.Tokens, s.Token)
		case 't':
			s.Traits = PlayerTraits(w.someOf("a trait of players", playerTraitNames))
			s.Lasts = Duration(w.need("a duration", durationNames))
		case 'd':
			s.Lasts = duration(w, ThisTurn)
		case 'D':
			s.Lasts = duration(w, Forever)
		case 'f':
			if w.take("into") {
				s.Makes = p.selector(w, 0)
			}
			s.Banishes = w.take("banishing")
		}
	}
	if s.Op == MakeTokens || s.Op == RemoveCounters {
		// The engine knows which cards can be meant.
		s.Cards = p.newSelector()
	}
	if token := s.Token; token != nil {
		s.Cards.printed = []printTest{func(c *Card) bool { return c == token }}
	}
	const earlier = 1<<IsTarget | 1<<It | 1<<SameLevel | 1<<DeclaredType | 1<<DeclaredKind | 1<<DeclaredName | 1<<Listed
	s.Dependent = s.Cards != nil && (s.Cards.Is&earlier != 0 || s.Cards.Reads(Noted)) ||
		s.Amount.Reads(Noted) || s.Amount.Reads(PaidATK) || s.Amount.Reads(PaidDEF) ||
		slices.ContainsFunc(s.Amount, func(t Term) bool { return t.Cards != nil && t.Cards.Is&earlier != 0 })
	return s
}

func duration(w *words, usual Duration) Duration {
	if i := w.oneOf(durationNames); i >= 0 {
		return Duration(i)
	}
	return usual
}

// pick reads how many cards a step takes: N, N-M, different N, random N, top N, result, or nothing for all.
// N and M may be noted.
func (s *Step) pick(w *words) {
	switch {
	case w.take("result"):
		s.Pick = AsMany
		return
	case w.take("different"):
		s.Pick = Different
	case w.take("random"):
		s.Pick = Random
	case w.take("top"):
		s.Pick = Top
	case w.isNumber(0), w.peek() == "noted":
		s.Pick = Chosen
	default:
		return
	}
	from, to, isRange := strings.Cut(w.next(), "-")
	if !isRange {
		to = from
	}
	s.Min, s.Max = bound(from), bound(to)
	if s.Min > s.Max || s.Max == 0 {
		fail("a number of cards must be from 1 to 60")
	}
}

func bound(word string) uint8 {
	if word == "noted" {
		return AsNoted
	}
	n := (&words{word}).number()
	if n > 60 {
		fail("a number of cards must be from 1 to 60")
	}
	return uint8(n)
}

// findWhatTargetsServe ties each target to the first step of the resolution that works on it.
func (e *Effect) findWhatTargetsServe() {
	for i := range e.Costs {
		target := &e.Costs[i]
		for k := 0; target.Op == Target && target.Serves == nil && k < len(e.Steps); k++ {
			cards := e.Steps[k].Cards
			if cards == nil || !cards.Is.Has(IsTarget) {
				continue
			}
			if cards.Side == Anyones || cards.Side == target.Cards.Side {
				target.Serves = &e.Steps[k]
			}
		}
	}
}
