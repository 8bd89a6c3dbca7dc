package heuristic

import (
	"bytes"
	"runtime"
	"sync"
	"weak"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
)

// The network has banks of units side by side. The actor's score choices, and from Critic on they judge positions.
const (
	Actors  = 2
	Critic  = Actors
	Critics = 3
	Banks   = Actors + Critics
)

// Book is the weights applied to a matchup: a table of rows for each bank, or for the actor's alone. Players only read it.
type Book struct {
	*Study
	Tables [][]lanes.Row
}

// NewBook returns a blank book for the first so many banks.
func NewBook(banks, rows int) *Book {
	b := &Book{Tables: make([][]lanes.Row, banks)}
	for i := range b.Tables {
		b.Tables[i] = make([]lanes.Row, rows)
	}
	return b
}

// WriteFeatures fills in the features' rows.
func (b *Book) WriteFeatures(w *Weights) {
	for bank, table := range b.Tables {
		for i, features := 1, w.Features(bank); i < len(features); i++ {
			lanes.Round(&table[i], &features[i])
		}
	}
}

// WriteSheet fills in a sheet's rows from its gist, which is the sum of its traits' vectors, and from its habits.
func (b *Book) WriteSheet(w *Weights, sheet *Sheet, gist *lanes.Vec) {
	for bank := range b.Tables {
		for i := range sheet.Lenses {
			b.writeRow(w, sheet, gist, bank, i)
		}
	}
}

func (b *Book) writeRow(w *Weights, sheet *Sheet, gist *lanes.Vec, bank, i int) {
	m := w.Lens(bank, sheet.Lenses[i])
	if m == nil {
		return
	}
	var v lanes.Vec
	if habit := w.Habit(sheet, bank, sheet.Lenses[i]); habit != nil {
		v = *habit
	}
	lanes.MulAdd(&v, gist, m)
	lanes.Round(&b.Tables[bank][int(sheet.First)+i], &v)
}

// Book applies the weights to a matchup. Traits that they do not know count for nothing.
func (w *Weights) Book(p *link.Program, banks int) *Book {
	s := NewStudy(p)
	b := NewBook(banks, s.Rows)
	b.Study = s
	b.WriteFeatures(w)
	gists := make([]lanes.Vec, len(s.Sheets))
	for i := range s.Sheets {
		for _, t := range s.Sheets[i].Traits {
			if at, ok := w.Find(t); ok {
				lanes.Add(&gists[i], &w.Traits()[at])
			}
		}
	}
	// This is WriteSheet for every sheet, but a lens at a time, so that each is fetched from memory once.
	for lens := range uint8(Lenses) {
		for bank := range banks {
			for i := range s.Sheets {
				if at := bytes.IndexByte(s.Sheets[i].Lenses, lens); at >= 0 {
					b.writeRow(w, &s.Sheets[i], &gists[i], bank, at)
				}
			}
		}
	}
	return b
}

// shelfKey is a matchup, and the weights that are applied to it.
type shelfKey struct {
	program weak.Pointer[link.Program]
	weights weak.Pointer[Weights]
}

// shelf lets all the players of a matchup share their tables, for as long as any of them is about.
var shelf = struct {
	sync.Mutex
	books map[shelfKey]weak.Pointer[Book]
	// last keeps a book between players that are made one after another.
	last *Book
}{books: map[shelfKey]weak.Pointer[Book]{}}

// sharedBook is Book for weights that no longer change.
func (w *Weights) sharedBook(p *link.Program, banks int) *Book {
	key := shelfKey{weak.Make(p), weak.Make(w)}
	shelf.Lock()
	shelved, known := shelf.books[key]
	shelf.Unlock()
	if b := shelved.Value(); b != nil && len(b.Tables) >= banks {
		return b
	}
	if !known {
		runtime.AddCleanup(p, unshelve, key)
	}
	b := w.Book(p, banks)
	shelf.Lock()
	defer shelf.Unlock()
	shelf.books[key], shelf.last = weak.Make(b), b
	return b
}

func unshelve(key shelfKey) {
	shelf.Lock()
	defer shelf.Unlock()
	delete(shelf.books, key)
}
