// Package pokemon plays the Pokémon Trading Card Game.
//
// [Compile] prepares two decks. A [Game] then advances by two calls:
// [Game.Choices] lists what the deciding player may do, and [Game.Apply] does
// one of them. Every decision goes through them, those inside an effect too.
// Choices that lead to the same game are listed once, and a choice without an
// alternative is made without asking. Playing allocates nothing.
//
// docs/rules.md says how the rules are read where the rulebooks are silent.
package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

// Card is one of a game's 120 cards. Its Seat method gives its owner. A Pokémon
// in play goes by its top card.
type Card = link.Card

// Cards is a set of cards. Range over its All method, or use Has and Len.
type Cards = link.Cards

// NoCard stands where there is no card.
const NoCard = link.NoCard

// A game past one of these caps ends unfinished.
const (
	maxTurns     = 400
	maxDecisions = 20_000
	maxSteps     = 50_000 // between two decisions
)

// Game is one game. The zero value is ready for [Game.Start]. Assignment copies
// it, and the copy plays on identically. It is not safe for concurrent use, even
// through a [View].
type Game struct {
	toBackstage //nolint:unused // door.Open goes by it
	p           *link.Program
	// tape is nil unless the game is scripted, or its cards' coverage is measured.
	tape     *link.Tape
	audience audience
	state
	// stances only saves work, and follows from the state.
	stances [2]stance
}

// state is all that changes in a game. It holds no pointers.
type state struct {
	zone [link.Zones]Cards
	// live holds the cards whose rules are in force, locks aside.
	live   Cards
	active [2]Card
	// current is the player whose turn it is, or was last.
	current rules.Seat
	step    step
	// depth counts rules being looked up to answer other rules.
	depth uint8
	// unsettled is set when Knock Outs and limits need checking.
	unsettled bool
	// number is the turn's number in this game, from 1; a tiebreaker starts again.
	number uint16
	// revision is a digest of the damage, attachments and turns of a Stadium so far.
	revision uint32
	// frail holds the Pokémon whose damage may have used up their HP, depending on the rules in force.
	frail spots

	q       question
	menu    menu
	frame   frame
	turn    turn
	attack  attack
	fallout fallout
	locks   locks
	pass    checkup
	players [2]player

	spot [128]spot
	mons [1 + 2*maxInPlay]mon

	// ordered holds the deck cards that have a fixed position; known, by seat,
	// the hidden cards whose whereabouts that player knows.
	ordered Cards
	known   [2]Cards
	piles   [2]pile
	// peeked holds the face-down Prizes that their owner has looked at where they lie. It may hold cards that have left.
	peeked Cards

	lastings lastings
	triggers triggers
	// faced is the player that the Stadium was turned toward.
	faced   rules.Seat
	outcome rules.Outcome
	// usedUp holds the cards whose once-per-game effect is gone.
	usedUp Cards

	deal  rules.Deal
	coins rng.Stream
	setup setup
}

// player is what belongs to one seat, apart from cards.
type player struct {
	status effect.Status
	// The counters that Poison, Burn and Confusion place on the Active Pokémon.
	poison, burn, confusion uint8
	// sleep is the heads that it needs to wake, if more than one.
	sleep       uint8
	paralyzedOn uint16
	// prizesInTurn counts those of prizesTaken from the player's latest turn.
	prizesTaken, prizesInTurn uint8
	// prizesSet is how many the player started with.
	prizesSet uint8
	usedGX    bool
	// The attack of the player's last turn, and the Pokémon card that used it.
	lastAttack   link.AttackName
	lastAttacker Card
	usage        link.Usage
}

// step is what the game does next, once no effect, trigger or Knock Out waits.
type step uint8

const (
	stepOver step = iota
	stepToss
	stepDeal
	stepKeepOpener
	stepPlaceActive
	stepPlaceBench
	stepExtraCards
	stepExtraBench
	stepBeginTurn
	stepMain
	stepRetreat
	stepAfterAttack
	stepEndTurn
	stepBeginCheckup
	stepCheckup
)

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.step == stepOver }

// Outcome describes the game so far.
func (g *Game) Outcome() rules.Outcome {
	o := g.outcome
	for s, p := range &g.players {
		o.Score[s] = int32(p.prizesTaken)
	}
	return o
}

// run plays on until a player must decide or the game ends.
func (g *Game) run() {
	for steps := 0; g.q.form == noQuestion && g.step != stepOver; steps++ {
		switch {
		case steps > maxSteps:
			g.end(rules.Unfinished, unfinished)
		case g.frame.running:
			g.execute()
		case g.triggers.n > 0 && g.step != stepCheckup:
			g.nextTrigger()
		case g.unsettled && g.step != stepCheckup:
			g.settleUnlessCalm()
		case g.step == stepMain:
			g.offerTurn()
		default:
			g.advance()
		}
	}
}

func (g *Game) advance() {
	switch g.step {
	case stepBeginTurn:
		g.beginTurn()
	case stepRetreat:
		g.payRetreat()
	case stepAfterAttack:
		g.afterAttack()
	case stepEndTurn:
		g.endTurn()
	case stepBeginCheckup:
		g.beginCheckup()
	case stepCheckup:
		g.checkup()
	default:
		g.setUp()
	}
}

func (g *Game) def(c Card) *link.Def { return g.p.Defs[c] }
