package script

// Op is what a step does.
type Op uint8

// The ops. Those before Draw act on cards, and leave them as "it". Those from Destroy to PutOnBottom move them.
const (
	Target Op = iota
	Choose
	Keep
	Destroy
	DestroyAndBanish
	Banish
	BanishFaceDown
	Send
	Discard
	Tribute
	AddToHand
	Shuffle
	PutOnTop
	PutOnBottom
	StackAtRandom
	Excavate
	ExcavateUntil
	Peek
	Reveal
	Look
	Summon
	MakeTokens
	SetCard
	ActivateField
	FlipDown
	FlipUp
	FlipUpQuietly
	ToAttack
	ToDefense
	SwitchPosition
	Borrow
	Swap
	Attach
	Tie
	Absorb
	EquipThis
	Mark
	Unmark
	Prime
	Unprime
	Mute
	Forbid
	Shield
	TakeName
	AllowSummon
	PlaceCounters
	RemoveCounters
	Boost
	BoostDEF
	SetATK
	SetDEF
	SetOriginalATK
	SetOriginalDEF
	BoostCalculation
	BoostCalculationDEF
	Quiz
	FusionSummon
	SynchroMaterials

	Draw
	Take
	Gain
	Pay
	Lose
	SwapLP
	Win
	Note
	Remember
	AddCounter
	Toss
	RollOff
	ChooseNumber
	DeclareType
	DeclareLevel
	DeclareKind
	DeclareName
	BlockZones
	Impose
	SkipDrawPhases
	GiveUpDraw
	AllowActivations
	ShowDeck // to the opponent, and shuffle it
	CopyAnswered
	NegateActivation
	NegateEffect
	NegateSummon
	NegateAttack
	EndBattlePhase
	EndTurn
	Later

	// These steer, and leave the last result alone.
	If
	Either
	Jump
)

// Moves reports whether the op takes cards to a place off the field.
func (o Op) Moves() bool { return o >= Destroy && o <= PutOnBottom }

// Destroys reports whether the op destroys cards.
func (o Op) Destroys() bool { return o == Destroy || o == DestroyAndBanish }

// Summons reports whether the op Special Summons monsters.
func (o Op) Summons() bool { return o == Summon || o == MakeTokens || o == FusionSummon }

// OnCards reports whether the op acts on cards.
func (o Op) OnCards() bool { return o < Draw }

// verbs gives each op's word and operands: c for cards, n for an amount, m for
// marks, p for positions, k for a Token, t for traits and a duration,
// d for a duration that is otherwise the turn, D for one that is otherwise for ever, and f for the kind of a Fusion Summon.
var verbs = [...]struct{ word, operands string }{
	Target: {"target", "c"}, Choose: {"choose", "c"}, Destroy: {"destroy", "c"},
	DestroyAndBanish: {"destroy-and-banish", "c"}, Banish: {"banish", "c"}, BanishFaceDown: {"banish-face-down", "c"},
	Send: {"send", "c"}, Discard: {"discard", "c"}, Tribute: {"tribute", "c"}, AddToHand: {"to-hand", "c"},
	Shuffle: {"shuffle", "c"}, PutOnTop: {"to-top", "c"}, PutOnBottom: {"to-bottom", "c"},
	StackAtRandom: {"stack-at-random", "c"}, Excavate: {"excavate", "c"}, ExcavateUntil: {"excavate-until", "c"},
	Peek: {"peek", "c"}, Reveal: {"reveal", "c"}, Look: {"look", "c"}, Summon: {"summon", "cp"}, SetCard: {"set", "c"},
	ActivateField: {"activate-field", "c"}, FlipDown: {"flip-down", "c"}, FlipUp: {"flip-up", "c"},
	FlipUpQuietly: {"flip-up-quietly", "c"}, ToAttack: {"to-attack", "c"}, ToDefense: {"to-defense", "c"},
	Borrow: {"borrow", "c"}, Attach: {"attach", "c"}, Absorb: {"absorb", "c"}, Mark: {"mark", "cm"},
	Prime: {"prime", "c"}, Mute: {"mute", "cD"}, Forbid: {"forbid", "c"}, Boost: {"boost", "cnd"},
	BoostCalculation: {"boost-calculation", "cn"}, Quiz: {"quiz", "c"}, FusionSummon: {"fusion-summon", "cf"},
	SynchroMaterials: {"synchro-materials", "c"}, Keep: {"keep", "c"}, SwitchPosition: {"switch", "c"},
	Swap: {"swap", "c"}, Tie: {"tie", "c"}, EquipThis: {"equip-this-to", "c"}, Unmark: {"unmark", "cm"},
	Shield: {"shield", "c"}, TakeName: {"take-name", "c"}, AllowSummon: {"allow-summon", "c"},
	PlaceCounters: {"place-counters", "cn"}, BoostDEF: {"boost-def", "cnd"}, SetATK: {"set-atk", "cnd"},
	SetDEF: {"set-def", "cnd"}, SetOriginalATK: {"set-original-atk", "cn"}, SetOriginalDEF: {"set-original-def", "cn"},
	SwapLP: {"swap-lp", ""}, Win: {"win", ""}, Remember: {"remember", "n"}, ChooseNumber: {"choose-number", "n"},
	DeclareLevel: {"declare-level", ""}, DeclareKind: {"declare-kind", ""}, DeclareName: {"declare-name", ""},
	CopyAnswered: {"copy-answered", ""}, Unprime: {"unprime", "c"}, BoostCalculationDEF: {"boost-calculation-def", "cn"},
	Draw: {"draw", "n"}, Take: {"take", "n"}, Gain: {"gain", "n"}, Pay: {"pay", "n"}, Lose: {"lose", "n"},
	Note: {"note", "n"}, AddCounter: {"add-counter-up-to", "n"}, RemoveCounters: {"remove-counters", "n"},
	Toss: {"toss", "n"}, RollOff: {"roll-off", ""}, DeclareType: {"declare-type", ""}, MakeTokens: {"receive", "knp"},
	BlockZones: {"block-zones", "n"}, Impose: {"now", "t"}, SkipDrawPhases: {"skip-draw-phases", "n"},
	GiveUpDraw: {"give-up-draw", ""}, AllowActivations: {"allow-activations", "n"}, ShowDeck: {"show-deck", ""},
	NegateActivation: {"negate-activation", ""}, NegateEffect: {"negate-effect", ""}, NegateSummon: {"negate-summon", ""},
	NegateAttack: {"negate-attack", ""}, EndBattlePhase: {"end-battle-phase", ""}, EndTurn: {"end-turn", ""},
}

// Joint is how a step follows the one before, as in problem-solving card text.
type Joint uint8

// The joints.
const (
	Also  Joint = iota // whatever became of the last step
	So                 // only if it did something; at the same time
	Then               // only if it did something; afterwards
	After              // whatever became of it; afterwards
)

// NeedsLast reports whether a step is carried out only if the last one did something.
func (j Joint) NeedsLast() bool { return j == So || j == Then }

// IsLater reports whether a step happens after the last one, and not with it.
func (j Joint) IsLater() bool { return j >= Then }

// Actor is who carries out a step, or has a trait.
type Actor uint8

// The actors. For Both, the turn player goes first, and "your" means each one's own.
const (
	You Actor = iota
	They
	Both
	TurnPlayer
)

var actorNames = []string{"you", "they", "both", "turn-player"}

// Pick says which of the cards that a selector matches a step acts on.
type Pick uint8

// The picks.
const (
	Every     Pick = iota
	Chosen         // Min to Max of them
	Different      // as Chosen, all with different names
	AsMany         // chosen, as many as the last result
	Random
	Top // of the Deck
)

// Positions is a set of battle positions.
type Positions uint8

// The positions.
const (
	InAttack Positions = 1 << iota
	InDefense
	InFaceDown
)

var positionNames = []string{"attack-position", "defense-position", "face-down"}

// AsNoted stands for the number that was noted, as a step's Min or Max.
const AsNoted = 255

// Step is one line of a cost or a resolution.
type Step struct {
	Op    Op
	Joint Joint
	Actor Actor
	May   bool
	// IsCost is set if it is carried out on activation.
	IsCost bool

	Cards    *Selector
	Pick     Pick
	Min, Max uint8

	Amount    Amount
	Positions Positions
	Marks     Marks
	Traits    PlayerTraits
	Lasts     Duration
	Token     *Card
	Later     *Effect
	// Makes, if set, limits what a Fusion Summon makes. Banishes has its materials banished.
	Makes    *Selector
	Banishes bool

	// Dependent is set if what it does cannot be known until earlier steps have been carried out.
	Dependent bool
	// Serves is, for a target, the step that must be able to work on it.
	Serves *Step

	// If goes to Else unless its conditions hold; Either if the player says
	// so; Jump always.
	If   []Condition
	Else uint8
}
