package records

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

const (
	vecSize   = 12
	frameSize = vecSize + 16

	// maxNumber is twenty times the width of the world. Squares of such numbers stay finite.
	maxNumber = 1e6
)

// reader takes a record apart. After its first failure it gives only zeros, so every list is then
// empty, and a decoder need not check each step.
type reader struct {
	data []byte
	at   int
	err  error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reader) left() int { return len(r.data) - r.at }

// skip reports whether the bytes were there.
func (r *reader) skip(n int) bool {
	if n > r.left() {
		r.fail("it ends too soon, after %d bytes", len(r.data))
	}
	if r.err != nil {
		return false
	}
	r.at += n
	return true
}

// align lets the record end without its padding.
func (r *reader) align() { r.skip(min(-r.at&3, r.left())) }

func (r *reader) u8() uint8 {
	if !r.skip(1) {
		return 0
	}
	return r.data[r.at-1]
}

func (r *reader) u16() uint16 {
	if !r.skip(2) {
		return 0
	}
	return binary.LittleEndian.Uint16(r.data[r.at-2:])
}

func (r *reader) u32() uint32 {
	if !r.skip(4) {
		return 0
	}
	return binary.LittleEndian.Uint32(r.data[r.at-4:])
}

// fitting checks a count against what is left of the record, before anything is allocated for it.
func (r *reader) fitting(count uint32, leastSize int) int {
	if int64(count)*int64(leastSize) > int64(r.left()) {
		r.fail("the count %d before byte %d is more than its %d bytes can hold", count, r.at, len(r.data))
	}
	if r.err != nil {
		return 0
	}
	return int(count)
}

// count starts a list whose items each take at least leastSize bytes.
func (r *reader) count(leastSize int) int { return r.fitting(r.u32(), leastSize) }

// shortCount is like count, but is stored in one, two or four bytes.
func (r *reader) shortCount(leastSize int) int {
	first := uint32(r.u8())
	if first&0x80 == 0 {
		return r.fitting(first, leastSize)
	}
	count := (first&0x3F)<<8 | uint32(r.u8())
	if first&0x40 != 0 {
		count = count<<16 | uint32(r.u16())
	}
	return r.fitting(count, leastSize)
}

// atMost bounds a count that multiplies with others when things are placed.
func (r *reader) atMost(limit, count int, things string) int {
	if count > limit {
		r.fail("it has %d %s, and the limit is %d", count, things, limit)
		return 0
	}
	return count
}

// several reads count items.
func several[T any](count int, read func() T) []T {
	if count == 0 {
		return nil
	}
	items := make([]T, count)
	for i := range items {
		items[i] = read()
	}
	return items
}

func (r *reader) skipList(itemSize int) { r.skip(itemSize * r.count(itemSize)) }

func (r *reader) skipText() {
	r.skip(int(r.u16()))
	r.align()
}

// check fails on numbers that no geometry can have.
func (r *reader) check(what string, numbers ...float32) {
	for _, x := range numbers {
		sane := x >= -maxNumber && x <= maxNumber
		if !sane {
			r.fail("%s has the impossible number %v", what, x)
		}
	}
}

// The readers of floats leave checking to the caller, as unused fields may hold rubbish.

func (r *reader) f32() float32    { return math.Float32frombits(r.u32()) }
func (r *reader) vec() mgl32.Vec3 { return mgl32.Vec3{r.f32(), r.f32(), r.f32()} }

func (r *reader) plane() physics.Plane { return physics.Plane{Normal: r.vec(), D: r.f32()} }
func (r *reader) sphere() physics.Ball { return physics.Ball{Centre: r.vec(), Radius: r.f32()} }

func (r *reader) frame() physics.Frame {
	return physics.Frame{Origin: r.vec(), Rotation: mgl32.Quat{W: r.f32(), V: r.vec()}}
}

func (r *reader) checkVec(what string, v mgl32.Vec3) { r.check(what, v[0], v[1], v[2]) }

func (r *reader) checkPlane(what string, p physics.Plane) {
	r.checkVec(what, p.Normal)
	r.check(what, p.D)
}

func (r *reader) checkSphere(what string, b physics.Ball) {
	r.checkVec(what, b.Centre)
	r.check(what, b.Radius)
}

func (r *reader) checkFrame(what string, f physics.Frame) {
	r.checkVec(what, f.Origin)
	r.checkVec(what, f.Rotation.V)
	r.check(what, f.Rotation.W)
}
