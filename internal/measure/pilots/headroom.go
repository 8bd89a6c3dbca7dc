package pilots

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/sim"
)

// Pilot is a player and its practice, which may be nil.
type Pilot struct {
	Policy   policy.Policy
	Practice *practice.Practice
}

func (p Pilot) player() policy.Policy { return p.Practice.Teach(p.Policy) }

// Survey says whose headroom is to be measured.
type Survey struct {
	Decks []*deck.Deck
	Field []sim.Opponent
	// Player plays both sides, and Probe takes each deck over in turn.
	Player, Probe Pilot
}

// Evenness is how evenly a player pilots some decks.
type Evenness struct {
	Policy        string            `json:"policy"`
	Practice      *results.Practice `json:"practice,omitempty"`
	Probe         string            `json:"probe"`
	ProbePractice *results.Practice `json:"probe_practice,omitempty"`
	Seed          uint64            `json:"seed"`
	// Deals is how many the probe played with each deck.
	Deals   uint64   `json:"deals"`
	Notices []string `json:"notices,omitempty"`
	// Span is nil for a single deck.
	Span *Span `json:"span,omitempty"`
	// Decks goes from the most headroom down.
	Decks []Room `json:"decks"`
}

// Room is how well one deck is piloted against the field.
type Room struct {
	Deck string `json:"deck"`
	// Score is the player's, and ProbeScore the probe's. A drawn or unfinished game is half a win.
	Score      float64 `json:"score"`
	ProbeScore float64 `json:"probe_score"`
	// Headroom is the difference between their log-odds.
	Headroom results.Estimate `json:"headroom"`
	// Of the player's Turns that the solver looked at, MissedWins had a sure win that was not taken.
	Turns        int              `json:"turns"`
	MissedWins   int              `json:"missed_wins"`
	MissedPer100 results.Estimate `json:"missed_wins_per_100_turns"`
	// Games is the player's, of which some are Unfinished.
	Games      int `json:"games"`
	Unfinished int `json:"unfinished"`
}

const (
	// rounds is how many games the player has for each of the probe's, which cost many times as much.
	rounds = 3
	// auditedGames is about how many of each deck's games the solver looks at. Each costs more than one of the probe's.
	auditedGames = 250
)

// probing is what came of one deal.
type probing struct {
	// probe and paired are the scores of the probe and the player on the same cards.
	// usual is the player's mean over those and the further rounds.
	probe, paired, usual float64
	unfinished           int
	audit
}

// MeasureEvenness plays a survey. If the context ends, it has no figures.
func MeasureEvenness(ctx context.Context, s Survey, o Options) (*Evenness, error) {
	all := slices.Clone(s.Decks)
	for _, opponent := range s.Field {
		all = append(all, opponent.Deck)
	}
	if err := s.check(all); err != nil {
		return nil, err
	}
	played, err := rematch(ctx, s.Decks, s.Field, o, func(b *bout) (func(uint64) probing, error) { return s.prepare(b, o.Deals) })
	if err != nil {
		return nil, err
	}
	e := &Evenness{
		Policy: s.Player.Policy.Name(), Practice: (*results.Practice)(s.Player.Practice.Record()),
		Probe: s.Probe.Policy.Name(), ProbePractice: (*results.Practice)(s.Probe.Practice.Record()),
		Seed: o.Seed, Deals: o.Deals, Notices: s.Player.Practice.Notices(all),
	}
	for d, deals := range played {
		e.Decks = append(e.Decks, roomOf(s.Decks[d].Name(), deals))
	}
	slices.SortStableFunc(e.Decks, func(a, b Room) int { return cmp.Compare(b.Headroom.Value, a.Headroom.Value) })
	e.Span = spanOf(e.Decks)
	return e, nil
}

func (s Survey) check(all []*deck.Deck) error {
	for _, d := range all {
		if d.Game() != rules.Pokemon {
			return study.Invalid("headroom is measured for Pokémon only, and %s is a %s deck", d.Name(), d.Game())
		}
	}
	return cmp.Or(s.Player.Practice.CheckUse(all, s.Player.Policy), s.Probe.Practice.CheckUse(all, s.Probe.Policy))
}

func (s Survey) prepare(b *bout, deals uint64) (func(uint64) probing, error) {
	auditEvery := deals/auditedGames | 1 // odd, so that either side starts them in turn
	player, watched := s.Player.player(), &auditor{}
	probed, errProbed := b.seat(s.Probe.player(), player)
	plain, errPlain := b.seat(watched.of(player), player)
	if err := cmp.Or(errProbed, errPlain); err != nil {
		return nil, err
	}
	return func(index uint64) (p probing) {
		p.probe = scoreOf(probed.Play(b.deal(index, 0)))
		watched.audit = audit{}
		for round := range uint64(rounds) {
			watched.awake = round == 0 && index%auditEvery == 0
			outcome := plain.Play(b.deal(index, round))
			if round == 0 {
				p.paired = scoreOf(outcome)
			}
			if outcome.Result == rules.Unfinished {
				p.unfinished++
			}
			p.usual += scoreOf(outcome)
		}
		p.usual, p.audit = p.usual/rounds, watched.audit
		return p
	}, nil
}

func roomOf(name string, deals []probing) Room {
	r := Room{Deck: name, Games: rounds * len(deals)}
	for _, p := range deals {
		r.Unfinished, r.Turns, r.MissedWins = r.Unfinished+p.unfinished, r.Turns+p.turns, r.MissedWins+p.missed
	}
	missed := stats.Wilson(float64(r.MissedWins), float64(r.Turns))
	r.MissedPer100 = results.Estimate{Value: 100 * missed.Value, CI95: results.Interval{100 * missed.Lo, 100 * missed.Hi}}
	r.Score, r.ProbeScore, r.Headroom = headroomOf(deals)
	return r
}

// headroomOf compares the probe's score with the player's. How the player did on the probe's own
// cards, beside its usual score, shows how lucky those were. That luck is regressed out of the probe's score.
func headroomOf(deals []probing) (score, probeScore float64, headroom results.Estimate) {
	luck := each(deals, func(p probing) float64 { return p.paired - p.usual })
	lead := each(deals, func(p probing) float64 { return p.probe - p.usual })
	weight := 1.0
	if variance := stat.Variance(luck, nil); variance > 0 {
		weight = min(max(stat.Covariance(lead, luck, nil)/variance, 0), 1)
	}
	fair := func(p probing) float64 { return p.probe - weight*(p.paired-p.usual) }
	score = stat.Mean(each(deals, func(p probing) float64 { return p.usual }), nil)
	probeScore = min(max(stat.Mean(each(deals, fair), nil), 0), 1)

	// Half a win and half a loss keep the odds finite.
	n := float64(len(deals))
	low, high := (n*score+0.5)/(n+1), (n*probeScore+0.5)/(n+1)
	// These are the slopes of the log-odds.
	atLow, atHigh := 1/(low*(1-low)), 1/(high*(1-high))
	gaps := each(deals, func(p probing) float64 { return atHigh*fair(p) - atLow*p.usual })
	value, half := forecast.Logit(high)-forecast.Logit(low), stats.Z95*errorOfMean(gaps, atHigh)
	return score, probeScore, results.Estimate{Value: value, CI95: results.Interval{value - half, value + half}}
}
