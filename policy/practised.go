package policy

import "github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"

// Practised is for this module's own use; a study takes a practice in its options. It
// returns the policy with other weights. Only the heuristic and search play by them.
func (p Policy) Practised(w *heuristic.Weights) Policy {
	if p.BuiltIn() {
		p, _ = named(p.Name(), func() *heuristic.Weights { return w }) // it has been given this name once already
	}
	p.practised = w
	return p
}

// Practice is for this module's own use. It returns the weights of a policy from [Policy.Practised], and otherwise nil.
func (p Policy) Practice() *heuristic.Weights { return p.practised }
