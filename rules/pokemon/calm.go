package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// settleUnlessCalm skips settle where it is plain at a glance that it has nothing to do. A
// matchup that is Restless comes here after every move.
func (g *Game) settleUnlessCalm() {
	f := &g.fallout
	falling := g.frail != 0 || f.doomed.Or(f.falling).Any() || f.owed != [2]uint8{}
	if g.tape != nil || falling || g.q.answered || g.deal.Tiebreaker || !g.isCalm(rules.A) || !g.isCalm(rules.B) || g.overAll(&g.p.LimitRules) {
		g.settle()
		return
	}
	g.recheckLocks()
	g.unsettled = false
}

// isCalm reports whether a seat has an Active Pokémon, Prizes left to take, and a Bench within its limit.
func (g *Game) isCalm(s rules.Seat) bool {
	return g.active[s] != NoCard && g.own(link.Prizes, s) != 0 && (g.own(link.Bench, s).Len() <= g.p.LeastBench || g.benchRoom(s) >= 0)
}
