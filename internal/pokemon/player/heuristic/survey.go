package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// unit is what the player has worked out about a Pokémon in play.
type unit struct {
	*kind
	damage int
	needs
	target
	// boost is what rules add to its damage; with odd set, they change it in other ways too.
	boost      int16
	twice, odd bool
	// blows has what its own attacks would do now, for those with a bit in foreseen.
	blows    [effect.MaxAttacks]blow
	foreseen uint8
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

// survey is what the player has worked out about the board as a whole.
type survey struct {
	team
	reach
	outs    outs
	frailty frailty
	// threats are the two hardest hits that the opponent has nearly ready: they lack no more Energy than slack.
	threats [2]blow
	slack   int8
	// stopped is the player's Active Pokémon if a Special Condition stops it, or else noCard.
	stopped card
	// stuck is the Energy that the Active Pokémon lacks to retreat.
	stuck, retreat int
	room           int
}

// team sums up the player's Pokémon.
type team struct {
	// ripe holds those that can evolve. The other sets hold the cards that
	// evolve from those, from any, and over a stage from the ripe ones.
	ripe, nextNow, nextSoon, skipNow own
	// benchWants and benchWantsMain join the needs of the player's Bench.
	benchWants, benchWantsMain own
	// feedsStrong is benchWantsMain for the strong attackers alone. arms holds the Energy cards
	// that would ready a fair attack on the Bench, and armsToFell one that Knocks Out.
	feedsStrong, arms, armsToFell own
	// typed and typedTwice hold the Energy cards whose type one of the player's Pokémon lacks, and several do.
	typed, typedTwice own
	// benchNow and benchSoon are the best attacks on the player's Bench.
	benchNow, benchSoon verdict
}

// reach is what the player's Active Pokémon could do to the opponent's side.
type reach struct {
	// gustNow and gustSoon are the best that it could do to a Benched Pokémon.
	gustNow, gustSoon verdict
	// haulNow and haulSoon are what its attack takes in all, and gustHaul the most that it could with another Pokémon in front.
	haulNow, haulSoon, gustHaul haul
	// short is the damage that its attack lacks for a Knock Out.
	short int
}

func (h *Player) unit(c card) *unit { return &h.units[c&127] }

// surveyBoard works out everything that depends on the cards in play alone, and reports
// whether any of it may have changed. It keeps what rests on nothing that has shifted since the last survey.
func (h *Player) surveyBoard() bool {
	var c changes
	h.measure(&c)
	h.active, h.defending = h.unit(h.Active[h.Me&1]), h.unit(h.Active[h.foe&1])
	room, retreat := h.view.BenchRoom(h.Me), 0
	if h.Active[h.Me&1] != noCard {
		retreat = h.retreatCost(h.active)
	}
	ripe := h.Mine &^ h.New & link.When(h.Turn > 2)
	ripened := ripe != h.ripe || h.p.Hasty
	if !c.any() && !ripened && room == h.room && retreat == h.retreat {
		return false
	}
	h.room, h.retreat, h.frailty = room, retreat, frailty{}

	// 1. The opponent's attacks, and what they would do to the player's Pokémon.
	targets := link.OwnOf(&c.targets, h.Me)
	if h.surveyTheirs(&c) {
		targets = h.Mine
	}
	for ; targets != 0; targets = targets.Rest() {
		h.surveyDanger(h.unit(targets.First(h.Me)))
	}

	// 2. The player's attacks, on the Defending Pokémon and on the rest.
	attackers := link.OwnOf(&c.attackers, h.Me)
	if c.meets(byActive.of(h.foe)) || c.targets.Has(h.Active[h.foe&1]) {
		attackers = h.Mine
	}
	for s := attackers; s != 0; s = s.Rest() {
		h.surveyAttacks(h.unit(s.First(h.Me)))
	}
	if attackers != 0 || ripened || c.meets((byPokemon | byActive).of(h.Me)) || c.turned {
		h.sumUpMine(ripe)
	}
	if attackers.Has(h.Active[h.Me&1]) || link.OwnOf(&c.targets, h.foe) != 0 || c.meets(byStage|byPokemon.of(h.foe)) || c.guarded {
		h.surveyReach()
	}

	// 3. The cards that would improve on that.
	h.stuck, h.outs = max(0, h.retreat-h.active.energy), outs{}
	if h.stopped != noCard {
		h.stuck = farOff
	}
	if h.Current == h.Me && h.Active[h.Me&1] != noCard && h.Active[h.foe&1] != noCard {
		h.surveyOuts()
	}
	return true
}

// surveyTheirs finds what the opponent's Pokémon could do on their next turn. It reports whether the threats may have changed.
func (h *Player) surveyTheirs(c *changes) bool {
	side := &h.sides[h.foe&1]
	attackers := link.OwnOf(&c.attackers, h.foe)
	if slack := int8(1 + bit(h.Theirs.Meets(side.chargers))); slack != h.slack {
		h.slack, attackers = slack, h.Theirs
	}
	for s := attackers; s != 0; s = s.Rest() {
		h.findThreat(h.unit(s.First(h.foe)), 1+bit(side.candies != 0))
	}
	judged := attackers
	if c.meets(byActive.of(h.Me)) || c.targets.Has(h.Active[h.Me&1]) {
		judged = h.Theirs
	}
	for ; judged != 0; judged = judged.Rest() {
		u := h.unit(judged.First(h.foe))
		u.soon = noAttack
		if h.Active[h.Me&1] != noCard {
			u.soon = h.judge(&u.nearly, &h.active.target)
		}
	}
	if attackers == 0 && !c.meets(byPokemon.of(h.foe)) && !c.turned {
		return false
	}
	first, second := &noBlow, &noBlow
	for s := h.Theirs; s != 0; s = s.Rest() {
		b := &h.unit(s.First(h.foe)).nearly
		if b.force() > first.force() {
			first, second = b, first
		} else if b.force() > second.force() {
			second = b
		}
	}
	if *first == h.threats[0] && *second == h.threats[1] {
		return first.modified || second.modified
	}
	h.threats = [2]blow{*first, *second}
	return true
}

// findThreat finds the hardest hit that one of the opponent's Pokémon has nearly ready, after so many evolutions at most.
func (h *Player) findThreat(u *unit, steps int) {
	best := &noBlow
	for i := range u.plans {
		p := &u.plans[i]
		if u.missing[i] > h.slack || p.steps > steps {
			continue
		}
		b := &p.blow
		if p.steps == 0 {
			b = h.ownBlow(u, i)
		}
		if !best.made || b.force() > best.force() {
			best = b
		}
	}
	u.nearly = *best
}

// surveyDanger finds what the threats would do to one of the player's Pokémon.
func (h *Player) surveyDanger(u *unit) {
	u.danger = h.judge(&h.threats[0], &u.target)
	if u.danger < fells {
		u.danger = max(u.danger, h.judge(&h.threats[1], &u.target))
	}
}

// surveyAttacks finds what one of the player's Pokémon would do to the Defending Pokémon.
func (h *Player) surveyAttacks(u *unit) {
	c := u.card
	u.strikes, u.now, u.soon, u.ready, u.nearly = [effect.MaxAttacks]verdict{}, noAttack, noAttack, noBlow, noBlow
	u.armed, u.aim = outs{}, 0
	if h.Active[h.foe&1] == noCard || c == h.stopped {
		return
	}
	barrable := h.Turn == 1 || h.UsedGX || h.affected.cards[barring].Has(c)
	for i := range u.Attacks {
		p := &u.plans[i]
		if u.missing[i] > 2 || u.missing[i] == 2 && u.completes[i] == 0 {
			continue
		}
		if (barrable || p.attack.Requires != nil) && !door.Open(h.view).MayUse(c, p.attack) {
			continue
		}
		b := h.ownBlow(u, i)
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

// sumUpMine is given the Pokémon that have been in play long enough to evolve.
func (h *Player) sumUpMine(ripe own) {
	h.team = team{ripe: ripe}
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

func (h *Player) surveyReach() {
	u := h.active
	h.reach = reach{}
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
