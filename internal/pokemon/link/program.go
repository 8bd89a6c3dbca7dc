// Package link turns the cards of two decks into one Program: every filter
// becomes a mask over the 120 slots, every statement knows the next, and every
// standing rule is indexed by the moment at which the game asks for it.
package link

import "github.com/tcgsim/tcgsim/internal/pokemon/effect"

// Era is a rule set.
type Era uint8

// The eras, from the oldest.
const (
	XY Era = iota
	SM
	SWSH
	SV
)

// EraNames gives each era's name.
var EraNames = [...]string{"xy", "sm", "swsh", "sv"}

// Zone is a set of cards that the game keeps. The first few are places, of
// which every card is in exactly one.
type Zone uint8

// The zones.
const (
	Deck Zone = iota
	Hand
	Prizes
	Discard
	InPlay // the top cards of Pokémon
	Beneath
	Attached
	Stadium
	Playing // a Trainer whose effect is under way
	Places

	Anywhere Zone = iota - 1
	Active
	Bench
	Damaged
	Lost         // Knocked Out during the last turn, which was the opponent's
	LostToDamage // the same, by an attack's damage
	FaceUp       // Prize cards

	// These are emptied as each turn begins.
	Played
	New
	Evolved
	Promoted
	Healed

	// The registers, in the order of effect.Register.
	Them
	Seen
	X
	Y
	Z
	Zones
)

// PC is a statement's index in Program.Statements; 0 is the end of an effect.
type PC uint16

// The ops that only linking makes.
const (
	// Hit does an attack's own damage to the Defending Pokémon.
	Hit effect.Op = effect.EndOfOps + iota
	// EndBlock closes the loop or change of player that is its Subject.
	EndBlock
)

// Node is an effect.Node linked to a matchup. Every set is an AllOf: the cards
// in Mask and Zone that pass its Terms.
type Node struct {
	Op   effect.Op
	Zone Zone
	// Narrow marks a set that asks for a kind of card, not for any.
	Narrow bool
	// ByUnits marks attached Energy that counts as what it provides.
	ByUnits bool
	// Late marks a phrase that depends on what the effect has done so far.
	Late bool
	// Searches marks a set that is found by searching a deck. N says whose, as it does for other zones.
	Searches bool
	// GuardFollows marks a statement with a require or a cost after it in its block.
	GuardFollows bool
	// Tosses marks a statement that flips coins.
	Tosses bool
	// EachRound marks one that is a whole loop's body, and turns on a single coin.
	EachRound bool
	// Declinable marks a pick of one card of a kind from the player's own hand, which nobody can check.
	Declinable bool
	// AfterHit marks a statement that picks cards in play before an attack's damage, but acts on them after it.
	AfterHit bool
	// FromPrizes marks a Prize card's move of itself, which comes before it reaches the hand.
	FromPrizes bool
	// NeedsDeck marks the discard of a hand that only makes way for a draw.
	NeedsDeck bool
	// Sought, for a search by name, says what it looks for. It is nil where public cards can never rule that out.
	Sought *Sought
	// Errand is nil unless the statement is one.
	Errand *Errand
	// Clause, unless it is nil, says the same as a condition, or whether a cost can be paid.
	Clause *Clause
	// Held, for a condition that only asks what the card's own Pokémon holds, is the Mask of those cards.
	Held *[2]Cards
	// N is as in effect.Node, but an attack's name becomes its AttackName, and
	// types their effect.Types.
	N int
	// Mask holds the cards that may pass, by the seat of the effect's player.
	Mask  [2]Cards
	Terms []*Node
	// Tests holds those of a set's Terms that a card in its Zone can fail.
	Tests []*Node

	Subject, Object, Filter, Amount, Second, Cond *Node

	PC, Next   PC
	Body, Else []*Node
	// Use is the first statement that acts on what a Choose or ForEach picks.
	Use *Node
	// Rules are those that a Lasting statement starts.
	Rules []*Rule
	// Printed, for a test of a printed fact, holds the cards that pass as
	// printed, AsPokemon those that pass while in play, and Unsure those for
	// which the game must be asked.
	Printed, AsPokemon, Unsure Cards
	Source                     *effect.Node
}

// Rule is a standing rule, trigger or "use", with what its card says around it.
type Rule struct {
	*Node
	ID RuleID
	// Sources are the cards that have the rule; none for a lasting one.
	Sources Cards
	Conds   []*Node
	// Ability is the name of the Ability that it is part of, if any.
	Ability   string
	InAbility bool
	// About holds the cards that it could ever apply to.
	About Cards
	// OwnOnly marks a rule about the Pokémon that its card is part of, and JustSelf one that asks no more of it.
	OwnOnly, JustSelf bool
	// Lockable holds the cards with an Ability that the rule can remove.
	Lockable Cards
	Limit    effect.Limit
	// Group holds the cards that share a limit by name or per game.
	Group               Cards
	NoStacking, IsSpent bool
	// Shieldable marks a Stadium's rule for a Pokémon, in a matchup where a rule can prevent its effect.
	Shieldable bool
	// Sticks, in a lasting rule, is the set of Pokémon that it attaches to.
	Sticks *Node
	// Anchored marks a lasting rule that needs its own Pokémon to be Active, and so ends when that leaves.
	Anchored bool
	// stated is set if the card gives the limit.
	stated bool
}

// RuleID is a rule's index in Program.Rules.
type RuleID uint16

// AttackName is the same for attacks of one name; 0 is no attack.
type AttackName uint16

// Attack is a printed attack.
type Attack struct {
	*effect.Attack
	NameID AttackName
	Body   []*Node
	// Requires are the conditions for using it.
	Requires []*Node
	Price    Price
	// Offers are the other prices that its own text names. They hold for whichever Pokémon uses it.
	Offers []*Rule
	// Tally is the cost too, if it is Tallied.
	Tally   Tally
	Tallied bool
	// Copies marks an attack that uses another; Early one allowed on the first turn.
	Copies, Early, GX bool
	// OnlyCopies marks one that Copies, and has no action of its own.
	OnlyCopies bool
	// FromBench marks one that its Pokémon can use while Benched.
	FromBench bool
}

// Price is a cost arranged for checking.
type Price struct {
	Total int
	// Kinds is the number of types other than Colorless, which Type and Count list.
	Kinds int
	Type  [effect.ColorlessIndex]uint8
	Count [effect.ColorlessIndex]uint8
}

// PriceOf arranges a cost.
func PriceOf(cost effect.Cost) Price {
	p := Price{Total: cost.Total()}
	for t, n := range cost[:effect.ColorlessIndex] {
		if n > 0 {
			p.Type[p.Kinds], p.Count[p.Kinds] = uint8(t), n
			p.Kinds++
		}
	}
	return p
}

// Verb is how a card is played from the hand.
type Verb uint8

// The verbs.
const (
	Aimed Verb = iota // at a Pokémon
	Placed
	Resolved
)

// Def is what the copies of one card share.
type Def struct {
	// Copies holds both seats' copies, and Namesakes every card of the name.
	Copies, Namesakes Cards
	// Rivals, for a Radiant Pokémon or an ACE SPEC, holds all of that kind: a deck may have only one.
	Rivals Cards
	// From holds the Pokémon that it evolves from, Into the cards that evolve
	// from it, and Grandchildren the Stage 2 cards of a Basic's line.
	From, Into, Grandchildren Cards
	Verb                      Verb
	// Rank orders the cards of one Pokémon, from its Basic up.
	Rank   int
	Prizes int
	// Cheapest is the least Energy that one of its attacks costs.
	Cheapest int
	// Plain marks a Pokémon whose attacks are its own and have their Costs. Conditional has a bit for each that asks for more.
	Plain       bool
	Conditional uint8
	Costs       [effect.MaxAttacks]Tally
	// Early marks a Supporter allowed on the first turn.
	Early bool
	// Mutes, for a card whose one rule simply takes the Abilities of some cards, holds those. None of them has a lock.
	Mutes Cards
	// Widens, for a Stadium that simply lets a Bench hold more, is when it does. BenchHolds is then how many.
	Widens     *Clause
	BenchHolds int
	// PlayGate and UseGate are those of Play and of Use.
	PlayGate, UseGate Gate
	Play              []*Node
	Use               *Rule
	Attacks           []*Attack
	// Rules holds its standing rules and triggers, but for Provides and OnlyOn.
	Rules    []*Rule
	Provides []*Rule
	OnlyOn   *Node
	// OnlyOver holds the Stadiums that this one must replace, if it is choosy.
	OnlyOver *Node
	*effect.Card
}

// LockBits has the bit of each op that switches rules off, modulo 64.
const LockBits = 1<<(effect.NoAbilities&63) | 1<<(effect.NoSacrificeAbilities&63) | 1<<(effect.NoEffect&63)

// Blocking lists the rules that leave a Trainer or Ability usable, but may keep it from doing anything.
var Blocking = [...]effect.Op{
	effect.PreventTrainerEffects, effect.PreventAbilityEffects, effect.PreventStadiumEffects,
	effect.CannotHeal, effect.CannotReturn, effect.CannotDiscard,
}

// Hook is the rules of one op.
type Hook struct {
	// Sources holds the cards with such a rule, and Others those with one that is not OwnOnly.
	Sources, Others Cards
	// About holds the cards that any of them could ever apply to.
	About Cards
	Rules []*Rule
}

// Family is the rules of several ops: the cards that have one, and the ops' bits, modulo 64.
type Family struct {
	// OwnSources holds those whose rule is about the Pokémon that they are part of.
	Sources, OwnSources Cards
	Bits                uint64
}

// Program is two decks' cards, linked. Games only read it.
type Program struct {
	Era Era
	// Masks of the kinds of card that the rules name.
	Basics, Openers, Evolutions, Fossils, Items, Tools, Supporters, Stadiums Cards
	Pokemon, Energy, SpecialEnergy, Tera, Breaks, Restricted                 Cards
	// UsedFrom holds the cards with a "use", by where they must be.
	UsedFrom [effect.UsedInDiscard + 1]Cards
	// Unplayable cards enter play only by an effect; Grounded ones stay in the discard pile.
	Unplayable, Grounded Cards
	// BenchOpeners holds the Openers that may start on the Bench too, and BenchAttackers the Pokémon with an attack FromBench.
	BenchOpeners, BenchAttackers Cards
	// NotesTools is set if a card asks which Pokémon were given a Tool this turn.
	NotesTools bool
	// Successors holds the Stadiums with an OnlyOver. Of a Stadium in halves, the left one has the rules.
	Successors, LeftHalves, RightHalves Cards
	BasicEnergyOf                       [effect.TypeCount]Cards
	// Locks is set if any rule switches others off, and Restless if any can
	// make a position illegal by starting or ending.
	Locks, Restless bool
	// Blocks is set if any rule is one of Blocking.
	Blocks bool
	// Hasty is set if any rule lets Pokémon evolve early, and Repriced if any changes an attack's cost.
	Hasty, Repriced bool
	// LockSources holds the cards with a lock, and Shared those with a limit for all copies.
	LockSources, Shared Cards
	// Lockers holds the LockSources that have something to lock, and Muters the cards whose Def has Mutes.
	Lockers, Muters Cards
	// SteadyLocks is set if what is locked goes only by which Pokémon and Stadium are in play.
	SteadyLocks bool

	// Repricers holds the cards with a rule that changes what any attack costs, and OwnRepricers those that affect only their own Pokémon.
	Repricers, OwnRepricers Cards
	// Scattered holds the cards whose copies are not in neighbouring slots.
	Scattered, runStarts, runEnds Cards
	// FromHand holds the cards that a move of the turn can play.
	FromHand Cards
	// Resolved and Placed hold the cards with that Verb.
	Resolved, Placed Cards
	// UsedStadiums holds the Stadiums with a "use".
	UsedStadiums Cards
	// Tardy cards cannot be played on the first turn.
	Tardy Cards
	// These rules can change what attacks cost, which may be used, what retreating costs, and what
	// may evolve. ActiveRules has the first three. None has those that a Sieve is Freeing with.
	PriceRules, AttackRules, RetreatRules, EvolutionRules, ActiveRules Family
	// HandRules can bar cards in the hand, or change the size of a Bench. HasteRules let Pokémon evolve early.
	HandRules, HasteRules Family
	// LimitRules can put a position over a limit other than a Bench's, which is never below LeastBench.
	LimitRules Family
	LeastBench int
	// PlainTools go on any Pokémon that has no Tool, and on no other.
	PlainTools Cards
	// MostHPLost is the most that rules can take off a Pokémon's HP.
	MostHPLost int
	Sieves     [2]*Sieve
	// Uses says, by op less effect.FirstRule, whether any card has such a rule, lasting or not.
	Uses [effect.EndOfOps - effect.FirstRule]bool

	// Defs is indexed by Card; unused slots hold a blank.
	Defs       [256]*Def
	Hooks      [effect.EndOfOps - effect.FirstRule]Hook
	Statements []*Node
	Rules      []*Rule
	// Kinds lists each Def once.
	Kinds []*Def
}

// Hook returns the rules of an op.
func (p *Program) Hook(op effect.Op) *Hook { return &p.Hooks[op-effect.FirstRule] }
