package diagnose

import "github.com/go-gl/mathgl/mgl32"

// evidence is what a change does to the trials, which it lists by number.
type evidence struct {
	mended   []int // now reproduced whole
	advanced []int // first differ on a later tick
	missed   []int // first differ on the same tick, though the change alters that tick
	setBack  []int // first differ on an earlier tick
	broken   []int // were reproduced whole, and no longer are
}

func (s *Search) weigh(before, after []outcome) (e evidence) {
	for i, was := range before {
		switch is := after[i]; {
		case was.isWhole() && is.isWhole():
		case was.isWhole():
			e.broken = append(e.broken, i)
		case is.isWhole():
			e.mended = append(e.mended, i)
		case is.fails > was.fails:
			e.advanced = append(e.advanced, i)
		case is.fails < was.fails:
			e.setBack = append(e.setBack, i)
		case is.fields != was.fields || mgl32.Abs(is.gap-was.gap) > s.tolerance:
			e.missed = append(e.missed, i)
		}
	}
	return e
}

func (e evidence) gains() int { return len(e.mended) + len(e.advanced) }

func (e evidence) score() int { return 2*len(e.mended) + len(e.advanced) - 2*len(e.setBack) }

// isPromising allows for other faults, which may spoil the very ticks that a right change alters.
func (e evidence) isPromising() bool {
	return len(e.broken) == 0 && e.gains() > 4*len(e.setBack) && 2*e.gains() > len(e.missed)
}

// isProof asks a change to account for most of the failures in which it matters. One that only mimics
// another fault mends a few, and misses the others or soon parts from them again.
func (e evidence) isProof() bool {
	against := len(e.missed) + len(e.setBack)
	return len(e.broken) == 0 && len(e.mended) > 4*against && 3*len(e.mended) > len(e.advanced)
}
