package link

import "github.com/tcgsim/tcgsim/internal/pokemon/effect"

// NormalBench is how many Pokémon a Bench holds unless a rule says otherwise.
const NormalBench = 5

// sortLimits finds what can put a position over a limit, so that a game can mostly tell at a glance that nothing does.
func (l *linker) sortLimits() {
	l.LimitRules = l.family(effect.Immune)
	l.LimitRules.Sources = l.Hook(effect.Immune).Sources.Or(l.Restricted)
	if l.Hook(effect.HoldsTools).Rules != nil {
		l.LimitRules.Sources = l.LimitRules.Sources.Or(l.Tools)
	}
	if !l.uses(effect.HoldsTools, effect.CannotReceive) {
		l.PlainTools = l.Tools.Minus(l.Restricted)
	}
	l.LeastBench = NormalBench
	for _, r := range l.Rules {
		switch {
		case r.Op != effect.BenchHolds:
		case r.Amount.Op == effect.Literal:
			l.LeastBench = min(l.LeastBench, r.Amount.N)
		default:
			l.LeastBench = 0
		}
	}
	for _, d := range l.Kinds {
		d.Widens, d.BenchHolds = widens(d)
	}
}

func widens(d *Def) (when *Clause, holds int) {
	if d.Class != effect.Stadium || len(d.Rules) != 1 {
		return nil, 0
	}
	r := d.Rules[0]
	if r.Op != effect.BenchHolds || r.N == effect.Opponent || r.Amount.Op != effect.Literal || r.Amount.N < NormalBench || len(r.Conds) > 1 {
		return nil, 0
	}
	if r.Conds == nil {
		return &always, r.Amount.N
	}
	return r.Conds[0].Clause, r.Amount.N
}
