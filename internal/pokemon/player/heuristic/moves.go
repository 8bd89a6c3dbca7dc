package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// option is a choice as the network sees it. Its inputs are, in order: what kind of
// choice it is, two cards in their roles, a card's facts, a Pokémon's facts, and one more fact.
type option lanes.Option

// is starts an option with its kind, which is an answer to a feature and to the next one, its output weights.
func (o *option) is(f feature, kind code) {
	*o = option{}
	o.In[0], o.Out[0] = f.is(kind), f.is(kind)+answers
}

// about and with give it a card's rows for a role.
func (o *option) about(first row) { o.In[1], o.Out[1] = first, first+min(first, 1) }
func (o *option) with(first row)  { o.In[2], o.Out[2] = first, first+min(first, 1) }

func (o *option) card() *cardFacts { return (*cardFacts)(o.In[3:]) }
func (o *option) unit() *unitFacts { return (*unitFacts)(o.In[7:]) }
func (o *option) also(fact row)    { o.In[lastFact] = fact }

const lastFact = 12

// The kinds of choice that are no pick of cards. A move that plays a card adds its class to actPlay.
const (
	actAttach code = iota
	actTool
	actEvolve
	actUse
	actRetreat
	actAttack
	actEnd
	actPlay
	actAnswer = actPlay + code(effect.SpecialEnergy) + 1
)

func (h *Player) describeMove(o *option, c pokemon.Choice) {
	k := h.kind(c.Card)
	switch c.Verb {
	case pokemon.Play:
		o.is(fAct, actPlay+code(k.Class))
		o.about(k.rows[toPlay])
		h.describeCard(o, c.Card)
		if k.Class == effect.Stadium {
			o.with(h.kind(h.Stadium).rows[toReplace])
		}
	case pokemon.Attach:
		o.is(fAct, actAttach+code(bit(k.sort != energySort)))
		h.describeAttaching(o, c.Card, c.Target)
	case pokemon.Evolve:
		o.is(fAct, actEvolve)
		h.describeEvolving(o, c.Card, c.Target)
	case pokemon.Use:
		o.is(fAct, actUse)
		o.about(k.rows[toUse])
		does, spent := &k.does, c.Card
		if spent.Seat() != h.Me {
			does, spent = &k.lent, noCard
		}
		o.card()[0] = h.outsFact(noCard, does)
		h.effectFacts(o.card(), spent, does)
		if h.inPlay(c.Card) {
			h.myUnitFacts(o.unit(), c.Card)
		}
		if does.Discards > 0 && !h.inPlay(c.Card) {
			o.unit()[0] = h.costFact(does, noCard)
		}
		o.also(fUser.is(parts.upTo(answers-1, h.moves/4)))
	case pokemon.Retreat:
		o.is(fAct, actRetreat)
		h.describeFronting(o, c.Target)
		o.card()[0] = fRetreat.is(parts.verdict(h.active.danger).upTo(3, h.retreat).flag(h.active.toMain <= 1))
	case pokemon.Attack:
		o.is(fAct, actAttack)
		h.describeAttack(o, c)
	default:
		o.is(fAct, actEnd)
	}
}

// describeCard gives the facts of one of the player's cards that is not in play.
func (h *Player) describeCard(o *option, c card) {
	h.cardFacts(o.card(), c)
	k, more := h.kind(c), o.unit()
	more[0] = h.outsFact(c, &k.does)
	others := k.standIns &^ link.Slot(c)
	more[1] = fStandIns.is(parts.count(2, h.hand&others).upTo(4, (h.Deck&others).Len()).meets(h.placed|link.OwnOf(&h.Attached, h.Me), others).flag(k.HP > 0))
	if k.shutsOff.Any() {
		more[2] = fShutsOff.is(parts.count(3, h.Theirs&link.OwnOf(&k.shutsOff, h.foe)).count(3, h.Mine&link.OwnOf(&k.shutsOff, h.Me)))
	}
	if k.sort == basicSort {
		more[3] = h.affordFact(k)
	} else if k.does.Discards > 0 || k.does.Dumps {
		more[3] = h.costFact(&k.does, c)
	}
}

func (h *Player) describeAttaching(o *option, c, to card) {
	k, u, active := h.kind(c), h.unit(to), h.active
	o.about(k.rows[toAttach])
	o.with(u.rows[toReceive])
	h.myUnitFacts(o.unit(), to)
	// freed is 0 unless the card would let the Active Pokémon retreat, and more if the Bench has a better attack.
	freed := 0
	o.card()[0] = fAim.is(code(u.aim).flag(k.sort == energySort))
	if u == active {
		frees := h.stuck == 1
		if k.sort != energySort {
			frees, o.card()[0] = h.stuck > 0 && k.does.Frees.Has(to), h.gainOf(&k.does)
		}
		freed = onlyIf(frees, 1+bit(h.benchSoon > active.soon)+bit(h.benchNow > active.now))
	}
	if gain := u.strikeWith(c); gain > u.now {
		o.card()[0] = fAttachGain.is(pair(gain, active.now))
	}
	if k.sort == energySort {
		rival := h.typedTwice | h.typed&^u.typed
		o.card()[2] = fAttachFit.is(code(u.power).count(3, h.hand&u.wantsMain&^link.Slot(c)).flag(rival.Has(c)).flag(u.typed.Has(c)))
	}
	switchesAbilityOn := u.likes.Has(c) && !u.whole.Meets(u.likes)
	o.also(fAttachUse.is(parts.flag(u == active).flag(u.wantsMain.Has(c)).flag(u.wants.Has(c)).flag(switchesAbilityOn).oneOf(4, freed)))
}

func (h *Player) describeEvolving(o *option, c, base card) {
	k, u := h.kind(c), h.unit(base)
	o.about(k.rows[toEvolve])
	o.with(u.rows[toReceive])
	h.myUnitFacts(o.unit(), base)
	now, soon := noAttack, noAttack
	for i := len(u.Attacks); i < len(u.plans) && h.Active[h.foe] != noCard; i++ {
		if p := &u.plans[i]; u.missing[i] <= 1 && k.own.Has(p.by) {
			v := h.judge(&p.blow, &h.defending.target)
			soon = max(soon, v)
			if u.missing[i] == 0 {
				now = max(now, v)
			}
		}
	}
	facts := o.card()
	facts[0], facts[1], facts[2] = fEvolveGain.is(pair(now, soon)), h.gainOf(&k.does), h.matchUp(k)
	if k.does.Draws+k.does.Fills > 0 {
		facts[3] = h.drawFact(&k.does, c)
	} else {
		facts[3] = h.outsFact(c, &k.does)
	}
	otherBases, spare := (h.placed & u.own).Rest(), (h.hand&k.own).Len() > 1
	o.also(fEvolveBase.is(parts.count(3, h.placed&k.own).count(3, otherBases).flag(spare).flag(h.Usable.Has(base))))
}

// describeFronting describes making one of the player's Pokémon Active.
func (h *Player) describeFronting(o *option, c card) {
	u := h.unit(c)
	o.about(u.rows[toFront])
	h.myUnitFacts(o.unit(), c)
	strikes := u.now
	if (!h.MyTurn || !h.HasAttached) && h.hand.Meets(u.completes[0]|u.completes[1]) {
		strikes = u.soon
	}
	o.also(fFrontGain.is(pair(strikes, h.active.now)))
	o.card()[2] = fAim.is(code(u.aim).unused(2))
	o.card()[1] = fFrees.is(answers/2 + parts.flag(h.MyTurn).flag(h.benchSoon > u.soon).flag(h.benchNow > u.now).upTo(3, h.retreatCost(u)))
}

func (h *Player) describeAttack(o *option, c pokemon.Choice) {
	k, u := h.kind(c.Card), h.active
	if c.Target == noCard {
		u = h.unit(c.Card) // it attacks from the Bench
	}
	o.about(k.attackRows[c.Index])
	if h.Active[h.Me] == noCard || h.Active[h.foe] == noCard {
		return
	}
	o.with(u.rows[toBeAttacker])
	b := new(blow)
	h.blowOf(b, u, &k.plans[c.Index])
	b.from(u.card, u.Types)
	damage := h.dealt(b, &h.defending.target)
	v, facts := h.defending.takes(damage), o.card()
	facts[0], facts[1] = fAttackVerdict.is(pair(v, u.soon)), fAttackSnipe.is(pair(h.bestHarm(h.theirBench(), int(b.snipe)), v))
	facts[2] = fAttackDamage.is(code(grade(damage)).flag(u.danger >= fells).flag(h.gustNow > v))
	facts[3] = fAttackHaul.is(parts.haul(h.haulOf(b, h.defending, v)).haul(h.haulSoon).haul(h.gustHaul))
	if does := k.attacksDo[c.Index]; does != nil {
		h.effectFacts((*cardFacts)(o.unit()[:]), noCard, does)
	}
}

func (h *Player) inPlay(c card) bool {
	return c.Seat() == h.Me && h.Mine.Has(c) || c.Seat() != h.Me && h.Theirs.Has(c)
}
