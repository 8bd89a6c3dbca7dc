package sim

import (
	"context"
	"fmt"

	"github.com/tcgsim/tcgsim/cards"
	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/dispatch"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/replay"
	"github.com/tcgsim/tcgsim/internal/input/textfile"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
)

// Narrate tells, line by line, one game or match of what [Run] plays with the
// same decks and options.
func Narrate(a, b *deck.Deck, o Options, index uint64, tell func(line string)) error {
	d := oneMatchup(a, b)
	o, err := o.resolve(d.Kind)
	if err != nil {
		return err
	}
	if err := d.prepare(o); err != nil {
		return err
	}
	_, err = d.narrate(0, index, nil, tell)
	return err
}

// Replay tells, line by line, one game or match of the study stored in dir.
// Matchup is an index into the study's matchups. It ends with an error if the
// game does not come out as it was stored.
func Replay(ctx context.Context, dir string, matchup int, index uint64, tell func(line string)) error {
	r, err := store.Open(dir)
	if err != nil {
		return err
	}
	if matchup < 0 || matchup >= len(r.Matchups) {
		return study.Invalid("%s has no matchup %d: they are numbered from 0 to %d", dir, matchup, len(r.Matchups)-1)
	}
	if games := r.GamesBy(matchup, r.SearchGames+r.Games); index >= games {
		return study.Invalid("%s has no game %d: they are numbered from 0 to %d", dir, index, games-1)
	}
	var stored []study.Row
	err = r.Scan(ctx, func(row *study.Row) error {
		if int(row.Matchup) == matchup && row.Index == index {
			stored = append(stored, *row)
		} else if stored != nil {
			return store.ErrPause
		}
		return nil
	})
	if err != nil {
		return err
	}
	if stored == nil && r.StoresChoices {
		return study.Invalid("%s does not hold game %d of matchup %d, so its choices are not known", dir, index, matchup)
	}
	learned, err := practiceOf(r)
	if err != nil {
		return err
	}
	d, err := restore(&r.Plan, matchup, learned)
	if err != nil {
		return study.Invalid("cannot replay %s: %w", dir, err)
	}
	played, err := d.narrate(matchup, index, scriptOf(&r.Plan, stored), tell)
	if stored == nil && err == nil {
		tell("(This game is not among those stored.)")
		return nil
	}
	return sameGames(r.Manifest, played, stored, err)
}

// Watch is for this module's own use. It plays one game or match of a plan
// again, and calls watch with each event.
func Watch(p *study.Plan, matchup int, index uint64, watch func(game.Event)) error {
	d, err := restore(p, matchup, nil)
	if err == nil {
		_, err = d.watch(matchup, index, nil, watch)
	}
	return err
}

// restore makes what is needed to play one matchup of a stored plan, with its practice if it has one.
func restore(p *study.Plan, matchup int, learned *practice.Practice) (*design, error) {
	if p.Practice != nil && learned == nil && !p.StoresChoices {
		return nil, fmt.Errorf("its players had the practice %v, which only sim replay reads", p.Practice)
	}
	d := &design{Plan: *p, decks: make([]*deck.Deck, len(p.Decks))}
	var err error
	for _, i := range append([]int{0}, p.Matchups[matchup].Decks[:]...) {
		own, err := cards.Parse("the stored cards", []byte(p.Decks[i].Cards))
		if err != nil {
			return nil, err
		}
		if d.decks[i], err = deck.Parse(p.Decks[i].Name, []byte(p.Decks[i].List), deck.WithCards(own)); err != nil {
			return nil, err
		}
	}
	if !p.Replayable() {
		return nil, fmt.Errorf("this build lacks one of its players, %s and %s, and their choices were not stored", p.Policies[0], p.Policies[1])
	}
	for seat, name := range p.Policies {
		// The stand-in is never asked. A replay has no win chance if it is random.
		if p.StoresChoices && name != "random" {
			name = policy.Default
		}
		if d.policies[seat], err = policy.Named(name); err != nil {
			return nil, err
		}
		d.policies[seat] = learned.Teach(d.policies[seat])
	}
	if d.Format, err = p.Resolve(p.Game); err != nil {
		return nil, err
	}
	d.game, err = dispatch.GameOf(d.decks[0])
	return d, err
}

// narrate tells a game under a heading that says what it is.
func (d *design) narrate(matchup int, index uint64, script []study.Choices, tell func(string)) ([]study.Row, error) {
	what := "Game"
	if !d.Single() {
		what = "Match"
	}
	tell(fmt.Sprintf("%s %d, seed %d, rules %s", what, index, d.Seed, d.Rules))
	for seat, i := range d.Matchups[matchup].Decks {
		tell(fmt.Sprintf("%v is %s, played by %s", rules.Seat(seat), d.Decks[i].Name, d.Policies[seat]))
	}
	if d.Practice != nil {
		tell(textfile.Printable(fmt.Sprintf("The practice is %v", d.Practice)))
	}
	var steps replay.Replay
	rows, err := d.watch(matchup, index, script, steps.Add)
	steps.Tell(tell) // as far as it came, if it crashed
	return rows, err
}

func (d *design) watch(matchup int, index uint64, script []study.Choices, watch func(game.Event)) ([]study.Row, error) {
	if d.StoresChoices && len(script) == 0 {
		return nil, study.Invalid("game %d was played by %s and %s, and can be shown only from its stored choices, by sim replay", index, d.Policies[0], d.Policies[1])
	}
	t, err := d.table(matchup)
	if err != nil {
		return nil, study.Invalid("%w", err)
	}
	dealer := t.NewDealer()
	w := worker{design: d, matchup: matchup, referee: match.NewReferee(d.Format, dealer), script: script}
	w.intercept(dealer)
	w.referee.Watch(watch)
	b := batch{Span: study.Span{Matchup: matchup, Lo: index, Hi: index + 1}}
	err = w.play(context.Background(), &b)
	return b.rows, err
}
