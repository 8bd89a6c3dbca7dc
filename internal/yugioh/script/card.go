// Package script is the language that Yu-Gi-Oh! cards are written in, and the
// cards written in it. docs/yugioh-cards.md is its manual.
//
// A card is a list of effects. An effect says when it can be used, what it
// costs and targets, and then its steps. Steps name cards with a [Selector],
// and numbers with an [Amount]. The engine runs these trees as they are.
package script

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
)

// Card is a card's printed facts and what it does under one rule set.
type Card struct {
	*catalog.Card
	Rules   CardRules
	Effects []*Effect
	Statics []*Static
	// PlayerStatics is its continuous effects on players.
	PlayerStatics []*PlayerStatic
	// SpellCounters is the most Spell Counters that it can hold.
	SpellCounters uint8
	// A Synchro Monster is made of one Tuner and at least LeastNonTuners NonTuners.
	Tuner, NonTuners *Selector
	LeastNonTuners   uint8
	// Materials names a Fusion Monster's materials, and WinsWith the cards
	// that win the duel in a hand with this one.
	Materials, WinsWith []*Selector
	// Tributes restricts what can be Tributed for this card's Tribute Summon.
	Tributes *Selector
	// SummonedBy is the only card whose effect can Special Summon this one.
	SummonedBy *Selector
	// Selectors is every selector above, for the engine to compile.
	Selectors []*Selector
	// Tokens is the Tokens that its steps make.
	Tokens []*Card
}

// Does reports whether any of the card's effects has a step with an op.
func (c *Card) Does(op Op) bool {
	return slices.ContainsFunc(c.Effects, func(e *Effect) bool { return e.Does(op) })
}

// Does reports whether the effect's resolution has a step with an op.
func (e *Effect) Does(op Op) bool {
	for i := range e.Steps {
		if e.Steps[i].Op == op {
			return true
		}
	}
	return false
}

// AsNormal returns the card as it is while it is treated as a Normal Monster.
func (c *Card) AsNormal() *Card {
	printed := *c.Card
	printed.Tags = printed.Tags&^catalog.Effect | catalog.Normal
	return &Card{Card: &printed, Rules: c.Rules}
}

// CardRules is a set of the conditions on a card, which cannot be negated.
type CardRules uint16

// The conditions.
const (
	NoNormalSummon CardRules = 1 << iota
	NoSpecialSummon
	NoSummonFromDeck
	ProperSummonFirst       // can be revived only after its own procedure
	NoTributeFodder         // cannot be Tributed for a Tribute Summon
	OnlyOne                 // a player can control only one
	Remains                 // a Normal Spell that stays on the field
	LeftOut                 // an Extra Deck monster that duels are played without, with a notice
	OnlySet                 // can be Set, but not Normal Summoned
	Unsealed                // its effects reach a Graveyard that is sealed
	LendsCounters           // once a turn, its Spell Counters can pay for another card's effect
	GathersCounters         // takes the Spell Counters of cards that are destroyed
	LosesCounterInstead     // of being destroyed, if its controller likes
	RemainsNegated          // stays for its time even if its effect is negated
	BanishedAsEquipment     // leaves the field by banishing even as an Equip Card
	DestructibleInGraveyard // by the opponent's negating its effect there
)

var cardRuleNames = []string{
	"cannot be normal summoned", "cannot be special summoned", "cannot be special summoned from the deck",
	"must first be summoned properly", "cannot be tributed for a tribute summon", "only one can be controlled",
	"remains on the field", "left out", "can only be set", "reaches sealed graveyards",
	"lends its spell counters", "gathers spell counters", "may lose a counter instead of being destroyed",
	"remains even if negated", "leaves by banishing even as an equip card", "can be destroyed in the graveyard",
}

// Kind says how an effect comes to be used.
type Kind uint8

// The kinds of effect.
const (
	Activation Kind = iota // of the Spell or Trap Card itself
	Ignition
	Quick
	Trigger
	Instant   // applies without a chain
	Procedure // the card's own way to be Special Summoned
	NoTribute // lets the card be Normal Summoned with fewer Tributes
	Delayed   // set up by a Later step; applies without a chain
)

var kindNames = []string{"activate", "ignition", "quick", "trigger", "instantly", "procedure", "without-tributes", "later"}

// Limit says how often an effect can be used.
type Limit uint8

// The limits.
const (
	Unlimited           Limit = iota
	PerTurn                   // for this copy, while it stays face-up
	PerTurnShared             // as PerTurn, together with the card's other shared effects
	PerTurnHere               // for this copy, even if it is turned over
	PerTurnByNameShared       // one of the card's effects, for all copies
	PerTurnByName             // for all copies, even if negated
	OneCardPerTurn            // for all copies, unless the activation is negated
	PerDuelByName
	PerChain
	PerChainByName
	PerBattle
	PerEvent // one of the card's effects for the event that triggered them
	WhileHere
)

var limitNames = []string{
	"", "once per turn", "once per turn shared", "once per turn while here", "once per turn by name shared",
	"once per turn by name", "one card per turn", "once per duel by name",
	"once per chain", "once per chain by name", "once per battle", "once per event", "once while here",
}

// Effect is one effect of a card.
type Effect struct {
	ID    int // unique in its library
	Index uint8
	Kind  Kind
	// Speed is the Spell Speed.
	Speed uint8
	// From is where the card must be. It is 0 where When settles that.
	From Zones
	// When is the events that it answers, and Subject which cards they must happen to.
	When    Events
	Subject *Selector
	// Optional marks a trigger that need not be used, which can miss its
	// timing unless it is also Patient. Mandatory marks a Quick Effect that must.
	Optional, Patient, Mandatory bool
	WhileSet                     bool // used while face-down
	// InDamageStep marks a fast effect that can be used there, and EitherPlayer one that the opponent can use too.
	InDamageStep, EitherPlayer bool
	// Repeatable marks a phase's trigger that is not spent by being used.
	Repeatable bool
	// PastHandLimit marks an optional trigger for after the discard for the hand limit, where no other can be used.
	PastHandLimit bool
	// AnswersLate marks a mandatory Quick Effect that also applies, without a chain, as the link is about to resolve.
	AnswersLate bool
	// EvenIfNegated marks an upkeep, which applies without a chain and is no effect.
	EvenIfNegated bool
	// A NoTribute effect takes Tributes all the same, and if MaySet it can be used to Set the monster.
	Tributes uint8
	MaySet   bool
	Limit    Limit
	If       []Condition
	// Oath is what the player gives up for the whole turn by activating it.
	Oath PlayerTraits
	// Costs are paid, and targets chosen, on activation. Steps are the resolution.
	Costs, Steps []Step
	// BindsFrom, unless 0, is the first of the steps that are a condition, and apply even if the effect is negated.
	BindsFrom uint8
	// Positions is those that a Procedure may Summon in.
	Positions Positions
	// Summons is set if it can Special Summon, and SpendsItself if a cost takes its own card away.
	Summons, SpendsItself bool

	// A Delayed effect waits for the Nth event, or Repeats on each, and ends
	// after Lasts. It knows the cards that it Keeps as its targets.
	Nth     uint8
	Repeats bool
	Lasts   Duration
	Keeps   *Selector
}

// Duration says how long something lasts.
type Duration uint8

// The durations.
const (
	Forever Duration = iota
	ThisBattle
	ThisPhase
	ThisTurn
	ThroughNextTurn
	ThroughTheirThirdTurn
)

var durationNames = []string{"forever", "this-battle", "this-phase", "this-turn", "through-next-turn", "through-their-third-turn"}

// Static is a continuous effect that gives a trait to cards.
type Static struct {
	If     []Condition
	Trait  Trait
	Cards  *Selector
	Amount Amount
}

// PlayerStatic is a continuous effect that gives a trait to players.
type PlayerStatic struct {
	If     []Condition
	Trait  PlayerTrait
	Player Actor
}
