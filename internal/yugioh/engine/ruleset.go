package engine

import (
	"fmt"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// RuleSet names the rules and card texts that a duel is played under.
type RuleSet string

// The rule sets.
const (
	OCG    RuleSet = "ocg"    // today's
	Goat   RuleSet = "goat"   // those of April 2005
	Edison RuleSet = "edison" // those of March 2010
)

// Check refuses a name that is no rule set's.
func (r RuleSet) Check() error {
	if _, ok := rulesOf[r]; !ok {
		return fmt.Errorf("%q is not a rule set of Yu-Gi-Oh!: use ocg, goat or edison", string(r))
	}
	return nil
}

// rulings is how a rule set differs from today's.
type rulings struct {
	texts script.Era

	firstPlayerDraws bool
	// The turn player may use an Ignition Effect before the opponent can answer their Summon.
	ignitionPriority bool
	// Mandatory triggers go on a chain in the order of their events.
	earliestTriggerFirst bool
	// A card's trigger activates even if the card has since moved or been turned over.
	triggersFollowCards bool
	oneFieldSpell       bool
	// Two monsters without ATK destroy each other.
	zeroesClash bool
	// A cost cannot take a player's last Life Point.
	costsLeaveLife bool
	// Effects of battle damage resolve before Flip Effects begin, and each part of the Damage Step has one chain.
	finerDamageStep bool
	// Only a monster that the turn player Summoned or Set must keep its position for the turn.
	othersSummonsMayTurn bool
	// An ATK of "?" is 0 in the hand and face-down.
	unknownIsZero bool
	// A monster that must attack calls for a Battle Phase even if it is kept from attacking.
	idleBattlePhases bool
	// A monster that forbids Summons can be Tributed for one.
	tributeLiftsBan bool
	// A player whose search finds nothing shows the Deck.
	searchesAreVerified bool
	// Battle damage that a player is spared cannot be turned back on the opponent.
	sparedBeforeReflection bool
	// A monster whose effects are negated loses the monster that it has absorbed.
	negationDropsEquipment bool

	// Ignition Effects have priority after any chain or move, and not only after a Summon.
	widePriority bool
	// A replay takes the attack back, to be declared anew then or later.
	replaysRewind bool
	// An effect can be activated though its search will find nothing or its draw will empty the Deck.
	blindActivations bool
	// A card whose activation is negated still counts as on the field, for what would destroy it.
	negatedCardsStay bool
	// A monster negates a card that targets it only if it has been face-up since that was activated.
	repelsFromActivation bool
	// An Equip Spell that leaves before it resolves has not targeted anything.
	lostEquipsMiss     bool
	unlimitedExtraDeck bool

	// A monster that attacks all monsters can attack one again if its attack was stopped.
	stoppedAttacksRepeat bool
	// A link that does nothing because its card has left the field makes nothing miss its timing.
	lostLinksPass bool

	afterDiscard afterDiscard
}

// afterDiscard is what may follow the discard for the hand limit.
type afterDiscard uint8

const (
	anyTrigger       afterDiscard = iota
	anything                      // the End Phase goes on
	mandatoryTrigger              // which only a negation can answer
)

var rulesOf = map[RuleSet]rulings{
	OCG: {texts: script.Today},
	Goat: {
		texts: script.Goat, firstPlayerDraws: true, ignitionPriority: true, earliestTriggerFirst: true,
		triggersFollowCards: true, oneFieldSpell: true, zeroesClash: true, costsLeaveLife: true, finerDamageStep: true,
		othersSummonsMayTurn: true, unknownIsZero: true, idleBattlePhases: true, tributeLiftsBan: true, searchesAreVerified: true,
		sparedBeforeReflection: true, replaysRewind: true, blindActivations: true, negatedCardsStay: true, repelsFromActivation: true,
		lostEquipsMiss: true, widePriority: true, unlimitedExtraDeck: true, negationDropsEquipment: true, afterDiscard: anything,
	},
	Edison: {
		texts: script.Edison, firstPlayerDraws: true, ignitionPriority: true, earliestTriggerFirst: true,
		triggersFollowCards: true, oneFieldSpell: true, zeroesClash: true, costsLeaveLife: true, finerDamageStep: true,
		othersSummonsMayTurn: true, unknownIsZero: true, idleBattlePhases: true, tributeLiftsBan: true, searchesAreVerified: true,
		sparedBeforeReflection: true, stoppedAttacksRepeat: true, lostLinksPass: true, negationDropsEquipment: true,
		afterDiscard: mandatoryTrigger,
	},
}
