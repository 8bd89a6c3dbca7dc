package link

// findRuns marks where each run of slots with one card starts and ends.
func (l *linker) findRuns() {
	for c := range Every.All() {
		d := l.Defs[c]
		if c&63 == 0 || l.Defs[c-1] != d {
			if d.Copies.Of(c.Seat()).First() != c {
				l.Scattered = l.Scattered.Or(d.Copies.Of(c.Seat()))
			}
			l.runStarts = l.runStarts.With(c)
		}
		if l.Defs[c+1] != d {
			l.runEnds = l.runEnds.With(c)
		}
	}
}

// FirstCopies keeps each seat's lowest copy of each card. Subtracting 1 at the
// start of a run of copies clears the lowest bit in it, in all runs at once.
func (p *Program) FirstCopies(c Cards) Cards {
	first := Cards{c.a &^ ((c.a | p.runEnds.a) - p.runStarts.a), c.b &^ ((c.b | p.runEnds.b) - p.runStarts.b)}
	if first.Meets(p.Scattered) {
		return p.gathered(first)
	}
	return first
}

func (p *Program) gathered(first Cards) Cards {
	for s := first.And(p.Scattered); s.Any(); s = s.Rest().And(first) {
		c := s.First()
		first = first.Minus(p.Defs[c].Copies.Of(c.Seat())).With(c)
	}
	return first
}
