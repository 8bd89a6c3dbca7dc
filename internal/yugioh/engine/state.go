package engine

import (
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// The numbers of the rulebook.
const (
	StartingLP  = 8000
	openingHand = 5
	HandLimit   = 6
	ZonesInRow  = 5
)

// A duel that passes one of these limits is unfinished.
const (
	MaxTurns     = 400
	maxDecisions = 20000
	maxRuns      = 50000
	maxLinks     = 32
	maxWaiting   = 40
	maxDelayed   = 24
	maxChanges   = 32
)

// Zone is where a card is, in the order of script.Zones.
type Zone uint8

// The zones.
const (
	MainDeck Zone = iota
	Hand
	MonsterZone
	SpellZone
	Graveyard
	Banishment
	ExtraDeck
	Excavated
	nowhere // a Token that is not in play
	numZones
)

func (z Zone) bit() script.Zones { return script.Zones(1) << (z & 15) }

// OnField reports whether the zone is part of the field.
func (z Zone) OnField() bool { return z == MonsterZone || z == SpellZone }

// CardState is what is true of one card. All but its owner is forgotten when it moves.
type CardState struct {
	Marks script.Marks
	Zone  Zone
	// Side is its controller on the field, and elsewhere its owner. holder
	// controls it when no effect says otherwise, and borrower while it is Borrowed.
	Owner, Side, holder, borrower rules.Seat
	Host                          Card // that it is attached or tied to
	alias                         Card // whose name it has, while it is renamed
	Counters                      uint8
	// used and spent have a bit for each effect: used this turn, and used for good.
	used, spent uint8
	blocks      [2]uint8 // zones of each player that it makes unusable
	// attackerBit tells this turn's attackers apart, and attackedBy is those that attacked it.
	attacks, attackerBit, attackedBy uint8
	// since is when it arrived or came into force, which orders the Graveyard. heldSince is when its holder got it.
	since, heldSince uint16
	remembered       uint16
}

// stack is the cards known to lie at one end of a Deck, the outermost last.
type stack struct {
	n     uint8
	cards [MaxMain]Card
}

// Side is what is true of one player. It takes 256 bytes, so that finding a player's is a shift.
type Side struct {
	LP int32
	// What effects have left on the player: for this battle, this phase, and this turn and each of the next.
	imposedInBattle, imposedNow script.PlayerTraits
	imposed                     [6]script.PlayerTraits
	// filled counts the cards in the Monster Zones and in the Spell & Trap Zones.
	filled [SpellZone + 1]uint8
	turnRecord
	seen Set // hidden cards that the player has been shown
	// comings counts the monsters that came to or left the player's field.
	comings      uint8
	SkippedDraws uint8
	upsideDown   bool // the Deck
	top, bottom  stack
}

// turnRecord is what is true of a player only until the turn ends.
type turnRecord struct {
	// done is what the player has done that an oath forbids, and sworn what they have given up.
	done, sworn script.PlayerTraits
	forbidden   Set // cannot be activated
	// extraSummons is the monsters that may take the one additional Normal Summon.
	extraSummons Set
	// allowance is one more than the activations left, or 0 for any number.
	allowance                     uint8
	NormalSummoned, extraSummoned bool
}

// State is a duel between two phases.
type State struct {
	In    [numZones]Set
	Of    [2]Set // by side
	Seats [2]Side

	FaceDown, Defense Set
	// Live is the face-up cards whose Summon or activation has gone through.
	Live Set
	// Fast and slow are the cards in a zone from which they could act; see Facts.
	Fast, slow Set
	memory
	// Placed came to the field, or changed position by hand, this turn.
	Placed Set
	// touched have marks or uses to forget when the turn ends.
	touched                             Set
	Attached, tied, Displaced, blockers Set
	proper, primed, muted               Set
	// awakened is the Gemini monsters that have been Summoned again.
	awakened, renamed    Set
	everHeld, everPlayed Set
	namesUsed            [2]uint64 // as in Matchup.nameBits
	known                [2]recollection
	// early is the slots of the cards that each player held in their first two turns.
	early [2]uint64
	// mixed is the cards that were shown, and then shuffled as they were Set or stacked.
	mixed Set
	// unordered is the monsters that wait for their place in a Graveyard.
	unordered Set

	// The traits that the live cards give, and at least those imposed on either player.
	given                    script.Traits
	decreed, imposedOnEither script.PlayerTraits

	changes            [maxChanges]change
	changed            Set
	delayed            [maxDelayed]Delayed
	numChanges, delays uint8
	awaited            script.Events

	// The random streams: each Deck's, each player's own, and that of coins and dice.
	shuffles, own [2]rng.Stream
	coins         rng.Stream
	clock         uint16
	Turn          uint16
	Phase         Phase
	first, Player rules.Seat
	// decisions counts those of the duel, and earlier those of the turns before this one.
	decisions, earlier uint32
	runs               uint32 // of effects' costs and resolutions
	Over               bool
	result             rules.Result
	ending             rules.Ending

	Cards [numCards]CardState
}

// action is what is true only in the middle of a phase.
type action struct {
	Links, triggers, instants uint8
	// moment advances whenever something happens later than what went before.
	// recent is the events of this moment, which can still be answered.
	moment    uint32
	recent    script.Events
	unsettled bool
	// justActed is whether the last thing to happen gives the turn player priority, under rules that have it.
	justActed bool
	// limbo is the cards whose Summon or activation is in doubt or was negated.
	limbo, Doomed Set
	// shielded is the cards that the next link cannot destroy, and leaving those about to leave the field.
	shielded, leaving Set
	shieldedFrom      uint8 // that link
	hurt              hurt
	Timing            Timing
	deckedOut         [2]bool

	phaseState
	window
	summoning
	Battle
}

// hurt is the last damage that a player took.
type hurt struct {
	victim rules.Seat
	amount int32
}

// Duel is one duel. Its pointers are all to what never changes, so assignment copies it.
type Duel struct {
	M *Matchup
	// Rests says where the duel stops besides at its decisions. It may be changed at any time.
	Rests Rest
	// About is the topic of the decision being made.
	About   Topic
	chooser rules.Seat
	offered uint8
	answer  Choice
	// scripted has even forced decisions asked.
	scripted bool
	watch    func(game.Event)

	action
	agenda
	State

	running running
	picking picking
	Picked  Set
	probe   Frame
	luck    luck
	choices [MaxChoices]Choice
	// subjects is the cards that each of the recent events happened to.
	subjects [script.NumEvents]Set
	// Chain has one frame more than a chain has links, for an effect that applies without one.
	Chain   [maxLinks + 1]Frame
	Waiting [maxWaiting]Frame // triggers
	queue   [maxWaiting]Frame // effects that will apply without a chain
}
