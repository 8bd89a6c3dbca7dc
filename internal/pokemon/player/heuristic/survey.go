package heuristic

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// unit is what the player has worked out about a Pokémon in play.
type unit struct {
	*kind
	needs
	target
	damage int
	// boost is what rules add to its damage; with odd set, they change it in other ways too.
	boost      int16
	twice, odd bool
	// strikes has what each of its attacks that is nearly paid for would do to the opposing Active Pokémon.
	// now is the best that is paid for, and soon the best that lacks at most one Energy.
	strikes   [effect.MaxAttacks]verdict
	now, soon verdict
	// armed holds the Energy cards that would ready one that does a third of the HP left, or more.
	armed outs
	// danger is what the opponent's next attack would do to it in the Active Spot.
	danger verdict
	// ready and nearly are the blows of now and soon.
	ready, nearly blow
	// aim is the best that any of its plans would do to the opposing Active Pokémon, and the Energy which that one lacks.
	aim uint8
	// health is its HP left, whether it has lost any, and whether its fall loses the game.
	health uint8
}

// healthFlags is how many values the two flags at the end of a unit's health have.
const healthFlags = 4

// needs is what a Pokémon lacks for its plans.
type needs struct {
	// whole is its cards when this was worked out.
	whole own
	// wants holds the Energy cards that bring a plan nearer, and wantsMain the main one.
	wants, wantsMain own
	// typed holds those of wantsMain that are of a type that it lacks.
	typed own
	// completes holds, for each of its own attacks, the Energy cards that would pay the rest.
	completes [effect.MaxAttacks]own
	energy    int
	// toMain is the Energy that its main plan lacks.
	toMain  int
	missing [maxPlans]int8
	// charge is its Energy, and what it lacks for its main plan and for any attack of its own.
	charge uint8
	// promise is its Energy, what it lacks for its main plan, and that plan's weight.
	promise uint8
	// readiness is 0 without Energy, 2 once its main plan is paid for, and 1 between.
	readiness role
	// stuck is the Energy that it lacks for its printed Retreat Cost, up to 3.
	stuck uint8
}

// survey is what the player has worked out about the board as a whole.
type survey struct {
	// ripe holds the player's Pokémon that can evolve. The other sets hold the cards that
	// evolve from those, from any, and over a stage from the ripe ones.
	ripe, nextNow, nextSoon, skipNow own
	// benchWants and benchWantsMain join the needs of the player's Bench.
	benchWants, benchWantsMain own
	// feedsStrong is benchWantsMain for the strong attackers alone. arms holds the Energy cards
	// that would ready a fair attack on the Bench, and armsToFell one that Knocks Out.
	feedsStrong, arms, armsToFell own
	// typed and typedTwice hold the Energy cards whose type one of the player's Pokémon lacks, and several do.
	typed, typedTwice own
	outs              outs
	// benchNow and benchSoon are the best attacks on the player's Bench.
	benchNow, benchSoon verdict
	// gustNow and gustSoon are the best that the Active Pokémon could do to a Benched one of the opponent's.
	gustNow, gustSoon verdict
	// haulNow and haulSoon are what its attack takes in all, and gustHaul the most that it could with another Pokémon in front.
	haulNow, haulSoon, gustHaul haul
	// short is the damage that its attack lacks for a Knock Out, and stuck the Energy that it lacks to retreat.
	short, stuck, retreat int
	room                  int
}

func (h *Player) unit(c card) *unit { return &h.units[c&127] }

// surveyBoard works out everything that depends on the cards in play alone. Unless
// it must start afresh, it keeps what it had of the Pokémon that have not changed.
func (h *Player) surveyBoard(afresh bool) {
	was, boosted := h.modified, h.affected[boosting]
	h.findAffected()
	h.survey, h.modified = survey{room: h.view.BenchRoom(h.Me)}, h.affected[dealing].Or(h.affected[taking])
	h.active, h.defending = h.unit(h.Active[h.Me]), h.unit(h.Active[h.foe])
	unsure := h.counted.Or(h.modified).Or(was)
	if h.surveyed.Mine != h.Mine || h.surveyed.Theirs != h.Theirs || boosted != h.affected[boosting] {
		unsure = unsure.Or(boosted).Or(h.affected[boosting])
	}
	mine := h.measureSide(h.Me, h.Mine, link.OwnOf(&unsure, h.Me)|link.When(afresh))
	theirs := h.measureSide(h.foe, h.Theirs, link.OwnOf(&unsure, h.foe)|link.When(afresh))

	before, gone := h.threats, h.surveyed.Theirs != h.Theirs
	if afresh || mine.Has(h.Active[h.Me]) || theirs != 0 || gone {
		h.surveyTheirs(theirs | link.When(gone))
	}
	if before != h.threats || theirs.Has(h.Active[h.foe]) || was.Or(h.modified).Of(h.foe).Any() {
		mine = h.Mine
	}
	for s := mine; s != 0; s = s.Rest() {
		h.surveyMine(s.First(h.Me))
	}
	h.sumUpMine()
	if active := h.Active[h.Me]; active != noCard {
		h.surveyActive(active)
		if h.Current == h.Me && h.Active[h.foe] != noCard {
			h.surveyOuts()
		}
	}
}

// measureSide returns those of a side's Pokémon that have changed, or are among the unsure.
func (h *Player) measureSide(seat seat, pokemon, unsure own) (changed own) {
	r, lone, left := door.Open(h.view), h.Lone[seat&1], int(h.Prizes[seat.Other()&1])
	for ; pokemon != 0; pokemon = pokemon.Rest() {
		c := pokemon.First(seat)
		u := h.unit(c)
		whole, damage, hp := r.Vitals(c)
		if whole != u.whole || !h.priced.Has(c) {
			h.findNeeds(c, whole)
		} else if damage == u.damage && hp == int(u.hp) && !unsure.Has(c) {
			continue
		}
		changed |= link.Slot(c)
		u.damage, u.hp, u.fall = damage, int16(hp), fells+verdict(bit(u.prizes > 1))
		if u.prizes >= left || lone {
			u.fall = wins
		}
		u.health, u.modified = uint8(code(grade(hp)).flag(damage > 0).flag(u.fall == wins)), h.affected[taking].Has(c)
		u.boost, u.twice, u.odd = 0, false, h.affected[dealing].Has(c)
		if h.affected[boosting].Has(c) {
			u.boost, u.twice = int16(r.Total(effect.DealsMore, c)-r.Total(effect.DealsLess, c)), r.Applies(effect.AttacksTwice, c, noCard)
		}
	}
	return changed
}

// farOff stands for the Energy that a Pokémon lacks for an attack that it will never make.
const farOff = 4

func (h *Player) findNeeds(c card, whole own) {
	r, u, side := door.Open(h.view), h.unit(c), &h.sides[c.Seat()]
	k, n := h.kind(c), &u.needs
	u.kind, u.target, h.priced = k, k.asTarget, h.priced.With(c)
	u.card = c
	if !whole.Meets(side.energy) && !h.pricesVary {
		*n = k.bare
		n.whole = whole
		return
	}
	*n = needs{whole: whole, toMain: farOff, energy: h.view.Energy(c)}
	for i := range k.plans {
		missing, typed, types := r.Lacks(c, k.plans[i].attack)
		n.add(side, k, i, missing, typed, types)
	}
	n.sumUp(k)
}

// add takes in what one plan lacks.
func (n *needs) add(side *side, k *kind, plan, missing, typed int, types effect.Types) {
	p := &k.plans[plan]
	if missing > 0 && !p.payable {
		n.missing[plan] = farOff
		return
	}
	var ofType own
	for ; types != 0; types &= types - 1 {
		ofType |= side.pays[bits.TrailingZeros16(uint16(types))]
	}
	helps := ofType | side.energy&link.When(typed < missing)
	missing = min(missing, farOff)
	n.missing[plan], n.wants = int8(missing), n.wants|helps
	if plan == k.main {
		n.toMain, n.wantsMain, n.typed = missing, helps, ofType
	}
	if p.steps == 0 {
		n.completes[plan] = helps & (side.multiple | link.When(missing <= 1))
	}
}

func (n *needs) sumUp(k *kind) {
	least := int8(2)
	for _, missing := range n.missing[:len(k.Attacks)] {
		least = min(least, missing)
	}
	n.promise = uint8(parts.upTo(3, n.energy).upTo(3, n.toMain).oneOf(4, k.power))
	n.charge = uint8(parts.upTo(3, n.energy).oneOf(farOff+1, n.toMain).oneOf(3, int(least)))
	n.readiness = role(onlyIf(n.energy > 0, 1+bit(n.toMain == 0)))
	n.stuck = uint8(min(max(k.Retreat-n.energy, 0), 3))
}

// surveyTheirs finds what the opponent's Pokémon could do on their next turn.
func (h *Player) surveyTheirs(changed own) {
	side := &h.sides[h.foe&1]
	slack, steps := int8(1+bit(h.Theirs.Meets(side.chargers))), 1+bit(side.candies != 0)
	first, second := &noBlow, &noBlow
	for s := h.Theirs; s != 0; s = s.Rest() {
		c := s.First(h.foe)
		u := h.unit(c)
		if changed.Has(c) {
			u.nearly = noBlow
			for i := range u.plans {
				if p := &u.plans[i]; u.missing[i] <= slack && p.steps <= steps {
					if b := h.blowOf(c, p); !u.nearly.made || b.force() > u.nearly.force() {
						u.nearly = *b
					}
				}
			}
		}
		u.soon = noAttack
		if h.Active[h.Me] != noCard {
			u.soon = h.judge(&u.nearly, &h.active.target)
		}
		if force := u.nearly.force(); force > first.force() {
			first, second = &u.nearly, first
		} else if force > second.force() {
			second = &u.nearly
		}
	}
	h.threats = [2]blow{*first, *second}
}

func (h *Player) surveyMine(c card) {
	u := h.unit(c)
	u.strikes, u.now, u.soon, u.ready, u.nearly = [effect.MaxAttacks]verdict{}, noAttack, noAttack, noBlow, noBlow
	u.armed, u.aim = outs{}, 0
	u.danger = h.judge(&h.threats[0], &u.target)
	if u.danger < fells {
		u.danger = max(u.danger, h.judge(&h.threats[1], &u.target))
	}
	if h.Active[h.foe] == noCard || c == h.Active[h.Me] && h.Status[h.Me]&stopping != 0 {
		return
	}
	for i := range u.Attacks {
		p := &u.plans[i]
		if u.missing[i] > 2 || u.missing[i] == 2 && u.completes[i] == 0 || !door.Open(h.view).MayUse(c, p.attack) {
			continue
		}
		b := h.blowOf(c, p)
		v := h.judge(b, &h.defending.target)
		u.armed.note(u.completes[i], v, max(u.now, harmless+1))
		u.strikes[i] = v
		if v > u.soon || v == u.soon && b.force() > u.nearly.force() {
			u.soon, u.nearly = v, *b
		}
		if u.missing[i] == 0 && (v > u.now || v == u.now && b.force() > u.ready.force()) {
			u.now, u.ready = v, *b
		}
	}
	for i := range u.plans {
		if p := &u.plans[i]; u.missing[i] < farOff {
			v := h.defending.takes(p.plainly(&h.defending.target))
			if i < len(u.Attacks) && u.strikes[i] != noAttack {
				v = u.strikes[i]
			} else if h.defending.modified {
				v = h.judge(&p.blow, &h.defending.target)
			}
			u.aim = max(u.aim, uint8(parts.verdict(v).oneOf(farOff, farOff-1-int(u.missing[i]))))
		}
	}
}

// stopping holds the Special Conditions that stop a Pokémon attacking and retreating.
const stopping = effect.Asleep | effect.Paralyzed

func (h *Player) sumUpMine() {
	h.ripe = h.Mine &^ h.New & link.When(h.Turn > 2)
	for s := h.Mine; s != 0; s = s.Rest() {
		c := s.First(h.Me)
		u, aged := h.unit(c), link.When(h.ripe.Has(c))
		if u != h.active {
			h.benchNow, h.benchSoon = max(h.benchNow, u.now), max(h.benchSoon, u.soon)
			h.benchWants, h.benchWantsMain = h.benchWants|u.wants, h.benchWantsMain|u.wantsMain
			h.feedsStrong |= u.wantsMain & link.When(u.power > 1)
			h.arms, h.armsToFell = h.arms|u.armed.lifts, h.armsToFell|u.armed.clinches
		}
		h.typed, h.typedTwice = h.typed|u.typed, h.typedTwice|h.typed&u.typed
		h.nextSoon, h.nextNow, h.skipNow = h.nextSoon|u.into, h.nextNow|u.into&aged, h.skipNow|u.skipsTo&aged
		if h.p.Hasty && u.into&^aged != 0 && door.Open(h.view).Evolvable(u.into.First(h.Me), link.One(c)).Any() {
			h.ripe, h.nextNow = h.ripe|link.Slot(c), h.nextNow|u.into
		}
	}
}

func (h *Player) surveyActive(c card) {
	u := h.active
	h.retreat = h.view.RetreatCost(c)
	h.stuck = max(0, h.retreat-u.energy)
	if h.Status[h.Me]&stopping != 0 {
		h.stuck = farOff
	}
	if !u.nearly.made {
		return
	}
	best := &u.nearly
	if u.ready.made {
		best = &u.ready
	}
	h.short = int(h.defending.hp) - h.dealt(best, &h.defending.target)
	h.haulNow, h.haulSoon = h.haulOf(&u.ready, h.defending, u.now), h.haulOf(&u.nearly, h.defending, u.soon)
	for s := h.theirBench(); s != 0; s = s.Rest() {
		front := h.unit(s.First(h.foe))
		v := h.judge(&u.nearly, &front.target)
		h.gustSoon, h.gustHaul = max(h.gustSoon, v), max(h.gustHaul, h.haulOf(&u.nearly, front, v))
		if u.ready != u.nearly {
			v = h.judge(&u.ready, &front.target)
		}
		h.gustNow = max(h.gustNow, v)
	}
}

func (h *Player) myBench() own    { return h.Mine &^ link.Slot(h.Active[h.Me&1]) }
func (h *Player) theirBench() own { return h.Theirs &^ link.Slot(h.Active[h.foe&1]) }
