// Package results holds the figures of a study, and reads stored ones.
//
// Rates are fractions, and every interval is at 95%. A win rate is what was
// simulated: a draw is not a win, and its interval covers sampling error alone.
// A forecast is of the real rate, as a share of the games or matches that
// somebody wins, and its interval also covers the error of the simulation.
package results

import (
	"encoding/json"

	"github.com/tcgsim/tcgsim/rules"
)

// Summary is the figures of a study. Of Matrix, Gauntlet, Comparison and
// Tuning, at most the study's own is set; it is nil until every pairing has games.
type Summary struct {
	// Study is run, matrix, gauntlet, compare or tune.
	Study    string     `json:"study"`
	Game     rules.Game `json:"game"`
	Rules    string     `json:"rules"`
	Seed     uint64     `json:"seed"`
	Policies [2]string  `json:"policies"`
	First    string     `json:"first"`
	BestOf   int        `json:"best_of"`
	Clock    *Clock     `json:"clock,omitempty"`
	// Practice is nil unless the players had one.
	Practice *Practice `json:"practice,omitempty"`
	// Signature hashes every game's outcome, whatever the workers, shards and deck names.
	Signature string `json:"signature"`
	// Complete is false for a study that was interrupted.
	Complete bool `json:"complete"`
	// NoReplays is set if a player is not built in and the choices were not stored.
	NoReplays bool `json:"no_replays,omitempty"`
	// Shard is "I/N" for one part of a study.
	Shard string `json:"shard,omitempty"`
	// Precision is the half-width that was asked for, if one was, and Imprecise
	// is set if the games ran out before it was reached.
	Precision float64 `json:"precision,omitempty"`
	Imprecise bool    `json:"imprecise,omitempty"`
	// Notices says where the games depart from the lists, as by leaving a card out.
	Notices []string `json:"notices,omitempty"`
	// Field is the metagame that the opponents are from, if any.
	Field *Source `json:"field,omitempty"`
	// ForecastBasis is set if the study has forecasts. Where there can be none,
	// NoForecast says why in a sentence.
	ForecastBasis *ForecastBasis `json:"forecast_basis,omitempty"`
	NoForecast    string         `json:"no_forecast,omitempty"`

	Matchups []Matchup `json:"matchups"`
	Decks    []Deck    `json:"decks"`

	Matrix     *Matrix     `json:"-"`
	Gauntlet   *Gauntlet   `json:"-"`
	Comparison *Comparison `json:"-"`
	Tuning     *Tuning     `json:"-"`
}

// MarshalJSON puts the study's own figures at the top level: for a run, those
// of its one matchup.
func (s Summary) MarshalJSON() ([]byte, error) {
	type common Summary
	switch {
	case s.Study == "run" && len(s.Matchups) == 1:
		type only struct{ Matchup } // a level down, so that common's keys win
		return json.Marshal(struct {
			common
			only
			Matchups []Matchup `json:"matchups,omitempty"`
		}{common: common(s), only: only{s.Matchups[0]}})
	case s.Gauntlet != nil:
		return json.Marshal(struct {
			common
			*Gauntlet
		}{common(s), s.Gauntlet})
	case s.Comparison != nil:
		return json.Marshal(struct {
			common
			*Comparison
		}{common(s), s.Comparison})
	}
	return json.Marshal(struct {
		common
		*Matrix
		*Tuning
	}{common(s), s.Matrix, s.Tuning})
}

// Clock is a round clock, and the model of how long play takes: a time for each
// game's setup, for each turn, and for each decision with more than one choice.
type Clock struct {
	// Procedure says what happens when time is called: for Pokémon, swiss or elimination.
	Procedure string `json:"procedure"`
	// Minutes is the length of the round; 0 asks for the procedure's usual one.
	Minutes float64 `json:"minutes"`
	// Leaving all three at 0 asks for the default pace.
	SetupSeconds    float64 `json:"setup_seconds"`
	TurnSeconds     float64 `json:"turn_seconds"`
	DecisionSeconds float64 `json:"decision_seconds"`
	// PaceSpread is the standard deviation of a player's pace from match to match, as
	// a fraction of the mean. At 0 everyone has the same; the sim command's default is 0.3.
	PaceSpread float64 `json:"pace_spread,omitempty"`
	// ConcedeBelow is the chance of winning under which a Pokémon player concedes a game
	// of three, to leave time for another. At 0 nobody does; the sim command's default is 0.05.
	ConcedeBelow float64 `json:"concede_below,omitempty"`
}

// Interval is the low and high ends of a 95% interval.
type Interval [2]float64

// Estimate is a figure with its interval.
type Estimate struct {
	Value float64  `json:"value"`
	CI95  Interval `json:"ci95"`
}

// Record is the wins among some games.
type Record struct {
	Games   uint64   `json:"games"`
	Wins    uint64   `json:"wins"`
	WinRate float64  `json:"win_rate"`
	CI95    Interval `json:"ci95,omitzero"`
}

// Matchup is the figures of one pairing. Where matches are played, Games, Draws,
// Unfinished and the wins count matches, and the other figures their single games.
type Matchup struct {
	Games uint64 `json:"games"`
	Draws uint64 `json:"draws"`
	// Unfinished counts those stopped at the turn or decision cap.
	Unfinished    uint64            `json:"unfinished"`
	MeanTurns     float64           `json:"mean_turns"`
	MeanDecisions float64           `json:"mean_decisions"`
	Signature     string            `json:"signature"`
	Rules         string            `json:"rules"`
	Seed          uint64            `json:"seed"`
	Endings       map[string]uint64 `json:"endings"`
	A             Side              `json:"a"`
	B             Side              `json:"b"`
	// FirstPlayer is the record of whoever started.
	FirstPlayer Record `json:"first_player"`
	// Turns counts games by their length: Turns[n] lasted n turns, both players' together.
	Turns    []uint64  `json:"turns"`
	Matches  *Matches  `json:"matches,omitempty"`
	Examples []Example `json:"examples"`
}

// Side is one deck's part in a matchup.
type Side struct {
	Deck string `json:"deck"`
	// DeckID is the deck's index in [Summary.Decks], which tells apart decks of one name.
	DeckID int `json:"deck_id"`
	Record
	// MulliganRate is the share of games whose first hand had to be redrawn.
	MulliganRate float64 `json:"mulligan_rate"`
	// First and Second split the record by who started (the match's first game).
	First  Record `json:"first"`
	Second Record `json:"second"`
	// MatchPoints is the mean of a match: 3 for a win and 1 for a tie.
	MatchPoints *Estimate `json:"match_points,omitempty"`
	// Forecast is of the real rate. Real is the evidence's record of this deck's
	// archetype against the other's, if it has one.
	Forecast *Estimate   `json:"forecast,omitempty"`
	Real     *RealRecord `json:"real,omitempty"`
}

// Matches is what a matchup has under best-of-three or a clock.
type Matches struct {
	GamesPlayed uint64   `json:"games_played"`
	TieRate     Estimate `json:"tie_rate"`
	MeanMinutes float64  `json:"mean_minutes,omitempty"`
	// Decided counts matches by how they were decided.
	Decided map[string]uint64 `json:"decided"`
}

// Example is a game worth replaying.
type Example struct {
	What string `json:"what"`
	Game uint64 `json:"game"`
}

// Deck is one deck's games in a study, all counted alike whatever the
// opponent's share. First and Second have no interval.
type Deck struct {
	Deck string `json:"deck"`
	Record
	Losses       uint64  `json:"losses"`
	Draws        uint64  `json:"draws"`
	Unfinished   uint64  `json:"unfinished"`
	First        Record  `json:"first"`
	Second       Record  `json:"second"`
	MulliganRate float64 `json:"mulligan_rate"`
	// ByMulligans and ByStarter split the deck's single games by how they began.
	// In these and in Cards, opponents count by their share of the field, and
	// games that the clock stopped without a winner are left out.
	ByMulligans []Start `json:"by_mulligans,omitempty"`
	ByStarter   []Start `json:"by_starter,omitempty"`
	Cards       []Card  `json:"cards,omitempty"`
}

// Start is the games that began one way. It need not be the cause of their win rate.
type Start struct {
	// With is a number of mulligans (0, 1, 2 or 3+), or the first Active Pokémon.
	With    string   `json:"with"`
	Games   uint64   `json:"games"`
	Share   float64  `json:"share"`
	WinRate Estimate `json:"win_rate"`
}

// Card is the share of single games in which something happened to at least
// one copy of a card.
type Card struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Early is being in hand by the end of the player's second turn.
	Early  Estimate `json:"early"`
	Drawn  Estimate `json:"drawn"`
	Played Estimate `json:"played"`
	Prized Estimate `json:"prized"`
	// These are nil where the event always happened, or never.
	WhenEarly  *Association `json:"when_early,omitempty"`
	WhenPrized *Association `json:"when_prized,omitempty"`
}

// Association is the win rate of the games with an event, and how far it is
// above that of the others. The event need not be the cause: a hand that finds
// a card early is often a hand that was working already.
type Association struct {
	WinRate Estimate `json:"win_rate"`
	Gap     Estimate `json:"gap"`
}
