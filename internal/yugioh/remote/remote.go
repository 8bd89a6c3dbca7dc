// Package remote writes Yu-Gi-Oh! decisions as docs/yugioh-players.md has them, for a
// program outside the engine. It writes only what the deciding player may know.
package remote

import (
	"github.com/tcgsim/tcgsim/internal/game/agent"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/rules"
)

// Matchup is two compiled decks, as an [agent.Matchup].
type Matchup struct{ *engine.Matchup }

// card is what is printed on a card, and the ids of one player's copies of it.
type card struct {
	IDs      []int    `json:"ids"`
	Owner    string   `json:"owner,omitempty"` // a Token has none
	Name     string   `json:"name"`
	Passcode int      `json:"passcode"`
	Words    []string `json:"words"`
	Level    int      `json:"level"`
	ATK      int      `json:"atk"`
	DEF      int      `json:"def"`
}

// Describe implements [agent.Matchup].
func (m Matchup) Describe() agent.Description {
	var cards []card
	for rest := m.All; rest.Any(); {
		c := rest.First()
		def, owner := m.Cards[c], m.Start.Cards[c].Owner
		described := card{Name: def.Name, Passcode: def.ID, Words: def.Words(), Level: def.Level, ATK: def.ATK, DEF: def.DEF}
		if !m.Tokens.Has(c) {
			described.Owner = owner.String()
		}
		copies := m.Twins[c].And(m.Start.Of[owner])
		for rest = rest.Not(copies); copies.Any(); copies = copies.Rest() {
			described.IDs = append(described.IDs, int(copies.First()))
		}
		cards = append(cards, described)
	}
	return agent.Description{Game: rules.YuGiOh, Rules: string(m.RuleSet), Cards: cards}
}

// Question is a decision, as an [agent.Question].
type Question struct {
	View    engine.View
	Offered []engine.Choice
}

// Choices implements [agent.Question].
func (q *Question) Choices() int { return len(q.Offered) }

var (
	phaseWords = [...]string{"draw", "standby", "main1", "battle", "main2", "end"}
	topicWords = [...]string{
		engine.MainPhaseMove: "main_phase", engine.BattleMove: "battle", engine.Response: "response",
		engine.TriggerOrder: "trigger", engine.GoingFirst: "go_first", engine.DrawingTwo: "draw_two",
		engine.Tributes: "tributes", engine.ExcessCards: "hand_limit", engine.Position: "position",
		engine.Sparing: "spare_card", engine.OptionalStep: "optional_step", engine.EitherStep: "first_way", engine.StepCards: "cards",
		engine.Declaration: "declaration", engine.GraveyardOrder: "graveyard_order",
	}
	verbWords = [...]string{
		engine.Pass: "pass", engine.Agree: "yes", engine.Activate: "activate", engine.NormalSummon: "normal_summon",
		engine.SummonFreely: "summon_freely", engine.SummonAgain: "summon_again", engine.SetMonster: "set_monster",
		engine.SetFreely: "set_freely", engine.FlipSummon: "flip_summon", engine.SpecialSummon: "special_summon",
		engine.ChangePosition: "change_position", engine.SetCard: "set", engine.EnterBattle: "battle_phase",
		engine.Attack: "attack", engine.Pick: "pick", engine.TakePosition: "position", engine.DeclareType: "declare_type",
		engine.DeclareKind: "declare_kind", engine.DeclareNumber: "declare_number",
	}
)

// Observe implements [agent.Question].
func (q *Question) Observe(o *agent.Observation) {
	d, me := q.View.Duel, q.View.Me
	o.Field("turn").Int(int(d.Turn))
	o.Field("my_turn").Bool(d.Player == me)
	o.Field("phase").Word(phaseWords[d.Phase])
	o.Field("about").Word(topicWords[d.About])
	source := engine.NoCard
	if d.About >= engine.OptionalStep {
		running, _ := d.Running()
		source = running.Card
	}
	q.id(o.Field("source"), source)
	q.side(o.Field("me"), me)
	q.side(o.Field("opponent"), me.Other())
	q.id(o.Field("attacker"), d.Attacker)
	q.id(o.Field("defender"), d.Defender)
	o.Field("chain").List()
	for i := range d.Chain[:d.Links] {
		link := &d.Chain[i]
		o.Object().Key("card").Int(int(link.Card)).Key("mine").Bool(link.Player == me)
		q.ids(o.Key("targets"), link.Targets)
		o.EndObject()
	}
	o.EndList()
	o.Field("choices").List()
	for _, c := range q.Offered {
		q.choice(o, c)
	}
	o.EndList()
}

// id writes a card's id, or null for none or one that is hidden.
func (q *Question) id(o *agent.Observation, c engine.Card) {
	if c == engine.NoCard || q.View.Hidden().Has(c) {
		o.Null()
	} else {
		o.Int(int(c))
	}
}

// ids writes the known cards of a set, and then a null for each of the others.
func (q *Question) ids(o *agent.Observation, cards engine.Set) {
	o.List()
	for _, part := range [2]engine.Set{cards.Not(q.View.Hidden()), cards.And(q.View.Hidden())} {
		for ; part.Any(); part = part.Rest() {
			q.id(o, part.First())
		}
	}
	o.EndList()
}

func (q *Question) side(o *agent.Observation, p rules.Seat) {
	d := q.View.Duel
	o.Object().Key("lp").Int(q.View.LifePoints(p)).Key("deck").Int(d.At(engine.MainDeck, p).Count())
	q.ids(o.Key("hand"), d.At(engine.Hand, p))
	q.row(o.Key("monsters"), d.At(engine.MonsterZone, p))
	q.row(o.Key("spells"), d.At(engine.SpellZone, p))
	q.ids(o.Key("graveyard"), d.At(engine.Graveyard, p))
	q.ids(o.Key("banished"), d.At(engine.Banishment, p))
	q.ids(o.Key("extra"), d.At(engine.ExtraDeck, p))
	o.Key("normal_summoned").Bool(d.Side(p).NormalSummoned).EndObject()
}

// row writes cards on the field, oldest first.
func (q *Question) row(o *agent.Observation, cards engine.Set) {
	d := q.View.Duel
	o.List()
	for cards.Any() {
		c := d.Oldest(cards)
		cards.Remove(c)
		q.id(o.Object().Key("card"), c)
		o.Key("face_down").Bool(d.FaceDown.Has(c)).Key("defense").Bool(d.Defense.Has(c)).Key("counters").Int(int(d.Cards[c].Counters))
		if q.View.Face(c) == nil || d.Cards[c].Zone != engine.MonsterZone {
			o.Key("atk").Null().Key("def").Null()
		} else {
			o.Key("atk").Int(d.ATK(c)).Key("def").Int(d.DEF(c))
		}
		q.id(o.Key("host"), d.Cards[c].Host)
		o.EndObject()
	}
	o.EndList()
}

func (q *Question) choice(o *agent.Observation, c engine.Choice) {
	d, aim := q.View.Duel, c.Card
	o.Object().Key("kind").Word(verbWords[c.Verb]).Key("text").Text(q.View.Describe(c))
	q.id(o.Key("card"), c.Card)
	if c.Verb == engine.Attack {
		aim = c.Other
		q.id(o.Key("target"), aim)
	} else {
		o.Key("target").Null()
	}
	// A hidden card is told by where it lies.
	if state := d.Cards[aim]; aim != engine.NoCard && state.Zone.OnField() {
		place := 0
		for row := d.At(state.Zone, state.Side); d.Oldest(row) != aim; place++ {
			row.Remove(d.Oldest(row))
		}
		o.Key("place").Int(place)
	} else {
		o.Key("place").Null()
	}
	o.EndObject()
}
