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

// Body has the sweep's spheres and step heights.
func (s *Sweep) Body() physics.Body {
	body := physics.Human()
	body.Foot, body.Head = physics.Sphere{Z: s.Radius, Radius: s.Radius}, physics.Sphere{}
	if s.Height > s.Radius {
		body.Head = physics.Sphere{Z: s.Height - s.Radius, Radius: s.Radius}
	}
	body.StepUp, body.StepDown, body.EdgeSlide = s.StepUp, s.StepDown, s.EdgeSlide
	return body
}

// Play lays out the track. With fold, a motionless stretch in one place becomes its first record.
func (t *Track) Play(fold bool) *Playback {
	p := &Playback{Run: &run.Run{Label: "recording", Body: t.Records[0].Body()}, Track: t}
	for _, record := range t.Records {
		last := len(p.Records) - 1
		if fold && last >= 0 && record.Motionless() && p.Records[last].Motionless() && negligible(record.To.Sub(p.Records[last].To)) {
			p.Folded[last]++
			continue
		}
		frame, known := record.frame()
		frame.Tick = last + 1
		p.Frames, p.Fields = append(p.Frames, frame), append(p.Fields, known)
		p.Records, p.Folded = append(p.Records, record), append(p.Folded, 0)
	}
	// The engine gives the polygons their planes. The terrain is a stand-in, and is left out.
	if world, err := physics.NewWorld(physics.Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}, t.Polygons); err == nil {
		for face := range world.Faces() {
			if !face.Terrain {
				p.Faces = append(p.Faces, face)
			}
		}
	}
	return p
}

func (s *Sweep) frame() (f trace.Frame, known run.Known) {
	f.Position, f.Request, f.CollisionNormal, f.Walkable = s.To, s.Target.Sub(s.From), s.CollisionNormal, s.OnGround
	f.Stuck = !negligible(f.Request.Vec2().Vec3(0)) && negligible(s.To.Sub(s.From).Vec2().Vec3(0))
	if s.OnGround && !s.WasOnGround {
		f.Counts.HitGround = 1
	} else if s.WasOnGround && !s.OnGround {
		f.Counts.LeaveGround = 1
	}
	f.Counts.Sweep = 1
	known.Set = known.Set.With(field.Position).With(field.Walkable).With(field.CollisionNormal).
		With(field.HitGround).With(field.LeaveGround).With(field.Sweep)
	if body := &s.After; body.Recorded {
		f.Velocity, f.Contact, f.SlidingNormal, f.Sliding = body.Velocity, body.Contact, body.SlidingNormal, body.Transient&slidingBit != 0
		known.Contact = body.Contact.Exists()
		known.Set = known.Set.With(field.Velocity).With(field.Contact).With(field.ContactNormal).With(field.SlidingNormal)
	}
	return f, known
}
