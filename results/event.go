package results

import "github.com/tcgsim/tcgsim/rules"

// Event is how some lists can expect to fare in the Swiss rounds of a tournament.
type Event struct {
	Game   rules.Game `json:"game"`
	Rules  string     `json:"rules"`
	Seed   uint64     `json:"seed"`
	Policy string     `json:"policy"`
	BestOf int        `json:"best_of"`
	Clock  *Clock     `json:"clock,omitempty"`
	// Practice is nil unless the players had one.
	Practice *Practice `json:"practice,omitempty"`

	Players int `json:"players"`
	Rounds  int `json:"rounds"`
	// Points is the match points to reach, of which a tie is worth TiePoints and a win 3.
	Points    int `json:"points"`
	TiePoints int `json:"tie_points"`
	// TieRate is the one that was given, if any. Otherwise ties come from the clock.
	TieRate *float64 `json:"tie_rate,omitempty"`

	// Games is the matches played in all. Complete is false if that was interrupted.
	Games    uint64   `json:"games"`
	Complete bool     `json:"complete"`
	Notices  []string `json:"notices,omitempty"`
	// Field is the metagame that the opponents are from, if any.
	Field *Source `json:"field,omitempty"`
	// Forecast is set if the figures rest on forecasts of real win rates, and not on
	// simulated ones. Basis says which in a sentence or two.
	Forecast bool   `json:"forecast"`
	Basis    string `json:"basis"`

	// Decks goes from the best chance down.
	Decks []Prospect `json:"decks"`
}

// Prospect is one list's prospects at an event.
type Prospect struct {
	Deck string `json:"deck"`
	// Chance is that of reaching the points. CI95 is where it would lie if the
	// real win rates were known.
	Chance float64  `json:"chance"`
	CI95   Interval `json:"ci95"`
	// Best is the probability that no other of the lists has a higher chance.
	Best       float64 `json:"best"`
	MeanPoints float64 `json:"mean_points"`
	// AtLeast[n] is the chance of n match points or more.
	AtLeast []float64 `json:"at_least"`
	// WinRate is its share of the decided matches against the field by share, and TieRate its share of ties.
	WinRate Estimate `json:"win_rate"`
	TieRate float64  `json:"tie_rate"`
	// Opponents goes from the most played down.
	Opponents []Pairing `json:"opponents"`
}

// Pairing is what a list can expect against one deck of an event's field.
type Pairing struct {
	Deck  string  `json:"deck"`
	Share float64 `json:"share"`
	// Rounds is how many the list plays against it on average. Winners meet winners,
	// so that is not just its share.
	Rounds float64 `json:"rounds"`
	// WinRate is a share of the matches that somebody wins: a forecast, if the event has them.
	WinRate Estimate `json:"win_rate"`
	TieRate float64  `json:"tie_rate"`
	// FirstEdge is the simulated win rate of a game going first, less that going
	// second. Go is "first" or "second" where its interval leaves out 0, and else "either".
	FirstEdge Estimate `json:"first_edge"`
	Go        string   `json:"go"`
}
