package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/link"
)

// Focus is an orthographic view that frames the action.
type Focus struct {
	Centre []float32 `json:"centre"`
	// Width and Height, in metres, must both fit.
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// Azimuth is where the viewer stands, in degrees counter-clockwise from east.
	Azimuth   float32 `json:"azimuth"`
	Elevation float32 `json:"elevation"`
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
		margin = max(1.8*s.unit, s.leastMargin())
		if s.search != nil {
			points = s.search.rim()
		}
		for _, grip := range grips {
			if len(grip.At) == 1 { // the terrain's corners are for the world's frame
				points = append(points, grip.At...)
			}
		}
	case "world":
		points = append(s.outline(), s.world.outline(s.runs[0].Frames[view.Tick].Cell)...)
		margin = 10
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
	} else {
		f.Height += s.framing.above * margin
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
