package report

import (
	"fmt"
	"strings"

	"github.com/tcgsim/tcgsim/internal/input/textfile"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
)

// composer writes the document of a summary.
type composer struct {
	*results.Summary
	document
	dir  string
	page bool // there is room for every detail
	// subjects are the decks being studied, and shown the matchups that they played.
	subjects []results.Deck
	shown    []int
}

func compose(s *results.Summary, dir string, page bool) *document {
	c := &composer{Summary: s, dir: dir, page: page}
	c.choose()
	c.heading()
	c.forecast()
	forecasts := len(c.Sections)
	switch {
	case s.Study == "run":
		c.run()
	case s.Matrix != nil:
		c.matrix()
	case s.Gauntlet != nil:
		c.gauntlet()
	case s.Comparison != nil:
		c.comparison("", s.Comparison)
	case s.Tuning != nil:
		c.tuning()
	default:
		c.add(section{Lead: []string{"The study's own figures need more games than these."}})
	}
	c.markSimulated(forecasts)
	c.games()
	c.details()
	c.Caveat = caveat(s.Game)
	if s.ForecastBasis != nil {
		c.Caveat = forecastCaveat
	}
	c.Footer = "Intervals are at 95%. Signature " + s.Signature + "."
	return &c.document
}

// caveat says what the intervals leave out. Only Pokémon's error has been measured.
func caveat(game rules.Game) string {
	if game == rules.Pokemon {
		return "Intervals cover only chance. The computer players' error is much larger: see docs/players.md."
	}
	return "Intervals cover only chance. The computer players' error is unmeasured, and may be much larger: see docs/yugioh.md."
}

func (c *composer) add(s section) { c.Sections = append(c.Sections, s) }

// choose picks the subjects and their matchups. Entrants come first among the
// decks, and their matchups come entrant by entrant.
func (c *composer) choose() {
	c.subjects = c.Decks
	shown := len(c.Matchups)
	switch c.Study {
	case "gauntlet":
		c.subjects = c.Decks[:1]
	case "compare":
		c.subjects = c.Decks[:2]
	case "tune":
		c.subjects = c.Decks[:1]
		for shown = 0; shown < len(c.Matchups) && c.Matchups[shown].A.Deck == c.Decks[0].Deck; {
			shown++
		}
	}
	for m := range shown {
		c.shown = append(c.shown, m)
	}
	if len(c.subjects) == 2 && c.subjects[0].Deck == c.subjects[1].Deck {
		c.subjects = []results.Deck{c.subjects[0], c.subjects[1]}
		c.subjects[0].Deck += " (A)"
		c.subjects[1].Deck += " (B)"
	}
}

func (c *composer) matches() bool { return c.BestOf > 1 || c.Clock != nil }

// trials is the word for what the win rates count.
func (c *composer) trials() string {
	if c.matches() {
		return "matches"
	}
	return "games"
}

func playedBy(policies [2]string, practice *results.Practice) string {
	if policies[rules.A] == policies[rules.B] {
		return policies[rules.A] + " players" + WithPractice(practice)
	}
	return "A played by " + policies[rules.A] + " and B by " + policies[rules.B] + WithPractice(practice)
}

// WithPractice follows the name of a player. It is "" for no practice.
func WithPractice(p *results.Practice) string {
	if p == nil {
		return ""
	}
	return textfile.Printable(fmt.Sprintf(" with the practice %v", study.Practice(*p)))
}

func (c *composer) heading() {
	first := c.Decks[0].Deck
	switch c.Study {
	case "run":
		c.Title = first + " against " + c.Decks[1].Deck
	case "matrix":
		c.Title = fmt.Sprintf("Matrix of %d decks", len(c.Decks))
	case "compare":
		c.Title = "From " + first + " to " + c.Decks[1].Deck
	case "tune":
		c.Title = "Swaps for " + first
	default:
		c.Title = first + " against the field"
	}

	var trials, unfinished uint64
	for _, m := range c.Matchups {
		trials, unfinished = trials+m.Games, unfinished+m.Unfinished
	}
	size := count(trials) + " " + c.trials()
	if len(c.Matchups) > 1 {
		size += " in " + count(uint64(len(c.Matchups))) + " pairings"
	}
	setup := []string{size}
	if c.BestOf > 1 {
		setup = append(setup, fmt.Sprint("best of ", c.BestOf))
	}
	starts := map[string]string{"alternate": "taking turns to start", "a": "A starts", "b": "B starts", "flip": "a coin toss for the start"}
	if c.Field != nil {
		setup = append(setup, "the field of "+c.Field.Name+" to "+c.Field.Date)
	}
	c.Setup = strings.Join(append(setup, "rules "+c.Rules, playedBy(c.Policies, c.Practice), starts[c.First], fmt.Sprint("seed ", c.Seed)), ", ")

	warn := func(when bool, text string) {
		if when {
			c.Warnings = append(c.Warnings, text)
		}
	}
	c.Warnings = append(c.Warnings, c.Notices...)
	warn(c.NoForecast != "", c.NoForecast)
	warn(!c.Complete, "Incomplete: these figures are of the games played so far.")
	warn(c.Shard != "", "This is only shard "+c.Shard+": sim merge joins the shards into the whole study.")
	warn(c.Complete && c.Imprecise, fmt.Sprintf("The games ran out before the interval was within %.6g points.", 100*c.Precision))
	warn(unfinished > 0, fmt.Sprintf("Unfinished: %s of the %s (%s) hit the turn or decision cap, and count as wins for nobody.",
		count(unfinished), c.trials(), share(unfinished, trials)))
}
