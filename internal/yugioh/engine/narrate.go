package engine

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Watch has watch called with each event that follows, with nothing hidden; nil stops it.
func (d *Duel) Watch(watch func(game.Event)) { d.watch = watch }

// Narrate is Watch with a line for each event.
func (d *Duel) Narrate(tell func(line string)) { d.watch = game.Lines(tell) }

// say tells what has followed from a move. In the line, {p} is the player, {lp} their Life Points,
// {c} the card and {n} the number. Its arguments are plain so that a silent duel allocates nothing.
func (d *Duel) say(line string, p rules.Seat, c Card, n int) {
	if d.watch != nil {
		d.tellCard(game.Effect, line, p, c, n)
	}
}

// sayMove is say for what a player chose to do.
func (d *Duel) sayMove(line string, p rules.Seat, c Card, n int) {
	if d.watch != nil {
		d.tellCard(game.Move, line, p, c, n)
	}
}

// sayCards is say for a list of cards. It says nothing of none.
func (d *Duel) sayCards(line string, p rules.Seat, cards Set) {
	if d.watch != nil {
		d.tellCards(game.Effect, line, p, cards)
	}
}

func (d *Duel) sayMoveCards(line string, p rules.Seat, cards Set) {
	if d.watch != nil {
		d.tellCards(game.Move, line, p, cards)
	}
}

func (d *Duel) sayOpening(line string, p rules.Seat, cards Set) {
	if d.watch != nil {
		d.watch(game.Event{Kind: game.Effect, Seat: p, Text: d.fill(line, p, cards, 0)})
	}
}

func (d *Duel) sayTurn() {
	if d.watch != nil {
		d.watch(game.Event{Kind: game.Turn, Text: fmt.Sprintf("Turn %d: %v", d.Turn, d.Player), Seat: d.Player, Turn: int(d.Turn)})
	}
}

func (d *Duel) sayPhase() {
	if d.watch != nil {
		d.tellPhase()
	}
}

func (d *Duel) tellPhase() {
	d.watch(game.Event{Kind: game.Phase, Text: d.Phase.String(), Phase: d.Phase.String()})
}

func (d *Duel) sayLink(f *Frame) {
	if d.watch != nil {
		d.tellLink(f)
	}
}

func (d *Duel) tellLink(f *Frame) {
	kind := game.Move
	if f.Effect.Mandatory || f.Effect.Kind == script.Trigger && !f.Effect.Optional {
		kind = game.Trigger
	}
	d.tellCard(kind, "{p} activates {c} (Chain Link {n})", f.Player, f.Card, int(d.Links)+1)
}

func (d *Duel) sayAttack() {
	switch {
	case d.watch == nil:
	case d.Direct:
		d.sayMove("{c} ({n}) attacks directly", d.Player, d.Attacker, d.ATK(d.Attacker))
	default:
		d.sayMove("{c} ({n}) attacks "+d.M.Cards[d.Defender].Name, d.Player, d.Attacker, d.ATK(d.Attacker))
	}
}

func (d *Duel) sayPoints(c Card) {
	if d.watch != nil {
		d.say("{c} has {n} ATK and "+strconv.Itoa(d.DEF(c))+" DEF", d.Player, c, d.ATK(c))
	}
}

func (d *Duel) sayDeclaration(c Choice) {
	if d.watch != nil {
		d.say("{p} declares "+d.M.Declared(c), d.running.actor, NoCard, 0)
	}
}

func (d *Duel) sayResult() {
	if d.watch != nil {
		text := fmt.Sprintf("%s on turn %d, at %d–%d", d.Verdict(), d.Turn, d.Seats[0].LP, d.Seats[1].LP)
		d.watch(game.Event{Kind: game.Result, Text: text, Result: d.result})
	}
}

func (d *Duel) tellCard(kind game.Kind, line string, p rules.Seat, c Card, n int) {
	if !d.Over {
		d.watch(game.Event{Kind: kind, Seat: p, Phase: d.Phase.String(), Text: d.fill(line, p, Only[c], n)})
	}
}

func (d *Duel) tellCards(kind game.Kind, line string, p rules.Seat, cards Set) {
	if !d.Over && cards.Any() {
		d.watch(game.Event{Kind: kind, Seat: p, Phase: d.Phase.String(), Text: d.fill(line, p, cards, 0)})
	}
}

func (d *Duel) fill(line string, p rules.Seat, cards Set, n int) string {
	return strings.NewReplacer("{p}", p.String(), "{lp}", strconv.Itoa(int(d.Side(p).LP)),
		"{c}", strings.Join(d.M.Names(cards), "; "), "{n}", strconv.Itoa(n)).Replace(line)
}

// Verdict puts the result in words, such as "A wins by deck-out".
func (d *Duel) Verdict() string {
	who := [...]string{rules.Unfinished: "Unfinished", rules.WinA: "A wins", rules.WinB: "B wins", rules.Draw: "Draw"}
	how := [...]string{
		unfinished: "", byLifePoints: " by Life Points", byDeckOut: " by deck-out", byExodia: " by Exodia",
		byCardEffect: " by a card's effect",
	}
	return who[d.result] + how[d.ending]
}
