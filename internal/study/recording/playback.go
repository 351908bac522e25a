package recording

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// Label tells tracks apart.
func (t *Track) Label() string {
	return fmt.Sprintf("run %d, body %d: %s", t.Run, t.Entity, text.Count(len(t.Records), "record"))
}

// Playback is a track laid on a timeline. Its ticks count the records shown, not time.
type Playback struct {
	*run.Run
	Track   *Track
	Records []*Record
	Folded  []int // how many motionless records after each are folded into it
	Faces   []physics.Face
}

func negligible(v mgl32.Vec3) bool {
	return max(mgl32.Abs(v[0]), mgl32.Abs(v[1]), mgl32.Abs(v[2])) <= physics.Epsilon
}

// Motionless is true if no movement was requested and none delivered.
func (s *Sweep) Motionless() bool {
	return negligible(s.Target.Sub(s.From)) && negligible(s.To.Sub(s.From))
}

// restsWith reports whether both sweeps are motionless, and in one place.
func (s *Sweep) restsWith(other *Sweep) bool {
	return s.Motionless() && other.Motionless() && negligible(s.To.Sub(other.To))
}

// Body has the sweep's spheres and step heights.
func (s *Sweep) Body() physics.Body {
	body := physics.Human()
	body.Foot = physics.Sphere{Z: s.Radius, Radius: s.Radius}
	body.Head = physics.Sphere{}
	if s.Height > s.Radius {
		body.Head = physics.Sphere{Z: s.Height - s.Radius, Radius: s.Radius}
	}
	body.StepUp = s.StepUp
	body.StepDown = s.StepDown
	body.EdgeSlide = s.EdgeSlide
	return body
}

// Play lays out the track. With fold, a motionless stretch in one place becomes its first record.
func (t *Track) Play(fold bool) *Playback {
	p := &Playback{Run: &run.Run{Label: "recording", Body: t.Records[0].Body()}, Track: t}
	for _, record := range t.Records {
		last := len(p.Records) - 1
		if fold && last >= 0 && record.restsWith(p.Records[last].Sweep) {
			p.Folded[last]++
			continue
		}
		frame, known := record.frame()
		frame.Tick = last + 1
		p.Frames = append(p.Frames, frame)
		p.Fields = append(p.Fields, known)
		p.Records = append(p.Records, record)
		p.Folded = append(p.Folded, 0)
	}
	p.Faces = facesOf(t.Polygons)
	return p
}

// facesOf has the engine give polygons their planes.
func facesOf(polygons [][]mgl32.Vec3) (faces []physics.Face) {
	standIn := physics.Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}
	world, err := physics.NewWorld(standIn, polygons)
	if err != nil {
		return nil
	}
	for face := range world.Faces() {
		if !face.Terrain {
			faces = append(faces, face)
		}
	}
	return faces
}

func (s *Sweep) frame() (f trace.Frame, known run.Known) {
	f.Position = s.To
	f.Request = s.Target.Sub(s.From)
	f.CollisionNormal = s.CollisionNormal
	f.Walkable = s.OnGround
	f.Stuck = !negligible(f.Request.Vec2().Vec3(0)) && negligible(s.To.Sub(s.From).Vec2().Vec3(0))
	if s.OnGround && !s.WasOnGround {
		f.Counts.HitGround = 1
	} else if s.WasOnGround && !s.OnGround {
		f.Counts.LeaveGround = 1
	}
	f.Counts.Sweep = 1
	known.Set = known.Set.With(field.Position).With(field.Walkable).With(field.CollisionNormal).
		With(field.HitGround).With(field.LeaveGround).With(field.Sweep)
	body := &s.After
	if body.Recorded {
		f.Velocity = body.Velocity
		f.Contact = body.Contact
		f.SlidingNormal = body.SlidingNormal
		f.Sliding = body.Transient&slidingBit != 0
		known.Contact = body.Contact.Exists()
		known.Set = known.Set.With(field.Velocity).With(field.Contact).With(field.ContactNormal).With(field.SlidingNormal)
	}
	return f, known
}
