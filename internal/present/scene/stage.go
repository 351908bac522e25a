package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// nearTicks is how far from the cursor the path is drawn in full.
const nearTicks = 600

// Stage is what stays the same through a run: the ground, the scales and the way to look at it.
type Stage struct {
	runs     []*run.Run
	playback *recording.Playback // nil unless the first run is a capture
	faces    []physics.Face
	roof     float32 // the scenery leaves out what lies wholly above this

	unit     float32 // metres; 1 for a human, and arrows are sized by it
	topSpeed float32
	stride   float32 // the longest movement in a tick
	angles
}

// NewStage takes one or two runs. playback is nil unless the first is a capture.
func NewStage(runs []*run.Run, playback *recording.Playback) *Stage {
	first := runs[0]
	s := &Stage{runs: runs, playback: playback, roof: mgl32.InfPos, unit: mgl32.Clamp(first.Body.Foot.Radius, 0.05, 5) / 0.48}
	switch {
	case playback != nil:
		s.faces = playback.Faces
	case first.Fixture != nil && first.Fixture.Place != 0:
		s.faces = facesOfPlace(first)
		s.roof = pathBox(first).high[2] + s.height()
	default:
		s.faces = slices.Collect(first.World.Faces())
	}
	for _, r := range runs {
		for i := range r.Frames {
			frame := &r.Frames[i]
			s.topSpeed = max(s.topSpeed, frame.Velocity.Len())
			s.stride = max(s.stride, frame.Request.Len())
		}
	}
	s.angles = chooseAngles(first)
	return s
}

// With is a copy of the stage that draws other runs in the same world. It keeps the camera's angles
// and the scales, so that the picture holds still while the user drives the body.
func (s *Stage) With(runs []*run.Run) *Stage {
	next := *s
	next.runs = runs
	return &next
}

func footing(face physics.Face) string {
	if face.Plane.Walkable() {
		return quantity.Ground
	}
	return quantity.Steep
}

func outlineWidth(footing string) float32 {
	if footing == quantity.Steep {
		return 2
	}
	return 1
}

func fan(triangles []mgl32.Vec3, corners ...mgl32.Vec3) []mgl32.Vec3 {
	for i := 2; i < len(corners); i++ {
		triangles = append(triangles, corners[0], corners[i-1], corners[i])
	}
	return triangles
}

// Scenery is the world, for every view but the side view, which has a section instead.
func (s *Stage) Scenery() *Drawing {
	d := &Drawing{}
	var creases []mgl32.Vec3
	var filled crowding
	for _, kind := range []string{Ground, Structure} {
		for _, name := range []string{quantity.Ground, quantity.Steep} {
			var triangles, outlines []mgl32.Vec3
			for _, face := range s.faces {
				if face.Terrain != (kind == Ground) || footing(face) != name || s.hidesTheBody(face) {
					continue
				}
				if face.Terrain || filled.admits(face) {
					triangles = fan(triangles, face.Corners...)
				}
				for i, from := range face.Corners {
					to := face.Corners[(i+1)%len(face.Corners)]
					if !face.Terrain {
						outlines = append(outlines, from, to)
					} else if name == quantity.Steep && s.walkableBeyond(from, to) {
						creases = append(creases, from, to)
					}
				}
			}
			d.add(kind, name, 0, triangles...)
			d.add(Segments, name, outlineWidth(name), outlines...)
		}
	}
	d.add(Segments, quantity.Crease, 1.5, creases...)
	for n, r := range s.runs {
		if len(r.Frames) > nearTicks {
			// Written in place, as a copy of a long path would stay in the heap.
			d.Items = append(d.Items, Item{Kind: Thread, Quantity: pathQuantity(n), Start: len(d.Points), Count: len(r.Frames), Size: 1})
			d.Points = slices.Grow(d.Points, 3*len(r.Frames))
			for i := range r.Frames {
				d.Points = append(d.Points, r.Frames[i].Position[:]...)
			}
		}
	}
	return d
}

// walkableBeyond looks at the terrain just past an edge of a counter-clockwise triangle.
func (s *Stage) walkableBeyond(from, to mgl32.Vec3) bool {
	const step = 0.01 // of the edge's length
	x := (from[0]+to[0])/2 + step*(to[1]-from[1])
	y := (from[1]+to[1])/2 - step*(to[0]-from[0])
	return s.runs[0].World.TerrainAt(x, y).Walkable()
}

func pathQuantity(n int) string {
	if n == 0 {
		return quantity.Path
	}
	return quantity.Other
}

// section cuts the world with the upright plane through a point that the side view looks at.
func (s *Stage) section(d *Drawing, through mgl32.Vec3) {
	depth := mgl32.Vec3{-s.right[1], s.right[0], 0}
	fills, lines := map[string][]mgl32.Vec3{}, map[string][]mgl32.Vec3{}
	for _, face := range s.faces {
		var cut []mgl32.Vec3
		for i, a := range face.Corners {
			b := face.Corners[(i+1)%len(face.Corners)]
			depthA := a.Sub(through).Dot(depth)
			depthB := b.Sub(through).Dot(depth)
			if (depthA < 0) != (depthB < 0) {
				cut = append(cut, a.Add(b.Sub(a).Mul(depthA/(depthA-depthB))))
			}
		}
		if len(cut) < 2 {
			continue
		}
		name := footing(face)
		a, b := cut[0], cut[1]
		lines[name] = append(lines[name], a, b)
		if face.Terrain {
			if b.Sub(a).Dot(s.right) < 0 {
				a, b = b, a
			}
			const bottom = -1500 // m: below any terrain
			fills[name] = fan(fills[name], b, a, mgl32.Vec3{a[0], a[1], bottom}, mgl32.Vec3{b[0], b[1], bottom})
		}
	}
	for _, name := range []string{quantity.Ground, quantity.Steep} {
		d.add(Ground, name, 0, fills[name]...)
		d.add(Segments, name, 2, lines[name]...)
	}
}

// Layers lists the quantities that the runs can show, for the legend.
func (s *Stage) Layers() []string {
	shown := map[string]bool{quantity.Body: true, quantity.Path: true, quantity.Other: len(s.runs) > 1}
	for _, face := range s.faces {
		shown[footing(face)] = true
	}
	var contact, airborne, collided, sliding, reflected, stuck, moving bool
	first := s.runs[0]
	for i := range first.Frames {
		f := &first.Frames[i]
		contact = contact || f.Contact.Exists()
		airborne = airborne || !f.Contact.Exists()
		collided = collided || f.CollisionNormal != mgl32.Vec3{}
		sliding = sliding || f.SlidingNormal != mgl32.Vec3{}
		reflected = reflected || f.Reflected
		stuck = stuck || f.Stuck
		moving = moving || f.Velocity != mgl32.Vec3{}
	}
	simulated := s.playback == nil
	shown[quantity.Contact] = contact
	shown[quantity.Height] = simulated && airborne
	shown[quantity.Collision] = collided
	shown[quantity.Stuck] = stuck
	shown[quantity.Crease] = simulated && (sliding || shown[quantity.Steep])
	shown[quantity.Sliding] = sliding
	shown[quantity.Request] = true
	shown[quantity.Moved] = true
	shown[quantity.Probe] = simulated
	shown[quantity.Velocity] = simulated && moving
	shown[quantity.Normal] = reflected
	shown[quantity.Tangent] = reflected
	shown[quantity.Out] = reflected
	return slices.DeleteFunc(quantity.Names(), func(name string) bool { return !shown[name] })
}
