package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Choice is one legal move. [View.Describe] puts it in words.
type Choice struct {
	Verb  Verb
	Card  Card
	Other Card  // the target of an attack or a trigger's place among those waiting, or else NoCard
	N     uint8 // the effect, the position or what is declared
}

// MaxChoices is the most choices that a decision can have.
const MaxChoices = 256

// Verb is what a choice does.
type Verb uint8

// The verbs.
const (
	Pass Verb = iota // also no, and no more
	Agree
	Activate
	NormalSummon
	SummonFreely // with fewer Tributes than its Level asks for
	SummonAgain  // a Gemini monster on the field
	SetMonster
	SetFreely
	FlipSummon
	SpecialSummon
	ChangePosition
	SetCard
	EnterBattle
	Attack
	Pick
	TakePosition
	DeclareType
	DeclareKind
	DeclareNumber
)

// Topic is what a decision is about.
type Topic uint8

// The topics. Those from OptionalStep on arise in a step of the effect that is [Duel.Running].
const (
	MainPhaseMove Topic = iota
	BattleMove
	Response
	TriggerOrder
	GoingFirst
	DrawingTwo
	Tributes // or materials
	ExcessCards
	GraveyardOrder // which of some cards goes lowest
	Position
	OptionalStep
	EitherStep
	StepCards
	Declaration
	Sparing // a card, at the cost of a counter
)

func (d *Duel) offer(v Verb, c Card, n uint8) { d.offerChoice(Choice{v, c, NoCard, n}) }

func (d *Duel) offerChoice(c Choice) {
	d.choices[d.offered] = c
	d.offered++
}

// hiddenFrom returns the cards whose faces a player does not know. Searching a
// Deck or choosing from a hand shows it.
func (d *Duel) hiddenFrom(p rules.Seat) Set {
	theirs := d.FaceDown.Or(d.In[Hand]).Or(d.In[ExtraDeck]).Or(d.In[Excavated]).Not(d.Of[p&1])
	return theirs.Not(d.Side(p).seen)
}

// offerCards offers a choice like with for each card of a pool.
// Copies that are out of play appear once. Hidden cards come last and
// oldest first, so that their order says nothing of what they are.
func (d *Duel) offerCards(p rules.Seat, pool Set, with Choice) {
	hidden := pool.And(d.hiddenFrom(p))
	for pool = pool.Not(hidden); pool.Any(); {
		c := pool.First()
		pool = pool.Rest()
		if state := &d.Cards[c]; state.Zone.bit()&(script.Deck|script.Hand|script.ExtraDeck|script.Excavated) != 0 {
			pool = pool.Not(d.M.Twins[c].And(d.At(state.Zone, state.Side)))
		}
		d.offerChoice(with.of(c))
	}
	for hidden.Any() {
		c := d.Oldest(hidden)
		hidden = hidden.Not(Only[c])
		d.offerChoice(with.of(c))
	}
}

// of returns an attack on a card, or the pick of it.
func (c Choice) of(card Card) Choice {
	if c.Verb == Attack {
		c.Other = card
	} else {
		c.Card = card
	}
	return c
}

// Oldest returns the card that has been in its place longest, or NoCard.
func (d *Duel) Oldest(s Set) Card {
	found := NoCard
	for ; s.Any(); s = s.Rest() {
		if c := s.First(); found == NoCard || d.Cards[c].since < d.Cards[found].since {
			found = c
		}
	}
	return found
}

// picking is a choice of several cards, which is made one card at a time.
type picking struct {
	pool Set
	// The cards picked must include one of each of these, if the pool has any.
	musts       [2]Set
	by          rules.Seat
	about       Topic
	least, most uint8
	different   bool // names
}

// choose has a player pick cards, or take the whole pool if it has too few. The next stage finds them in d.Picked.
func (d *Duel) choose(k picking) {
	if d.isForced(k.pool, int(k.least), k.different) {
		d.Picked = k.pool
		return
	}
	d.picking, d.Picked = k, Set{}
	d.offerPicks()
}

func (d *Duel) isForced(pool Set, least int, different bool) bool {
	return pool.Count() <= least && !different && !d.scripted
}

func (d *Duel) chooseOne(p rules.Seat, pool Set, about Topic) {
	d.choose(picking{pool: pool, by: p, about: about, least: 1, most: 1})
}

func (d *Duel) offerPicks() {
	k, n := &d.picking, d.Picked.Count()
	if n >= int(k.most) || !k.pool.Any() {
		return
	}
	pool := k.pool
	for _, must := range k.musts {
		if !must.Meets(d.Picked) && must.Meets(pool) {
			pool = pool.And(must)
			break
		}
	}
	if n >= int(k.least) {
		d.offer(Pass, NoCard, 0)
	}
	d.offerCards(k.by, pool, Choice{Verb: Pick, Other: NoCard})
	d.then((*Duel).takePick)
	d.ask(k.by, k.about)
}

func (d *Duel) takePick() {
	if d.answer.Verb == Pass {
		return
	}
	k, c := &d.picking, d.answer.Card
	d.Picked.Add(c)
	k.pool.Remove(c)
	if k.different {
		k.pool = k.pool.Not(d.M.Twins[c])
	}
	d.offerPicks()
}

// choosePosition asks in which of some positions a monster is to be Summoned.
func (d *Duel) choosePosition(p rules.Seat, c Card, allowed script.Positions) {
	if allowed&script.InFaceDown != 0 && d.Is(p, script.CannotSetMonsters) {
		allowed = allowed&^script.InFaceDown | script.InDefense
	}
	for pos := script.InAttack; pos <= script.InFaceDown; pos <<= 1 {
		if allowed&pos != 0 {
			d.offer(TakePosition, c, uint8(pos))
		}
	}
	d.ask(p, Position)
}
