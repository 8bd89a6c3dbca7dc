package engine

import (
	"cmp"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// The ways that a duel ends.
const (
	unfinished rules.Ending = iota
	byLifePoints
	byDeckOut
	byExodia
	byCardEffect
)

// Endings names each [rules.Ending] of a duel.
func Endings() []string {
	return []string{"unfinished", "life_points", "deck_out", "exodia", "card_effect"}
}

// Start shuffles, settles who goes first and deals the opening hands. It stops
// if a player must choose who starts, and otherwise as at the end of a turn.
func (d *Duel) Start(m *Matchup, deal rules.Deal) {
	d.reset(m, deal)
	switch o := deal.Opening; {
	case o == rules.AStarts:
		d.deal(rules.A)
	case o == rules.BStarts:
		d.deal(rules.B)
	case o == rules.BChooses, o == rules.Toss && d.coins.Flip():
		d.askWhoStarts(rules.B)
	default:
		d.askWhoStarts(rules.A)
	}
	d.proceed()
}

func (d *Duel) reset(m *Matchup, deal rules.Deal) {
	d.State = m.Start
	d.action = action{Battle: noBattle}
	d.M, d.depth, d.resting = m, 0, false
	d.offered, d.running.under = 0, false
	d.coins, d.Turn = rng.New(deal, rng.Coins), 1
	for p := range rules.Seat(2) {
		d.Seats[p].LP = StartingLP
		d.shuffles[p], d.own[p] = rng.New(deal, rng.Deck.For(p)), rng.New(deal, rng.Player.For(p))
	}
}

func (d *Duel) askWhoStarts(p rules.Seat) {
	d.then((*Duel).takeOpening)
	d.confirm(p, GoingFirst)
}

func (d *Duel) takeOpening() {
	if d.agreed() {
		d.deal(d.chooser)
	} else {
		d.deal(d.chooser.Other())
	}
}

func (d *Duel) deal(first rules.Seat) {
	d.first, d.Player = first, first
	d.sayOpening("{p} goes first", first, Set{})
	for _, p := range d.inTurnOrder() {
		dealt := d.takeTop(p, openingHand)
		for s := dealt; s.Any(); s = s.Rest() {
			d.place(s.First(), Hand, p)
		}
		d.sayOpening("{p} starts with {c}", p, dealt)
	}
	d.then((*Duel).awaitTurn)
	d.settleUp()
}

// Outcome describes the duel so far. Its Score is the Life Points.
func (d *Duel) Outcome() rules.Outcome {
	return rules.Outcome{
		First: d.first, Result: d.result, Ending: d.ending, Turns: d.Turn, Decisions: d.decisions,
		Score: [2]int32{d.Seats[0].LP, d.Seats[1].LP},
	}
}

// DecisionsThisTurn returns how many decisions the turn has taken.
func (d *Duel) DecisionsThisTurn() int { return int(d.decisions - d.earlier) }

// Usage says what became of the cards of a seat's Main Deck.
func (d *Duel) Usage(p rules.Seat) game.Usage {
	main := d.M.Start.In[MainDeck]
	held := d.everHeld.slots(p)
	return game.Usage{Early: cmp.Or(d.early[p], held), Drawn: held, Played: d.everPlayed.And(main).slots(p)}
}

func (d *Duel) inTurnOrder() [2]rules.Seat { return [2]rules.Seat{d.Player, d.Player.Other()} }

// Side returns what is true of a player.
func (d *Duel) Side(p rules.Seat) *Side { return &d.Seats[p&1] }

// At returns a player's cards in a zone.
func (s *State) At(z Zone, p rules.Seat) Set { return s.In[z].And(s.Of[p&1]) }

// Field returns the cards on the field.
func (d *Duel) Field() Set { return d.In[MonsterZone].Or(d.In[SpellZone]) }

// finish ends the duel if either player has lost. If both have, it is a draw.
func (d *Duel) finish(lostA, lostB bool, how rules.Ending) {
	if d.Over || !lostA && !lostB {
		return
	}
	switch {
	case lostA && lostB:
		d.result = rules.Draw
	case lostA:
		d.result = rules.WinB
	default:
		d.result = rules.WinA
	}
	d.Over, d.ending = true, how
	d.sayResult()
}

// abandon stops a duel that has passed a limit.
func (d *Duel) abandon() {
	if !d.Over {
		d.Over = true
		d.sayResult()
	}
}

// checkLosses applies the losses that do not wait for an effect to finish.
func (d *Duel) checkLosses() {
	if d.Seats[0].LP <= 0 || d.Seats[1].LP <= 0 || d.deckedOut != [2]bool{} {
		d.finish(d.Seats[0].LP <= 0, d.Seats[1].LP <= 0, byLifePoints)
		d.finish(d.deckedOut[0], d.deckedOut[1], byDeckOut)
	}
}

// holdsWin reports whether a player's hand has a card that wins, with all its pieces.
func (d *Duel) holdsWin(p rules.Seat) bool {
	held := d.At(Hand, p)
	for s := held.And(d.M.winners); s.Any(); s = s.Rest() {
		whole := true
		for _, piece := range d.M.Cards[s.First()].WinsWith {
			whole = whole && held.Meets(d.M.Prints[piece.ID])
		}
		if whole {
			return true
		}
	}
	return false
}

// changeLP adds to a player's Life Points, which stop at 0.
func (d *Duel) changeLP(p rules.Seat, by int, how string) {
	if d.Over || by == 0 {
		return
	}
	s := d.Side(p)
	s.LP = max(s.LP+int32(by), 0)
	d.say(how, p, NoCard, max(by, -by))
}

// payable returns the most Life Points that a cost may take from a player.
func (d *Duel) payable(p rules.Seat) int { return int(d.Side(p).LP) - count(d.M.costsLeaveLife) }

// damage returns how much a player took.
func (d *Duel) damage(p rules.Seat, amount int) int {
	if amount <= 0 || d.Is(p, script.TakesNoDamage) {
		return 0
	}
	d.changeLP(p, -amount, "{p} takes {n} damage ({lp} left)")
	d.hurt = hurt{p, int32(amount)}
	return amount
}

// roll returns a number from 1 to sides.
func (d *Duel) roll(sides int) int {
	if l := &d.luck; l.used < l.n {
		l.used++
		return int(l.rolls[l.used-1])
	}
	return 1 + d.coins.Below(sides)
}

// count turns a fact into a number.
func count(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
