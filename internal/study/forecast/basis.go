package forecast

import (
	"errors"
	"slices"
)

// Basis is all that a study's forecasts rest on, beside its own games.
type Basis struct {
	// None, if set, says why the study has no forecast.
	None  string `json:"none,omitempty"`
	Model Model  `json:"model,omitzero"`
	// Decks is in the order of the study's decks.
	Decks    []Standing `json:"decks,omitempty"`
	Evidence *Evidence  `json:"evidence,omitempty"`
	// Aside is set if the study has other players than the model was fitted to. It
	// has the fitted players' single games of each matchup but those of a version.
	Aside []Score `json:"aside,omitempty"`
}

// WithoutPractice is said of the forecasts of a study whose players had a practice.
const WithoutPractice = "The correction was fitted to players without practice, so the forecasts are from games without it: " +
	"the practice counts only in simulated rates, and in the forecast difference between versions of a list."

// Source names a metagame, and gives the last day of its results as YYYY-MM-DD.
type Source struct {
	Name string `json:"name"`
	Date string `json:"date"`
}

// Check reports whether a basis that was read from a file fits its study.
func (b *Basis) Check(decks, matchups int) error {
	if b == nil || b.None != "" {
		return nil
	}
	archetypes := 0
	if b.Evidence != nil {
		archetypes = len(b.Evidence.Archetypes)
	}
	unlisted := func(archetype int) bool { return archetype < 0 || archetype >= archetypes }
	badMatch := func(s Standing) bool { return s.Match != nil && unlisted(s.Match.Archetype) }
	badRecord := func(r Record) bool { return unlisted(r.Decks[0]) || unlisted(r.Decks[1]) || !(r.Wins+r.Losses > 0) }
	switch {
	case len(b.Decks) != decks || b.Aside != nil && len(b.Aside) != matchups || b.Decks[0].Version > 0:
		return errors.New("its forecast does not fit its decks")
	case !(b.Model.DeckError > 0 && b.Model.PairError > 0):
		return errors.New("its forecast has no model")
	case slices.ContainsFunc(b.Decks, badMatch) || b.Evidence != nil && (archetypes == 0 || slices.ContainsFunc(b.Evidence.Records, badRecord)):
		return errors.New("its forecast's evidence does not hold together")
	}
	return nil
}

// Lacking writes a reason, such as [Basis.None], as a sentence.
func Lacking(why string) string { return "No forecast of real win rates: " + why + "." }
