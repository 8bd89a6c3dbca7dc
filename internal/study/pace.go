package study

import "math"

// A mean weighted by share is known best for its games when each opponent's
// games are in proportion to its share. A plan may pace its matchups that way.
// Its numbers of games, and the bounds of its stages, are then the most played opponent's.

// leastShare is the part of an average opponent's share that a rare opponent is
// paced as having, so that its own figures still say something.
const leastShare = 0.25

// SetPaces gives each matchup of a plan with a field its Pace, unless they would
// all be equal. It reports whether it did.
func (p *Plan) SetPaces() bool {
	most, least := 0.0, 1.0
	for _, m := range p.Matchups {
		most, least = max(most, m.Share), min(least, m.Share)
	}
	if most == least {
		return false
	}
	for i, m := range p.Matchups {
		p.Matchups[i].Pace = max(m.Share, leastShare/float64(p.Opponents())) / most
	}
	return true
}

// paced returns a matchup's games for so many of the most played opponent's.
// They are even, so that each player starts as often.
func (m *Matchup) paced(games uint64) uint64 {
	return min(games, 2*uint64(math.Ceil(float64(games)*m.Pace/2)))
}

// searchedBy returns a matchup's games at a point of a tune's search.
func (p *Plan) searchedBy(matchup int, point uint64) uint64 {
	if p.PacedSearch {
		return p.Matchups[matchup].paced(point)
	}
	return point
}

// GamesBy returns a matchup's games at the bound of a stage.
func (p *Plan) GamesBy(matchup int, bound uint64) uint64 {
	searched := min(bound, p.SearchGames)
	later := bound - searched
	if p.Paced {
		later = p.Matchups[matchup].paced(later)
	}
	return p.searchedBy(matchup, searched) + later
}

// FieldGamesBy returns an entrant's games against the whole field at the bound of a stage.
func (p *Plan) FieldGamesBy(bound uint64) (games uint64) {
	for m := range p.Opponents() {
		games += p.GamesBy(m, bound)
	}
	return games
}

// SearchGamesWorth returns the SearchGames under PacedSearch that measure a
// swap as well as so many games against every opponent.
func (p *Plan) SearchGamesWorth(each uint64) uint64 {
	var even, paced float64
	for _, m := range p.Matchups[:p.Opponents()] {
		// The conversion keeps a multiply from being fused with an add, on the platforms that can.
		square := float64(m.Share * m.Share)
		even, paced = even+square, paced+square/m.Pace
	}
	return 2 * uint64(math.Ceil(float64(each)*paced/even/2))
}

// weightOf returns what a game counts for in figures where opponents count by their share.
func (p *Plan) weightOf(r *Row) float64 {
	m, paced := &p.Matchups[r.Matchup], p.Paced
	if r.Index < p.searchedBy(int(r.Matchup), p.SearchGames) {
		paced = p.PacedSearch
	}
	if paced {
		return m.Share / m.Pace
	}
	return m.Share
}
