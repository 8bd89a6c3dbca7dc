package sim

import (
	"cmp"
	"context"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/policy"
)

// Practice is what the Pokémon players have learned of some lists. A study takes one in its [Options].
type Practice practice.Practice

// PracticeOptions are the settings of [Practise]. The zero value is ready to use.
type PracticeOptions struct {
	// Steps is how long to learn for; 0 is 300. A hundred take up to a minute of one core.
	Steps int
	// Seed chooses the games. The sim command's default is 1.
	Seed uint64
	// Progress, if set, is told of each step. It has no figures to give.
	Progress func(Progress)
}

// Practise has the players learn to play some Pokémon lists against a field, and the
// field against them. Each list gets the same time. If the context ends, nothing is learned.
func Practise(ctx context.Context, lists []*deck.Deck, field []Opponent, o PracticeOptions) (*Practice, error) {
	if len(lists) == 0 {
		return nil, study.Invalid("there is no list to practise")
	}
	d, err := against(study.Gauntlet, distinctNames(lists), field)
	if err != nil {
		return nil, err
	}
	if err := practice.CheckGame(d.decks...); err != nil {
		return nil, err
	}
	if err := d.prepare(Options{}); err != nil { // which names every card that cannot be played
		return nil, err
	}
	course := practice.Course{Steps: cmp.Or(o.Steps, practice.DefaultSteps), Seed: o.Seed}
	for i, stored := range d.Decks {
		list := practice.List{Name: stored.Name, Text: stored.List, Cards: stored.Cards}
		if i < d.Entrants {
			course.Lists = append(course.Lists, list)
		} else {
			list.Share = d.Matchups[i-d.Entrants].Share
			course.Field = append(course.Field, list)
		}
	}
	p, err := course.Learn(ctx, lists[0].Name(), func(done int) {
		if o.Progress != nil {
			o.Progress(Progress{Done: uint64(done), Total: uint64(course.Steps)})
		}
	})
	return (*Practice)(p), err
}

// LoadPractice reads a file that [Practice.Save] wrote, or the practice of the study stored in a
// directory. If the player of another release made it, it is learned again, which takes as long as it did.
func LoadPractice(ctx context.Context, path string) (*Practice, error) {
	p, err := practice.Read(path)
	if err == nil && p.Outdated() {
		p, err = p.Renew(ctx, nil)
	}
	return (*Practice)(p), err
}

// Save writes the practice to a file, whole or not at all. It replaces nothing but another practice.
func (p *Practice) Save(path string) error { return (*practice.Practice)(p).Save(path) }

// usePractice has both players of the design play by a practice, which may be nil.
func (d *design) usePractice(p *practice.Practice) error {
	if err := p.CheckUse(d.decks, d.policies[:]...); err != nil {
		return err
	}
	d.Practice, d.policies = p.Record(), [2]policy.Policy{p.Teach(d.policies[0]), p.Teach(d.policies[1])}
	d.Notices = append(d.Notices, p.Notices(d.decks)...)
	return nil
}

// practiceOf returns the practice that the study in a directory was played with, or nil.
func practiceOf(r *store.Reader) (*practice.Practice, error) {
	if r.Practice == nil {
		return nil, nil
	}
	p, err := practice.OfStudy(r.Dir)
	if err == nil && p.Outdated() {
		if r.StoresChoices {
			return nil, nil // its games need no player
		}
		return nil, study.Invalid("cannot play the games of %s again: they need the player of build %s, which practised for them", r.Dir, r.Build)
	}
	return p, err
}
