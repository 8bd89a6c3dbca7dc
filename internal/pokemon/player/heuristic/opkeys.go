package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// opKeys gives the number under which the weights know each op. An op's own number moves
// whenever one is added before it; its key never changes, and is never given to another.
//
// A new op needs no key to be played: until it has one, the weights have nothing to say of it.
// Before a fit, give it any number below unkeyed that is not here.
var opKeys = map[effect.Op]int{
	effect.AllOf: 1, effect.AnyOf: 2, effect.NoneOf: 3, effect.AnyCard: 4, effect.IsClass: 5, effect.IsTrainer: 6,
	effect.IsEnergy: 7, effect.IsBasic: 8, effect.IsStage: 9, effect.IsEvolution: 10, effect.IsTagged: 11, effect.HasRuleBox: 12,
	effect.IsType: 13, effect.IsNamed: 14, effect.NameHas: 15, effect.NameStarts: 16, effect.PrintedHP: 17,
	effect.HasAbility: 18, effect.HasAttack: 19, effect.EvolvesFromName: 20, effect.WeakTo: 21, effect.Resists: 22,
	effect.InPlay: 23, effect.Active: 24, effect.Benched: 25, effect.InHand: 26, effect.InDeck: 27, effect.InDiscard: 28,
	effect.InPrizes: 29, effect.StadiumInPlay: 30, effect.AttachedTo: 31, effect.Holders: 32, effect.Self: 33,
	effect.ThisCard: 34, effect.It: 35, effect.Attacker: 36, effect.Remembered: 37, effect.PlayedThisTurn: 38,
	effect.KnockedOutLastTurn: 39, effect.AttackedLastTurn: 40, effect.OwnedBy: 41, effect.Opposing: 42, effect.Damaged: 43,
	effect.HasStatus: 44, effect.Holding: 45, effect.Evolved: 46, effect.AbleToEvolve: 47, effect.NewThisTurn: 48,
	effect.EvolvedThisTurn: 49, effect.PromotedThisTurn: 50, effect.HealedThisTurn: 51, effect.SameNameAs: 52,
	effect.SameTypeAs: 53, effect.WeakAgainst: 54, effect.FaceUp: 55, effect.Where: 56, effect.GivenToolThisTurn: 57,

	effect.PickAll: 100, effect.PickExactly: 101, effect.PickUpTo: 102, effect.PickAnyNumber: 103, effect.PickRandom: 104,
	effect.PickTop: 105, effect.PickBottom: 106,

	effect.Literal: 120, effect.Sum: 121, effect.Difference: 122, effect.Product: 123, effect.Count: 124, effect.Heads: 125,
	effect.Tails: 126, effect.Variable: 127, effect.CountersOn: 128, effect.RemainingHP: 129, effect.RetreatCost: 130,
	effect.PrizesTaken: 131, effect.PrizesTakenLastTurn: 132, effect.TypesAmong: 133, effect.StatusesOn: 134,
	effect.DamageDone: 135, effect.DamageTakenLastTurn: 136, effect.AttackCost: 137, effect.Smaller: 138, effect.BenchAllowed: 139,

	effect.And: 160, effect.Or: 161, effect.Not: 162, effect.Exists: 163, effect.Is: 164, effect.Compare: 165, effect.Done: 166,
	effect.FlipHeads: 167, effect.FirstTurn: 168, effect.WentFirst: 169, effect.YourTurn: 170, effect.Using: 171,
	effect.UsedLastTurn: 172, effect.UnderRules: 173, effect.InAttack: 174, effect.Facing: 175,

	effect.If: 200, effect.May: 201, effect.Repeat: 202, effect.ForEach: 203, effect.Choose: 204, effect.ChooseOne: 205,
	effect.Option: 206, effect.ChooseNumber: 207, effect.Remember: 208, effect.Require: 209, effect.Pay: 210,
	effect.AsOpponent: 211, effect.EachPlayer: 212, effect.Flip: 213, effect.FlipUntilTails: 214, effect.Stop: 215,
	effect.Lasting: 216, effect.FirstTurnAllowed: 217, effect.GuessHP: 218, effect.Face: 219, effect.BeforeDamage: 220,
	effect.AddDamage: 221, effect.SubtractDamage: 222, effect.SetDamage: 223, effect.Ignore: 224, effect.Fail: 225,
	effect.CopyAttack: 226, effect.ChooseAttack: 227, effect.CopySupporter: 228,

	effect.Draw: 260, effect.DrawUntil: 261, effect.ToHand: 262, effect.Discard: 263, effect.ToDeck: 264, effect.ToTop: 265,
	effect.ToBottom: 266, effect.ToBench: 267, effect.ToActive: 268, effect.ToPrizes: 269, effect.Look: 270, effect.Reveal: 271,
	effect.TurnFaceUp: 272, effect.Shuffle: 273, effect.Attach: 274, effect.AttachFreely: 275, effect.Deal: 276,
	effect.DealFreely: 277, effect.Counters: 278, effect.CountersFreely: 279, effect.MoveCounters: 280, effect.Heal: 281,
	effect.KnockOut: 282, effect.Inflict: 283, effect.Cure: 284, effect.SwitchIn: 285, effect.SwitchOut: 286, effect.Evolve: 287,
	effect.Devolve: 288, effect.Replace: 289, effect.EndAttackEffects: 290, effect.TakePrizes: 291, effect.Win: 292,
	effect.EndTurn: 293,

	effect.While: 341, effect.Activated: 342, effect.Limited: 343, effect.NoStacking: 344, effect.Spent: 345,
	effect.DealsMore: 346, effect.DealsLess: 347, effect.TakesLess: 348, effect.TakesMore: 349, effect.DamageIgnores: 350,
	effect.PreventDamage: 351, effect.PreventAttackEffects: 352, effect.PreventAbilityEffects: 353,
	effect.PreventTrainerEffects: 354, effect.PreventCounters: 355, effect.Survives: 356, effect.NoWeakness: 357,
	effect.NoResistance: 358, effect.WeaknessIs: 359, effect.WeaknessTimes: 360, effect.ExtraHP: 361, effect.GainsType: 362,
	effect.RetreatsForLess: 363, effect.RetreatsForMore: 364, effect.RetreatsFree: 365, effect.CannotRetreat: 366,
	effect.CannotAttack: 367, effect.CannotUse: 368, effect.FlipsToAttack: 369, effect.FlipsToRetreat: 370,
	effect.FlipsToPlay: 371, effect.Reflips: 372, effect.AttacksForLess: 373, effect.AttacksForMore: 374,
	effect.AttacksForAnyLess: 375, effect.AttacksFor: 376, effect.AttacksTwice: 377, effect.AttacksOnFirstTurn: 378,
	effect.BorrowsAttacks: 379, effect.RecallsAttacks: 380, effect.Provides: 381, effect.OnlyOn: 382, effect.OnlyOver: 383,
	effect.InHalves: 384, effect.CannotReceive: 385, effect.NoAbilities: 386, effect.NoSacrificeAbilities: 387,
	effect.NoEffect: 388, effect.CannotPlay: 389, effect.BenchHolds: 390, effect.HoldsTools: 391, effect.EvolvesAtOnce: 392,
	effect.EvolvesWhenNew: 393, effect.EvolvesInto: 394, effect.KeepsTurn: 395, effect.Immune: 396, effect.KeepsStatus: 397,
	effect.ExtraPoison: 398, effect.ExtraBurn: 399, effect.CannotHeal: 400, effect.HealsDouble: 401, effect.CountersStay: 402,
	effect.CannotReturn: 403, effect.GivesMorePrizes: 404, effect.GivesFewerPrizes: 405, effect.GivesNoPrizes: 406,
	effect.CanStart: 407, effect.CannotBePlayed: 408, effect.WhenDamaged: 410, effect.WhenKnockedOut: 411,
	effect.WhenPlayedToBench: 412, effect.WhenPutOnBench: 413, effect.WhenEvolvedFromHand: 414, effect.WhenAttachedFromHand: 415,
	effect.WhenPromoted: 416, effect.WhenMovedToBench: 417, effect.WhenDiscardedByAttack: 418, effect.WhenDiscardedFromDeck: 419,
	effect.WhenTakenAsPrize: 420, effect.WhenPlayed: 421, effect.WhenStaysAsleep: 422, effect.AtEndOfTurn: 423,
	effect.AtCheckup: 424, link.Hit: 425, link.EndBlock: 426, effect.PreventStadiumEffects: 427, effect.FlipsToWake: 428,
	effect.FlipsOnlyTails: 429, effect.CannotEvolve: 430, effect.CannotRecycle: 431, effect.CannotDiscard: 432,
}

// unkeyed stands for every op that has no key.
const unkeyed = 1000

func keyOf(op effect.Op) int {
	if key, ok := opKeys[op]; ok {
		return key
	}
	return unkeyed
}

// Keyed reports whether a fit can tell all of a card's ops apart.
func Keyed(c *effect.Card) bool {
	keyed := true
	c.Walk(func(n *effect.Node) { keyed = keyed && keyOf(n.Op) != unkeyed })
	return keyed
}
