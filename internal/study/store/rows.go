package store

import (
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/columnar"
	"github.com/tcgsim/tcgsim/rules"
)

// Winners names each rules.Result in stored rows.
func Winners() []string { return []string{"unfinished", "a", "b", "draw"} }

// field ties a column of the games files to its part of a row.
type field struct {
	columnar.Column
	get func(*study.Row) int64
	set func(*study.Row, int64) // nil for a column that follows from the others
}

type whole interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64 | ~int16 | ~int32
}

func fieldOf[T whole](name string, t columnar.Type, labels []string, in func(*study.Row) *T) field {
	return field{
		Column: columnar.Column{Name: name, Type: t, Labels: labels},
		get:    func(r *study.Row) int64 { return int64(*in(r)) },
		set:    func(r *study.Row, v int64) { *in(r) = T(v) },
	}
}

// perSeat makes the columns NAME_a and NAME_b.
func perSeat[T whole](name string, t columnar.Type, in func(*study.Row, rules.Seat) *T) []field {
	return []field{
		fieldOf(name+"_a", t, nil, func(r *study.Row) *T { return in(r, rules.A) }),
		fieldOf(name+"_b", t, nil, func(r *study.Row) *T { return in(r, rules.B) }),
	}
}

// deckField names the deck in a seat. Readers want each label listed once.
func deckField(p *study.Plan, seat rules.Seat) field {
	f := field{Column: columnar.Column{Name: "deck_" + strings.ToLower(seat.String()), Type: columnar.Label}}
	byName, byMatchup := map[string]int64{}, make([]int64, len(p.Matchups))
	for i, m := range p.Matchups {
		name := p.Decks[m.Decks[seat]].Name
		if _, ok := byName[name]; !ok {
			byName[name] = int64(len(f.Labels))
			f.Labels = append(f.Labels, name)
		}
		byMatchup[i] = byName[name]
	}
	f.get = func(r *study.Row) int64 { return byMatchup[r.Matchup] }
	return f
}

// deckIDField tells apart decks of one name, by their places in the plan.
func deckIDField(p *study.Plan, seat rules.Seat) field {
	return field{
		Column: columnar.Column{Name: "deck_id_" + strings.ToLower(seat.String()), Type: columnar.Small},
		get:    func(r *study.Row) int64 { return int64(p.Matchups[r.Matchup].Decks[seat]) },
	}
}

// starterField names the card that a seat started with. It is read back as the
// first slot with that card, so it must come after the matchup.
func starterField(p *study.Plan, seat rules.Seat) field {
	f := field{Column: columnar.Column{Name: "starter_" + strings.ToLower(seat.String()), Type: columnar.Label, Labels: []string{""}}}
	labels := map[string]int64{"": 0}
	for _, d := range p.Decks {
		for _, name := range d.Slots {
			if _, ok := labels[name]; !ok {
				labels[name] = int64(len(f.Labels))
				f.Labels = append(f.Labels, name)
			}
		}
	}
	f.get = func(r *study.Row) int64 { return labels[p.Starter(r, seat)] }
	f.set = func(r *study.Row, label int64) {
		r.Usage[seat].Starter = 0
		if r.Matchup >= 0 && int(r.Matchup) < len(p.Matchups) {
			if slot := slices.Index(p.Decks[p.Matchups[r.Matchup].Decks[seat]].Slots, f.Labels[label]); slot >= 0 {
				r.Usage[seat].Starter = 1 << slot
			}
		}
	}
	return f
}

// fields lists the columns of a plan's games files.
func fields(p *study.Plan) []field {
	type row = study.Row
	const small, label = columnar.Int32, columnar.Label
	all := []field{
		fieldOf("game", columnar.Serial, nil, func(r *row) *uint64 { return &r.Index }),
		fieldOf("matchup", small, nil, func(r *row) *int32 { return &r.Matchup }),
		deckField(p, rules.A),
		deckField(p, rules.B),
		deckIDField(p, rules.A),
		deckIDField(p, rules.B),
		fieldOf("first", label, []string{"a", "b"}, func(r *row) *rules.Seat { return &r.First }),
		fieldOf("winner", label, Winners(), func(r *row) *rules.Result { return &r.Result }),
		fieldOf("ending", label, p.Endings, func(r *row) *rules.Ending { return &r.Ending }),
		fieldOf("turns", small, nil, func(r *row) *uint16 { return &r.Turns }),
		fieldOf("decisions", small, nil, func(r *row) *uint32 { return &r.Decisions }),
	}
	all = append(all, perSeat(p.ScoreName, small, func(r *row, s rules.Seat) *int32 { return &r.Score[s] })...)
	all = append(all, perSeat("mulligans", small, func(r *row, s rules.Seat) *uint8 { return &r.Mulligans[s] })...)
	all = append(all, starterField(p, rules.A), starterField(p, rules.B))
	if !p.Single() {
		all = append(all,
			fieldOf("leg", small, nil, func(r *row) *uint8 { return &r.Leg }),
			fieldOf("match_winner", label, Winners(), func(r *row) *rules.Result { return &r.Match.Result }),
			fieldOf("match_decided", label, p.Decisions, func(r *row) *match.Decision { return &r.Match.Decided }),
			fieldOf("match_seconds", small, nil, func(r *row) *uint32 { return &r.Match.Seconds }))
	}
	if p.Forks > 0 {
		all = append(all, perSeat("fork_wins", small, func(r *row, s rules.Seat) *uint8 { return &r.ForkWins[s] })...)
	}
	if p.StoresUsage() {
		usage := func(name string, in func(*game.Usage) *uint64) {
			all = append(all, perSeat(name, columnar.Bits, func(r *row, s rules.Seat) *uint64 { return in(&r.Usage[s]) })...)
		}
		usage("early", func(u *game.Usage) *uint64 { return &u.Early })
		usage("drawn", func(u *game.Usage) *uint64 { return &u.Drawn })
		usage("played", func(u *game.Usage) *uint64 { return &u.Played })
		usage("prized", func(u *game.Usage) *uint64 { return &u.Prized })
		if p.OpeningHands {
			usage("opening", func(u *game.Usage) *uint64 { return &u.Opening })
		}
	} else if p.HasChanges() {
		all = append(all,
			fieldOf("drawn_a", columnar.Bits, nil, func(r *row) *uint64 { return &r.Usage[rules.A].Drawn }),
			fieldOf("played_a", columnar.Bits, nil, func(r *row) *uint64 { return &r.Usage[rules.A].Played }))
	}
	return all
}

// gameColumns is columnsOf, and then the choices, the one column of text, if the plan stores them.
func gameColumns(p *study.Plan, fields []field) []columnar.Column {
	if !p.StoresChoices {
		return columnsOf(fields)
	}
	return append(columnsOf(fields), columnar.Column{Name: "choices", Type: columnar.Text})
}

func columnsOf(fields []field) []columnar.Column {
	columns := make([]columnar.Column, len(fields))
	for i, f := range fields {
		columns[i] = f.Column
	}
	return columns
}

// appendGames adds rows to a batch.
func appendGames(batch []columnar.Column, fields []field, rows []study.Row) {
	for i := range fields {
		batch[i].Ints = slices.Grow(batch[i].Ints, len(rows))
	}
	// So few rows stay in the processor's cache from one column to the next.
	const atOnce = 128
	for some := range slices.Chunk(rows, atOnce) {
		for i := range fields {
			values, get := batch[i].Ints, fields[i].get
			for r := range some {
				values = append(values, get(&some[r]))
			}
			batch[i].Ints = values
		}
	}
}
