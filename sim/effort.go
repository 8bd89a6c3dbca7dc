package sim

import "github.com/tcgsim/tcgsim/internal/study"

// Where a study chooses its own number of games, opponents get them by their
// share. A number that the caller names is played against every opponent.

// searchGames is what a tune's search is worth by default, shared equally among the opponents.
const searchGames = 48_000

// effort is the size of a tune's search.
type effort struct {
	// each is the games against each opponent, or 0 for the default.
	each uint64
	// step is set for one of the smaller searches that come before the last.
	step bool
}

// sizeSearch gives a tune its SearchGames.
func (d *design) sizeSearch(e effort) {
	d.SearchGames = e.each
	if e.each == 0 {
		d.SearchGames = uint64(max(searchGames/d.Opponents()/2, 1)) * 2
		d.PacedSearch = d.SetPaces()
	}
	if d.PacedSearch {
		d.SearchGames = d.SearchGamesWorth(d.SearchGames)
	}
	if e.step {
		d.SearchGames = max(d.SearchGames/stepShare&^1, 2)
	}
}

// paceToPrecision paces a study that plays to a precision, unless its most games
// might then stop it short, with games to spare against the rarer opponents.
func (d *design) paceToPrecision() {
	if d.Precision == 0 || d.Entrants == 0 || !d.SetPaces() {
		return
	}
	d.Paced = true
	most := d.FieldGamesBy(d.SearchGames+d.Games) - d.FieldGamesBy(d.SearchGames)
	d.Paced = most >= study.GamesFor(d.Kind, d.Precision)
}
