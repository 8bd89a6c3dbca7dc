// Package dealer is the Pokémon side of the seam: it has two players play a matchup's games.
package dealer

import (
	"fmt"
	"sync/atomic"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Game is the Pokémon TCG, as a [pairing.Game].
type Game struct{}

// DefaultRules names the rule set for a study of these decks.
func (Game) DefaultRules(decks []*deck.Deck) string {
	return string(pokemon.DefaultRules(decks...))
}

// Endings names the ways that a game ends.
func (Game) Endings() []string { return pokemon.Endings() }

// ScoreName names the score's column.
func (Game) ScoreName() string { return "prizes" }

// Compile prepares a pairing.
func (Game) Compile(spec pairing.Spec) (pairing.Table, error) {
	m := new(pokemon.Matchup)
	slots, err := door.Open(m).Compile(spec.Decks, spec.Like, pokemon.RuleSet(spec.Rules))
	if err != nil {
		return nil, err
	}
	t := &table{matchup: m, slots: slots}
	for seat, p := range spec.Policies {
		if p != nil {
			t.policies[seat] = p.(policy.Policy)
		}
	}
	return t, nil
}

type table struct {
	matchup  *pokemon.Matchup
	slots    [2][]deck.Entry
	policies [2]policy.Policy
	// reader is a heuristic of the matchup, if one has been seated. Its reading of the
	// lists costs as much as several games, and later players share it while it is about.
	reader atomic.Pointer[policy.Player]
}

func (t *table) Slots(s rules.Seat) []deck.Entry { return t.slots[s] }

func (t *table) NewDealer() game.Dealer { return t.newDealer() }

func (t *table) newDealer() *dealer {
	d := &dealer{matchup: t.matchup, faithful: true}
	for s, p := range t.policies {
		player := p.NewPlayer(t.matchup, rules.Seat(s))
		d.players[s] = player
		if p.BuiltIn() && p.Name() == policy.Default {
			t.reader.CompareAndSwap(nil, &player)
		}
		d.faithful = d.faithful && p.BuiltIn()
		d.aimless = d.aimless || p.BuiltIn() && p.Name() == "random"
	}
	if w := door.Open(t.policies[rules.A]).Practice(); w != nil {
		d.judge = &judge{critic: w.Critic(t.matchup)} // which has practised too
	}
	if !d.faithful {
		d.game.KeepEvents()
	}
	return d
}

type dealer struct {
	game    pokemon.Game
	choices [pokemon.MaxChoices]pokemon.Choice
	matchup *pokemon.Matchup
	players [2]policy.Player
	film    *film    // nil unless the games are watched
	judge   *judge   // nil until a win chance is asked for
	diarist *diarist // nil unless diaries are kept
	// otherStarter is as StartOtherwise takes it.
	otherStarter int
	// interception is nil unless the players are not asked directly.
	interception *interception
	// aimless is set if a player moves at random. The critic's win chance would then mislead, and is not shown.
	aimless bool
	// faithful is set if both players are known to leave the list of choices as it is, so that theirs need no check.
	faithful bool
}

func (d *dealer) Start(deal rules.Deal) {
	for s, p := range d.players {
		p.Start(uint64(rng.New(deal, rng.Player.For(rules.Seat(s)))))
	}
	if d.interception != nil {
		d.interception.start()
	}
	if d.diarist != nil {
		d.diarist.open(deal.Leg)
	}
	d.game.Start(d.matchup, deal)
	d.finishIfOver()
	if d.film != nil {
		d.film.paused()
	}
}

func (d *dealer) Play(deal rules.Deal) rules.Outcome {
	g := &d.game
	d.Start(deal)
	if d.otherStarter > 0 && !d.overruleStarter() {
		return rules.Outcome{}
	}
	for d.unobserved() && !g.Over() {
		d.decideUnobserved()
	}
	for !g.Over() {
		d.decide()
	}
	return g.Outcome()
}

func (d *dealer) PlayTurn() bool {
	for turns := d.game.Outcome().Turns; !d.game.Over() && d.game.Outcome().Turns == turns; {
		if d.unobserved() {
			d.decideUnobserved()
		} else {
			d.decide()
		}
	}
	return d.game.Over()
}

// unobserved reports whether decisions need be neither checked nor told of.
func (d *dealer) unobserved() bool { return d.faithful && d.film == nil && d.diarist == nil }

func (d *dealer) decideUnobserved() {
	g := &d.game
	choices := door.Open(g).Choices(&d.choices)
	door.Open(g).Apply(choices[d.players[g.Decider()&1].Choose(g.View(), choices)])
}

func (d *dealer) decide() {
	g := &d.game
	choices := g.Choices(d.choices[:0])
	choice := choices[d.choose(choices)]
	if d.diarist != nil {
		d.diarist.chosen()
	}
	if err := g.Apply(choice); err != nil {
		panic(fmt.Errorf("%v's player changed its list of choices: %w", g.Decider(), err))
	}
	d.finishIfOver()
	if d.film != nil {
		d.film.paused()
	}
}

func (d *dealer) finishIfOver() {
	if !d.game.Over() {
		return
	}
	for _, p := range d.players {
		if learner, ok := p.(policy.Finisher); ok {
			learner.Finish(d.game.Outcome())
		}
	}
}

func (d *dealer) Outcome() rules.Outcome { return d.game.Outcome() }

func (d *dealer) Usage(s rules.Seat) game.Usage {
	return game.Usage(door.Open(&d.game).Usage(s))
}

func (d *dealer) Watch(watch func(game.Event)) {
	d.film = nil
	d.game.Narrate(nil)
	if watch != nil {
		d.film = newFilm(d, watch)
	}
}
