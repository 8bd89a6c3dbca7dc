// Package practice teaches the Pokémon players a user's lists, and keeps what they learn in a file.
//
// The file (file.go) holds the changes to the built-in weights, and the course that
// made them (course.go). Changes mean nothing to other weights, so a build
// with another player takes the same course again.
package practice

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/atomicfile"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/policy"
)

// Practice is what the players learned from a course. It never changes.
type Practice struct {
	record study.Practice
	file   []byte
	course Course
	// known has the cards of the course's lists.
	known []metagame.Cards
	// weights is nil if it is outdated.
	weights *heuristic.Weights
}

// Read opens a practice file, or the practice of the study that is stored in a directory.
func Read(path string) (*Practice, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, study.Invalid("cannot read the practice: %w", err)
	case info.IsDir():
		return OfStudy(path)
	case !info.Mode().IsRegular() || info.Size() > maxFile:
		return nil, study.Invalid("%s %w", path, errForeign)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, study.Invalid("cannot read the practice: %w", err)
	}
	p, err := Decode(filepath.Base(path), file)
	if err != nil {
		return nil, study.Invalid("%s %w", path, err)
	}
	return p, nil
}

// OfStudy opens the copy that a stored study keeps of its practice.
func OfStudy(dir string) (*Practice, error) {
	m, err := store.ReadManifest(dir)
	if err != nil {
		return nil, err
	}
	if m.Practice == nil {
		return nil, study.Invalid("the study in %s was played without a practice", dir)
	}
	file, err := m.ReadPractice(dir)
	if err != nil {
		return nil, err
	}
	p, err := Decode(m.Practice.Name, file)
	if err != nil {
		return nil, study.Invalid("the practice in %s %w", dir, err)
	}
	return p, nil
}

// Record returns what results say of the practice, and nil for no practice.
func (p *Practice) Record() *study.Practice {
	if p == nil {
		return nil
	}
	return new(p.record)
}

// File returns the bytes that [Decode] reads, and nil for no practice. Callers must not change them.
func (p *Practice) File() []byte {
	if p == nil {
		return nil
	}
	return p.file
}

// Course returns what was practised.
func (p *Practice) Course() *Course { return &p.course }

// Outdated reports whether it was learned by the player of another build, and cannot be played by.
func (p *Practice) Outdated() bool { return p.weights == nil }

// Renew takes this build's player through the same course.
func (p *Practice) Renew(ctx context.Context, progress func(done int)) (*Practice, error) {
	return p.course.Learn(ctx, p.record.Name, progress)
}

// Teach returns a policy as it plays after the practice, which is not outdated. No practice changes nothing.
func (p *Practice) Teach(player policy.Policy) policy.Policy {
	if p == nil {
		return player
	}
	return door.Open(player).Practised(p.weights)
}

// CheckUse fails unless the practice can bear on games of some decks and players. No practice always passes.
func (p *Practice) CheckUse(decks []*deck.Deck, players ...policy.Policy) error {
	learns := func(player policy.Policy) bool { return player.BuiltIn() && player.Name() != "random" }
	switch {
	case p == nil:
		return nil
	case p.Outdated():
		return study.Invalid("the practice %q was not made by this build's player", p.record.Name)
	case !slices.ContainsFunc(players, learns):
		return study.Invalid("a practice is of no use to %s: only heuristic and search play by one", players[0].Name())
	}
	return CheckGame(decks...)
}

// Notices warns of the decks that are like no list of the course, as the rest are then played better than they.
func (p *Practice) Notices(decks []*deck.Deck) []string {
	if p == nil {
		return nil
	}
	var strangers []string
	for _, d := range decks {
		cards := metagame.CardsOf(d)
		isLike := func(known metagame.Cards) bool { return cards.Likeness(known) >= forecast.Familiar }
		if !slices.ContainsFunc(p.known, isLike) && !slices.Contains(strangers, d.Name()) {
			strangers = append(strangers, d.Name())
		}
	}
	const mostNamed = 5
	switch more := len(strangers) - mostNamed; {
	case strangers == nil:
		return nil
	case more > 1:
		strangers = append(strangers[:mostNamed], fmt.Sprintf("%d more", more))
	}
	return []string{"The practice had no list like these, which may be played worse than the rest: " + strings.Join(strangers, ", ") + "."}
}

// Save writes the file whole or not at all. It replaces nothing but another practice.
func (p *Practice) Save(path string) error {
	if err := CheckTarget(path); err != nil {
		return err
	}
	if err := atomicfile.Write(path, p.file); err != nil {
		return fmt.Errorf("cannot write the practice: %w", err)
	}
	return nil
}

// CheckTarget fails unless a practice can be saved at a path.
func CheckTarget(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return study.Invalid("%s is a directory: give the name of a file", path)
	} else if err == nil {
		if _, err := Read(path); err != nil {
			return study.Invalid("%w\nOnly a practice is ever replaced: remove that file, or choose another name", err)
		}
	}
	draft, err := atomicfile.Begin(path)
	if err != nil {
		return study.Invalid("cannot write the practice: %w", err)
	}
	draft.Discard()
	return nil
}
