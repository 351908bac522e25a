package records

import "slopelab/physics"

const (
	maxParts  = 1000
	maxShapes = 1000 // of cylinders, and of balls

	restingPose = 0x65
	defaultPose = 0

	// MaxScale is the most that a part or a piece of scenery may be magnified.
	MaxScale = 1000
)

// Setup is a model of several parts, at rest.
type Setup struct {
	Parts     []Part
	Cylinders []physics.Cylinder
	Balls     []physics.Ball
	Sorting   physics.Ball // a sphere around the whole
}

// Part is a mesh within a setup.
type Part struct {
	Mesh  uint32
	Frame physics.Frame
	Scale float32
}

func readSetup(r *reader) *Setup {
	const (
		hasParents = 1
		hasScales  = 2
	)
	flags := r.u32()
	parts := several(r.atMost(maxParts, r.count(4), "parts"), func() Part { return Part{Mesh: r.u32(), Scale: 1} })
	if flags&hasParents != 0 {
		r.skip(4 * len(parts))
	}
	if flags&hasScales != 0 {
		for i := range parts {
			parts[i].Scale = r.vec().Z()
			r.checkScale(parts[i].Scale)
		}
	}
	r.skipList(8 + frameSize) // where it holds things
	r.skipList(8 + frameSize) // where it is held
	for i, frame := range r.poseAtRest(len(parts)) {
		r.checkFrame("a part's frame", frame)
		parts[i].Frame = frame
	}

	setup := &Setup{Parts: parts}
	setup.Cylinders = several(r.atMost(maxShapes, r.count(vecSize+8), "cylinders"), r.cylinder)
	setup.Balls = several(r.atMost(maxShapes, r.count(vecSize+4), "balls"), r.ball)
	r.skip(16) // its height, radius and step heights
	setup.Sorting = r.sphere()
	r.checkSphere("its sorting sphere", setup.Sorting)
	return setup
}

func (r *reader) checkScale(scale float32) {
	sane := scale >= -MaxScale && scale <= MaxScale
	if !sane {
		r.fail("it has the impossible scale %v", scale)
	}
}

// poseAtRest reads every pose, and gives the frames of the one that a placed object takes, if any.
func (r *reader) poseAtRest(parts int) []physics.Frame {
	var resting, byDefault []physics.Frame
	for range r.count(8 + parts*frameSize) {
		switch r.u32() {
		case restingPose:
			resting = several(parts, r.frame)
		case defaultPose:
			byDefault = several(parts, r.frame)
		default:
			r.skip(parts * frameSize)
		}
		for range r.count(8) {
			r.skipHook()
		}
	}
	if resting != nil {
		return resting
	}
	return byDefault
}

// skipHook passes over something that a pose sets off, such as a sound.
func (r *reader) skipHook() {
	hookType := r.u32()
	r.skip(4)
	switch hookType {
	case 0, 4, 17:
	case 1, 2, 6, 14, 15, 16, 18, 25:
		r.skip(4)
	case 12, 19, 23:
		r.skip(8)
	case 8, 10, 20, 22, 24:
		r.skip(12)
	case 7, 9, 11, 21:
		r.skip(16)
	case 3:
		r.skip(28)
	case 13, 26:
		r.skip(40)
	case 5:
		r.skip(2)
		if r.u16()&0x8000 != 0 {
			r.skip(2)
		}
	default:
		r.fail("a pose has a hook of the unknown type %d", hookType)
	}
}

func (r *reader) cylinder() physics.Cylinder {
	c := physics.Cylinder{Base: r.vec(), Radius: r.f32(), Height: r.f32()}
	r.checkVec("a cylinder", c.Base)
	r.check("a cylinder", c.Radius, c.Height)
	return c
}

func (r *reader) ball() physics.Ball {
	b := r.sphere()
	r.checkSphere("a ball", b)
	return b
}
