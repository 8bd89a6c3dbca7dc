// Package study holds what a study is and what its games add up to. A [Plan]
// describes it; a [Tally] takes its rows, one after another, and says which
// games come next. Playing, resuming, merging and reporting all feed a Tally,
// so they cannot disagree.
package study

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/rules"
)

// Kind names a kind of study.
type Kind string

// The kinds of study.
const (
	Run      Kind = "run"
	Matrix   Kind = "matrix"
	Gauntlet Kind = "gauntlet"
	Compare  Kind = "compare"
	Tune     Kind = "tune"
)

// MaxGames is the most games that one pairing can have.
const MaxGames = 1_000_000_000_000

// Plan is everything that decides a study's games and figures.
//
// A gauntlet, compare or tune has entrants, each meeting the same field: the
// first Entrants decks are those, and the matchups go entrant by entrant.
type Plan struct {
	Kind     Kind       `json:"study"`
	Game     rules.Game `json:"game"`
	Rules    string     `json:"rules"`
	Seed     uint64     `json:"seed"`
	Policies [2]string  `json:"policies"`
	First    string     `json:"first"`
	// Practice is nil unless the players had one.
	Practice *Practice `json:"practice,omitempty"`
	// Games is the games or matches of each pairing; under Precision, the most.
	Games uint64 `json:"games"`
	// Precision, if above 0, is the half-width, as a fraction, at which to stop.
	Precision float64 `json:"precision,omitempty"`
	match.Format
	PerCard bool `json:"per_card,omitempty"`
	// PerTurn gives each row a diary. Attacks then names the attacks of all the decks.
	PerTurn bool     `json:"per_turn,omitempty"`
	Attacks []string `json:"attacks,omitempty"`
	// OpeningHands is set if those are stored with the rest of the cards' usage.
	OpeningHands bool `json:"opening_hands,omitempty"`
	// Deeds and OtherStarter are for an explanation, which is not stored: see game.Diarist and game.Experimenter.
	Deeds        bool `json:"deeds,omitempty"`
	OtherStarter int  `json:"other_starter,omitempty"`
	// StoresChoices gives each row its Choices, because a player is not built in.
	StoresChoices bool `json:"choices,omitempty"`
	// SearchGames is the most games of each pairing in a tune's search, which
	// come before the Games that confirm its winner.
	SearchGames uint64 `json:"search_games,omitempty"`
	Entrants    int    `json:"entrants,omitempty"`
	// Paced and PacedSearch give each matchup only its Pace of the Games, and of the SearchGames.
	Paced       bool `json:"paced,omitempty"`
	PacedSearch bool `json:"paced_search,omitempty"`
	// Forks, in a comparison, is how many more times each game is played out: see [match.Twins].
	Forks uint8 `json:"forks,omitempty"`

	// Endings and Decisions name the codes in rows. The last ending is Time.
	Endings   []string `json:"endings"`
	Decisions []string `json:"decisions"`
	ScoreName string   `json:"score"`
	// Notices says where the games depart from the lists.
	Notices []string `json:"notices,omitempty"`

	Decks    []Deck    `json:"decks"`
	Matchups []Matchup `json:"matchups"`

	// Field is the metagame that the opponents are from, if any.
	Field *forecast.Source `json:"field,omitempty"`
	// Forecast is nil in a study without forecasts, as in any that was stored before there were some.
	Forecast *forecast.Basis `json:"forecast,omitempty"`
}

// Time names the ending of a game that the round clock stopped.
const Time = "time"

const conceded = "conceded"

// EndingsOf adds to a game's own endings those that matches of a format can have.
func EndingsOf(own []string, f match.Format) []string {
	if f.Clock != nil && f.Clock.ConcedeBelow > 0 {
		return append(slices.Clip(own), conceded, Time)
	}
	return append(slices.Clip(own), Time)
}

// Deck is one deck of a plan.
type Deck struct {
	Name string `json:"name"`
	List string `json:"list"`
	// Cards is the user's own definitions of the list's cards, in the card language.
	Cards string `json:"cards,omitempty"`
	// Key hashes the cards, however the list was written.
	Key uint64 `json:"key,string"`
	// Slots names the card behind each bit of the usage columns.
	Slots []string `json:"slots"`
	// Out and In are the swap that makes a tune's candidate.
	Out string `json:"out,omitempty"`
	In  string `json:"in,omitempty"`
	// Changes are how a later entrant differs from the first.
	Changes []Change `json:"changes,omitempty"`
}

// Matchup is one pairing of a plan.
type Matchup struct {
	// Decks are indices into the plan's decks, by seat.
	Decks [2]int `json:"decks"`
	// Share is B's part of the field; 1 where there is no field.
	Share float64 `json:"share"`
	// Pace, in a plan that has paces, is its games for each of the most played opponent's.
	Pace float64 `json:"pace,omitempty"`
}

// Paired reports whether the entrants are laid out like the first deck, so
// that they draw alike.
func (p *Plan) Paired() bool { return p.Entrants > 1 }

// StoresUsage reports whether stored games say what became of each card.
func (p *Plan) StoresUsage() bool { return p.PerCard || p.PerTurn }

// Opponents returns the size of the field.
func (p *Plan) Opponents() int { return len(p.Matchups) / p.Entrants }

// Openings lists the values of Plan.First.
func Openings() []string { return []string{"alternate", "a", "b", "flip"} }

// Deal returns the deal of a game, or of a match's first game. Each pair of
// decks has deals of its own, so that one lucky hand is not counted against every
// opponent. Paired entrants all get the deals of the first.
func (p *Plan) Deal(matchup int, index uint64) rules.Deal {
	a, b := p.Matchups[matchup].Decks[rules.A], p.Matchups[matchup].Decks[rules.B]
	if p.Paired() {
		a = 0
	}
	return rules.Deal{Seed: p.Seed ^ mix(p.Decks[a].Key) ^ p.Decks[b].Key, Index: index, Opening: Opening(p.First, index)}
}

// Opening says who starts a game, given one of [Openings].
func Opening(first string, index uint64) rules.Opening {
	switch first {
	case "a":
		return rules.AStarts
	case "b":
		return rules.BStarts
	case "flip":
		return rules.Toss
	}
	return rules.AStarts + rules.Opening(index%2)
}

// Check reports whether a plan that was read from a file holds together.
func (p *Plan) Check() error {
	withField := p.Kind == Gauntlet || p.Kind == Compare || p.Kind == Tune
	switch {
	case !withField && p.Kind != Run && p.Kind != Matrix:
		return fmt.Errorf("%q is not a kind of study", p.Kind)
	case len(p.Matchups) == 0 || len(p.Endings) == 0 || len(p.Decisions) == 0:
		return errors.New("it lists no matchups, endings or decisions")
	case p.Games == 0 || p.Games > MaxGames || p.SearchGames > MaxGames || p.Kind == Tune && p.SearchGames == 0:
		return errors.New("its number of games is out of range")
	case withField && (p.Entrants < 1 || p.Entrants > len(p.Decks) || len(p.Matchups)%p.Entrants != 0 || p.Paired() == (p.Kind == Gauntlet)):
		return errors.New("its entrants do not fit its matchups")
	case (p.Paced || p.PacedSearch) && (!withField || slices.ContainsFunc(p.Matchups, func(m Matchup) bool { return m.Pace <= 0 || m.Pace > 1 })):
		return errors.New("its paces are out of range")
	}
	for _, m := range p.Matchups {
		if slices.Min(m.Decks[:]) < 0 || slices.Max(m.Decks[:]) >= len(p.Decks) {
			return errors.New("a matchup names a deck that is not listed")
		}
	}
	return p.Forecast.Check(len(p.Decks), len(p.Matchups))
}

// Shard is one of Count parts of a study. The whole study is part 0 of 1.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Whole is the shard that is all of a study.
var Whole = Shard{Count: 1}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// MaxShards is the most parts that a study can have.
const MaxShards = 1_000_000

// Check reports whether the shard exists.
func (s Shard) Check() error {
	if s.Count < 1 || s.Count > MaxShards || s.Index < 0 || s.Index >= s.Count {
		return fmt.Errorf("there is no shard %v: in I/N, N is from 1 to %d and I is from 0 to N-1", s, MaxShards)
	}
	return nil
}

// Row is one game. The games of a match are consecutive rows with one Index,
// and each has the match's verdict; a lone game's verdict is its own result.
type Row struct {
	Matchup int32
	Leg     uint8
	Index   uint64
	rules.Outcome
	Match match.Verdict
	// ForkWins counts, by seat, the wins among the plan's Forks.
	ForkWins [2]uint8
	// Usage is whole under PerCard or PerTurn; otherwise only Starter is stored, and what changed cards need.
	Usage [2]game.Usage
	// Diary is nil except under PerTurn. It lives as long as the slice that holds the row is left alone.
	Diary *game.Diary
	// Choices is empty unless the plan StoresChoices.
	Choices Choices
}

// Starter names the card that a seat started with, or is "" if it had none.
func (p *Plan) Starter(r *Row, seat rules.Seat) string {
	slots := p.Decks[p.Matchups[r.Matchup].Decks[seat]].Slots
	if slot := bits.TrailingZeros64(r.Usage[seat].Starter); slot < min(len(slots), 64) {
		return slots[slot]
	}
	return ""
}

// AppendRows appends the rows of a match.
func (p *Plan) AppendRows(rows []Row, matchup int, index uint64, v match.Verdict, games []match.Game) []Row {
	if p.Single() {
		v = match.Verdict{Result: v.Result}
	}
	for leg, g := range games {
		if g.Stopped {
			g.Ending = rules.Ending(len(p.Endings) - 1)
		} else if g.Conceded {
			g.Ending = rules.Ending(slices.Index(p.Endings, conceded))
		}
		rows = append(rows, Row{Matchup: int32(matchup), Leg: uint8(leg), Index: index, Outcome: g.Outcome, Match: v, ForkWins: g.ForkWins, Usage: g.Usage})
	}
	return rows
}

// hash is the row's part of a signature, which is the sum of these.
func (r *Row) hash() uint64 {
	h := mix(r.Index<<8 | uint64(r.Leg))
	h = mix(h ^ (uint64(r.First) | uint64(r.Result)<<1 | uint64(r.Ending)<<8 | uint64(r.Turns)<<16 | uint64(r.Decisions)<<32))
	h = mix(h ^ (uint64(uint32(r.Score[0])) | uint64(uint32(r.Score[1]))<<32))
	return mix(h ^ (uint64(r.Mulligans[0]) | uint64(r.Mulligans[1])<<8 |
		uint64(r.Match.Result)<<16 | uint64(r.Match.Decided)<<24 | uint64(r.Match.Seconds)<<32))
}

// mix is MurmurHash3's finaliser, offset so that 0 does not give 0.
func mix(h uint64) uint64 {
	h++
	h = (h ^ h>>33) * 0xff51afd7ed558ccd
	h = (h ^ h>>33) * 0xc4ceb9fe1a85ec53
	return h ^ h>>33
}
