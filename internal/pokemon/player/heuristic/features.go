package heuristic

import "github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"

// row is the index of one of the network's vectors. Row 0 is all zeros, and stands for nothing to say.
type row = lanes.Index

// feature is a question about a position or an option. It has a row for each answer, from its own number on.
type feature int

// answers is how many a feature can have.
const answers = 64

// A feature with a second use counts that one's answers up from answers/2, or down from lastAnswer.
const lastAnswer = answers - 1

func (f feature) is(answer code) row { return row(f) + row(answer)%answers }

// The features of a position.
const (
	fTurn feature = answers * (iota + 1)
	fPrizes
	fDone // what the turn has used up
	fHands
	fDecks
	fBenches
	fEnergyLeft
	fFuel
	fHandEnergy
	fHandEvolves
	fHandTrainers
	fStatus
	fQuestion
	fActiveHP
	fActiveEnergy
	fActiveStrikes
	fActiveDanger
	fActiveShort
	fActiveMobility
	fBenchHP
	fBenchEnergy
	fBenchStrikes
	fBenchDanger
	fTheirActiveHP
	fTheirActiveEnergy
	fTheirActiveStrikes
	fTheirBenchHP
	fTheirBenchEnergy
	fGusts
	fLists
	fForces
	fStakes
	fTheirFuel // for the critic
	fSnipes
	fOuts
	fVerdicts // the critic's output weights
	fHaul
	fBenchAim
	fActiveAim
	fTheirHandEnergy // this and the next two are for the critic
	fTheirHandEvolves
	fTheirHandTrainers
	positionFeatures

	// The features of an option: what it is, as an input and as output weights.
	fAct = feature(answers * iota)
	fActOut
	fPick
	fPickOut

	// Those of a card that is not in play.
	fCopies
	fBases
	fBestBase
	fLine
	fMatchUp
	fEnergyUse
	fEnergyHeld
	fFinds
	fFindsEnergy
	fDraws
	fGustGain
	fSwitchGain
	fBoostGain
	fHarmGain
	fFrees
	fUser

	// Those of a Pokémon in play.
	fUnitHP
	fUnitEnergy
	fUnitStrikes
	fUnitDanger
	fUnitGrowth
	fFoeHP
	fFoeEnergy
	fFoeStruck
	fFoeStrikes

	// Those of one kind of option.
	fAttachUse
	fAttachGain
	fEvolveGain
	fEvolveBase
	fRetreat
	fFrontGain
	fAttackVerdict
	fAttackDamage
	fAttackSnipe
	fHarm
	fSelfHarm
	fHeal
	fStrip
	fFuelGain
	fChosen
	fNumber
	fAgreeGain
	fOut
	fEnergyArms
	fAttachFit
	fLoad
	fHealGain
	fStandIns
	fShutsOff
	fAfford
	fAim
	fFoeHaul
	fAttackHaul
	fStripUse
	fCost
	features
)

// FeatureRows is how many rows the features have, and PositionRows how many of them are for a position.
const (
	PositionRows = int(positionFeatures)
	FeatureRows  = int(features)
)
