package player

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Heuristic is the player that prices each choice and takes the best. It knows
// no card by name: it reads what an effect does from the card's definition.
type Heuristic struct{}

// Prices are in points, for the player who is choosing. An ordinary card is worth aCard.
const (
	aCard = 1000
	aWin  = 100 * aCard

	// Moves that can wait come in this order, after all that gain something.
	priceBattle = 20
	priceDefend = 15
	priceSet    = 2
)

// longTurn is more decisions than a turn needs. After it the player looks for a way out, so that no loop of effects goes on for ever.
const longTurn = 400

// judge prices things from one view.
type judge struct {
	View
	them rules.Seat
	plan plan
	// leaving is the cards that the chain is already going to remove.
	leaving engine.Set
	// own is the link whose cards are being picked, if any.
	own *engine.Frame
	// nested stops the pricing of one effect from going on into others without end.
	nested bool
}

func newJudge(v View) judge {
	j := judge{View: v, them: v.Me.Other(), plan: v.m.plans[v.Me&1]}
	j.leaving = j.condemned()
	if v.Duel.About == engine.StepCards {
		j.own, _ = v.Duel.Running()
	}
	return j
}

// Choose implements [Player]. Of equal choices it takes the first, but it does nothing for nothing.
func (Heuristic) Choose(v View, choices []engine.Choice) int {
	if v.Duel.DecisionsThisTurn() > longTurn {
		return wayOut(v, choices)
	}
	j := newJudge(v)
	best, most := 0, -100*aWin
	for i, c := range choices {
		if price := j.price(c); price > most || price == most && c.Verb == engine.Pass {
			best, most = i, price
		}
	}
	return best
}

// wayOut passes if it can, and otherwise takes any choice.
func wayOut(v View, choices []engine.Choice) int {
	if i := slices.IndexFunc(choices, func(c engine.Choice) bool { return c.Verb == engine.Pass }); i >= 0 {
		return i
	}
	return v.Intn(len(choices))
}

func (j *judge) price(c engine.Choice) int {
	switch c.Verb {
	case engine.Agree:
		return j.priceYes()
	case engine.Activate:
		return j.priceActivation(c)
	case engine.NormalSummon, engine.SummonFreely, engine.SetMonster, engine.SetFreely:
		return j.priceNormalSummon(c)
	case engine.SpecialSummon:
		return j.priceProcedure(c)
	case engine.FlipSummon:
		return j.priceFlipSummon(c.Card)
	case engine.ChangePosition:
		return j.pricePositionChange(c.Card)
	case engine.SetCard:
		return j.priceSet(c.Card)
	case engine.EnterBattle:
		return j.priceBattlePhase()
	case engine.Attack:
		// The weakest monster that does the job goes first.
		price := j.priceAttack(c.Card, c.Other)
		return price - max(price, 0)*j.Duel.ATK(c.Card)/20000
	case engine.Pick:
		return j.pricePick(c.Card)
	case engine.TakePosition:
		return count(j.prefersAttack(c.Card) == (script.Positions(c.N) == script.InAttack))
	case engine.DeclareType, engine.DeclareKind, engine.DeclareNumber:
		return j.priceDeclaration(c)
	default:
		return 0
	}
}

func (j *judge) frameFor(c engine.Card, e *script.Effect) engine.Frame {
	return j.Duel.NewFrame(j.Duel.Cards[c].Side, c, e)
}

func (j *judge) priceYes() int {
	d := j.Duel
	switch d.About {
	case engine.OptionalStep:
		f, s := d.Running()
		if s.Op == script.SetCard {
			return 1
		}
		declined := *f
		declined.Result = 0
		return j.appraise(*f, d.Progress()) - j.appraise(declined, d.Progress()+1)
	case engine.DrawingTwo:
		return j.draws(j.Me, 2) - j.draws(j.Me, 1)
	case engine.EitherStep:
		// The first way, unless it would hand the opponent a good card.
		f, _ := d.Running()
		if theirs := f.It.And(d.Of[j.them&1]).Not(j.Hidden()); theirs.Any() {
			return aCard - j.worth(theirs.First())
		}
	default:
	}
	return 1
}

func (j *judge) pricePick(c engine.Card) int {
	d := j.Duel
	switch d.About {
	case engine.Tributes:
		return -j.sign(c) * j.loss(c)
	case engine.ExcessCards:
		// A card that fetches another when discarded could go round for ever.
		return j.benefit(script.Discard, c, nil) - aWin*count(d.M.Feels[script.SentFromHand].Or(d.M.Feels[script.Sent]).Has(c))
	case engine.GraveyardOrder:
		return int(d.M.Facts[c].ATK)
	case engine.Declaration:
		return j.likelihood(d.M.Twins[c], j.Me)
	default:
	}
	f, s := d.Running()
	switch {
	case s.Op == script.Quiz:
		return j.Intn(aCard) // the Graveyard may not be checked
	case s.Op == script.Choose && s.Actor == script.Both:
		return -j.keepWorth(c) // it is to be given away
	}
	return j.withPick(*f, d.Progress(), c) - j.withPick(*f, d.Progress(), engine.NoCard)
}

func (j *judge) priceActivation(c engine.Choice) int {
	d := j.Duel
	e := d.M.Cards[c.Card].Effects[c.N]
	f := d.NewFrame(j.Me, c.Card, e)
	switch {
	case e.Kind == script.Trigger && c.Other != engine.NoCard:
		f = d.Waiting[c.Other]
	case e.When != 0:
		f.Subjects, _ = d.Answered(&f)
	}
	idle := e.When == 0 && j.canWait(c.Card, e)
	if idle && !j.m.burns.Has(c.Card) {
		return -1
	}
	price := j.appraise(f, 0)
	if e.Kind == script.Activation {
		price = j.priceCard(c.Card, e, price)
	}
	switch {
	case price <= 0 || price > aWin/2:
		return price
	case idle:
		return -1
	case d.About == engine.MainPhaseMove:
		return price + j.precedence(e)
	}
	return price
}

// priceCard adds to the price of a Spell or Trap's effect what it is to have played the card.
func (j *judge) priceCard(c engine.Card, e *script.Effect, price int) int {
	d := j.Duel
	// Replacing a Field Spell with its twin gains nothing.
	if d.M.FieldSpells.Has(c) && d.Live.Meets(d.M.Twins[c]) {
		return -1
	}
	if d.M.Facts[c].Stays {
		price += j.lasting(c)
	}
	if d.M.Cards[c].Is(catalog.Spell) {
		price += 250 * d.Live.And(d.M.Watches[script.Resolved]).And(d.M.Igniters).And(d.Of[j.Me&1]).Count()
	}
	price -= j.reserve(c, e)
	if growsWithChain(e) && price < aWin/2 {
		return min(price, 1)
	}
	return price
}
