package heuristic

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/outline"
	"github.com/tcgsim/tcgsim/rules"
)

// kind is what the player makes of one side's copies of a card, before the game.
type kind struct {
	// own holds the side's copies, and standIns the side's cards that could do its job.
	own, standIns own
	// shutsOff holds the lines with an Ability that it switches off.
	shutsOff cards
	sort     sort
	// snipable is set if the opposing list's usual hit on the Bench Knocks it Out.
	snipable bool
	// These are the Def's, kept at hand because every decision reads them.
	Class       effect.Class
	Types       effect.Types
	HP, Retreat int
	// rows has its first row for each role, and attackRows for each printed attack.
	rows       [roles]row
	attackRows [effect.MaxAttacks]row
	// does is what playing or using it does.
	does outline.Outline

	// line holds the side's cards of the same evolution line.
	line own
	// into and skipsTo hold the side's cards that evolve from it, at once or over a stage; from and roots are the reverse.
	into, skipsTo, from, roots own
	// likes holds the cards that switch its Ability on when attached.
	likes  own
	prizes int
	// An attack of its own does perBenched more damage for each of the side's Benched Pokémon among helpers.
	helpers    own
	perBenched int
	// power grades the main plan's weight, from 0 to 3.
	power int
	// plans lists its own attacks, then those of its evolutions. main is the heaviest that the list can pay for.
	plans    []plan
	Attacks  []*link.Attack
	main     int
	mainBlow blow
	asTarget target
	// attacksBy is the grounds of what its own attacks do, and usableBy of their conditions.
	attacksBy, usableBy grounds
	// bare is its needs without Energy.
	bare needs
	// rulings has those of its rules that have a bearing.
	rulings []ruling
	// lent is what a Stadium does for the other player.
	lent outline.Outline
	// attacksDo has what each printed attack does for the player's own side, or nil if nothing.
	attacksDo [effect.MaxAttacks]*outline.Outline
	*link.Def
}

// sort is what the player asks about a card in the hand.
type sort uint8

const (
	otherSort sort = iota
	basicSort
	evolutionSort
	energySort
)

// side is what the player makes of a whole list.
type side struct {
	kinds              []*kind
	basics, supporters own
	// worthTwo and worthThree hold the Pokémon that give at least so many Prizes.
	worthTwo, worthThree own
	// asOpponent and asTheirs are the rows that say what it is to play against, and asMine what it is to play.
	asOpponent, asTheirs, asMine row
	styles                       []style
	// energy holds its Energy cards, pays those for each type, and multiple those that can provide several.
	energy, multiple own
	pays             [effect.TypeCount]own
	// reach is its main attack's damage, and spread what it can do to one Benched Pokémon.
	reach, spread int
	// lead is the Pokémon with that attack, or nil.
	lead *kind
	// scouts lists the Basic Pokémon that search the deck.
	scouts []*kind
	// walls is set if any of its Pokémon takes no damage from a kind of attacker.
	walls bool
	// boosts holds the Trainers that add to an attack, and boost is the most that one adds.
	boosts own
	boost  int
	// chargers holds the Pokémon whose Ability attaches Energy, and candies the cards that skip a stage.
	chargers, candies own
	// gusts and switches hold the cards that move the opponent's Pokémon, and its own.
	gusts, switches own
	// fuel holds, by place, the cards that an effect of the list counts or uses there.
	fuel [link.Places]own
	// needed holds the cards that a condition asks for, copied those that an attack copies, and liked every kind's likes.
	needed, copied, liked own
}

// Study is the player's reading of both lists. It comes from compiled effects, HP and costs alone.
type Study struct {
	p     *link.Program
	kinds [128]*kind
	sides [2]side
	// counted holds the Pokémon whose attacks vary with the position, and prying the cards whose attacks or rules may go by more than the board.
	counted, prying cards
	basicEnergy     cards
	// ruleBearings is by rule, and bearers holds the cards with a rule that has a bearing.
	ruleBearings []bearing
	bearers      cards
	// watched lists the zones that byZones stands for.
	watched []link.Zone
	// always holds the cards that are affected whatever is in play.
	always affected
	// harms marks, by statement, each If that can change what an attack does to the opponent's Pokémon.
	harms []bool
	// Sheets describe the cards and attacks, whose rows follow the features' up to Rows.
	Sheets []Sheet
	Rows   int
}

// NewStudy reads the lists of a matchup.
func NewStudy(p *link.Program) *Study {
	s := &Study{p: p, Rows: FeatureRows, basicEnergy: p.Energy.Minus(p.SpecialEnergy)}
	unused := newKind(p.Defs[link.NoCard], rules.A)
	for c := range s.kinds {
		s.kinds[c] = unused
	}
	s.findBearings()
	for seat := range rules.Seat(2) {
		s.gather(seat)
		s.traceLines(seat)
		s.planAttacks(seat)
		s.findSynergies(seat)
		s.sides[seat].styles = s.styles(seat)
	}
	for seat := range rules.Seat(2) {
		s.findStandIns(seat)
		s.writeListSheet(seat)
		for _, k := range s.sides[seat].kinds {
			k.snipable = k.HP <= s.sides[seat.Other()].spread
			s.writeSheets(k, seat)
		}
	}
	return s
}

func (s *Study) kind(c card) *kind { return s.kinds[c&127] }

func newKind(d *link.Def, seat seat) *kind {
	copies := link.OwnOf(&d.Copies, seat)
	return &kind{
		Def: d, Class: d.Class, Types: d.Types, HP: d.HP, Retreat: d.Retreat, Attacks: d.Attacks, prizes: d.Prizes,
		own: copies, line: copies, into: link.OwnOf(&d.Into, seat), skipsTo: link.OwnOf(&d.Grandchildren, seat), from: link.OwnOf(&d.From, seat),
		asTarget: target{weakness: d.Weakness, resistance: d.Resistance, resistBy: clamp(d.ResistBy), hp: clamp(d.HP)},
	}
}

func (s *Study) gather(seat seat) {
	l := &s.sides[seat]
	l.basics, l.supporters = link.OwnOf(&s.p.Basics, seat), link.OwnOf(&s.p.Supporters, seat)
	for _, d := range s.p.Kinds {
		copies := link.OwnOf(&d.Copies, seat)
		if copies == 0 {
			continue
		}
		k := newKind(d, seat)
		s.findRulings(k, seat)
		l.kinds = append(l.kinds, k)
		for c := range copies.Cards(seat).All() {
			s.kinds[c] = k
		}
		switch {
		case d.Copies.Meets(s.p.Evolutions):
			k.sort = evolutionSort
		case d.HP > 0:
			k.sort = basicSort
		case d.Copies.Meets(s.p.Energy):
			k.sort = energySort
			l.addEnergy(k)
		}
		k.does, k.lent = outline.OfCard(d, seat), outline.OfCard(d, seat.Other())
		for i, a := range d.Attacks {
			k.attacksDo[i] = outlineOfAttack(a, seat)
		}
		if k.sort == basicSort && k.does.Finds != 0 {
			l.scouts = append(l.scouts, k)
		}
		l.walls = l.walls || slices.ContainsFunc(d.Rules, isWall)
		if k.does.Boost > 0 && k.HP == 0 {
			l.boosts, l.boost = l.boosts|copies, max(l.boost, k.does.Boost)
		}
		l.worthTwo, l.worthThree = l.worthTwo|copies&link.When(d.Prizes > 1), l.worthThree|copies&link.When(d.Prizes > 2)
		l.chargers |= copies & link.When(k.does.Attaches && k.HP > 0)
		l.candies |= copies & link.When(k.does.Skips)
		l.gusts |= copies & link.When(k.does.Gusts)
		l.switches |= copies & link.When(k.does.Switches && k.HP == 0)
	}
}

func (l *side) addEnergy(k *kind) {
	types := k.Types
	for _, r := range k.Provides {
		types, l.multiple = types|effect.Types(r.N), l.multiple|k.own&link.When(outline.Usual(r.Amount) > 1)
	}
	l.energy |= k.own
	for t := range l.pays {
		l.pays[t] |= k.own & link.When(types>>t&1 != 0)
	}
}

func (s *Study) traceLines(seat seat) {
	for range 2 {
		for _, k := range s.sides[seat].kinds {
			for c := range (k.into | k.skipsTo).Cards(seat).Or(k.Namesakes.Of(seat)).All() {
				k.line |= s.kind(c).line
				s.kind(c).line = k.line
			}
			for c := range k.skipsTo.Cards(seat).All() {
				s.kind(c).roots |= k.own
			}
		}
	}
}

// outlineOfAttack keeps what an attack finds, draws and heals: a forecast has the rest. It returns nil if there is none.
func outlineOfAttack(a *link.Attack, me seat) *outline.Outline {
	var all outline.Outline
	all.Read(a.Body, me)
	o := outline.Outline{Finds: all.Finds, Recovers: all.Recovers, Draws: all.Draws, Fills: all.Fills, Heals: all.Heals, Gains: all.Heals > 0}
	if o == (outline.Outline{}) {
		return nil
	}
	o.Dumps, o.Returns = all.Dumps, all.Returns
	return &o
}
