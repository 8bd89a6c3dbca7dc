package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/outline"
)

// cardFacts are the rows that say what a card that is not in play could do here.
type cardFacts [4]row

// unitFacts are the rows that describe a Pokémon in play.
type unitFacts [5]row

func (h *Player) cardFacts(out *cardFacts, c card) {
	k := h.kind(c)
	others := k.own &^ link.Slot(c)
	out[0] = fCopies.is(parts.count(2, h.hand&others).count(3, h.placed&k.own).count(3, h.Deck&others))
	switch k.sort {
	case evolutionSort:
		h.evolutionFacts(out, k)
	case basicSort:
		h.basicFacts(out, c, k)
	case energySort:
		h.energyFacts(out, c)
	default:
		h.effectFacts(out, c, &k.does)
	}
}

// An evolution may have another route into play than a base that is there: none (0), a base
// in the hand or a Basic of its line in play (1), or such a Basic that can evolve now.
const ripeRoot, routes = 2, 3

// skipperCodes is where the answers of fBases go on for a card that skips a stage.
const skipperCodes = 3 * 3 * routes * 2

func (h *Player) evolutionFacts(out *cardFacts, k *kind) {
	bases, roots := h.placed&k.from, h.placed&k.roots
	route := bit(roots != 0 || h.hand.Meets(k.from))
	if roots.Meets(h.ripe) {
		route, bases = ripeRoot, bases|roots&link.When(h.hasCandy)
	}
	ready, waiting := bases&h.ripe, bases&^h.ripe
	out[1] = fBases.is(parts.count(2, ready).count(2, waiting).oneOf(routes, route).flag(h.hasCandy))
	var best code // 0 is for no base in play
	for bases &= h.Mine; bases != 0; bases = bases.Rest() {
		u := h.unit(bases.First(h.Me))
		best = max(best, 1+code(farOff-u.toMain).upTo(3, u.energy).flag(u == h.active))
	}
	out[2], out[3] = fBestBase.is(best), h.matchUp(k)
}

func (h *Player) basicFacts(out *cardFacts, c card, k *kind) {
	kin := (h.placed | h.hand&h.side.basics) & k.line &^ link.Slot(c)
	room := max(h.room-(h.placed&^h.Mine).Len(), 0)
	out[1] = fLine.is(parts.count(3, kin).upTo(3, room).meets(h.hand, k.into|k.skipsTo).meets(h.Deck, k.into))
	out[2], out[3] = h.gainOf(&k.does), h.matchUp(k)
	if out[2] == 0 && k.does.Draws+k.does.Fills > 0 {
		out[2] = h.drawFact(&k.does, c)
	}
}

// affordFact says how much Energy a Basic Pokémon's main attack needs, and how much of that is in the hand and in play.
func (h *Player) affordFact(k *kind) row {
	helps := k.bare.wantsMain
	hasType := k.bare.typed == 0 || h.hand.Meets(k.bare.typed)
	return fAfford.is(parts.upTo(3, max(k.bare.toMain-1, 0)).count(1, h.hand&helps).flag(hasType).count(3, link.OwnOf(&h.Attached, h.Me)&helps))
}

// costFact says what the hand holds that an effect which gives up cards may cost: spare copies, evolutions that have a base, and wanted Energy.
func (h *Player) costFact(o *outline.Outline, c card) row {
	rest := h.hand &^ link.Slot(c)
	evolutions, energy := rest&(h.nextSoon|h.skipNow), rest&(h.active.wantsMain|h.benchWantsMain)
	spare := rest &^ evolutions &^ energy &^ h.open.lifts
	return fCost.is(parts.flag(o.Dumps).count(3, spare).count(3, evolutions).flag(energy != 0))
}

// matchUp says how a Pokémon's main attack does against the opponent's Active Pokémon, and the opponent's against it.
func (h *Player) matchUp(k *kind) row {
	strikes, danger := noAttack, 1
	if h.Active[h.foe&1] != noCard {
		strikes = h.judge(&k.mainBlow, &h.defending.target)
	}
	if t := &h.threats[0]; t.made {
		damage, hp := t.plainly(&k.asTarget), int(k.asTarget.hp)
		danger = bit(damage > 0) + bit(2*damage >= hp) + bit(damage >= hp)
	}
	return fMatchUp.is(parts.verdict(strikes).oneOf(4, danger).flag(k.snipable))
}

func (h *Player) energyFacts(out *cardFacts, c card) {
	active := h.active
	strike := active.strikeWith(c)
	gain := onlyIf(strike > active.now, 1+bit(strike >= fells)) // none, a better attack, or a Knock Out
	out[1] = fEnergyUse.is(code(gain).flag(active.wantsMain.Has(c)).flag(active.wants.Has(c)).
		flag(h.benchWantsMain.Has(c)).flag(h.benchWants.Has(c)))

	others := h.hand & h.side.energy &^ link.Slot(c)
	paysRetreatToBetter := bit(h.stuck == 1) & bit(h.benchNow > active.now)
	out[2] = fEnergyHeld.is(parts.count(3, others).meets(others, active.wantsMain).meets(others, h.benchWantsMain).
		flag(h.HasAttached).oneOf(2, paysRetreatToBetter))

	lackedBy := bit(h.typed.Has(c)) + bit(h.typedTwice.Has(c)) // how many Pokémon, up to 2
	out[3] = fEnergyArms.is(parts.flag(h.armsToFell.Has(c)).flag(h.arms.Has(c)).flag(h.feedsStrong.Has(c)).
		flag(h.side.liked.Has(c)).oneOf(4, lackedBy))
}

// strikeWith returns the best that the Pokémon could do with one more Energy card.
func (u *unit) strikeWith(energy card) verdict {
	best := u.now
	for i := range u.completes {
		best = max(best, u.strikes[i]&verdict(link.When(u.completes[i].Has(energy))))
	}
	return best
}

// finds returns the cards that an effect may take from the deck and the discard pile.
func (h *Player) finds(o *outline.Outline) own { return o.Finds&h.Deck | o.Recovers&h.Discard }

// effectFacts says what a Trainer, an Ability or an attack would find, draw and change. c is the card that leaves the hand, if any.
func (h *Player) effectFacts(out *cardFacts, c card, o *outline.Outline) {
	side, active := h.side, h.active
	out[1], out[2], out[3] = 0, 0, h.gainOf(o)
	if o.Finds|o.Recovers != 0 {
		finds := h.finds(o)
		benchable, playable := side.basics&link.When(h.room > 0), side.supporters&^link.When(h.HasSupporter)
		out[1] = fFinds.is(parts.count(3, finds).meets(finds, h.lacksNow).meets(finds, h.lacksSoon).meets(finds, benchable).meets(finds, playable))
		if finds.Meets(side.energy) {
			out[2] = fFindsEnergy.is(parts.meets(finds, h.lacksEnergy).flag(active.soon > active.now).
				meets(finds, active.wantsMain).meets(finds, h.benchWantsMain).flag(h.hasEnergy).flag(h.HasAttached))
		}
	}
	if o.Draws+o.Fills+o.Discards > 0 && out[2] == 0 {
		out[2] = h.drawFact(o, c)
	}
	if o.Skips {
		out[1] = fBases.is(skipperCodes + parts.meets(h.hand, h.nextNow).meets(h.Deck, h.skipNow).meets(h.hand, h.skipNow))
	}
}

// drawFact says how an effect changes the size of the hand, and what it leaves in the deck.
func (h *Player) drawFact(o *outline.Outline, c card) row {
	before := (h.hand &^ link.Slot(c)).Len()
	kept, deck := max(0, before-o.Discards), h.DeckSize
	if o.Dumps {
		kept, deck = 0, deck+before*bit(o.Returns)
	}
	drawn := min(max(o.Draws, o.Fills-kept), deck)
	// The hand's growth goes from 5 fewer to 6 more, in steps of one and a half.
	growth := max(kept+drawn-before+5, 0) * 2 / 3
	return fDraws.is(parts.upTo(7, growth).step(&deckSteps, deck-drawn))
}

// gainOf says what an effect would do for this turn's attack.
func (h *Player) gainOf(o *outline.Outline) row {
	if !o.Gains {
		return 0
	}
	return h.gain(o)
}

func (h *Player) gain(o *outline.Outline) row {
	active := h.active
	switch {
	case o.Frees.Has(h.Active[h.Me&1]):
		return fFrees.is(parts.upTo(3, h.stuck).flag(h.benchSoon > active.soon).flag(h.benchNow > active.now))
	case o.Gusts:
		if h.HasAttached || !h.hasEnergy {
			return fGustGain.is(pair(h.gustNow, active.now))
		}
		return fGustGain.is(pair(h.gustSoon, active.soon))
	case o.Switches:
		return fSwitchGain.is(pair(h.benchNow, active.now))
	case o.Boost > 0:
		return fBoostGain.is(parts.verdict(active.now).flag(h.short <= 2*o.Boost).flag(active.soon > active.now).flag(h.short <= o.Boost))
	case o.Harm > 0:
		makesUpShortfall := h.short > 0 && h.short <= o.Harm
		return fHarmGain.is(parts.verdict(h.bestHarm(h.Theirs, o.Harm)).unused(2).flag(active.now >= fells).flag(makesUpShortfall))
	case o.Heals > 0:
		return h.healFact(o.Heals)
	}
	return 0
}

// healFact says how much of some healing the Active Pokémon and the Bench could use, and whether it would save the Active one.
func (h *Player) healFact(amount int) row {
	active, worst := h.active, 0
	if h.Active[h.Me&1] == noCard {
		return 0
	}
	for s := h.myBench(); s != 0; s = s.Rest() {
		worst = max(worst, h.unit(s.First(h.Me)).damage)
	}
	used := func(damage int) int {
		return bit(damage > 0) + bit(min(damage, amount) >= 50) + bit(min(damage, amount) >= 100)
	}
	healed := active.target
	healed.hp += int16(min(amount, active.damage))
	fallsEvenSo := h.judge(&h.threats[0], &healed) >= fells
	return fHealGain.is(parts.flag(fallsEvenSo).flag(active.danger >= fells).oneOf(4, used(active.damage)).oneOf(4, used(worst)))
}

// bestHarm returns the most that some damage comes to on any of these Pokémon of the opponent's.
func (h *Player) bestHarm(pokemon own, damage int) (best verdict) {
	for ; pokemon != 0 && damage > 0; pokemon = pokemon.Rest() {
		best = max(best, h.unit(pokemon.First(h.foe)).takes(damage))
	}
	return best
}

func (h *Player) myUnitFacts(out *unitFacts, c card) {
	u := h.unit(c)
	isActive := u == h.active
	out[0], out[1], out[2] = fUnitHP.is(code(u.health)), fUnitEnergy.is(code(u.charge)), fUnitStrikes.is(pair(u.now, u.soon))
	out[3] = fUnitDanger.is(parts.verdict(u.danger).oneOf(4, int(u.stuck)).flag(isActive))
	out[4] = fUnitGrowth.is(parts.flag(isActive).flag(h.ripe.Has(c)).meets(h.hand, u.into).meets(h.hand, u.skipsTo&link.When(h.hasCandy)).
		meets(h.hand, u.wants).flag(h.Usable.Has(c)))
}

func (h *Player) unitFacts(out *unitFacts, c card) {
	if c.Seat() == h.Me {
		h.myUnitFacts(out, c)
		return
	}
	u := h.unit(c)
	out[0], out[1] = fFoeHP.is(code(u.health)), fFoeEnergy.is(code(u.charge))
	ready, nearly := h.judge(&h.active.ready, &u.target), h.judge(&h.active.nearly, &u.target)
	out[2] = fFoeStruck.is(pair(ready, nearly))
	now, soon := h.hauled(u, ready, nearly)
	out[4] = fFoeHaul.is(parts.haul(now).haul(soon).haul(h.haulSoon))
	out[3] = fFoeStrikes.is(parts.verdict(u.soon).oneOf(4, int(u.stuck)).flag(u == h.defending))
}

// What putting some damage on a Pokémon comes to, from the least.
const (
	harmsNothing code = iota
	harmsSome
	harmsWithinReach // the main attack would Knock it Out already
	bringsWithinReach
	bringsWithinSpread
	completesTheAttack
	fellsWithTheRest
	fellsAtOnce
)

// harmFact says what some damage on a Pokémon comes to, and all that is left to hand out.
func (h *Player) harmFact(c card, each, all int) row {
	u, side := h.unit(c), h.side
	left, outcome := int(u.hp)-door.Open(h.view).Aimed(c)*each, harmsSome
	switch {
	case each == 0 || left <= 0:
		outcome = harmsNothing
	case each >= left:
		outcome = fellsAtOnce
	case all >= left:
		outcome = fellsWithTheRest
	case u == h.defending && h.MyTurn && h.short > 0 && h.short <= all:
		outcome = completesTheAttack
	case left > side.spread && left-all <= side.spread:
		outcome = bringsWithinSpread
	case left > side.reach && left-all <= side.reach:
		outcome = bringsWithinReach
	case left <= side.reach:
		outcome = harmsWithinReach
	}
	stakes := outcome.oneOf(4, int(u.fall-fells))
	if c.Seat() == h.Me {
		return fSelfHarm.is(stakes.unused(2))
	}
	return fHarm.is(stakes.flag(u == h.defending && h.active.now >= fells))
}
