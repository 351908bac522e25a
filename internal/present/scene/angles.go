package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
	"slopelab/trace"
)

// angles is how a run is best seen.
type angles struct {
	right              mgl32.Vec3 // in the side view
	azimuth, elevation float32    // of the orbit view
	reachesDown        bool       // arrows reach below the foot in the picture
	fromAbove          bool       // what matters happens in the level plane
}

func bearing(v mgl32.Vec3) float32 {
	return mgl32.RadToDeg(float32(math.Atan2(float64(v[1]), float64(v[0]))))
}

// chooseAngles looks at a glide from above and in front of the face, and at anything else from the
// side and a little downhill.
func chooseAngles(r *run.Run) angles {
	if r.Fixture != nil && r.Fixture.Shape != nil {
		return shapeAngles(r.Fixture.Shape.Kind)
	}
	travel := run.Unit(level(r.Frames[len(r.Frames)-1].Position.Sub(r.Frames[0].Position)))
	var downhill mgl32.Vec3
	for i := range r.Frames {
		frame := &r.Frames[i]
		outward := run.Unit(level(frame.CollisionNormal))
		if i > 0 && outward != (mgl32.Vec3{}) && frame.Walkable && r.Frames[i-1].Walkable {
			return anglesAlong(r, frame.Position, outward, travel)
		}
		if downhill == (mgl32.Vec3{}) {
			downhill = run.Unit(level(frame.Contact.Normal.Add(frame.CollisionNormal)))
		}
	}
	sloping := downhill != (mgl32.Vec3{})
	a := angles{right: downhill, elevation: 16, reachesDown: sloping}
	turn := float32(18)
	if slices.ContainsFunc(r.Frames, func(f trace.Frame) bool { return f.Wedged }) {
		turn = 3 // look down the slot
	}
	if slices.ContainsFunc(r.Frames, func(f trace.Frame) bool { return f.Counts.StepUp > 0 }) {
		turn = 32 // risers face the walker
		a.elevation = 20
	}
	if !sloping {
		a.right = travel
		turn = -turn
	} else if downhill.Dot(travel) < 0 {
		a.right = downhill.Mul(-1)
		turn = -turn
	}
	if a.right == (mgl32.Vec3{}) {
		a.right = mgl32.Vec3{1, 0, 0}
	}
	a.azimuth = bearing(a.right) - 90 + turn
	return a
}

// shapeAngles do not depend on the run, so that the camera holds still while a number is dragged.
func shapeAngles(kind string) angles {
	east := mgl32.Vec3{1, 0, 0}
	switch kind {
	case "slope", "gabled-roof":
		return angles{right: east, azimuth: -72, elevation: 16, reachesDown: true}
	case "stairs", "ramp":
		return angles{right: east, azimuth: -122, elevation: 20}
	case "cliff-rim", "ledge":
		return angles{right: east, azimuth: -56, elevation: 24, fromAbove: true, reachesDown: true}
	}
	return angles{right: east, azimuth: 124, elevation: 24, fromAbove: true, reachesDown: true}
}

// anglesAlong is for a walker who is held back by something with this outward normal.
func anglesAlong(r *run.Run, at, outward, travel mgl32.Vec3) angles {
	viewer := outward
	turn := float32(56)
	if outward.Cross(travel)[2] < -1e-3 {
		turn = -turn // so that the approach crosses the picture
	}
	if r.Mover != nil {
		if drop, _ := r.Mover.Clearance(at.Sub(outward)); drop > 0.3 {
			viewer = outward.Mul(-1) // a cliff can only be seen from beyond its rim
		}
	}
	return angles{right: outward.Mul(-1), azimuth: bearing(viewer) + turn, elevation: 24, fromAbove: true, reachesDown: true}
}

// FlatView is "top" or "side", whichever shows the run better.
func (s *Stage) FlatView() string {
	if s.fromAbove {
		return "top"
	}
	return "side"
}

// depth is the level direction that the side view looks in.
func (a angles) depth() mgl32.Vec3 { return mgl32.Vec3{-a.right[1], a.right[0], 0} }
