package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

func (d *Duel) beginTurn() {
	if d.drawsPlainly() {
		d.drawPlainly()
		return
	}
	d.sayTurn()
	d.announce(script.TurnBegins)
	d.drawPhase()
}

// drawPhase is step 1, before the draw: the checks for an empty hand, then what
// applies without a chain, then the triggers. Only those open a way for fast effects.
func (d *Duel) drawPhase() {
	if !d.settle((*Duel).drawPhase) {
		return
	}
	if s := d.Side(d.Player); s.SkippedDraws > 0 {
		s.SkippedDraws--
		d.say("{p} skips the Draw Phase", d.Player, NoCard, 0)
		return
	}
	d.sayPhase()
	d.drawIsDue = d.Turn > 1 || d.M.firstPlayerDraws
	d.announce(script.DrawPhaseBegins)
	d.beforeDraw()
}

func (d *Duel) beforeDraw() {
	if !d.settle((*Duel).beforeDraw) {
		return
	}
	d.drawIsDue = d.drawIsDue && !d.Is(d.Player, script.CannotDraw)
	d.announce(script.BeforeDraw)
	if d.unsettled || d.triggers > 0 {
		d.then((*Duel).offerDraw)
		d.triggersOnly()
		return
	}
	d.offerDraw()
}

func (d *Duel) offerDraw() {
	if p := d.Player; d.drawIsDue && d.Is(p, script.MayDrawTwo) && d.At(MainDeck, p).Count() > 1 {
		d.then((*Duel).takeDraw)
		d.confirm(p, DrawingTwo)
		return
	}
	d.normalDraw(1)
}

func (d *Duel) takeDraw() { d.normalDraw(1 + count(d.agreed())) }

func (d *Duel) normalDraw(n int) {
	// 2. The draw. Settling it looks for Exodia before anything else.
	if d.drawIsDue {
		d.advance()
		d.raise(script.NormallyDrawn, d.draw(d.Player, n))
		d.checkLosses()
	}
	d.drawIsDue = false

	// 3. Triggers and fast effects, until 4. both players pass.
	d.respond()
}

// draw returns the cards drawn. A player who has too few to draw has lost.
func (d *Duel) draw(p rules.Seat, n int) Set {
	if n <= 0 || d.Is(p, script.CannotDraw) {
		return Set{}
	}
	drawn := d.takeTop(p, n)
	for s := drawn; s.Any(); s = s.Rest() {
		d.place(s.First(), Hand, p)
		n--
	}
	if d.Side(p).upsideDown {
		d.show(drawn, p.Other())
	}
	d.sayCards("{p} draws {c}", p, drawn)
	if d.Is(p, script.ShowsDraws) && drawn.Any() {
		d.look(p.Other(), drawn)
	}
	if n > 0 {
		d.say("{p} has no card to draw", p, NoCard, 0)
		d.deckedOut[p&1] = true
	}
	d.raise(script.Drawn, drawn)
	d.raise(script.AddedToHand, drawn)
	return drawn
}

// takeTop settles which cards are the top n of a Deck. The caller must move them or put them back.
// A Deck has no order but its known ends, so the others are sampled.
func (d *Duel) takeTop(p rules.Seat, n int) (taken Set) {
	s := d.Side(p)
	for ; n > 0; n-- {
		if s.top.n > 0 {
			s.top.n--
			taken.Add(s.top.cards[s.top.n])
			continue
		}
		middle := d.In[MainDeck].Not(taken)
		for _, c := range s.bottom.cards[:s.bottom.n] {
			middle.Remove(c)
		}
		switch slots := middle.slots(p); {
		case slots != 0:
			taken.Add(inSlot(p, d.shuffles[p&1].Member(slots)))
		case s.bottom.n > 0:
			taken.Add(s.bottom.cards[0])
			s.bottom.n = uint8(copy(s.bottom.cards[:], s.bottom.cards[1:s.bottom.n]))
		}
	}
	return taken
}

// shuffle forgets what was known of a Deck's order.
func (d *Duel) shuffle(p rules.Seat) {
	s, pile := d.Side(p), d.At(MainDeck, p)
	s.top.n, s.bottom.n = 0, 0
	if d.mixed.Meets(pile) {
		d.mixed = d.mixed.And(d.In[MonsterZone])
	}
	d.Seats[0].seen, d.Seats[1].seen = d.Seats[0].seen.Not(pile), d.Seats[1].seen.Not(pile)
	d.unsettled = d.unsettled || s.upsideDown
}

// turnDecks turns each Deck the way up that the continuous effects ask for. An upturned one shows its top card.
func (d *Duel) turnDecks() {
	for p := range rules.Seat(2) {
		s := d.Side(p)
		if s.upsideDown != d.Is(p, script.DeckFaceUp) {
			s.upsideDown, s.top, s.bottom = !s.upsideDown, s.bottom, s.top
			d.say("{p} turns the Deck over", p, NoCard, 0)
		}
		if !s.upsideDown {
			continue
		}
		if top := d.takeTop(p, 1); top.Any() {
			s.top.push(top.First())
			d.showBoth(top)
		}
	}
}

func (s *stack) push(c Card) {
	s.cards[s.n] = c
	s.n++
}
