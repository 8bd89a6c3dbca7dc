package heuristic

import (
	"unsafe"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
)

// rows is a list that has room for any position.
type rows struct {
	n    uint8
	list [256]row
}

func (r *rows) add(next row) {
	r.list[r.n] = next
	r.n++
}

// addIf is add without a branch.
func (r *rows) addIf(wanted bool, next row) {
	r.list[r.n] = next
	r.n += uint8(bit(wanted))
}

func (r *rows) all() []row { return r.list[:r.n] }

// boardSlots has a place for each of the board's rows, so that most stay where they are from one decision to the next.
type boardSlots struct {
	general [11]row
	// bench sums up the player's, and active and defending are the two Active Pokémon.
	bench     [2]row
	active    [10]row
	defending [5]row
	// benched goes by a Pokémon's place.
	benched [20][5]row
}

func (s *boardSlots) all() *lanes.Slots {
	_ = [1]struct{}{}[unsafe.Sizeof(*s)-unsafe.Sizeof(lanes.Slots{})] // they are of one size
	return (*lanes.Slots)(unsafe.Pointer(s))
}

// listSlots returns the rows of the slots that are in use.
func (h *Player) listSlots() []row {
	if out := &h.boardRows; out.n == 0 {
		n := uint8(0)
		for _, r := range h.slots.all() {
			out.list[n] = r
			n += uint8(bit(r != 0))
		}
		out.n = n
	}
	return h.boardRows.all()
}

func rowIf(wanted bool, r row) row { return r & row(link.When(wanted)) }

// describeBoard finds the rows that depend on the cards in play alone.
func (h *Player) describeBoard() {
	h.slots = boardSlots{}
	out, energy := &h.slots.general, h.Attached.And(h.p.Energy)
	out[0] = fTurn.is(parts.upTo(15, int(h.Turn)).flag(h.Current == h.Me))
	out[1] = fPrizes.is(parts.upTo(7, int(h.Prizes[h.Me&1])).upTo(7, int(h.Prizes[h.foe&1])))
	out[2] = fBenches.is(parts.upTo(5, max(h.room, 0)).count(7, h.theirBench()))
	out[3], out[4] = h.kind(h.Stadium).rows[inStadium], h.sides[h.foe&1].asOpponent
	out[5], out[6] = h.side.asMine, h.sides[h.foe&1].asTheirs
	out[7] = fForces.is(parts.step(&fuelSteps, link.OwnOf(&energy, h.Me).Len()).step(&fuelSteps, link.OwnOf(&energy, h.foe).Len()))
	out[8] = fStakes.is(parts.oneOf(8, h.stakes(h.Me, h.Mine, h.active)).oneOf(8, h.stakes(h.foe, h.Theirs, h.defending)))
	if h.Status != [2]effect.Status{} {
		out[9], out[10] = fStatus.is(code(h.Status[h.Me])), fStatus.is(answers/2+code(h.Status[h.foe]))
	}
	h.describeMine()
	h.describeTheirs()

	loose := &h.looseRows
	loose.n = 0
	for i := range h.Lastings {
		c := door.Open(h.view).Lasting(i).Source
		loose.add(h.kind(c).rows[myLasting+role(c.Seat()^h.Me)])
	}
	front := h.active.whole.Cards(h.Me).Or(h.defending.whole.Cards(h.foe))
	for s := h.Attached.Minus(h.basicEnergy); s.Any(); s = s.Rest() {
		c := s.First()
		loose.add(h.kind(c).rows[myWorn+2*role(c.Seat()^h.Me)+role(bit(!front.Has(c)))])
	}
	h.onBoard = loose.n
}

// stakes says how near a side is to losing, if its Active Pokémon falls and then its largest.
func (h *Player) stakes(s seat, pokemon own, active *unit) int {
	if pokemon == 0 || active.kind == nil {
		return 0
	}
	side := &h.sides[s&1]
	left, rest := int(h.Prizes[s.Other()&1])-active.prizes, pokemon&^link.Slot(active.card)
	most := 1 + bit(rest.Meets(side.worthTwo)) + bit(rest.Meets(side.worthThree))
	switch {
	case left <= 0:
		return 1
	case left <= most:
		return 2 + bit(left > 1)
	case left <= 2*most:
		return 4 + bit(left > 2)
	}
	return 6 + bit(left > 3)
}

// wounds is a Benched Pokémon's HP left and Prizes.
func (u *unit) wounds() code { return code(u.health/healthFlags).upTo(3, u.prizes) }

func (h *Player) describeMine() {
	exposed, sniped := noAttack, noAttack
	snipe := int(max(h.threats[0].snipe, h.threats[1].snipe))
	for s := h.myBench(); s != 0; s = s.Rest() {
		u := h.unit(s.First(h.Me))
		exposed = max(exposed, u.danger)
		if snipe > 0 {
			sniped = max(sniped, u.takes(snipe))
		}
		out := &h.slots.benched[door.Open(h.view).Place(u.card)]
		out[0], out[1] = u.rows[myBench+u.readiness], fBenchEnergy.is(code(u.promise))
		out[2], out[3] = rowIf(u.damage > 0, fBenchHP.is(u.wounds())), rowIf(u.damage > 0, u.rows[myHurt])
		out[4] = rowIf(u.energy > 0, fBenchAim.is(code(u.aim)))
	}
	h.slots.bench = [...]row{fBenchStrikes.is(pair(h.benchNow, h.benchSoon)), fBenchDanger.is(pair(exposed, sniped))}
	if h.Active[h.Me&1] == noCard {
		return
	}
	u, out := h.active, &h.slots.active
	out[0], out[1], out[2] = u.rows[myActive+u.readiness], fActiveHP.is(code(u.health)), fActiveEnergy.is(code(u.charge))
	out[3], out[4] = fActiveStrikes.is(pair(u.now, u.soon)), fActiveDanger.is(pair(u.danger, u.now))
	out[5] = fActiveShort.is(code(grade(h.short)).flag(u.ready.made).flag(u.nearly.made))
	out[6] = fActiveMobility.is(parts.upTo(3, h.stuck).upTo(3, h.retreat).flag(h.benchSoon > u.soon).flag(h.benchNow > u.now))
	out[7], out[8] = fGusts.is(pair(h.gustNow, h.gustSoon)), fActiveAim.is(code(u.aim))
	out[9] = fHaul.is(parts.haul(h.haulNow).haul(h.haulSoon).haul(h.gustHaul))
}

func (h *Player) describeTheirs() {
	sniped, reserve := noAttack, noAttack
	snipe := int(h.active.nearly.snipe)
	for s := h.theirBench(); s != 0; s = s.Rest() {
		u := h.unit(s.First(h.foe))
		reserve = max(reserve, u.soon)
		if snipe > 0 {
			sniped = max(sniped, u.takes(snipe))
		}
		out := &h.slots.benched[door.Open(h.view).Place(u.card)]
		out[0], out[1] = u.rows[theirBench+u.readiness], fTheirBenchEnergy.is(code(u.promise))
		out[2], out[3] = rowIf(u.damage > 0, fTheirBenchHP.is(u.wounds())), rowIf(u.damage > 0, u.rows[theirHurt])
	}
	if h.Active[h.foe&1] == noCard {
		return
	}
	u, out := h.defending, &h.slots.defending
	out[0], out[1], out[2] = u.rows[theirActive+u.readiness], fTheirActiveHP.is(code(u.health)), fTheirActiveEnergy.is(code(u.charge))
	out[3], out[4] = fTheirActiveStrikes.is(pair(u.soon, reserve)), fSnipes.is(parts.verdict(sniped).oneOf(8, int(u.stuck)))
}

// holdings is what the player has worked out about the cards that are not in play.
type holdings struct {
	// hand and placed are the hand and the player's Pokémon, as they will be after the picks made so far.
	hand, placed own
	// lacksNow and lacksSoon hold the evolutions that the player has a Pokémon for, but not in the hand.
	lacksNow, lacksSoon own
	// lacksEnergy holds the Energy cards that the Active Pokémon wants, if the hand has none of them.
	lacksEnergy         own
	hasCandy, hasEnergy bool
	// open holds the outs that can still be played, and sought those that beat any in the hand.
	open, sought outs
}

// fixedHandRows is how many rows come before those of the hand's cards.
const fixedHandRows = 8

// describeHand lists the rest of the position's rows.
func (h *Player) describeHand() {
	out, side, active, hand := &h.looseRows, h.side, h.active, h.hand
	// held holds every copy of the cards in the hand.
	var held own
	fixed, n := (*[fixedHandRows]row)(out.list[h.onBoard:]), h.onBoard+fixedHandRows
	for s := hand; s != 0; s, n = s.Rest(), n+1 {
		k := h.kind(s.First(h.Me))
		out.list[n], held = k.rows[inHand+role(bit(held.Meets(k.own)))], held|k.own
	}
	h.hasCandy, h.hasEnergy = hand.Meets(side.candies), hand.Meets(side.energy)
	now := h.nextNow | h.skipNow&link.When(h.hasCandy)
	h.lacksNow, h.lacksSoon, h.lacksEnergy = now&^held, h.nextSoon&^held, active.wants&^link.When(hand.Meets(active.wants))

	fixed[0] = fDone.is(parts.flag(h.Locked).flag(h.Lost).flag(h.MyTurn).flag(h.HasRetreated).flag(h.HasSupporter).flag(h.HasAttached))
	fixed[1] = fHands.is(parts.step(&handSteps, hand.Len()).step(&handSteps, h.TheirHandSize))
	fixed[2] = fDecks.is(parts.step(&deckSteps, h.DeckSize).step(&deckSteps, h.TheirDeckSize))
	fixed[3] = fEnergyLeft.is(parts.step(&fuelSteps, (h.Deck&side.energy).Len()).step(&fuelSteps, (h.Discard & side.energy).Len()))
	fixed[4] = fHandEnergy.is(parts.count(3, hand&side.energy).flag(h.HasAttached).
		meets(hand, active.completes[0]|active.completes[1]).meets(hand, active.wantsMain).meets(hand, h.benchWantsMain))

	benched, benchable := max(h.placed.Len()-1, 0), side.basics&link.When(h.room > 0)
	fixed[5] = fHandEvolves.is(parts.upTo(3, benched).meets(hand, benchable).meets(h.lacksNow, h.Deck).meets(hand, h.nextSoon).meets(hand, now))

	gust := onlyIf(hand.Meets(side.gusts), 1+bit(h.gustSoon > active.soon)+bit(h.gustSoon == wins)) // none, any, a better attack, or the win
	fixed[6] = fHandTrainers.is(parts.count(3, hand&side.supporters&^side.gusts).flag(h.HasSupporter).meets(hand, side.switches).oneOf(4, gust))
	fixed[7], out.n = h.describeOuts(), n
	for s := h.Usable & h.Mine & link.When(h.MyTurn); s != 0; s = s.Rest() {
		out.add(h.kind(s.First(h.Me)).rows[myUnused])
	}
	out.addIf(h.Top != noCard, h.kind(h.Top).rows[onTop])
	if fuel := &side.fuel; fuel[link.Hand]|fuel[link.Discard] != 0 {
		out.add(fFuel.is(parts.step(&fuelSteps, (hand&fuel[link.Hand]).Len()).step(&fuelSteps, (h.Discard & fuel[link.Discard]).Len())))
	}
}
