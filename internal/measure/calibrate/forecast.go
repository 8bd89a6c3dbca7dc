package calibrate

import (
	"context"
	"fmt"
	"slices"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/input/sheet"
	"github.com/tcgsim/tcgsim/internal/measure/basis"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
)

// Forecasts is how the forecasts of a calibration did.
type Forecasts struct {
	Accuracy
	// Evidence is what they leaned on, if anything.
	Evidence *results.Source `json:"evidence,omitempty"`
	// Notes say which model was used, and why any evidence was not.
	Notes []string `json:"notes"`
}

// forecasting is what a calibration's forecasts rest on.
type forecasting struct {
	// table has the pairs that are played as its results.
	table, evidence *metagame.Metagame
	model           forecast.Model
	notes           []string
}

// prepareForecasts chooses a model and evidence that owe nothing to the table.
// whole is all of the table, and wanted the results that are played.
func prepareForecasts(whole *metagame.Metagame, wanted []sheet.Result, shelf *metagame.Shelf, o Options) (*forecasting, error) {
	f := &forecasting{evidence: o.Evidence, model: basis.Fitted().Model, notes: []string{"This table is not one of those that the model was fitted to."}}
	for _, fitted := range basis.Fitted().Tables {
		if whole.Has(fitted.Marks) {
			f.model, f.notes = fitted.Without, []string{fmt.Sprintf("This table is %s, so the model is the one fitted without it.", fitted.Name)}
		}
	}
	switch current := metagame.Bundled()[0]; {
	case o.Evidence != nil && basis.NotEvidence(o.Evidence) != "":
		return nil, study.Invalid("%s cannot be evidence: %s", o.Evidence.Name, basis.NotEvidence(o.Evidence))
	case o.Evidence != nil && whole.Overlaps(o.Evidence):
		return nil, study.Invalid("%s counts the same matches as the table, and a table is never evidence for itself: give another format, or --evidence none", o.Evidence.Name)
	case o.Evidence != nil || o.NoEvidence:
	case whole.Overlaps(current):
		f.notes = append(f.notes, fmt.Sprintf("The default evidence, %s, is not used: a table is never evidence for itself.", current.Name))
	default:
		f.evidence = current
	}

	// Profiles are taken against the most played archetypes, whichever pairs are played.
	var field []sheet.Share
	for i, a := range whole.Archetypes {
		plays := func(r sheet.Result) bool { return shelf.Find(r.Deck) == a || shelf.Find(r.Opponent) == a }
		if i < basis.YardstickSize || slices.ContainsFunc(wanted, plays) {
			field = append(field, sheet.Share{Name: a.Name})
		}
	}
	f.table = metagame.Assemble(field, wanted, shelf.Find)
	f.table.Date = whole.Date
	return f, nil
}

// beyond says why the pairs can have no forecasts, or returns "".
func (f *forecasting) beyond(player policy.Policy) string {
	var lists []*deck.Deck
	for _, a := range f.table.Archetypes {
		lists = append(lists, a.Lists...)
	}
	return basis.Beyond(lists, pairing.Seated([2]policy.Policy{player, player}))
}

// A profile needs few games against each opponent, and evidence a fair number.
const profileGames, evidenceGames = 96, 200

// judge gives each pair its forecast. The pairs are in the order of the table's results.
func (f *forecasting) judge(ctx context.Context, pairs []Pair, o Options) (*Forecasts, error) {
	games := int(min(o.Games, 1000))
	fitted := o.Policy.Name() == policy.Default && o.Practice == nil
	depth := basis.Depth{Least: min(profileGames, games), Workers: o.Workers}
	if !fitted {
		depth.Of = func(metagame.Result) int { return 1000 }
	}
	survey, err := basis.TakeSurvey(ctx, f.table, depth)
	if err != nil {
		return nil, err
	}
	if fitted {
		for i, p := range pairs {
			survey.Scores[i] = forecast.Score{Wins: float64(p.wins), Losses: float64(p.losses)}
		}
	}
	judged := &Forecasts{Notes: f.notes}
	if o.Practice != nil {
		judged.Notes = append(judged.Notes, forecast.WithoutPractice)
	}
	var evidence *Table
	if f.evidence != nil {
		evidence = &Table{Metagame: f.evidence.Largest(basis.MostArchetypes)}
		if evidence.Survey, err = basis.SurveyOf(ctx, evidence.Metagame, basis.Depth{Least: min(evidenceGames, games), Workers: o.Workers}); err != nil {
			return nil, err
		}
		judged.Evidence = new(results.Source(basis.SourceOf(f.evidence)))
	}
	guesses := (&Table{f.table, survey}).Guess(f.model, evidence)
	for i, g := range guesses {
		pairs[i].Forecast = &results.Estimate{Value: g.Forecast.Value, CI95: results.Interval{g.Forecast.Lo, g.Forecast.Hi}}
	}
	judged.Accuracy = Judge(guesses)
	return judged, nil
}
