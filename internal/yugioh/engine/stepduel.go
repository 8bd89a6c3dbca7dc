package engine

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// actOnDuel carries out a step that takes no cards.
func (d *Duel) actOnDuel(f *Frame, s *script.Step, p rules.Seat, n int) {
	switch s.Op {
	case script.ChooseNumber, script.DeclareType, script.DeclareLevel, script.DeclareKind, script.DeclareName:
		d.declare(s.Op, p, n)
	default:
		d.running.result += int32(d.resultOf(f, s, p, n))
	}
}

// resultOf carries out a step in which nothing is chosen, and returns its result.
func (d *Duel) resultOf(f *Frame, s *script.Step, p rules.Seat, n int) int {
	state := &d.Cards[f.Card]
	switch s.Op {
	case script.Draw:
		return d.draw(p, n).Count()
	case script.Take:
		taken := d.damage(p, n)
		if taken > 0 {
			d.raise(script.InflictsEffectDamage, Only[f.Card])
		}
		return taken
	case script.Gain:
		d.changeLP(p, n, "{p} gains {n} LP ({lp})")
	case script.Pay:
		d.changeLP(p, -n, "{p} pays {n} LP ({lp} left)")
	case script.Lose:
		d.changeLP(p, -n, "{p} loses {n} LP ({lp} left)")
	case script.SwapLP:
		d.Seats[0].LP, d.Seats[1].LP = d.Seats[1].LP, d.Seats[0].LP
		d.say("{p} exchanges Life Points, and has {lp}", p, NoCard, 0)
	case script.Win:
		d.finish(p == rules.B, p == rules.A, byCardEffect)
	case script.Note:
		f.Noted = int32(n)
	case script.Remember:
		state.remembered = uint16(min(n, math.MaxUint16))
	case script.AddCounter:
		if !f.here || !d.Live.holds(f.Card) || int(state.Counters) >= n {
			return 0
		}
		d.addCounters(f.Card, 1)
	case script.Toss:
		return d.toss(p, n)
	case script.RollOff:
		return d.rollOff(f)
	case script.BlockZones:
		state.blocks[p&1] = uint8(min(n, d.Room(state.Zone, p)))
		if f.here {
			d.blockers.Add(f.Card)
		}
	case script.Impose:
		d.impose(p, f, s)
	case script.SkipDrawPhases:
		d.Side(p).SkippedDraws = max(d.Side(p).SkippedDraws, uint8(n)) // two of them overlap
	case script.AllowActivations:
		d.Side(p).allowance = uint8(n + 1)
	case script.ShowDeck:
		d.showDeck(p)
	case script.Later:
		d.delay(f, s.Later)
	case script.CopyAnswered: // it takes hold as the step ends
	default:
		return count(d.interrupt(f, s.Op))
	}
	return max(n, 1)
}

func (d *Duel) addCounters(c Card, n int) {
	state := &d.Cards[c]
	state.Counters = uint8(min(int(state.Counters)+n, math.MaxUint8))
	d.unstick(Only[c])
	d.say("{c} has {n} in counters", state.Side, c, int(state.Counters))
}

// interrupt carries out a step that stops something, and reports whether there was anything to stop.
func (d *Duel) interrupt(f *Frame, op script.Op) (done bool) {
	switch op {
	case script.GiveUpDraw:
		done, d.drawIsDue = d.drawIsDue, false
		return done
	case script.NegateActivation:
		d.cancel(d.Answering(f))
	case script.NegateEffect:
		d.Answering(f).negated = true
	case script.NegateSummon:
		d.sayCards("The Summon of {c} is negated", f.Player, f.Subjects)
		return f.Subjects.Any()
	case script.NegateAttack:
		if d.Stopped || !d.reached(Only[d.Attacker], f).Any() {
			return false
		}
		d.say("The attack of {c} is negated", f.Player, d.Attacker, 0)
		d.Stopped = true
	case script.EndBattlePhase:
		d.cutShort = d.Phase == BattlePhase
	default: // EndTurn
		d.cutShort, d.toEndPhase = true, true
	}
	return true
}

// heads is the roll of a two-sided die that counts as heads.
const heads = 1

func (d *Duel) toss(p rules.Seat, coins int) (n int) {
	for range coins {
		n += count(d.roll(2) == heads)
	}
	d.say("{p} tosses {n} heads", p, NoCard, n)
	return n
}

// rollOff has both players roll until they differ, and notes the higher roll. It returns 1 if that was the effect's player's.
func (d *Duel) rollOff(f *Frame) int {
	for {
		own, theirs := d.roll(6), d.roll(6)
		d.say("{p} rolls {n}", f.Player, NoCard, own)
		d.say("{p} rolls {n}", f.Player.Other(), NoCard, theirs)
		if own != theirs {
			f.Noted = int32(max(own, theirs))
			return count(own > theirs)
		}
	}
}

// Kinds names the kinds of card that can be declared.
var Kinds = [...]string{"monster", "spell", "trap"}

const (
	highestLevel = 12
	// mostNumbers bounds a number that is chosen. Thousands of Life Points can go higher, to no purpose.
	mostNumbers = 60
)

// declare asks for a declaration. Types and names that could not matter are not offered.
func (d *Duel) declare(op script.Op, p rules.Seat, most int) {
	switch op {
	case script.DeclareType:
		var offered uint32
		for s := d.In[MonsterZone].Not(d.FaceDown); s.Any(); s = s.Rest() {
			race := d.M.Facts[s.First()].Race
			d.offerIf(int(race) < len(catalog.Types) && offered>>race&1 == 0, DeclareType, NoCard, race)
			offered |= 1 << race
		}
	case script.DeclareKind:
		for kind := range uint8(len(Kinds)) {
			d.offer(DeclareKind, NoCard, kind)
		}
	case script.DeclareName:
		d.offerNames(d.At(MainDeck, p).Or(d.sureMiss(p)))
	default:
		if op == script.DeclareLevel {
			most = highestLevel
		}
		for n := 1; n <= min(most, mostNumbers); n++ {
			d.offer(DeclareNumber, NoCard, uint8(n))
		}
	}
	d.running.result++
	if d.offered > 0 {
		d.then((*Duel).takeDeclaration)
		d.ask(p, Declaration)
	}
}

// sureMiss returns a card of p's whose name is not in their Deck, to stand for all such names.
func (d *Duel) sureMiss(p rules.Seat) Set {
	for s := d.M.Start.At(MainDeck, p).Not(d.In[MainDeck]); s.Any(); s = s.Rest() {
		if !d.M.Twins[s.First()].Meets(d.At(MainDeck, p)) {
			return Only[s.First()]
		}
	}
	return Set{}
}

func (d *Duel) takeDeclaration() {
	f, s := d.Running()
	f.Declare(s, d.answer)
	d.sayDeclaration(d.answer)
}

// Declare has the frame hold what a choice declares for a step.
func (f *Frame) Declare(s *script.Step, c Choice) {
	switch s.Op {
	case script.DeclareType:
		f.Race = c.N
	case script.DeclareKind:
		f.Kind = c.N
	case script.DeclareName:
		f.Named = c.Card
	case script.DeclareLevel:
		f.Level = c.N
	default:
		f.Noted = int32(c.N)
	}
}
