package script

// Event is something that happens in a duel, which effects can answer.
type Event uint8

// Events that happen to cards, and then those of the turn.
const (
	BeingSummoned Event = iota
	Summoned
	NormalSummoned
	TributeSummoned
	FlipSummoned
	SpecialSummoned
	ProperlySummoned // by its own procedure, or Fusion Summoned
	Flipped
	TurnedToDefense // from Attack Position, and still face-up
	Destroyed       // on the field; heard just before it leaves
	LeavesField
	Sent // to the Graveyard, as in the eight that follow
	SentFromField
	SentFromHand
	DestroyedByBattle
	DestroyedByEffect
	DestroyedOnField
	DestroyedAtHome     // on its owner's field
	DestroyedByOpponent // on its owner's field, by the other player's effect
	LostToOpponent      // the same, or in the hand, or as its Summon is negated
	Defeated            // destroyed by battle, wherever it went
	Banished
	Drawn
	NormallyDrawn
	AddedToHand     // in any way
	Fetched         // added to the hand, except by drawing
	Activated       // a Spell or Trap Card
	EffectActivated // any other link of a chain
	Resolved
	Targeted // by an effect that has just resolved, or by a card that stays attached to it
	Attacks
	AttacksInReplay // where that is no new attack
	StartsDamageStep
	BeforeCalculation
	EntersCalculation
	InflictsBattleDamage
	InflictsEffectDamage
	Battled // after damage calculation
	DestroysByBattle
	EndsDamageStep

	DamageCalculation
	BattleDamage // is taken, even if no monster inflicts it
	TurnBegins
	DrawPhaseBegins
	BeforeDraw
	Standby
	BattlePhaseEnds
	EndPhase
	TurnEnds
	NumEvents
)

var eventNames = []string{
	"being-summoned", "summoned", "normal-summoned", "tribute-summoned", "flip-summoned", "special-summoned",
	"properly-summoned", "flipped", "turned-to-defense", "destroyed", "leaves-field", "sent", "sent-from-field",
	"sent-from-hand", "destroyed-by-battle", "destroyed-by-effect", "destroyed-on-field", "destroyed-at-home", "destroyed-by-opponent",
	"lost-to-opponent", "defeated",
	"banished", "drawn", "normally-drawn", "added-to-hand", "fetched", "activated", "effect-activated", "resolved",
	"targeted", "attacks", "attacks-in-replay",
	"starts-damage-step", "before-calculation", "enters-calculation", "inflicts-battle-damage",
	"inflicts-effect-damage", "battled", "destroys-by-battle", "ends-damage-step",
	"damage-calculation", "battle-damage", "turn-begins", "draw-phase-begins", "before-draw", "standby",
	"battle-phase-ends", "end-phase", "turn-ends",
}

// Events is a set of events.
type Events uint64

// Has reports whether e is in the set.
func (s Events) Has(e Event) bool { return s>>e&1 != 0 }

const (
	// Links is the events of a link's being added to a chain.
	Links Events = 1<<Activated | 1<<EffectActivated
	// Answerable is the events that an activation or a Quick Effect can respond to.
	Answerable Events = Links | 1<<BeingSummoned | 1<<Summoned | 1<<NormalSummoned | 1<<FlipSummoned |
		1<<SpecialSummoned | 1<<NormallyDrawn | 1<<Attacks | 1<<DamageCalculation | 1<<InflictsBattleDamage | 1<<BattleDamage
)
