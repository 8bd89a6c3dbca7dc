package table

import (
	"fmt"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

func init() { Register(rules.Pokemon, pokemonGame{}) }

type pokemonGame struct{}

func (pokemonGame) DefaultRules(decks []*deck.Deck) string {
	return string(pokemon.DefaultRules(decks...))
}
func (pokemonGame) Endings() []string { return pokemon.Endings() }
func (pokemonGame) ScoreName() string { return "prizes" }

func (pokemonGame) Compile(spec Spec) (Table, error) {
	m, slots, err := pokemon.CompileLike(link.Key{}, spec.Decks, spec.Like, pokemon.RuleSet(spec.Rules))
	if err != nil {
		return nil, err
	}
	return &pokemonTable{m, slots, spec.Policies}, nil
}

type pokemonTable struct {
	matchup  *pokemon.Matchup
	slots    [2][]deck.Entry
	policies [2]policy.Policy
}

func (t *pokemonTable) Slots(s rules.Seat) []deck.Entry { return t.slots[s] }

func (t *pokemonTable) NewDealer() Dealer {
	d := &pokemonDealer{matchup: t.matchup, faithful: true}
	for s, p := range t.policies {
		d.players[s] = p.NewPlayer(t.matchup, rules.Seat(s))
		_, builtIn := d.players[s].(interface{ BuiltIn(link.Key) })
		d.faithful = d.faithful && builtIn
	}
	return d
}

type pokemonDealer struct {
	game    pokemon.Game
	choices [pokemon.MaxChoices]pokemon.Choice
	matchup *pokemon.Matchup
	players [2]policy.Player
	tell    func(string)
	// faithful is set if both players are known to leave the list of choices as it is, so that theirs need no check.
	faithful bool
}

func (d *pokemonDealer) Start(deal rules.Deal) {
	for s, p := range d.players {
		p.Start(uint64(rng.New(deal, rng.Player.For(rules.Seat(s)))))
	}
	d.game.Start(d.matchup, deal)
}

func (d *pokemonDealer) Play(deal rules.Deal) rules.Outcome {
	g := &d.game
	for d.Start(deal); d.faithful && d.tell == nil && !g.Over(); {
		choices := g.Choices(d.choices[:0])
		g.Backstage(link.Key{}).Apply(choices[d.players[g.Decider()&1].Choose(g.View(), choices)])
	}
	for !g.Over() {
		d.decide()
	}
	return g.Outcome()
}

func (d *pokemonDealer) PlayTurn() bool {
	for turns := d.game.Outcome().Turns; !d.game.Over() && d.game.Outcome().Turns == turns; {
		d.decide()
	}
	return d.game.Over()
}

func (d *pokemonDealer) decide() {
	g := &d.game
	choices := g.Choices(d.choices[:0])
	choice := choices[d.players[g.Decider()&1].Choose(g.View(), choices)]
	if d.tell != nil && choice.Verb == pokemon.Answer {
		d.tell(fmt.Sprintf("    %v answers %s", g.Decider(), g.Describe(choice)))
	}
	if err := g.Apply(choice); err != nil {
		panic(fmt.Errorf("%v's player changed its list of choices: %w", g.Decider(), err))
	}
}

func (d *pokemonDealer) Outcome() rules.Outcome { return d.game.Outcome() }

func (d *pokemonDealer) Usage(s rules.Seat) Usage {
	return Usage(d.game.Backstage(link.Key{}).Usage(s))
}

func (d *pokemonDealer) Narrate(tell func(string)) {
	d.tell = tell
	d.game.Narrate(tell)
}
