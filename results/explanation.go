package results

// Explanation says why a Pokémon matchup is won and lost, from the side of deck A.
// Rates are fractions. A draw is no win, and is left out of figures of wins and of losses.
type Explanation struct {
	Rules    string    `json:"rules"`
	Seed     uint64    `json:"seed"`
	Policies [2]string `json:"policies"`
	// Practice is nil unless the players had one.
	Practice *Practice `json:"practice,omitempty"`
	// Deals were each played twice, with A going first and going second.
	Deals   uint64   `json:"deals"`
	Wins    uint64   `json:"wins"`
	Losses  uint64   `json:"losses"`
	WinRate Estimate `json:"win_rate"`
	// Findings is the main points, in plain sentences that call A's player "you".
	Findings []string `json:"findings"`

	A ExplainedSide `json:"a"`
	B ExplainedSide `json:"b"`
	// Race has an entry for each round of both players' turns, as far as nearly all games go.
	Race []RaceRound `json:"race"`
	// Endings has the ways that any game ended.
	Endings []EndingShare `json:"endings"`
	// Factors is what most separates wins from losses, of what is too large to be chance.
	Factors  []Factor  `json:"factors"`
	Order    TurnOrder `json:"order"`
	Starters []Opener  `json:"starters"`
	// Unused is A's cards that were used in under half of the games in which they were drawn, the least used first.
	Unused []UnusedCard `json:"unused"`
}

// ExplainedSide is what one deck does in a matchup.
type ExplainedSide struct {
	Deck        string      `json:"deck"`
	FirstAttack FirstAttack `json:"first_attack"`
	// Takers is its cards that take Prizes, and Givers its Pokémon that give them up, the most first.
	Takers []PrizeShare `json:"takers"`
	Givers []PrizeShare `json:"givers"`
	// Walls is the opponent's cards that often prevent its attacks' damage.
	Walls []Wall `json:"walls"`
}

// RaceRound is the mean Prizes taken, as [A, B], once both players have had
// their turn of this number. A game that has ended counts with its final score.
type RaceRound struct {
	Turn     int        `json:"turn"`
	InWins   [2]float64 `json:"in_wins"`
	InLosses [2]float64 `json:"in_losses"`
}

// EndingShare is the part of A's wins, and of its losses, that end one way.
type EndingShare struct {
	// Ending is a key of [Matchup.Endings].
	Ending   string  `json:"ending"`
	OfWins   float64 `json:"of_wins"`
	OfLosses float64 `json:"of_losses"`
}

// FirstAttack is when a player first makes a real attack: one that does Damage
// or more. Wins and losses are A's, for both decks.
type FirstAttack struct {
	Damage int `json:"damage"`
	// InWins and InLosses are the share of games with one by the player's own turn 1, 2 and so on.
	InWins   []float64 `json:"in_wins"`
	InLosses []float64 `json:"in_losses"`
	// Median is the turn by which half of all games have had one, or 0 if half never do.
	Median int `json:"median"`
}

// PrizeShare is the Prizes that one card takes or gives up, for each game.
type PrizeShare struct {
	// Card is "" for Prizes that no card of the player's earned, as by Poison or the opponent's own effect.
	Card string `json:"card"`
	// By names the attack or Ability that took the most of a taker's.
	By        string  `json:"by,omitempty"`
	KnockOuts float64 `json:"knock_outs"`
	Prizes    float64 `json:"prizes"`
	// Share is its part of all the Prizes that its side takes, or gives up.
	Share    float64 `json:"share"`
	InWins   float64 `json:"in_wins"`
	InLosses float64 `json:"in_losses"`
}

// Wall is a card that prevents damage.
type Wall struct {
	Card    string `json:"card"`
	Ability string `json:"ability,omitempty"`
	// Rule is what it does, and Protects the Pokémon that it does it for the most.
	Rule     string `json:"rule"`
	Protects string `json:"protects"`
	// Games is the share of games in which it prevented any damage, and Damage the mean over all games.
	Games  float64 `json:"games"`
	Damage float64 `json:"damage"`
	// Stops is the attacks that it prevented, and Through what damaged the protected Pokémon all the same.
	Stops   []Blow `json:"stops"`
	Through []Blow `json:"through"`
	// Answers is cards from outside the list that ignore the wall, as tried on
	// the same deals, the best first. Only A's worst wall has any.
	Answers []Answer `json:"answers,omitempty"`
}

// Blow is the damage of one attack or Ability, for each game.
type Blow struct {
	Card string `json:"card"`
	By   string `json:"by,omitempty"`
	// Counters is set for damage counters that are placed, which no prevention of damage stops.
	Counters bool    `json:"counters"`
	Damage   float64 `json:"damage"`
	Share    float64 `json:"share"`
}

// Answer is a change to A's list that brings in a card whose Attack ignores a wall.
type Answer struct {
	Card   string `json:"card"`
	Attack string `json:"attack"`
	// In and Out have an entry for each copy.
	In    []string `json:"in"`
	Out   []string `json:"out"`
	Games uint64   `json:"games"`
	Gain  Estimate `json:"gain"`
}

// Factor is something that holds in some games, with A's win rate when it does and when it does not.
type Factor struct {
	// When is a clause such as "Budew is in your opening hand", and Text the whole sentence.
	When string `json:"when"`
	Text string `json:"text"`
	// Causal is set for what is dealt at random. The rest only goes with winning or losing.
	Causal  bool     `json:"causal"`
	Share   float64  `json:"share"`
	With    float64  `json:"with"`
	Without float64  `json:"without"`
	Gap     Estimate `json:"gap"`
}

// TurnOrder is A's win rate going first and going second, on the same deals.
type TurnOrder struct {
	First  Estimate `json:"first"`
	Second Estimate `json:"second"`
	// Gain is that of going first.
	Gain Estimate `json:"gain"`
	Text string   `json:"text"`
}

// Opener is what starting with one Active Pokémon gains over starting with the others in the same hand.
type Opener struct {
	Card string `json:"card"`
	// Deals counts the hands that offered it and another, and Chosen is the share of them in which the player picks it.
	Deals  uint64   `json:"deals"`
	Chosen float64  `json:"chosen"`
	Gain   Estimate `json:"gain"`
	// First and Second are the gain in the half of those deals that were played that way.
	First  Estimate `json:"first"`
	Second Estimate `json:"second"`
}

// UnusedCard is a card that is drawn and seldom used.
type UnusedCard struct {
	Card  string `json:"card"`
	Count int    `json:"count"`
	// Drawn is the share of games in which a copy reached the hand. Used is the
	// share of those in which one was played, or put into play by an effect.
	Drawn float64 `json:"drawn"`
	Used  float64 `json:"used"`
}
