// Package basis works out what a study's forecasts rest on. That takes games of
// its own, always by the default players: each list against a field of
// tournament lists, and the evidence's archetypes against each other.
package basis

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/rules"
)

// Study is a study that is about to be played.
type Study struct {
	*study.Plan
	Lists   []*deck.Deck
	Players [2]pairing.Policy
	// Field is the metagame that its opponents are from, and Evidence that whose
	// results it may use. Either may be nil.
	Field, Evidence *metagame.Metagame
	Workers         int
}

const (
	// A user's evidence is surveyed in a few games a pair, and more of the pairs that the study has.
	surveyGames, studiedGames = 24, 400
	// Other players than the default are at least this much slower, and the
	// games that are played aside take no longer than theirs.
	slower, mostAside = 20, 600
)

// For returns the basis of a study. It depends on the lists' cards and on the
// metagames, and on neither the seed nor the workers.
func For(ctx context.Context, s Study) (*forecast.Basis, error) {
	if why := Beyond(s.Lists, s.Players); why != "" {
		return &forecast.Basis{None: why}, nil
	}
	if s.Rules != ruleSet {
		return &forecast.Basis{None: fmt.Sprintf("there are no real results under the rules %q", s.Rules)}, nil
	}
	b := &forecast.Basis{Model: Fitted().Model}
	cards := make([]metagame.Cards, len(s.Lists))
	for i, d := range s.Lists {
		cards[i] = metagame.CardsOf(d)
	}
	var err error
	if b.Decks, err = s.stand(ctx, b.Model, cards); err != nil {
		return nil, err
	}
	if s.Evidence != nil {
		if err := s.weigh(ctx, b, cards); err != nil {
			return nil, err
		}
	}
	if s.Practice != nil || !isFitted(s.Players[rules.A]) || !isFitted(s.Players[rules.B]) {
		b.Aside, err = s.playAside(ctx, b)
	}
	return b, err
}

// yardstick returns the metagame that profiles are taken against: the user's, if there is one.
func (s Study) yardstick() *metagame.Metagame {
	for _, m := range []*metagame.Metagame{s.Field, s.Evidence} {
		if m != nil && !m.Bundled && beyondMetagame(m) == "" && len(m.Archetypes) >= fewestArchetypes {
			return m
		}
	}
	return metagame.Bundled()[0]
}

// known returns the tournament lists: the bundled ones, and those of the study's metagames.
func (s Study) known() metagame.Lists {
	var known metagame.Lists
	for _, m := range append([]*metagame.Metagame{s.Field, s.Evidence}, metagame.Bundled()...) {
		if m != nil && beyondMetagame(m) == "" {
			known = append(known, m.Lists()...)
		}
	}
	return known
}

func (s Study) stand(ctx context.Context, model forecast.Model, cards []metagame.Cards) ([]forecast.Standing, error) {
	// A tune's candidates are too many to measure, and one card from the first deck.
	isCandidate := func(i int) bool { return s.Kind == study.Tune && i > 0 && i < s.Entrants }
	known := s.known()
	nearest := make([]metagame.Shelved, len(s.Lists))
	var measure []*deck.Deck
	for i, list := range s.Lists {
		if isCandidate(i) {
			continue
		}
		var likeness float64
		nearest[i], likeness = known.Nearest(cards[i])
		measure = append(measure, list)
		if likeness >= forecast.Familiar {
			measure = append(measure, nearest[i].Deck)
		}
	}
	measured, err := profiles(ctx, s.yardstick(), measure, s.Workers)
	if err != nil {
		return nil, err
	}
	standings := make([]forecast.Standing, len(s.Lists))
	for i, list := range s.Lists {
		likeFirst := cards[i].Likeness(cards[0])
		if isCandidate(i) {
			standings[i] = model.Version(standings[0], standings[0], likeFirst)
			continue
		}
		standings[i] = model.Stand(measured[keyOf(list)], forecast.Relative{
			Likeness: cards[i].Likeness(nearest[i].Cards), Changed: cards[i].Changed(nearest[i].Cards),
			Strength: measured[keyOf(nearest[i].Deck)].Strength,
		})
		if i > 0 && i < s.Entrants && likeFirst >= forecast.Familiar {
			standings[i] = model.Version(standings[0], standings[i], likeFirst)
		}
	}
	return standings, nil
}

// weigh matches the lists to the evidence's archetypes, and adds its results to the basis.
func (s Study) weigh(ctx context.Context, b *forecast.Basis, cards []metagame.Cards) error {
	m := s.Evidence.Largest(MostArchetypes)
	lists := m.Lists()
	for i := range b.Decks {
		if b.Decks[i].Version > 0 {
			b.Decks[i].Match = b.Decks[0].Match
		} else {
			b.Decks[i].Match = Match(lists, cards[i])
		}
	}
	studied := map[[2]int]int{}
	for _, matchup := range s.Matchups {
		if mine, theirs := b.Decks[matchup.Decks[0]].Match, b.Decks[matchup.Decks[1]].Match; mine != nil && theirs != nil {
			studied[[2]int{mine.Archetype, theirs.Archetype}] = studiedGames
			studied[[2]int{theirs.Archetype, mine.Archetype}] = studiedGames
		}
	}
	m = m.Typical()
	survey, err := SurveyOf(ctx, m, Depth{surveyGames, func(r metagame.Result) int { return studied[r.Decks] }, s.Workers})
	if err != nil {
		return err
	}
	if yardstick := s.yardstick(); !m.Bundled && keyOf(yardstickOf(m)...) == keyOf(yardstickOf(yardstick)...) {
		// The matched archetypes are measured as the study's lists are, so that equal lists stand alike.
		var matched []int
		for _, d := range b.Decks {
			if d.Match != nil && d.Version == 0 {
				matched = append(matched, d.Match.Archetype)
			}
		}
		if err := survey.remeasure(ctx, m, matched, yardstick, s.Workers); err != nil {
			return err
		}
	}
	b.Evidence = survey.Evidence(m, b.Model, s.today())
	return nil
}

// SurveyOf takes a survey, unless the metagame is bundled and so has one already.
func SurveyOf(ctx context.Context, m *metagame.Metagame, depth Depth) (*Survey, error) {
	if m.Bundled {
		return Fitted().Surveys[m.Name], nil
	}
	return TakeSurvey(ctx, m, depth)
}

// today is the day that is forecast: that of the field, or else of the newest
// metagame. The clock plays no part, so that a study gives the same figures on any day.
func (s Study) today() time.Time {
	if s.Field != nil {
		return s.Field.Date
	}
	return slices.MaxFunc([]time.Time{s.Evidence.Date, metagame.Bundled()[0].Date}, time.Time.Compare)
}

// playAside plays the study's pairings with the players that the model was fitted to.
func (s Study) playAside(ctx context.Context, b *forecast.Basis) ([]forecast.Score, error) {
	var all []series
	var matchups []int
	for i, m := range s.Matchups {
		if b.Decks[m.Decks[rules.A]].Version == 0 {
			sides := [2][]*deck.Deck{{s.Lists[m.Decks[rules.A]]}, {s.Lists[m.Decks[rules.B]]}}
			all, matchups = append(all, series{sides: sides, games: int(min(s.Games*slower, mostAside)), first: s.First}), append(matchups, i)
		}
	}
	played, err := play(ctx, all, s.Workers)
	scores := make([]forecast.Score, len(s.Matchups))
	for i, m := range matchups {
		scores[m] = played[i].score()
	}
	return scores, err
}
