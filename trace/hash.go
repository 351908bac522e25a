package trace

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Hash is eight hex digits that cover the bits of every field of format version 1. Links carry it,
// so it never changes, and fields added later stay out of it.
func Hash(frames []Frame) string {
	sum := fnvOffset
	for i := range frames {
		f := &frames[i]
		c := &f.Counts
		sum = sum.vector(&f.Position).vector(&f.Velocity)
		sum = sum.vector(&f.Contact.Normal).vector(&f.CollisionNormal).vector(&f.SlidingNormal)
		for _, n := range [...]int32{
			bit(f.Walkable), bit(f.Sliding), int32(f.StationaryFall),
			c.StepDown, c.StepUp, c.EdgeSlide, c.CliffSlide, c.PrecipiceSlide, c.HitGround, c.LeaveGround,
		} {
			sum = sum.word(uint32(n))
		}
	}
	return fmt.Sprintf("%08x", uint32(sum^sum>>32))
}

// digest is FNV-1a over 32-bit words; hash/fnv takes bytes, and would cost more than the ticks do.
type digest uint64

const (
	fnvOffset digest = 14695981039346656037
	fnvPrime  digest = 1099511628211
)

func (d digest) word(w uint32) digest { return (d ^ digest(w)) * fnvPrime }

func (d digest) vector(v *mgl32.Vec3) digest {
	return d.word(math.Float32bits(v[0])).word(math.Float32bits(v[1])).word(math.Float32bits(v[2]))
}

func bit(on bool) int32 {
	if on {
		return 1
	}
	return 0
}
