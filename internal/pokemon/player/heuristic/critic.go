package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Decision is how the network saw the last decision, for the fit to learn from. It holds until the next one.
type Decision struct {
	Board, Hand []lanes.Index
	Sums        *[Actors]lanes.Row
	Options     []lanes.Option
}

// Last returns the last decision, which had so many choices.
func (h *Player) Last(choices int) Decision {
	return Decision{h.listSlots(), h.looseRows.all(), &h.sums, h.options[:choices]}
}

// Likeness is equal for two positions that the player cannot tell apart, whatever the order of the moves that led to them.
type Likeness struct {
	pokemon uint64
	glance
}

// Likeness returns that of the last decision.
func (h *Player) Likeness() Likeness {
	l := Likeness{glance: h.glance}
	l.revision = 0
	for s := h.Mine.Cards(h.Me).Or(h.Theirs.Cards(h.foe)); s.Any(); s = s.Rest() {
		u := h.unit(s.First())
		mixer := rng.Stream(uint64(u.whole)*0x9e3779b97f4a7c15 + uint64(u.damage)<<8 + uint64(u.card))
		l.pokemon += mixer.Next()
	}
	return l
}

// Appraisal is the critic's opinion of a position.
type Appraisal struct {
	// Odds is the logarithm of the deciding player's odds of winning, in Nats.
	Odds int32
	// Sums and Output are what gave it, and Hidden the rows that only the critic sees.
	Sums   [Critics]lanes.Row
	Output [1]lanes.Option
	hidden rows
}

// Hidden lists the rows of the opponent's hand, and of the discard piles.
func (a *Appraisal) Hidden() []lanes.Index { return a.hidden.all() }

// Appraise judges a game in which a player is to make a move of the turn. It
// sees both hands, so the game must be the caller's own guess, or one to learn from.
func (h *Player) Appraise(g *pokemon.Game, a *Appraisal) {
	h.Consider(g.View())
	h.AppraiseLast(g, a)
}

// Consider takes in a position in which a move of the turn is due, without scoring any.
func (h *Player) Consider(v pokemon.View) {
	h.look(v)
	h.describeHand()
}

// AppraiseLast is Appraise for a game whose choices have just been scored.
func (h *Player) AppraiseLast(g *pokemon.Game, a *Appraisal) { h.AppraiseLastBy(h, g, a) }

// AppraiseLastBy is AppraiseLast with the tables of a critic of the same matchup.
func (h *Player) AppraiseLastBy(critic *Player, g *pokemon.Game, a *Appraisal) {
	a.Odds, a.hidden.n = 0, 0
	backstage := door.Open(g)
	hand, discard, theirs := backstage.Zone(link.Hand).Of(h.foe), backstage.Zone(link.Discard), &h.sides[h.foe]
	for s := hand; s.Any(); s = s.Rest() {
		a.hidden.add(h.kind(s.First()).rows[inTheirHand])
	}
	for s := discard; s.Any(); s = s.Rest() {
		a.hidden.add(h.kind(s.First()).rows[inMyDiscard+role(s.First().Seat()^h.Me)])
	}
	fuel := func(set cards, z link.Zone) int {
		return (link.OwnOf(&set, h.foe) & theirs.fuel[z]).Len()
	}
	a.hidden.add(fTheirFuel.is(parts.step(&fuelSteps, fuel(hand, link.Hand)).step(&fuelSteps, fuel(discard, link.Discard))))
	h.describeTheirHand(link.OwnOf(&hand, h.foe), &a.hidden)
	// One row of output weights is for every position, and one for the Prizes left.
	prizes := parts.upTo(5, max(int(h.Prizes[h.Me])-1, 0)).upTo(5, max(int(h.Prizes[h.foe])-1, 0))
	a.Output[0].Out = [...]row{fVerdicts.is(0), fVerdicts.is(1 + prizes), 0}
	for i := range a.Sums {
		table, sum := critic.Tables[Critic+i], &a.Sums[i]
		lanes.Sum(sum, &table[0], table, h.listSlots())
		lanes.Sum(sum, sum, table, h.looseRows.all())
		lanes.Sum(sum, sum, table, a.hidden.all())
		lanes.Score(h.odds[:], sum, table, a.Output[:])
		a.Odds += h.odds[0]
	}
}

// describeTheirHand says what the opponent's hand holds for their next turn.
func (h *Player) describeTheirHand(hand own, out *rows) {
	side, active := &h.sides[h.foe&1], h.defending
	var into, skipsTo, benchWants own
	for s := h.Theirs; s != 0; s = s.Rest() {
		u := h.unit(s.First(h.foe))
		into, skipsTo, benchWants = into|u.into, skipsTo|u.skipsTo, benchWants|u.wantsMain&link.When(u != active)
	}
	out.add(fTheirHandEnergy.is(parts.count(3, hand&side.energy).meets(hand, active.completes[0]|active.completes[1]).
		meets(hand, active.wantsMain).meets(hand, benchWants).flag(active.toMain == 0)))
	out.add(fTheirHandEvolves.is(parts.count(3, hand&into).meets(hand, skipsTo).meets(hand, side.candies).count(3, hand&side.basics)))
	out.add(fTheirHandTrainers.is(parts.count(3, hand&side.supporters&^side.gusts).meets(hand, side.gusts).meets(hand, side.switches).oneOf(4, int(active.stuck))))
}
