package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// feasible reports whether an effect's costs can be paid and its first step would do something.
func (d *Duel) feasible(f *Frame) bool {
	if !d.canPay(f) || d.hasBarredStep(f) {
		return false
	}
	steps := f.Effect.Steps
	if len(steps) == 0 || steps[0].May {
		return true
	}
	s := &steps[0]
	if d.M.isLeftOpen(s) {
		return s.Op != script.Summon || d.canSummonBy(f, f.Player)
	}
	return d.possible(f, s)
}

// hasBarredStep reports whether any step that an effect must take is one that a player has been forbidden.
func (d *Duel) hasBarredStep(f *Frame) bool {
	if d.decreed|d.imposedOnEither|d.Side(f.Player).sworn == 0 {
		return false
	}
	for i := range f.Effect.Steps {
		if s := &f.Effect.Steps[i]; !s.May && d.isBarredStep(f, s) {
			return true
		}
	}
	return false
}

func (d *Duel) isBarredStep(f *Frame, s *script.Step) bool {
	switch p := d.Actor(f, s); s.Op {
	case script.Draw:
		return d.Is(p, script.CannotDraw) || s.Actor == script.Both && d.Is(p.Other(), script.CannotDraw)
	case script.Banish:
		return d.Is(p, script.CannotBanishFromGraveyard) && s.Cards.Zones&script.Graveyard != 0
	default:
		return s.Op.Summons() && !d.may(f.Player, script.CannotSpecialSummon)
	}
}

// isLeftOpen reports whether an effect can be activated without knowing that its first step will do something.
func (m *Matchup) isLeftOpen(s *script.Step) bool {
	return s.Dependent || m.blindActivations && s.Pick == script.Chosen && s.Cards.Zones&script.Deck != 0
}

func (d *Duel) canPay(f *Frame) bool {
	for i := range f.Effect.Costs {
		s := &f.Effect.Costs[i]
		if s.Op == script.Send && d.Is(f.Player, script.BanishesInstead) || !s.May && !s.Dependent && !d.possible(f, s) {
			return false
		}
	}
	return true
}

// possible reports whether a step could be carried out in full, for either player if it is for both.
func (d *Duel) possible(f *Frame, s *script.Step) bool {
	if s.Actor != script.Both {
		return d.possibleFor(f, s, d.Actor(f, s))
	}
	other := *f
	other.Player = f.Player.Other()
	return d.possibleFor(f, s, f.Player) || d.possibleFor(&other, s, other.Player)
}

func (d *Duel) possibleFor(f *Frame, s *script.Step, p rules.Seat) bool {
	if !s.Op.OnCards() {
		return d.possibleOnDuel(f, s, p, d.amount(s.Amount, f))
	}
	pool := d.Pool(f, s, p)
	switch {
	case s.Op == script.AllowSummon:
		return true // with or without a monster to use it on
	case s.Op == script.FusionSummon:
		return d.fusions(s, p, pool).Any()
	case s.Op == script.SynchroMaterials:
		return d.SynchroOptions(f.Card, pool, Set{}).Any()
	case s.Pick == script.Every && s.IsCost && s.Op == script.Send:
		return pool.Any() && pool == d.match(s.Cards, f)
	case s.Pick == script.Every, s.Pick == script.AsMany, s.Min == 1, s.Min == script.AsNoted:
		return pool.Any()
	case s.Pick == script.Different:
		names := uint8(0)
		for ; pool.Any(); pool = pool.Not(d.M.Twins[pool.First()]) {
			names++
		}
		return names >= s.Min
	}
	return pool.Count() >= int(s.Min)
}

func (d *Duel) possibleOnDuel(f *Frame, s *script.Step, p rules.Seat, n int) bool {
	switch s.Op {
	case script.Draw:
		return n > 0 && (d.M.blindActivations || d.At(MainDeck, p).Count() >= n) && !d.Is(p, script.CannotDraw)
	case script.Take, script.Gain, script.Lose, script.ChooseNumber:
		return n > 0
	case script.Pay:
		return d.payable(p) >= n
	case script.BlockZones:
		return d.Room(d.rowOf(f.Card), p) > count(d.Cards[f.Card].Zone == Hand)
	case script.GiveUpDraw:
		return d.drawIsDue
	case script.CopyAnswered:
		return d.canCopy(f)
	default:
		return true
	}
}

// canCopy reports whether the effect of the link answered has targets left to choose.
func (d *Duel) canCopy(f *Frame) bool {
	copied := *f
	copied.Effect = d.Answering(f).Effect
	for i := range copied.Effect.Costs {
		if s := &copied.Effect.Costs[i]; s.Op == script.Target && !d.possible(&copied, s) {
			return false
		}
	}
	return true
}

func (d *Duel) rowOf(c Card) Zone {
	if d.M.Monsters.holds(c) {
		return MonsterZone
	}
	return SpellZone
}

// Pool returns the cards that a step could act on.
func (d *Duel) Pool(f *Frame, s *script.Step, p rules.Seat) Set {
	switch s.Op {
	case script.Target:
		return d.targetable(f, s, p)
	case script.MakeTokens:
		return d.spareTokens(f, s, p)
	case script.RemoveCounters:
		return d.counterHolders(f, d.amount(s.Amount, f))
	case script.Tribute:
		return d.tributable(f, s, p)
	default:
		return d.able(s, d.match(s.Cards, f), f, p)
	}
}

func (d *Duel) targetable(f *Frame, s *script.Step, p rules.Seat) Set {
	cards := d.match(s.Cards, f).Not(d.untargetable(p))
	if f.begun && d.Attached.Any() {
		cards = cards.Not(d.equipsOn(NoCard)) // a cost has taken their monster
	}
	// A card is a legal target only if the effect could do its work on it.
	if s.Serves != nil {
		return d.able(s.Serves, cards, f, p)
	}
	return cards
}

// untargetable returns the cards that p cannot target.
func (d *Duel) untargetable(p rules.Seat) Set {
	if !d.given.Has(script.Untargetable) {
		return d.Doomed
	}
	return d.Doomed.Or(d.grantedBy(d.Sources(script.Untargetable).Not(d.Of[p&1]), script.Untargetable))
}

func (d *Duel) tributable(f *Frame, s *script.Step, p rules.Seat) Set {
	cards := d.match(s.Cards, f)
	if offered := d.offeredTo(p); offered.Any() && s.Cards.Side == script.Yours {
		if s.Cards.ReadsFace() {
			offered = offered.Not(d.FaceDown)
		}
		cards = cards.Or(d.narrow(s.Cards, s.Cards.Is, d.dispensable(offered, f).And(d.prints(s.Cards)), f))
	}
	return cards.Not(d.marked(cards, script.Bound))
}

// dispensable returns those of the opponent's monsters whose Tribute leaves an effect its targets, and a zone for one that it takes.
func (d *Duel) dispensable(offered Set, f *Frame) Set {
	for i := range f.Effect.Costs {
		s := &f.Effect.Costs[i]
		if s.Op != script.Target {
			continue
		}
		if s.Serves != nil && s.Serves.Op == script.Borrow && d.Room(MonsterZone, f.Player) == 0 {
			return Set{}
		}
		if targets := d.targetable(f, s, f.Player); targets.Count() <= int(s.Min) {
			offered = offered.Not(targets)
		}
	}
	return offered
}

// counterHolders returns the cards from which an effect could remove n counters: its own, or one that lends them.
func (d *Duel) counterHolders(f *Frame, n int) (holders Set) {
	cards := Only[f.Card]
	if lenders := d.M.lenders.And(d.Live).And(d.Of[f.Player&1]); lenders.Any() && d.M.Cards[f.Card].SpellCounters > 0 {
		cards = cards.Or(lenders.Not(d.marked(lenders, script.Tired)))
	}
	for ; cards.Any(); cards = cards.Rest() {
		if int(d.Cards[cards.First()].Counters) >= n {
			holders.Add(cards.First())
		}
	}
	return holders
}

// mustArrive reports whether a step is a cost that only a card which reaches the Graveyard, or the hand, can pay.
func mustArrive(s *script.Step) bool {
	return s.IsCost && (s.Op == script.Send || s.Op == script.AddToHand)
}

// able returns those of the cards that p is able to do a step to.
func (d *Duel) able(s *script.Step, cards Set, f *Frame, p rules.Seat) Set {
	if !cards.Any() {
		return cards
	}
	if mustArrive(s) {
		cards = cards.Not(d.astray(cards, movements[s.Op].to))
	}
	allowed := true
	switch s.Op {
	case script.Mute:
		return cards.Not(d.M.Tokens).Not(d.muted.Not(d.Doomed))
	case script.Summon:
		allowed = d.canSummonBy(f, p)
		cards = d.summonable(cards, f)
	case script.Banish, script.BanishFaceDown, script.FusionSummon:
		if d.Is(p, script.CannotBanishFromGraveyard) {
			return cards.Not(d.In[Graveyard])
		}
	case script.AddToHand, script.Shuffle, script.PutOnTop, script.PutOnBottom:
		// A monster that battle has destroyed is taken back only by a step that says so. A Spell or Trap that is being used up never is.
		if !s.Cards.Is.Has(script.Doomed) {
			cards = cards.Not(d.Doomed)
		}
		if d.Links > 0 {
			cards = cards.Not(d.SpentCards().Not(d.M.lasting))
		}
	case script.FlipDown:
		allowed = !d.Is(p, script.CannotSetMonsters)
		cards = cards.And(d.In[MonsterZone]).Not(d.FaceDown).Not(d.M.Tokens).Not(d.Doomed)
	case script.SetCard:
		return d.Settable(p, cards)
	case script.ActivateField:
		allowed = !d.Is(p, script.CannotActivateCards)
	case script.Borrow:
		// The zone is needed only to activate. Without one later, the monster is destroyed.
		allowed = f.begun || d.Room(MonsterZone, p) > 0 || d.freesZone(f)
		cards = cards.Not(d.Having(script.ControlLocked))
	case script.Absorb, script.EquipThis:
		allowed = d.Room(SpellZone, p) > 0 && f.here && d.Live.holds(f.Card)
	default:
	}
	if !allowed {
		return Set{}
	}
	return cards
}
