package player

// Prices are in points, for the player who is choosing; aCard is the unit. These were tuned together by self-play,
// most of it in mirrors of the bundled decks. A burner is a deck that wins by effect damage, and a collector one that wins by its hand.

// What cards are worth.
const (
	hiddenCard        = 1220
	hiddenMonsterMore = 180
	unplayedSpell     = 780  // or Trap, before what it does
	eachDraw          = 350  // that a Spell or Trap makes
	heldBurn          = 340  // more for one that does damage at any time
	heldSkip          = 520  // less for one that skips Draw Phases
	idleShield        = 410  // less for a defence against an opponent who does not attack
	lastingCard       = 1330 // a Spell or Trap whose continuous effects apply
	heldMonster       = 510  // before its points and effects
	heldTribute       = 410  // less for one that needs Tributes
	bareMonster       = 260  // on the field, before its points and effects
	pointsTenths      = 7    // of its ATK
	eachEffect        = 120  // of a monster, up to two
	stopsAttacks      = 270  // more for one that keeps monsters from attacking
	unflipped         = 1360 // a monster whose flip is still to come
	aToken            = 290
	recruiterTenths   = 2   // of its worth is lost with a monster that calls another
	floaterTenths     = 3   // and with one that returns a card
	gladDiscard       = 710 // less is lost with a card that works from the Graveyard
	countedMonster    = 590 // what a burner gains from each monster of the opponent's
	countedToken      = 390
	theirDraw         = 840
	collectorDraw     = 320 // more for a collector's draw
	skippedDraw       = 810
)

// What Life Points are worth, per thousand.
const (
	scarceLife     = 960 // more for the last ones
	fighterDamage  = 40
	burnDamage     = 470
	ownDamage      = 60
	racingDamage   = 420 // more for one's own against a burner
	idleLifeTenths = 5   // of that, where the other deck is a collector
	healingTenths  = 6   // of that, for those that are gained
)

// Summons and positions.
const (
	tributeSummonTenths = 2  // of the monster's worth
	attackTenths        = 12 // of the attack that a Summon makes possible
	flipAttackTenths    = 5  // and that a Flip Summon does
	overextension       = 440
	feedsBurn           = 540 // a burner's monster, against another burner
	setMonster          = 90
	loneDefender        = -40 // a Set monster with no other beside it
	setToFlip           = 560
	flipForgone         = 670 // by Summoning such a monster face-up
	setToLast           = 240 // a monster that survives or replaces itself
	setTooSoon          = 440 // one that works only face-up
	idleSummon          = 340 // a Special Summon with nothing to do
	defendsBelow        = 940 // ATK
	leftExposed         = 210 // in Attack Position against a stronger monster
	leftOpen            = 130 // by a Spirit with no other monster beside it
)

// Battles and effects.
const (
	typicalDEF      = 1320 // half of all Set monsters are taken to exceed it
	blindAttack     = 330  // the risk of attacking one
	reflected       = 50   // in a thousand, that a burner's Set card turns an attack back
	finishingAttack = 1450 // the one that makes the turn's attacks enough to win
	openingTenths   = 5    // of the damage that clearing their field lets through
	mostForOpening  = 2890
	blockingToken   = 130
	spareToken      = 110 // made when the card would otherwise go to waste
	fodderToken     = 210 // made to be Tributed for a Spell in the hand
	flipAgain       = 520
	ownFlipDown     = 290
	leastToSteal    = 910
	stealTenths     = 16 // of the monster's worth
	absorbTenths    = 15
)

// What a Spell or Trap is worth kept for a better time.
const (
	usualReserve       = 850
	slowReserve        = 760 // a Spell of Speed 1
	counterReserve     = 460
	ambushReserve      = 770 // a Trap that answers an attack or a Summon
	ambushSweepMore    = 900 // if it takes all their monsters
	backrowReserve     = 740 // a card that removes Spells and Traps
	stormMore          = 90  // if it takes them all
	idleBackrowReserve = 760 // the same card, in a deck that does not fight
	sweepMore          = 110
	upgradeReserve     = 990  // a Spell that Tributes one monster for another
	chainReserve       = 530  // a card that does more as a later link
	burnReserve        = 1470 // a burner's damage
	burnerToolReserve  = 90   // its cards that cost nothing and are no defence
	burnerReserve      = 560  // its others
	collectorReserve   = 640
	patience           = 67 // turns, over which a reserve would fall to nothing
)
