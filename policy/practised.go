package policy

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
)

// pupil is the inside of a Policy. This module gets one by door.Open(policy).
type pupil struct{ Host Policy }

type toPupil = door.To[pupil] //nolint:unused // door.Open goes by it

// Practised returns the policy with other weights. Only the heuristic and search play by them.
func (p pupil) Practised(w *heuristic.Weights) Policy {
	taught := p.Host
	if taught.BuiltIn() {
		taught, _ = named(taught.Name(), func() *heuristic.Weights { return w }) // it has taken this name once already
	}
	taught.practised = w
	return taught
}

// Practice returns the weights that Practised gave the policy, or nil.
func (p pupil) Practice() *heuristic.Weights { return p.Host.practised }
