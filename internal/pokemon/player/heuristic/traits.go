package heuristic

import (
	"slices"
	"sync"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
)

// Trait is a hash of one thing that is true of a card or an attack, such as
// "an Ability of it draws 2 cards". No name goes into one, and ops go by their opKeys.
type Trait uint32

// Exact reports whether the trait stands for a whole effect, which a new card will not have.
func (t Trait) Exact() bool { return t&1 != 0 }

// aspect says what a trait is about.
type aspect int

const (
	ofClass aspect = iota
	ofBody
	ofPlay
	ofUse
	ofRule
	ofAttack
	ofOwnAttack // an attack, as a trait of its Pokémon
	ofEvolution
	ofList
	ofRival
	ofStyle
	ofHabit
)

func trait(about aspect, parts ...int) Trait {
	h := uint64(about) + 1
	for _, p := range parts {
		h = (h ^ h>>29 + uint64(p)) * 0x9e3779b97f4a7c15
	}
	return Trait(h>>32) &^ 1
}

// description is the traits that a card has in any list.
type description struct {
	card    []Trait
	attacks [][]Trait
	// promise is what it lends to the Pokémon that it evolves from.
	promise []Trait
	// exact and exactAttacks are the traits that stand for all of it, and for each attack.
	exact        Trait
	exactAttacks []Trait
	// meddles has the keys of its ops that may thwart an opponent.
	meddles []int
	// lasts is set if it can start a lasting effect, and locks if it can stop cards being played.
	lasts, locks bool
}

var descriptions sync.Map

func describe(c *effect.Card) *description {
	if known, ok := descriptions.Load(c); ok {
		return known.(*description)
	}
	d := &description{card: bodyTraits(c)}
	c.Walk(func(n *effect.Node) {
		d.lasts, d.locks = d.lasts || n.Op == effect.Lasting, d.locks || n.Op == effect.CannotPlay
		if meddles(n.Op) && !slices.Contains(d.meddles, keyOf(n.Op)) {
			d.meddles = append(d.meddles, keyOf(n.Op))
		}
	})
	whole := digest(c.Play...) + 3*digest(c.Rules...) + c.HP
	d.card = append(effectTraits(d.card, ofPlay, c.Play), ruleTraits(c.Rules)...)
	for _, a := range c.Abilities {
		d.card, whole = append(d.card, ruleTraits(a.Rules)...), 5*whole+digest(a.Rules...)
		effect.Walk(a.Rules, func(n *effect.Node) {
			if n.Op >= effect.Draw {
				d.promise = append(d.promise, trait(ofEvolution, keyOf(n.Op)))
			}
		})
	}
	for _, a := range c.Attacks {
		exact := int(trait(ofAttack, digest(a.Body...), a.Damage, a.Cost.Total()))
		own := []Trait{trait(ofAttack), trait(ofAttack, -1, a.Cost.Total()), trait(ofAttack, -2, grade(a.Damage)), Trait(exact) | 1}
		d.attacks, whole = append(d.attacks, distinct(effectTraits(own, ofAttack, a.Body))), 7*whole+exact
		d.exactAttacks = append(d.exactAttacks, Trait(exact)|1)
		d.card = append(d.card, trait(ofOwnAttack, -1, a.Cost.Total(), grade(a.Damage)/2))
		effect.Walk(a.Body, func(n *effect.Node) {
			if n.Op >= effect.If {
				d.card = append(d.card, trait(ofOwnAttack, keyOf(n.Op), place(n.Subject)))
			}
		})
	}
	d.exact = trait(ofClass, int(c.Class), whole) | 1
	d.card = distinct(append(d.card, d.exact))
	d.promise = distinct(append(d.promise, trait(ofEvolution, -1, c.Prizes(), c.HP/80)))
	descriptions.Store(c, d)
	return d
}

func meddles(op effect.Op) bool {
	switch op {
	case effect.AsOpponent, effect.EachPlayer, effect.DamageIgnores, effect.Ignore, effect.PreventDamage, effect.PreventAttackEffects,
		effect.PreventAbilityEffects, effect.PreventTrainerEffects, effect.PreventCounters, effect.TakesLess, effect.WeaknessIs, effect.NoWeakness,
		effect.NoAbilities, effect.NoSacrificeAbilities, effect.NoEffect, effect.CannotPlay, effect.CannotRetreat, effect.CountersStay, effect.Devolve:
		return true
	}
	return false
}

func distinct(traits []Trait) []Trait {
	slices.Sort(traits)
	return slices.Clip(slices.Compact(traits))
}

func bodyTraits(c *effect.Card) []Trait {
	traits := []Trait{trait(ofClass), trait(ofClass, int(c.Class))}
	if c.HP > 0 {
		traits = append(traits, trait(ofBody, 0, int(c.Stage)), trait(ofBody, 1, grade(c.HP)), trait(ofBody, 2, c.Retreat),
			trait(ofBody, 3, c.Prizes()), trait(ofBody, 4, len(c.Abilities)), trait(ofBody, 5, c.Prizes(), c.HP/60))
	}
	if tags := c.Tags & (effect.Tera | effect.AceSpec); tags != 0 {
		traits = append(traits, trait(ofBody, 6, int(tags)))
	}
	return traits
}

func ruleTraits(rules []*effect.Node) (traits []Trait) {
	about := ofRule
	if effect.Contains(rules, effect.Activated) {
		about = ofUse
	}
	return effectTraits(traits, about, rules)
}

// effectTraits describes each statement and rule, from its op alone to all that it says.
func effectTraits(traits []Trait, about aspect, body []*effect.Node) []Trait {
	effect.Walk(body, func(n *effect.Node) {
		if n.Op < effect.If {
			return
		}
		op, where := keyOf(n.Op), place(n.Subject)
		traits = append(traits, trait(about, op), trait(ofClass, op, where, place(n.Object)),
			trait(about, op, where, n.N, size(n.Amount), size(n.Subject)),
			trait(about, op, n.N, digest(n.Subject, n.Object, n.Filter, n.Amount, n.Second, n.Cond)))
		effect.Walk([]*effect.Node{n.Subject, n.Filter, n.Cond, n.Amount}, func(part *effect.Node) {
			if part.Op > effect.AnyCard && part.Op != effect.Literal && (part.Op < effect.PickAll || part.Op >= effect.Count) {
				traits = append(traits, trait(ofClass, op, -keyOf(part.Op), part.N))
			}
		})
	})
	return traits
}

// place sums up where a set's cards are, and whose they are.
func place(set *effect.Node) (sum int) {
	effect.Walk([]*effect.Node{set}, func(n *effect.Node) {
		if n.Op.IsPlace() || n.Op == effect.OwnedBy || n.Op == effect.PickTop {
			sum += int(trait(ofBody, keyOf(n.Op), n.N))
		}
	})
	return sum
}

// size grades a number, or that of a pick.
func size(n *effect.Node) int {
	switch {
	case n == nil:
		return -1
	case n.Op == effect.Literal && n.N < 10:
		return n.N
	case n.Op == effect.Literal:
		return 10 + grade(n.N)
	}
	return size(n.Amount) + keyOf(n.Op)<<8
}

// digest hashes all that some phrases say, but for the names in them.
func digest(nodes ...*effect.Node) (sum int) {
	effect.Walk(nodes, func(n *effect.Node) { sum = int(trait(ofBody, sum, keyOf(n.Op), n.N, n.Symbols.Total())) })
	return sum
}

// grade sorts an amount of HP or damage into one of 16 steps, which are finest for small amounts.
func grade(amount int) int { return int(grades[min(max(amount, 0)/10, len(grades)-1)]) }

var grades = [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 14, 14, 14, 14, 15}
