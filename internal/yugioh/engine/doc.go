// Package engine holds the rules of Yu-Gi-Oh!. It knows no player, and no code here names a card.
//
// A [Duel] is one flat value, driven by [Duel.Choices] and [Duel.Apply]. What is
// under way is part of that value (agenda.go), so assignment copies a duel at any
// decision, in the middle of a chain too. A [View] is what one player may know of
// it, and can guess the rest.
//
// The files follow the rulebook: turn.go, drawphase.go, mainphase.go, summon.go,
// battle.go, damagestep.go and chain.go. run.go carries out the steps of an effect.
// ruleset.go lists what differs from one era to another.
//
// sieve.go, gate.go, shortlist.go, memory.go and quiet.go are short ways through those rules.
// A duel that is watched takes none of them, and a test compares the two.
//
// For today's game: a set of zones has seven bits to spare, any card can have a host, as an Xyz Material
// would, and a trigger is data that names its event. The field has no columns yet.
//
// The exported fields are for players and scenarios to read. Only this package writes them.
package engine
