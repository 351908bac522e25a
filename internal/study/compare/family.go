package compare

import (
	"cmp"
	"math/bits"

	"slopelab/physics"
)

// Family is every set of quirks that has those of On and lacks those of Off.
type Family struct{ On, Off physics.Quirks }

// Has reports whether a set is one of the family.
func (f Family) Has(q physics.Quirks) bool { return q&f.On == f.On && q&f.Off == 0 }

// Nearest is the one of the family that differs least from a set.
func (f Family) Nearest(q physics.Quirks) physics.Quirks { return q&^f.Off | f.On }

func size(q physics.Quirks) int { return bits.OnesCount32(uint32(q)) }

// SmallestFirst orders sets of equal size by their quirks, as a dictionary orders words.
func SmallestFirst(a, b physics.Quirks) int {
	if size(a) != size(b) {
		return cmp.Compare(size(a), size(b))
	}
	onlyA, onlyB := a&^b, b&^a
	return cmp.Compare(earliest(onlyA), earliest(onlyB))
}

func earliest(q physics.Quirks) int { return bits.TrailingZeros32(uint32(q)) }
