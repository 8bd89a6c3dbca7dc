package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// style is one way in which a list plays, which an opponent's card may be there to thwart.
type style int

// styles returns those of a seat's list. The weights know them by their place here.
func (s *Study) styles(seat rules.Seat) (has []style) {
	l := &s.sides[seat]
	var sacrifices, harms, counters, snipes, locks bool
	var tools, stadiums, users own
	for _, k := range l.kinds {
		isPokemon := k.HP > 0
		sacrifices = sacrifices || isPokemon && k.does.Leaves && k.does.Harm > 0
		harms = harms || isPokemon && k.does.Harm > 0
		for _, p := range k.plans[:len(k.Attacks)] {
			counters = counters || p.payable && p.snipe > 0 && p.snipesCounters
			snipes = snipes || p.payable && p.snipe > 0 && !p.snipesCounters
		}
		locks = locks || describe(k.Card).locks
		tools |= k.own & link.When(k.Class == effect.Tool)
		stadiums |= k.own & link.When(k.Class == effect.Stadium)
		users |= k.own & link.When(len(k.Abilities) > 0)
	}
	hasLead := l.lead != nil
	for i, holds := range [...]bool{
		sacrifices, harms, counters, snipes, locks, l.walls, l.candies != 0, l.chargers != 0,
		tools.Len() >= 3, stadiums.Len() >= 3, users.Len() >= 10, link.OwnOf(&s.p.SpecialEnergy, seat).Len() >= 3,
		l.fuel[link.Hand] != 0, l.fuel[link.Discard] != 0,
		hasLead && l.lead.prizes == 1, hasLead && l.lead.sort == basicSort, hasLead && l.lead.mainBlow.placed > 0,
	} {
		if holds {
			has = append(has, style(i))
		}
	}
	return has
}

// writeListSheet describes a whole list, by its styles and its lead attacker.
func (s *Study) writeListSheet(seat rules.Seat) {
	l := &s.sides[seat]
	traits := []Trait{trait(ofStyle)}
	for _, has := range l.styles {
		traits = append(traits, trait(ofStyle, int(has)))
	}
	if l.lead != nil {
		traits = append(traits, trait(ofStyle, -1, int(describe(l.lead.Card).exact))|1, trait(ofStyle, -2, l.lead.prizes, l.lead.HP/60))
	}
	rows := s.sheet(distinct(traits), 0, []role{myList, theirList})
	l.asMine, l.asTheirs = rows[myList], rows[theirList]
}

// job is what a Trainer or an Energy card is for. Cards with the same job can stand in for each other.
type job struct {
	class                                              effect.Class
	types                                              effect.Types
	gusts, moves, draws, heals, findsPokemon, attaches bool
}

func (s *Study) jobOf(k *kind, seat rules.Seat) job {
	o := &k.does
	switch {
	case k.sort == energySort:
		return job{class: effect.BasicEnergy, types: k.Types}
	case o.Gusts || o.Switches || o.Frees != 0:
		return job{gusts: o.Gusts, moves: !o.Gusts}
	}
	findsPokemon := (o.Finds | o.Recovers).Meets(link.OwnOf(&s.p.Pokemon, seat))
	return job{class: k.Class, draws: o.Draws+o.Fills > 0, heals: o.Heals > 0, findsPokemon: findsPokemon, attaches: o.Attaches}
}

// findStandIns notes, for each card, the others that could do its job, and the opposing lines whose Abilities it shuts off.
func (s *Study) findStandIns(seat rules.Seat) {
	for _, k := range s.sides[seat].kinds {
		for _, other := range s.sides[seat].kinds {
			if k.HP > 0 {
				k.standIns |= other.own & link.When(other.power > 1 && other.sort == k.sort)
			} else if other.HP == 0 && s.jobOf(k, seat) == s.jobOf(other, seat) {
				k.standIns |= other.own
			}
		}
		for _, r := range k.Rules {
			muted := r.Lockable
			if r.Subject != nil {
				muted = muted.And(r.Subject.Mask[seat])
			}
			for c := range muted.All() {
				k.shutsOff = k.shutsOff.Or(s.kind(c).line.Cards(c.Seat()))
			}
		}
	}
}
