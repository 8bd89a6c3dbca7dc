package script

// PlayerTrait is something that is true of a player while an effect lasts.
type PlayerTrait uint8

// The traits of players. Those up to CannotBattle can be an effect's oath.
const (
	CannotNormalSummon PlayerTrait = iota
	CannotFlipSummon
	CannotSpecialSummon
	CannotBattle // has no Battle Phase
	CannotDeclareAttack
	NoDirectAttacks
	AttacksWithOne // only with the monster marked Champion
	CannotActivateMonsters
	CannotActivateCards // Spells and Traps
	CannotActivateTraps
	CannotUseCards // the effects of Spells and Traps, wherever they are
	CannotUseTraps // the effects of those that are face-up
	CannotSetCards // Spells and Traps
	CannotSetMonsters
	CannotDraw
	CannotBanishFromGraveyard
	TakesNoDamage
	TakesNoBattleDamage
	ReflectsBattleDamage
	KeepsMonstersInBattle
	MayDrawTwo
	BanishesInstead // of sending cards to the Graveyard
	TrapsNegated
	GraveyardTargetsNegated // an effect that targets a card there is negated
	GraveyardSealed         // an effect that would move a card from there is negated
	GraveyardGuarded        // the same, but a card may move itself
	DeckFaceUp
	ShowsDraws
	NumPlayerTraits
)

var playerTraitNames = []string{
	"cannot-normal-summon", "cannot-flip-summon", "cannot-special-summon", "cannot-battle", "cannot-declare-attack",
	"no-direct-attacks", "attack-with-one", "cannot-activate-monsters", "cannot-activate-cards", "cannot-activate-traps",
	"cannot-use-cards", "cannot-use-traps", "cannot-set-cards", "cannot-set-monsters", "cannot-draw",
	"cannot-banish-from-graveyard", "take-no-damage", "take-no-battle-damage", "reflect-battle-damage",
	"keep-monsters-in-battle", "may-draw-two", "banish-instead", "traps-negated", "graveyard-targets-negated",
	"graveyard-sealed", "graveyard-guarded", "deck-face-up", "show-draws",
}

// PlayerTraits is a set of the traits of players.
type PlayerTraits uint32

// Has reports whether t is in the set.
func (s PlayerTraits) Has(t PlayerTrait) bool { return s>>t&1 != 0 }

// Trait is something that is true of a card while a continuous effect lasts.
type Trait uint8

// The traits of cards. Those up to HasDEF have an amount.
const (
	GainsATK Trait = iota
	GainsDEF
	HasATK // in place of the printed one
	HasDEF
	CannotAttack
	CannotBeginAttack // but one that it has declared goes on
	CannotAttackDirectly
	CannotBeAttacked
	CannotChangePosition
	CannotBeSummoned
	CannotBeTuned // used for a Synchro Summon
	ControlLocked
	ForcedToDefend
	ForcedToAttack // is put in Attack Position
	MustAttack
	Collapses // is destroyed
	Pierces
	AttacksDirectly
	AttacksAll
	AttacksTwice
	SurvivesBattle
	SurvivesFirstBattle // one of the cards does, each turn
	SurvivesEffects
	LosesEquipmentInstead
	LeavesByBanishing
	BanishesVictims
	SparesYou // its controller takes no battle damage from its battles
	SparesThem
	Untargetable // by the opponent of the card that says so
	IgnoresTheirSpells
	IgnoresSpells
	IgnoresOtherCards
	NegatesTargetingSpells
	NegatesTargetingTraps
	ShedsSpells // destroys those that stay attached to it
	ShedsTraps
	Negated
	ActivationsNegated // its continuous effects still apply
	Stolen
	NumTraits
)

var traitNames = []string{
	"gains-atk", "gains-def", "has-atk", "has-def", "cannot-attack", "cannot-begin-attack", "cannot-attack-directly",
	"cannot-be-attacked", "cannot-change-position", "cannot-be-summoned", "cannot-be-tuned", "control-locked", "forced-to-defend",
	"forced-to-attack", "must-attack", "collapses", "pierces", "attacks-directly", "attacks-all", "attacks-twice",
	"survives-battle", "survives-first-battle", "survives-effects", "loses-equipment-instead", "leaves-by-banishing",
	"banishes-victims", "spares-you", "spares-them", "untargetable", "ignores-their-spells", "ignores-spells",
	"ignores-other-cards", "negates-targeting-spells", "negates-targeting-traps", "sheds-spells", "sheds-traps",
	"negated", "activations-negated", "stolen",
}

// Traits is a set of the traits of cards.
type Traits uint64

// Has reports whether t is in the set.
func (s Traits) Has(t Trait) bool { return s>>t&1 != 0 }

// Immunities is the traits that keep effects off a card. A card can give them only to itself.
const Immunities Traits = 1<<IgnoresTheirSpells | 1<<IgnoresSpells | 1<<IgnoresOtherCards

// Marks is a set of things remembered about a card until it moves.
type Marks uint32

// The marks. Those before BanishedOnLeaving end with the turn.
const (
	WasNormalSummoned Marks = 1 << iota
	Risen                   // Normal Summoned or flipped face-up
	Arrived                 // Normal or Special Summoned
	Attacked                // declared an attack
	Fought                  // took part in damage calculation
	Victorious              // destroyed a monster by battle
	Grounded                // cannot attack
	AttacksAgain
	Champion // see AttacksWithOne
	Borrowed // controlled until the End Phase
	Bound    // cannot attack or be Tributed
	Pinned   // cannot change position
	Offered  // the other player may Tribute it
	Owed     // the other player must, if they Tribute any
	Ready    // can be activated though it was Set this turn
	Hushed   // negated for this turn only
	Tired    // has had its one use this turn

	BanishedOnLeaving
	WasSpecialSummoned
	Heralded // Summoned in the way that its own effects ask for
	Wedged
	Stuck       // cannot change position
	WasEquipped // came from a Spell & Trap Zone
	WasNegated
	Worn  // has saved a monster from a battle
	Grown // has had its turn to level up

	// LastingMarks is those that outlive the turn.
	LastingMarks = ^(BanishedOnLeaving - 1)
)

var markNames = []string{
	"was-normal-summoned", "risen", "arrived", "attacked", "fought", "victorious", "grounded", "attacks-again",
	"champion", "borrowed", "bound", "pinned", "offered", "owed", "ready", "hushed", "tired",
	"banished-on-leaving", "was-special-summoned", "heralded", "wedged", "stuck", "was-equipped", "was-negated", "worn", "grown",
}
