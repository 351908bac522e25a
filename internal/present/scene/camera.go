package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Focus is an orthographic view that frames the action.
type Focus struct {
	Centre []float32 `js:"centre"`
	// Width and Height, in metres, must both fit.
	Width  float32 `js:"width"`
	Height float32 `js:"height"`
	// Azimuth is where the viewer stands, in degrees counter-clockwise from east.
	Azimuth   float32 `js:"azimuth"`
	Elevation float32 `js:"elevation"`
}

// Axes are the directions of the picture's right and up.
func (f Focus) Axes() (right, up mgl32.Vec3) {
	sinA, cosA := math.Sincos(float64(mgl32.DegToRad(f.Azimuth)))
	sinE, cosE := math.Sincos(float64(mgl32.DegToRad(f.Elevation)))
	right = mgl32.Vec3{float32(-sinA), float32(cosA), 0}
	up = mgl32.Vec3{float32(-sinE * cosA), float32(-sinE * sinA), float32(cosE)}
	return right, up
}

// spanOf is about the picture's height in metres, after the user's zoom.
func spanOf(view link.View, focus Focus) float32 {
	span := max(focus.Height, focus.Width/2)
	if view.Camera != nil {
		return span / view.Camera.Zoom
	}
	return span
}

// angles is how a run is best seen.
type angles struct {
	right              mgl32.Vec3 // in the side view
	azimuth, elevation float32    // of the orbit view
	reachesDown        bool       // arrows reach below the foot in the picture
	fromAbove          bool       // what matters happens in the level plane
	amongRooms         bool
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

// subject is what a picture must hold, with a margin in metres.
type subject struct {
	points []mgl32.Vec3
	margin float32
}

// subject is the given points, or the whole path or world if the view asks for that.
func (s *Stage) subject(view link.View, points []mgl32.Vec3, margin float32, grips []Grip) subject {
	switch view.Frame {
	case "path":
		points = s.outline()
		margin = 1.8 * s.unit
		if s.place != nil {
			margin = s.placeMargin()
		}
		for _, grip := range grips {
			if len(grip.At) == 1 { // the terrain's corners are for the world's frame
				points = append(points, grip.At...)
			}
		}
	case "world":
		points = s.outline()
		margin = 10
		for _, face := range s.faces {
			points = append(points, face.Corners...)
		}
		if s.place != nil {
			points = append(points, s.place.outline(s.runs[0].Frames[view.Tick].Cell)...)
		}
	}
	return subject{points, margin}
}

func (s *Stage) focus(view link.View, framed subject) Focus {
	points, margin := framed.points, framed.margin
	f := Focus{Azimuth: s.azimuth, Elevation: s.elevation}
	switch {
	case view.View == "top":
		f.Azimuth, f.Elevation = -90, 90
	case view.View == "side":
		f.Azimuth, f.Elevation = bearing(s.right)-90, 0
	case view.Frame == "world":
		f.Elevation = max(f.Elevation, 35)
	}
	right, up := f.Axes()
	turn := mgl32.Mat3FromRows(right, up, right.Cross(up))
	extent := boxAlong(turn, points)
	centre := turn.Transpose().Mul3x1(extent.low.Add(extent.high).Mul(0.5))
	size := extent.high.Sub(extent.low)
	f.Centre = centre[:]
	f.Width = 1.12*size[0] + 2.6*margin
	f.Height = 1.2*size[1] + margin
	if view.View == "top" { // the body has no height here, but its arrows need as much room
		f.Height += margin
	} else if s.place != nil { // for what stands around
		f.Height += 0.6 * margin
	}
	return f
}

// outline is enough points of the runs to frame them.
func (s *Stage) outline() (points []mgl32.Vec3) {
	for _, r := range s.runs {
		for i := len(r.Frames) - 1; i >= 0; i -= 1 + len(r.Frames)/200 {
			points = append(points, r.Frames[i].Position, raised(r.Frames[i].Position, s.height()))
		}
	}
	return points
}

// height is the body's.
func (s *Stage) height() float32 {
	body := s.runs[0].Body
	return max(body.Foot.Z+body.Foot.Radius, body.Head.Z+body.Head.Radius)
}
