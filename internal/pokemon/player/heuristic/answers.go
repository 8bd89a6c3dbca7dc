package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/outline"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// question is a decision that is no move of the turn.
type question struct {
	purpose pokemon.Purpose
	link.Progress
	// action is the statement that will act on the cards picked, or nil.
	action       *link.Node
	chosen, pool cards
	most         int
	// source is the card whose effect asks, or a blank.
	source *kind
	what   pick
}

// pick is what picking a card does to it.
type pick int

const (
	pickOther pick = iota
	pickToHand
	pickToBench
	pickToAttach
	pickToTop
	pickToDiscard
	pickToDeck
	pickToFront
	pickToHarm
	pickToHeal
	pickToEvolve
	pickReceiver
	pickStarter
	pickToPay
	pickNewCard
	picks
)

// readQuestion fills in h.q, and counts the cards picked so far as if they had moved.
func (h *Player) readQuestion() {
	q := &h.q
	q.purpose, q.action, q.source = h.view.Purpose(), nil, h.kind(noCard)
	q.chosen, q.pool, q.most = door.Open(h.view).Picking()
	if q.purpose >= pokemon.ChooseCards && q.purpose != pokemon.TakePrize {
		q.Progress = door.Open(h.view).Effect()
		q.action, q.source = q.Statement, h.kind(q.Source)
		if q.Statement.Use != nil {
			q.action = q.Statement.Use
		}
	}
	q.what = q.pick()
	switch mine := link.OwnOf(&q.chosen, h.Me); {
	case q.purpose != pokemon.ChooseCards && q.purpose != pokemon.FillBench:
		q.chosen = cards{}
	case q.what == pickToBench:
		h.hand, h.placed = h.hand&^mine, h.placed|mine
	case mine.Meets(h.hand):
		h.hand &^= mine
	default:
		h.hand |= mine &^ h.Mine &^ link.OwnOf(&h.Attached, h.Me)
	}
}

func (q *question) pick() pick {
	switch q.purpose {
	case pokemon.ChooseStarter:
		return pickStarter
	case pokemon.FillBench:
		return pickToBench
	case pokemon.ChooseActive:
		return pickToFront
	case pokemon.PayRetreat:
		return pickToPay
	case pokemon.DiscardExcess:
		return pickToDiscard
	case pokemon.TakePrize:
		return pickToHand
	case pokemon.OrderDeck:
		return pickToTop
	case pokemon.ChooseNewCard:
		return pickNewCard
	case pokemon.ChooseReceiver:
		if q.action.Op == effect.MoveCounters {
			return pickToHarm
		}
		return pickReceiver
	case pokemon.ChooseCards:
		return pickOf(q.action)
	}
	return pickOther
}

func pickOf(n *link.Node) pick {
	switch n.Op {
	case effect.ToHand:
		return pickToHand
	case effect.ToBench, effect.ToActive:
		return pickToBench
	case effect.Attach, effect.AttachFreely:
		return pickToAttach
	case effect.ToTop:
		return pickToTop
	case effect.Discard, effect.KnockOut:
		return pickToDiscard
	case effect.ToDeck, effect.ToBottom, effect.ToPrizes:
		return pickToDeck
	case effect.SwitchIn:
		return pickToFront
	case effect.Deal, effect.DealFreely, effect.Counters, effect.CountersFreely:
		return pickToHarm
	case effect.Heal, effect.MoveCounters:
		return pickToHeal
	case effect.Evolve:
		return pickToEvolve
	}
	return pickOther
}

// The places that a picked card can be in; the last stands for picking no more.
const (
	fromPile = iota
	fromHand
	fromPlay
	fromNowhere
	places
)

func (p pick) from(place int) code { return code(p).oneOf(places, place) }

func (h *Player) describeAnswers(choices []pokemon.Choice) {
	q := &h.q
	what := q.what
	h.looseRows.add(q.source.rows[inEffect])
	h.looseRows.add(fQuestion.is(code(what).upTo(3, q.chosen.Len())))
	fuel := h.fuelFact()
	for i, c := range choices {
		switch o := (*option)(&h.options[i]); c.Verb {
		case pokemon.Pick:
			h.describePick(o, what, c.Card)
			if fuel != 0 {
				o.card()[3] = fuel
			}
		case pokemon.Done:
			o.is(fPick, what.from(fromNowhere))
			o.about(q.source.rows[toStopFor])
			o.card()[3] = fuel
			o.also(fChosen.is(parts.upTo(7, q.chosen.Len()).step(&deckSteps, max(h.DeckSize-q.chosen.Len(), 0))))
		case pokemon.Attack:
			o.is(fAct, actAttack)
			h.describeAttack(o, c)
		default:
			h.describeNumber(o, int(c.Index), i == len(choices)-1)
		}
	}
}

func (h *Player) describePick(o *option, what pick, c card) {
	k, q := h.kind(c), &h.q
	switch {
	case h.inPlay(c):
		o.is(fPick, what.from(fromPlay))
		h.describePokemonPick(o, what, c)
		return
	case h.Attached.Has(c):
		o.is(fPick, what.from(fromPlay))
		holder := h.view.Holder(c)
		o.about(k.rows[toStrip])
		h.unitFacts(o.unit(), holder)
		u := h.unit(holder)
		left := u.whole &^ link.OwnOf(&q.chosen, c.Seat())
		benched, otherCopies := u != h.active && u != h.defending, (left & k.own).Rest()
		if c.Seat() == h.Me {
			completes := h.active.strikeWith(c) > h.active.now
			o.card()[0] = fStripUse.is(parts.flag(completes).flag(h.active.wantsMain.Has(c)).flag(h.benchWantsMain.Has(c)).flag(h.arms.Has(c)).
				flag(h.hand.Meets(k.own)).flag(u.danger >= fells))
		}
		o.also(fStrip.is(parts.flag(c.Seat() == h.Me).flag(benched).flag(u.likes.Has(c)).count(3, otherCopies).flag(left != u.whole)))
	case c.Seat() != h.Me || c == h.Stadium:
		o.is(fPick, what.from(fromPile))
		o.about(k.rows[toHarm])
	case what == pickNewCard && k.sort == evolutionSort && h.inPlay(q.Held.First()):
		o.is(fPick, what.from(fromPile))
		h.describeEvolving(o, c, q.Held.First())
		return
	default:
		inHand := h.Hand.Has(c)
		o.is(fPick, what.from(fromPile+bit(inHand)))
		o.about(k.rows[roleOfPick(what, inHand)])
		h.describeCard(o, c)
	}
	o.with(q.source.rows[toPickFor])
}

func roleOfPick(what pick, inHand bool) role {
	switch what {
	case pickToBench:
		return toPlay
	case pickStarter:
		return toFront
	case pickToAttach:
		return toAttach
	case pickToTop:
		return toStack
	case pickToDiscard:
		if !inHand {
			return toBury
		}
		return toLose
	}
	if inHand {
		return toLose
	}
	return toGain
}

func (h *Player) describePokemonPick(o *option, what pick, c card) {
	k, q, mine := h.kind(c), &h.q, c.Seat() == h.Me
	switch {
	case what == pickToFront && mine:
		h.describeFronting(o, c)
		return
	case what == pickReceiver && mine:
		h.describeAttaching(o, q.Held.First(), c)
		held, u := link.OwnOf(&q.Held, h.Me), h.unit(c)
		o.card()[1] = q.source.rows[toPickFor]
		o.card()[3] = fLoad.is(parts.count(3, held.Rest()).count(3, held&u.wantsMain).upTo(3, u.toMain))
		return
	case what == pickToFront:
		o.about(k.rows[toGust])
	case !mine:
		o.about(k.rows[toHarm])
	case what == pickToHarm || what == pickToDiscard || what == pickToDeck || what == pickToHand:
		o.about(k.rows[toSpend])
	default:
		o.about(k.rows[toReceive])
	}
	o.with(q.source.rows[toPickFor])
	h.unitFacts(o.unit(), c)
	switch u := h.unit(c); what {
	case pickToHarm:
		each, shares := h.harmOf(c)
		o.also(h.harmFact(c, each, each*shares))
	case pickToHeal:
		o.also(fHeal.is(code(grade(u.damage)).flag(mine).flag(mine && u.danger >= fells)))
	}
}

// harmOf returns the damage that picking a Pokémon would put on it, and how many such picks are left.
func (h *Player) harmOf(c card) (each, shares int) {
	q, r := &h.q, door.Open(h.view)
	n, f := q.action, forecast{h: h, study: h.Study, Reading: q.Reading}
	each, shares = f.number(n.Amount), 1
	if n.Op == effect.DealFreely || n.Op == effect.CountersFreely {
		shares = q.Left
	}
	by := h.view.Holder(q.Source)
	switch n.Op {
	case effect.Deal, effect.DealFreely:
		if by == noCard {
			return each, shares
		}
		return r.Damage(by, c, each, q.Ignored, c == h.Active[c.Seat()]), shares
	case effect.CountersFreely:
		each = 1
	case effect.MoveCounters:
		if moved := h.unit(q.Held.First()).damage / 10; each == 0 || moved < each {
			each = moved
		}
	}
	if q.InAttack && r.Applies(effect.PreventAttackEffects, c, by) || q.InAbility && r.Applies(effect.PreventAbilityEffects, c, q.Source) ||
		(q.InAttack || q.InAbility) && r.Applies(effect.PreventCounters, c, q.Source) {
		return 0, shares
	}
	return 10 * each, shares
}

// attacking reports whether the question is from an attack of the player's that has a target.
func (h *Player) attacking() bool {
	q := &h.q
	return q.action != nil && q.InAttack && h.Current == h.Me && h.Active[h.foe] != noCard && h.Active[h.Me] != noCard
}

// fuelFact says, of cards that an attack counts, what those picked so far come to and what all would.
func (h *Player) fuelFact() row {
	q := &h.q
	if !h.attacking() || q.purpose != pokemon.ChooseCards {
		return 0
	}
	next := h.p.Statements[q.Statement.Next]
	if next == nil || next.Op != effect.AddDamage || !next.Amount.Late {
		return 0
	}
	with := func(n int) verdict {
		f := forecast{h: h, study: h.Study, Reading: q.Reading, them: n}
		return h.judgeNow(blow{damage: clamp(q.Damage + f.number(next.Amount)), ignored: uint8(q.Ignored)})
	}
	return fFuelGain.is(pair(with(q.chosen.Len()), with(q.chosen.Len()+min(q.most, q.pool.Len()))))
}

func (h *Player) describeNumber(o *option, n int, last bool) {
	q := &h.q
	o.is(fAct, actAnswer+code(q.purpose).flag(last))
	var body []*link.Node
	switch q.purpose {
	case pokemon.GoFirst:
		if last {
			o.also(fChosen.is(lastAnswer - parts.upTo(3, h.p.Evolutions.Of(h.Me).Len()/3)))
		}
		return
	case pokemon.Reflip:
		o.also(fNumber.is(lastAnswer - code(n).flag(q.Tails)))
		return
	case pokemon.Confirm:
		if last {
			body = q.Statement.Body
			o.about(q.source.rows[toAgreeTo])
		}
	case pokemon.ChooseOption:
		body = q.Statement.Body[n].Body
		o.card()[0] = fNumber.is(answers/2 + parts.upTo(7, n))
		if n == 0 {
			o.about(q.source.rows[toAgreeTo])
		}
	default:
		o.also(fNumber.is(parts.upTo(answers/2-1, n)))
	}
	if body == nil {
		return
	}
	var does outline.Outline
	does.Read(body, h.Me)
	if does.Draws+does.Fills > 0 {
		o.card()[1] = h.drawFact(&does, noCard)
	}
	o.card()[2] = h.gain(&does)
	if h.attacking() {
		f := forecast{h: h, study: h.Study, Reading: q.Reading, blow: blow{damage: clamp(q.Damage), ignored: uint8(q.Ignored)}}
		before := h.judgeNow(f.blow)
		f.walk(body)
		o.also(fAgreeGain.is(pair(h.judgeNow(f.blow), before)))
	}
}
