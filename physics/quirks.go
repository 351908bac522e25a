package physics

import "math/bits"

// Quirks is a set of named departures from the retail client's rules. Combine them with |.
type Quirks uint32

// The single quirks.
const (
	// SteepBlocks makes a too-steep face refuse a walker, who stops dead and never glides.
	SteepBlocks Quirks = 1 << iota
	// SlideDiscarded restores the probe after a cliff or precipice slide, which loses the move.
	SlideDiscarded
	// RawNormals stores the sliding and collision normals without making them unit.
	RawNormals
	// SupportOverwritesSave lets a support check overwrite the saved probe.
	SupportOverwritesSave
	// SupportMissesCorners decides support at the first edge that the foot is outside of.
	SupportMissesCorners
	// SledWeightless gives a sled on walkable ground no gravity.
	SledWeightless
	// SledFastOnFlat gives a sled its low friction on level ground instead of on slopes.
	SledFastOnFlat
	// AscentGlue seeds the sweep with the contact plane even when the body is rising.
	AscentGlue
	// LandingGate refuses walkable ground while the body is rising.
	LandingGate
	// LandingZeroesZ zeroes the downward speed on walkable ground, before the reflect.
	LandingZeroesZ
	// GroundZeroesXY zeroes the level velocity of a body on walkable ground.
	GroundZeroesXY
	// CliffSlideCancels makes a cliff slide cancel the overshoot at a cliff's foot too.
	CliffSlideCancels
	// OpposedSlidePasses lets a slide pass whose normal opposes the ground's, as under a low ceiling.
	OpposedSlidePasses
	// ObjectsReversed tests a cell's objects last to first.
	ObjectsReversed
	// ObjectsStopAtBlock leaves an object that is listed by its parts out of other landblocks' cells.
	ObjectsStopAtBlock
	// StaleCells never empties the cell list during a sweep.
	StaleCells
	// SupportReachKept gives the floor the same reach in every support check, instead of halving it.
	SupportReachKept
)

// The rule sets.
const (
	// Retail is the original client.
	Retail Quirks = 0
	// ACE is the physics library of the ACE server emulator at commit 7b47913a.
	ACE = SteepBlocks | SlideDiscarded | RawNormals | SupportOverwritesSave |
		SupportMissesCorners | SledWeightless | SledFastOnFlat | OpposedSlidePasses |
		SupportReachKept | ObjectsReversed | ObjectsStopAtBlock | StaleCells
	// Acdream202607 is the acdream client before its bounce and glide fixes, as reconstructed
	// from its write-ups.
	Acdream202607 = SteepBlocks | AscentGlue | LandingGate | LandingZeroesZ
)

var quirkNames = [...]string{
	"steep-blocks", "slide-discarded", "raw-normals", "support-overwrites-save",
	"support-misses-corners", "sled-weightless", "sled-fast-on-flat", "ascent-glue",
	"landing-gate", "landing-zeroes-z", "ground-zeroes-xy", "cliff-slide-cancels",
	"opposed-slide-passes", "objects-reversed", "objects-stop-at-block", "stale-cells",
	"support-reach-kept",
}

// AllQuirks is the set of every quirk.
func AllQuirks() Quirks { return 1<<len(quirkNames) - 1 }

// Names lists the set's quirks as fixtures spell them, in the order of the constants.
func (q Quirks) Names() []string {
	names := make([]string, 0, bits.OnesCount32(uint32(q)))
	for i, name := range quirkNames {
		if q.has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

func (q Quirks) has(quirk Quirks) bool { return q&quirk != 0 }

// has is how the rules ask about a quirk. They ask last in a condition, where the answer matters,
// as a search for quirks tries both answers to each question.
func (t *tick) has(quirk Quirks) bool {
	t.asked |= quirk
	return t.quirks.has(quirk)
}
