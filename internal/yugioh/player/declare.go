package player

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// certain is the likelihood of what is known.
const certain = 100

// likelihood is the chance in a hundred that the top card of p's Deck is one of some cards.
func (j *judge) likelihood(cards engine.Set, p rules.Seat) int {
	if top := j.Top(p); top != engine.NoCard {
		return certain * count(cards.Has(top))
	}
	pile := j.Duel.At(engine.MainDeck, p)
	if p != j.Me {
		pile = j.Hidden().And(j.Duel.M.Start.At(engine.MainDeck, p))
	}
	return certain * pile.And(cards).Count() / max(pile.Count(), 1)
}

func (j *judge) priceDeclaration(c engine.Choice) int {
	d := j.Duel
	running, s := d.Running()
	switch s.Op {
	case script.DeclareLevel:
		// The opponent digs for a monster, and the strong ones matter most.
		price := 0
		for rest := j.Hidden().And(d.M.Start.At(engine.MainDeck, j.them)).And(d.M.Monsters); rest.Any(); rest = rest.Rest() {
			price += int(aCard+d.M.Facts[rest.First()].ATK) * count(d.M.Facts[rest.First()].Level == c.N)
		}
		return price
	case script.DeclareKind:
		if d.M.Cards[running.Card].Does(script.SwapLP) {
			return j.likelihood(d.M.OfKind[c.N], j.Me)
		}
		return count(engine.Kinds[c.N] == "spell")
	default:
		if running.Effect.Does(script.BlockZones) {
			return int(c.N)
		}
		f := *running
		f.Declare(s, c)
		return j.appraise(f, d.Progress()+1)
	}
}

// bestDeclaration prices the rest of an effect if the player declares well at its i-th step.
func (j *judge) bestDeclaration(f engine.Frame, i int) int {
	d, best := j.Duel, -aWin
	switch s := stepAt(f.Effect, i); s.Op {
	case script.DeclareType:
		for rest := d.In[engine.MonsterZone].Not(d.FaceDown); rest.Any(); rest = rest.Rest() {
			f.Race = d.M.Facts[rest.First()].Race
			best = max(best, j.appraise(f, i+1))
		}
	case script.ChooseNumber:
		const enough = 4
		for n := range min(j.Amount(s.Amount, &f), enough) {
			f.Noted = int32(n + 1)
			best = max(best, j.appraise(f, i+1))
		}
	case script.DeclareName:
		return j.draws(f.Player, 1) * count(j.Top(f.Player) != engine.NoCard)
	case script.DeclareKind:
		if !d.M.Cards[f.Card].Does(script.SwapLP) {
			return 0
		}
		// Only a gap that is worth the whole hand and field.
		gap := j.LifePoints(f.Player.Other()) - j.LifePoints(f.Player)
		return j.signOf(f.Player) * gap * (1 + count(j.Top(f.Player) != engine.NoCard)) / 2
	default:
		return j.appraise(f, i+1)
	}
	return best
}
