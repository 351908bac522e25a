package recording

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// captureLine is a line being read.
type captureLine struct {
	number, milliseconds, entity int
	sweep                        Sweep
	hasFrom, hasTarget, hasTo    bool
	stoodOnBefore, stoodOnAfter  []mgl32.Vec3
}

func (b *captureBuilder) read(r *loosejson.Reader) {
	b.line = captureLine{}
	line := &b.line
	b.members(r, func(key string) {
		switch key {
		case "tick":
			line.number = r.Int()
		case "timestampms":
			line.milliseconds = r.Int()
		case "input":
			b.readInput(r, line)
		case "result":
			b.readResult(r, line)
		case "bodybefore":
			line.sweep.Before, line.stoodOnBefore = b.readBody(r)
		case "bodyafter":
			line.sweep.After, line.stoodOnAfter = b.readBody(r)
		default:
			r.Skip()
		}
	})
}

func (b *captureBuilder) readInput(r *loosejson.Reader, line *captureLine) {
	s := &line.sweep
	b.members(r, func(key string) {
		switch key {
		case "currentpos":
			s.From = readVector(r)
			line.hasFrom = true
		case "targetpos":
			s.Target = readVector(r)
			line.hasTarget = true
		case "cellid":
			s.FromCell = physics.CellID(r.Int())
		case "sphereradius":
			s.Radius = readSize(r)
		case "sphereheight":
			s.Height = readSize(r)
		case "stepupheight":
			s.StepUp = readSize(r)
		case "stepdownheight":
			s.StepDown = readSize(r)
		case "isonground":
			s.WasWalkable = r.Bool()
		case "moverflags":
			s.EdgeSlide = r.Int()&edgeSlideBit != 0
		case "movingentityid":
			line.entity = r.Int()
		default:
			r.Skip()
		}
	})
}

func (b *captureBuilder) readResult(r *loosejson.Reader, line *captureLine) {
	s := &line.sweep
	collided := false
	b.members(r, func(key string) {
		switch key {
		case "position":
			s.To = readVector(r)
			line.hasTo = true
		case "cellid":
			s.ToCell = physics.CellID(r.Int())
		case "isonground":
			s.EndsInContact = r.Bool()
		case "collisionnormalvalid":
			collided = r.Bool()
		case "collisionnormal":
			s.CollisionNormal = readVector(r)
		default:
			r.Skip()
		}
	})
	if !collided {
		s.CollisionNormal = mgl32.Vec3{}
	}
}

func (b *captureBuilder) readBody(r *loosejson.Reader) (body BodyState, stoodOn []mgl32.Vec3) {
	const maxCorners = 256
	body.Recorded = true
	hasPlane := false
	b.members(r, func(key string) {
		switch key {
		case "velocity":
			body.Velocity = readVector(r)
		case "slidingnormal":
			body.SlidingNormal = readVector(r)
		case "contactplanevalid":
			hasPlane = r.Bool()
		case "contactplane":
			b.readPlane(r, &body.Plane)
		case "contactplaneiswater":
			body.InWater = r.Bool()
		case "walkablevertices":
			r.Array(maxCorners, func(int) { stoodOn = append(stoodOn, readVector(r)) })
		case "elasticity":
			body.Elasticity = r.Float()
		case "friction":
			body.Friction = r.Float()
		case "state":
			body.State = uint32(r.Int())
		case "transientstate":
			body.Transient = uint32(r.Int())
		default:
			r.Skip()
		}
	})
	if !hasPlane {
		body.Plane = physics.Plane{}
	}
	return body, stoodOn
}

func (b *captureBuilder) readPlane(r *loosejson.Reader, plane *physics.Plane) {
	b.members(r, func(key string) {
		switch key {
		case "normal":
			plane.Normal = readVector(r)
		case "d":
			plane.D = readSize(r)
		default:
			r.Skip()
		}
	})
}

// members passes folded keys. Folding is remembered, as a capture has millions of keys.
func (b *captureBuilder) members(r *loosejson.Reader, each func(key string)) {
	r.Members(func(key string) {
		folded, seen := b.folded[key]
		if !seen {
			if b.folded == nil || len(b.folded) > maxRemembered {
				b.folded = map[string]string{}
			}
			folded = text.Fold(key)
			b.folded[key] = folded
		}
		if !r.Null() {
			each(folded)
		}
	})
}

func readVector(r *loosejson.Reader) (v mgl32.Vec3) {
	r.Vector(v[:])
	r.Check(checkVector(v))
	return v
}

func readSize(r *loosejson.Reader) float32 {
	x := r.Float()
	if mgl32.Abs(x) > maxNumber {
		r.Fail("%v is out of range; it must be within ±1,000,000", x)
	}
	return x
}
