package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// movements says where the ops that only move cards take them, and how that is told.
var movements = [...]struct {
	to   Zone
	told string
}{
	script.Destroy:          {Graveyard, "{p} destroys {c}"},
	script.DestroyAndBanish: {Banishment, "{p} destroys and banishes {c}"},
	script.Banish:           {Banishment, "{p} banishes {c}"},
	script.BanishFaceDown:   {Banishment, "{p} banishes {c} face-down"},
	script.Send:             {Graveyard, "{p} sends {c} to the Graveyard"},
	script.Discard:          {Graveyard, "{p} discards {c}"},
	script.Tribute:          {Graveyard, "{p} Tributes {c}"},
	script.AddToHand:        {Hand, "{p} puts {c} in the hand"},
	script.Shuffle:          {MainDeck, "{p} shuffles {c} into the Deck"},
	script.PutOnTop:         {MainDeck, "{p} puts {c} on top of the Deck"},
	script.PutOnBottom:      {MainDeck, "{p} puts {c} at the bottom of the Deck"},
}

// actOnCards carries out a step on some cards, and returns those that it worked on.
func (d *Duel) actOnCards(f *Frame, s *script.Step, p rules.Seat, cards Set) Set {
	switch s.Op {
	case script.Target:
		d.sayCards("{p} targets {c}", p, cards)
		f.Targets, f.targeting = f.Targets.Or(cards), true
	case script.Choose:
	case script.Keep:
		f.Targets = f.Targets.Or(cards)
	case script.Reveal:
		f.Targets = f.Targets.Or(cards)
		d.look(p, cards)
	case script.Look:
		d.look(p, cards)
	case script.StackAtRandom:
		d.stackAtRandom(p, cards)
	case script.Excavate, script.Peek:
		d.excavate(p, cards, s.Op == script.Excavate)
	case script.ExcavateUntil:
		return d.excavateUntil(p, cards)
	case script.SetCard:
		d.say("{p} Sets {c}", p, cards.First(), 0)
		d.setCard(p, cards.First())
		return Only[cards.First()]
	case script.ActivateField:
		d.say("{p} puts {c} into play", p, cards.First(), 0)
		d.playBackrow(p, cards.First())
		d.establish(cards.First())
	case script.Prime:
		d.primed = d.primed.Or(cards)
	case script.Unprime:
		d.primed = d.primed.Not(cards)
	case script.Mute:
		d.mute(cards, s.Lasts)
	case script.Forbid:
		d.Side(p).forbidden = d.Side(p).forbidden.Or(d.M.Twins[cards.First()])
	case script.Shield:
		d.shielded, d.shieldedFrom = cards, f.Number-1
	case script.TakeName:
		return d.takeName(f, cards)
	case script.AllowSummon:
		if side := d.Side(p); !side.extraSummoned {
			side.extraSummons = cards
		}
	default:
		// A face-down card that must be of some kind is shown to be, before it is lost in a Deck.
		if hidden := cards.And(d.FaceDown); s.Op == script.Shuffle && hidden.Any() && s.Cards.ReadsFace() {
			d.look(p, hidden)
		}
		if s.Op.Moves() {
			return d.moveBy(f, s.Op, p, cards)
		}
		return d.actOnField(f, s, p, cards.And(d.Field()))
	}
	return cards
}

func (d *Duel) moveBy(f *Frame, op script.Op, p rules.Seat, cards Set) Set {
	why := byRule
	// Each player goes on knowing the cards that they knew, or were shown on the way.
	var known [2]Set
	switch op {
	case script.AddToHand, script.PutOnTop, script.PutOnBottom:
		known = [2]Set{d.knownTo(rules.A, cards), d.knownTo(rules.B, cards)}
	case script.Destroy, script.DestroyAndBanish:
		why = destroyedBy(f.Player)
		if saved := cards.And(d.shielded).And(d.FaceDown); saved.Any() {
			d.look(p, saved)
		}
		if buried := cards.And(d.In[Graveyard]); buried.Any() {
			d.destroyBuried(buried, d.Cards[f.Card].Side)
		}
		cards = d.destructible(cards)
	case script.Tribute:
		d.NoteTribute(f, cards.First())
	case script.BanishFaceDown:
		why = unseen
	default:
	}
	if movements[op].to == MainDeck {
		d.beforeReturning(cards)
	}
	d.sayCards(movements[op].told, p, cards)
	d.move(cards, movements[op].to, why)
	if op < script.AddToHand {
		return cards
	}
	d.show(known[rules.A], rules.A)
	d.show(known[rules.B], rules.B)
	for s := cards.And(d.In[MainDeck]); s.Any(); s = s.Rest() {
		switch owner := d.Cards[s.First()].Owner; op {
		case script.PutOnTop:
			d.Side(owner).top.push(s.First())
		case script.PutOnBottom:
			d.Side(owner).bottom.push(s.First())
		default:
			d.shuffle(owner)
		}
	}
	return cards
}

// knownTo returns those of the cards whose faces p has seen. An opponent's look at p's Deck shows p nothing.
func (d *Duel) knownTo(p rules.Seat, cards Set) Set {
	return cards.Not(d.hiddenFrom(p)).Not(d.In[Excavated].Not(d.Side(p).seen))
}

// destroyBuried is for cards in a Graveyard that a player's card would destroy. They stay, but some take it as a loss.
func (d *Duel) destroyBuried(cards Set, by rules.Seat) {
	for s := cards.Not(d.Of[by&1]); s.Any(); s = s.Rest() {
		if d.M.Cards[s.First()].Rules&script.DestructibleInGraveyard != 0 {
			d.raise(script.LostToOpponent, Only[s.First()])
		}
	}
}

// destructible returns those of the cards that an effect can destroy.
func (d *Duel) destructible(cards Set) Set {
	return cards.And(d.Field().Or(d.In[Hand]).Or(d.In[ExtraDeck])).Not(d.Having(script.SurvivesEffects)).Not(d.shielded)
}

// NoteTribute has a frame remember the monster that is Tributed for it.
func (d *Duel) NoteTribute(f *Frame, c Card) {
	f.Level, f.paidATK, f.paidDEF = d.M.Facts[c].Level, int32(d.ATK(c)), int32(d.DEF(c))
}

// actOnField carries out the steps that change cards on the field.
func (d *Duel) actOnField(f *Frame, s *script.Step, p rules.Seat, cards Set) Set {
	switch s.Op {
	case script.FlipDown:
		d.turnDown(cards)
		return cards
	case script.FlipUp:
		cards = d.turnUp(cards)
		d.raise(script.Flipped, cards)
		return cards
	case script.FlipUpQuietly:
		cards = d.turnUp(cards)
		d.raise(script.Flipped, cards.Not(d.M.Flips))
		return cards
	case script.ToAttack, script.ToDefense:
		return d.turnTo(cards, s.Op == script.ToDefense)
	case script.SwitchPosition:
		defending := cards.And(d.Defense)
		return d.turnTo(cards.Not(defending), true).Or(d.turnTo(defending, false))
	case script.Swap:
		return d.swap(cards)
	default:
	}
	// The amount is the same for all, however the first changes it.
	n := d.amount(s.Amount, f)
	for rest := cards; rest.Any(); rest = rest.Rest() {
		if !d.changeCard(f, s, p, rest.First(), n) {
			cards.Remove(rest.First())
		}
	}
	return cards
}

func (d *Duel) changeCard(f *Frame, s *script.Step, p rules.Seat, c Card, n int) (done bool) {
	state := &d.Cards[c]
	switch s.Op {
	case script.Borrow:
		d.mark(c, script.Borrowed)
		state.borrower, d.overdue = p, d.overdue || d.Phase == EndPhase
		d.settleControl(c)
	case script.Attach, script.Tie:
		return d.attach(f, c, s.Op == script.Tie)
	case script.Absorb:
		d.equip(p, c, f.Card)
	case script.EquipThis:
		d.equip(p, f.Card, c)
		d.enliven(f.Card)
		d.mark(f.Card, script.Tired)
	case script.Mark:
		d.mark(c, s.Marks)
		if s.Marks&script.Ready != 0 {
			d.Placed.Remove(c)
			d.unstick(Only[c])
		}
	case script.Unmark:
		state.Marks &^= s.Marks
	case script.PlaceCounters:
		d.addCounters(c, n)
	case script.RemoveCounters:
		state.Counters -= uint8(n)
		if c != f.Card {
			d.mark(c, script.Tired)
		}
	case script.BoostCalculation:
		switch c {
		case d.Attacker:
			d.attackerBoost += int32(n)
		case d.Defender:
			d.defenderBoost += int32(n)
		}
	case script.BoostCalculationDEF:
		if c == d.Defender {
			d.defenseBoost += int32(n)
		}
	default:
		d.changePoints(f, s, c, n)
	}
	return true
}

// attach makes a monster the host of an effect's card. A monster is tied to its host, and does not fall with it.
func (d *Duel) attach(f *Frame, host Card, tied bool) bool {
	if !f.here || d.Cards[host].Zone != MonsterZone || tied && !d.Live.holds(f.Card) {
		return false
	}
	d.Cards[f.Card].Host, f.Host = host, host
	if tied {
		d.tied.Add(f.Card)
	} else {
		d.say("{c} is attached", f.Player, f.Card, 0)
		d.Attached.Add(f.Card)
		d.raise(script.Targeted, Only[host])
	}
	return true
}

// equip makes a monster an Equip Card of another's, in p's Spell & Trap Zone. A face-down one stays so.
func (d *Duel) equip(p rules.Seat, c, host Card) {
	d.say("{p} equips {c}", p, c, 0)
	hidden := d.FaceDown.And(Only[c])
	d.show(hidden, d.Cards[c].Side)
	banished := d.Cards[c].Marks & script.BanishedOnLeaving
	d.place(c, SpellZone, p)
	d.Cards[c].Marks = banished
	d.FaceDown = d.FaceDown.Or(hidden)
	d.Cards[c].Host = host
	if !hidden.Any() && d.M.Cards[c].Rules&script.BanishedAsEquipment != 0 {
		d.Cards[c].Marks |= script.BanishedOnLeaving
	}
	d.Attached.Add(c)
}

// mute negates the effects of some cards. They lose their Spell Counters, and what they did to their own ATK and DEF.
func (d *Duel) mute(cards Set, lasts script.Duration) {
	for s := cards.Not(d.Doomed); s.Any(); s = s.Rest() {
		state := &d.Cards[s.First()]
		state.Marks |= script.WasNegated
		state.Counters = 0
		if d.M.negationDropsEquipment {
			for held := d.Equipment(s.First()); held.Any(); held = held.Rest() {
				d.Cards[held.First()].Host = NoCard
			}
		}
		if d.M.Gives[script.LeavesByBanishing].Has(s.First()) { // which cannot be negated
			state.Marks |= script.BanishedOnLeaving
		}
	}
	for s := cards.Not(d.muted); s.Any() && lasts == script.ThisTurn; s = s.Rest() {
		d.mark(s.First(), script.Hushed)
	}
	d.muted, d.mutedInBattle = d.muted.Or(cards), d.mutedInBattle.Or(cards.And(d.Doomed))
	d.renamed = d.renamed.Not(cards)
	d.dropChanges(func(c change) bool { return c.own && cards.Not(d.Doomed).Has(c.card) })
	d.unsettled = true
}

// unmute gives a monster its effects back. A card that is attached to it has been targeting it all along.
func (d *Duel) unmute(c Card) {
	d.muted.Remove(c)
	d.unsettled = true
	for s := d.Attached; s.Any(); s = s.Rest() {
		if d.Cards[s.First()].Host == c {
			d.raise(script.Targeted, Only[c])
			return
		}
	}
}

func (d *Duel) takeName(f *Frame, of Set) Set {
	if !f.here || !d.Live.holds(f.Card) {
		return Set{}
	}
	d.Cards[f.Card].alias = of.First()
	d.renamed.Add(f.Card)
	d.say("{p} takes the name of {c}", f.Player, of.First(), 0)
	return of
}

// look shows cards to both players: each knew their own already.
func (d *Duel) look(p rules.Seat, cards Set) {
	d.sayCards("{p} has {c} shown", p, cards)
	d.showBoth(cards)
}

func (d *Duel) excavate(p rules.Seat, cards Set, openly bool) {
	d.sayCards("{p} looks at {c} from the top of the Deck", p, cards)
	for s := cards; s.Any(); s = s.Rest() {
		d.place(s.First(), Excavated, d.Cards[s.First()].Owner)
	}
	d.show(cards, p)
	if openly {
		d.show(cards, p.Other())
	}
}

// excavateUntil turns cards over until one of those wanted shows. With none in the Deck, it is not called.
func (d *Duel) excavateUntil(p rules.Seat, wanted Set) (all Set) {
	for !all.Meets(wanted) {
		top := d.takeTop(d.Cards[wanted.First()].Owner, 1)
		d.excavate(p, top, true)
		all = all.Or(top)
	}
	return all
}

func (d *Duel) stackAtRandom(p rules.Seat, cards Set) {
	d.sayCards("{p} stacks {c} at random", p, cards)
	d.mixed = d.mixed.Or(cards)
	for cards.Any() {
		c := d.randomCards(cards, 1).First()
		d.Side(d.Cards[c].Owner).top.push(c)
		cards.Remove(c)
	}
}
