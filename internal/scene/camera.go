package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/link"
	"slopelab/internal/run"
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
	return mgl32.Vec3{float32(-sinA), float32(cosA), 0}, mgl32.Vec3{float32(-sinE * cosA), float32(-sinE * sinA), float32(cosE)}
}

type bounds struct{ low, high mgl32.Vec3 }

func (b *bounds) include(p mgl32.Vec3) {
	for axis, x := range p {
		if x < b.low[axis] {
			b.low[axis] = x
		} else if x > b.high[axis] {
			b.high[axis] = x
		}
	}
}

// angles is how a run is best seen.
type angles struct {
	right              mgl32.Vec3 // in the side view
	azimuth, elevation float32    // of the orbit view
	fromAbove          bool       // what matters happens in the level plane
}

func bearing(v mgl32.Vec3) float32 {
	return mgl32.RadToDeg(float32(math.Atan2(float64(v[1]), float64(v[0]))))
}

// chooseAngles looks at a glide from above and in front of the face, and at anything else from the
// side and a little downhill.
func chooseAngles(r *run.Run) angles {
	travel := run.Unit(level(r.Frames[len(r.Frames)-1].Position.Sub(r.Frames[0].Position)))
	var downhill mgl32.Vec3
	for i := range r.Frames {
		frame := &r.Frames[i]
		outward := run.Unit(level(frame.CollisionNormal))
		if i > 0 && outward != (mgl32.Vec3{}) && frame.Walkable && r.Frames[i-1].Walkable {
			turn := float32(48)
			if outward.Cross(travel)[2] > 0 {
				turn = -turn // stand behind the runner
			}
			return angles{outward.Mul(-1), bearing(outward) + turn, 32, true}
		}
		if downhill == (mgl32.Vec3{}) {
			downhill = run.Unit(level(frame.Contact.Normal.Add(frame.CollisionNormal)))
		}
	}
	a, turn := angles{right: downhill, elevation: 16}, float32(18)
	if downhill == (mgl32.Vec3{}) {
		a.right, turn = travel, -turn
	} else if downhill.Dot(travel) < 0 {
		a.right, turn = downhill.Mul(-1), -turn
	}
	if a.right == (mgl32.Vec3{}) {
		a.right = mgl32.Vec3{1, 0, 0}
	}
	a.azimuth = bearing(a.right) - 90 + turn
	return a
}

// FlatView is "top" or "side", whichever shows the run better.
func (s *Stage) FlatView() string {
	if s.fromAbove {
		return "top"
	}
	return "side"
}

// focus frames the body at a position, its whole path or the whole world.
func (s *Stage) focus(view link.View, around bounds, margin float32) Focus {
	f := Focus{Azimuth: s.azimuth, Elevation: s.elevation}
	switch view.View {
	case "top":
		f.Azimuth, f.Elevation = -90, 90
	case "side":
		f.Azimuth, f.Elevation = bearing(s.right)-90, 0
	}
	switch view.Frame {
	case "path":
		around, margin = s.path, 3*s.unit
		around.high[2] += s.height()
	case "world":
		if around, margin = s.all, 10; view.View == "orbit" {
			f.Elevation = max(f.Elevation, 35)
		}
	}
	centre, size := around.low.Add(around.high).Mul(0.5), around.high.Sub(around.low)
	extent := func(axis mgl32.Vec3) float32 {
		return 1.1*(mgl32.Abs(axis[0])*size[0]+mgl32.Abs(axis[1])*size[1]+mgl32.Abs(axis[2])*size[2]) + margin
	}
	right, up := f.Axes()
	f.Centre, f.Width, f.Height = centre[:], extent(right)+1.4*margin, extent(up)
	return f
}

// height is the body's.
func (s *Stage) height() float32 {
	body := s.runs[0].Body
	return max(body.Foot.Z+body.Foot.Radius, body.Head.Z+body.Head.Radius)
}
