package study

import (
	"cmp"
	"slices"

	"github.com/tcgsim/tcgsim/internal/stats"
)

// Search is the course of a tune. Entrant 0 is the deck as it stands, and the
// others are candidates. Each stage doubles the games and drops candidates;
// after the last, the winner meets the field again on deals not yet used.
type Search struct {
	// Standings is by entrant, as of the last stage that each one played.
	Standings []Standing
	// Winner is 0 until the search has ended.
	Winner int

	alive []int
}

// Standing is how a candidate did.
type Standing struct {
	Games uint64 // against each opponent, on average
	// Gain is its win rate less that of the deck as it stands.
	Gain stats.Estimate
	// Tied is set if the last stage could not tell it from the winner.
	Tied bool
}

const (
	// searchStages is the most stages, and searchFloor the fewest games in the first against an average opponent.
	searchStages = 6
	searchFloor  = 100
	// A candidate trails if it is behind the leader by this many half-widths
	// of their interval: about 3 standard errors, as it is tested many times.
	dropMargin = 1.5
	// Beyond this many candidates, only the better half goes on.
	finalists = 8
)

func mostSurvivors(alive int) int { return min(alive, max(finalists, (alive+1)/2)) }

func newSearch(entrants int) *Search {
	s := &Search{Standings: make([]Standing, entrants)}
	for e := 1; e < entrants; e++ {
		s.alive = append(s.alive, e)
	}
	return s
}

// meanSearched returns a swap's games against an average opponent, at the bound of a stage of the search.
func (p *Plan) meanSearched(bound uint64) uint64 {
	return p.FieldGamesBy(bound) / uint64(p.Opponents())
}

// searchStageEnd returns the least of SearchGames, its half, its quarter… that is above lo.
func (p *Plan) searchStageEnd(lo uint64) uint64 {
	end := p.SearchGames
	for range searchStages - 1 {
		half := end / 2 &^ 1
		if half <= lo || p.meanSearched(half) < searchFloor {
			break
		}
		end = half
	}
	return end
}

// narrowSearch judges the stage that has just ended, and returns the matchups of the next.
func (t *Tally) narrowSearch() []int {
	s := t.Search
	for _, e := range s.alive {
		s.Standings[e] = Standing{Games: t.Plan.meanSearched(t.stage.Hi), Gain: t.Difference(t.Field(e), t.Field(0))}
	}
	slices.SortStableFunc(s.alive, func(a, b int) int {
		return cmp.Compare(s.Standings[b].Gain.Value, s.Standings[a].Gain.Value)
	})
	leader := s.alive[0]
	trails := func(e int) bool {
		gap := t.Difference(t.Field(leader), t.Field(e))
		return gap.Value > dropMargin*gap.HalfWidth()
	}

	if t.stage.Hi < t.Plan.SearchGames {
		s.alive = slices.DeleteFunc(s.alive[:mostSurvivors(len(s.alive))], trails)
	} else {
		for _, e := range s.alive[1:] {
			s.Standings[e].Tied = !trails(e)
		}
		s.Winner, s.alive = leader, s.alive[:1]
		// The games that chose the winner flatter it, so its figures start afresh.
		for _, term := range append(t.Field(0), t.Field(leader)...) {
			t.Matchups[term.Matchup].compared = new(groups)
		}
	}

	var matchups []int
	for _, e := range append([]int{0}, s.alive...) {
		for _, term := range t.Field(e) {
			matchups = append(matchups, term.Matchup)
		}
	}
	slices.Sort(matchups)
	return matchups
}
