package study

import (
	"fmt"

	"github.com/tcgsim/tcgsim/rules"
)

// Counts is what one pairing's rows add up to. A trial is a match, or a game
// where there are no matches.
type Counts struct {
	// Trials is by who started the first game, and by result.
	Trials  [2][4]uint64
	Decided []uint64 // trials, by match.Decision
	Seconds uint64

	Games            uint64
	Turns, Decisions uint64
	Endings          []Examples
	// Lengths is by the number of turns, and by result.
	Lengths [][4]Examples
	// Wins is by the number of turns, and by seat. It has only games whose winner also won their match.
	Wins       [][2]Examples
	Mulliganed [2]uint64 // games with at least one mulligan
	// MostMulligans counts the mulligans of the game that had the most.
	MostMulligans Examples
	Signature     uint64

	groups *groups
	// compared, if set, is what a comparison goes by instead: in a tune, the trials
	// since the winner was chosen, and in a plan with forks, the games and their forks.
	compared *groups
}

// Examples counts some games and remembers one of them.
type Examples struct{ Count, Index uint64 }

func (e *Examples) add(index uint64) {
	if e.Count == 0 {
		e.Index = index
	}
	e.Count++
}

// Results returns the trials by result.
func (c *Counts) Results() (byResult [4]uint64, total uint64) {
	for result := range byResult {
		byResult[result] = c.Trials[rules.A][result] + c.Trials[rules.B][result]
		total += byResult[result]
	}
	return byResult, total
}

func (c *Counts) add(r *Row, forks uint8) {
	if r.Leg == 0 {
		c.Trials[r.First][r.Match.Result]++
		c.Decided[r.Match.Decided]++
		c.Seconds += uint64(r.Match.Seconds)
		c.groups.add(r)
		if c.compared != nil {
			c.compared.add(r)
			c.compared.addForks(r, forks)
		}
	}
	c.Games++
	c.Turns += uint64(r.Turns)
	c.Decisions += uint64(r.Decisions)
	c.Endings[r.Ending].add(r.Index)
	for len(c.Lengths) <= int(r.Turns) {
		c.Lengths = append(c.Lengths, [4]Examples{})
		c.Wins = append(c.Wins, [2]Examples{})
	}
	c.Lengths[r.Turns][r.Result].add(r.Index)
	for seat, n := range r.Mulligans {
		if won := rules.WinFor(rules.Seat(seat)); r.Result == won && r.Match.Result == won {
			c.Wins[r.Turns][seat].add(r.Index)
		}
		c.Mulliganed[seat] += uint64(min(n, 1))
		if uint64(n) > c.MostMulligans.Count {
			c.MostMulligans = Examples{uint64(n), r.Index}
		}
	}
	c.Signature += r.hash()
}

// Tally adds up a study, or one shard of it, in memory that does not grow with
// the number of games. A study goes in stages, and the games of one stage
// decide what the next is.
type Tally struct {
	Plan     *Plan
	Shard    Shard
	Matchups []Counts
	// Starts and Cards are by deck, and nil for a tune's candidates. Cards is
	// nil for every deck unless the plan has PerCard.
	Starts []*Starts
	Cards  []*CardCounts
	// Search is the course of a tune.
	Search *Search

	uses  [][]cardUse // by deck
	stage Stage
	next  []uint64 // by matchup: the index that is due
	end   []uint64 // by matchup: where its part of the stage ends
	due   uint64   // trials left in the stage
	done  uint64
	last  struct {
		matchup int32
		index   uint64
		leg     uint8
	}
}

// NewTally returns the tally of no games.
func NewTally(p *Plan, shard Shard) *Tally {
	n := len(p.Matchups)
	t := &Tally{Plan: p, Shard: shard, Matchups: make([]Counts, n), next: make([]uint64, n), end: make([]uint64, n)}
	t.last.matchup = -1
	for i := range t.Matchups {
		t.Matchups[i] = Counts{
			Decided: make([]uint64, len(p.Decisions)),
			Endings: make([]Examples, len(p.Endings)),
			groups:  new(groups),
		}
		if p.Forks > 0 {
			t.Matchups[i].compared = new(groups)
		}
	}
	t.Starts, t.Cards = make([]*Starts, len(p.Decks)), make([]*CardCounts, len(p.Decks))
	for i, d := range p.Decks {
		if d.In != "" {
			continue
		}
		t.Starts[i] = &Starts{starters: map[string]*byGroup{}}
		if p.PerCard {
			t.Cards[i] = newCardCounts(d.Slots)
		}
	}
	t.uses = newUses(p)
	if p.Kind == Tune {
		t.Search = newSearch(p.Entrants)
	}
	t.stage.Matchups = make([]int, n)
	for i := range n {
		t.stage.Matchups[i] = i
	}
	t.advance()
	return t
}

// Add counts a row. Each pairing's rows must come in order, stage by stage.
func (t *Tally) Add(r *Row) error {
	p := t.Plan
	if r.Matchup < 0 || int(r.Matchup) >= len(p.Matchups) || r.First > rules.B || r.Result > rules.Draw ||
		r.Match.Result > rules.Draw || int(r.Ending) >= len(p.Endings) || int(r.Match.Decided) >= len(p.Decisions) ||
		int(r.ForkWins[rules.A])+int(r.ForkWins[rules.B]) > int(p.Forks) {
		return fmt.Errorf("game %d of matchup %d has a value out of range", r.Index, r.Matchup)
	}
	if r.Leg == 0 {
		if t.due == 0 {
			t.advance()
		}
		if r.Index != t.next[r.Matchup] || r.Index >= t.end[r.Matchup] {
			return fmt.Errorf("game %d of matchup %d is not the one that is due", r.Index, r.Matchup)
		}
		t.next[r.Matchup]++
		t.due--
		t.done++
	} else if r.Matchup != t.last.matchup || r.Index != t.last.index || r.Leg != t.last.leg+1 {
		return fmt.Errorf("match %d of matchup %d has its games out of order", r.Index, r.Matchup)
	}
	t.last.matchup, t.last.index, t.last.leg = r.Matchup, r.Index, r.Leg
	t.Matchups[r.Matchup].add(r, p.Forks)
	if r.Result == rules.Unfinished && p.Endings[r.Ending] == Time {
		return nil // it would count against every start and card of both decks
	}
	m, weight := &p.Matchups[r.Matchup], p.weightOf(r)
	for seat := rules.A; seat <= rules.B; seat++ {
		deck, game := m.Decks[seat], weigh(r, seat, weight)
		if t.Starts[deck] != nil {
			t.Starts[deck].add(groupOf(r.Index), r.Mulligans[seat], p.Starter(r, seat), game)
		}
		if t.Cards[deck] != nil {
			t.Cards[deck].add(r, seat, game)
		}
		for i := range t.uses[deck] {
			t.uses[deck][i].add(&r.Usage[seat], game.games)
		}
	}
	return nil
}

// Signature hashes every game's outcome. With one pairing it is that pairing's.
func (t *Tally) Signature() uint64 {
	sum := t.Matchups[0].Signature
	for _, c := range t.Matchups[1:] {
		sum = mix(sum) + c.Signature
	}
	return sum
}

// Hex writes a signature as results show it.
func Hex(signature uint64) string { return fmt.Sprintf("%016x", signature) }
