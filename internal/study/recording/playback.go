package recording

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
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
	f, known = s.outcome()
	f.Request = s.Target.Sub(s.From)
	f.Stuck = !negligible(f.Request.Vec2().Vec3(0)) && negligible(s.To.Sub(s.From).Vec2().Vec3(0))
	f.Counts.Sweep = 1
	known.Set = known.Set.With(field.Sweep)
	if known.Set.Has(field.Walkable) {
		if f.Walkable && !s.WasWalkable {
			f.Counts.HitGround = 1
		} else if s.WasWalkable && !f.Walkable {
			f.Counts.LeaveGround = 1
		}
		known.Set = known.Set.With(field.HitGround).With(field.LeaveGround)
	}
	if body := &s.After; body.Recorded {
		f.Velocity = body.Velocity
		f.SlidingNormal = body.SlidingNormal
		f.Sliding = body.Transient&slidingBit != 0
		known.Set = known.Set.With(field.Velocity).With(field.SlidingNormal)
	}
	return f, known
}

// outcome is the fields that the commit and the reflect will not change.
func (s *Sweep) outcome() (f trace.Frame, known run.Known) {
	f.Position = s.To
	f.CollisionNormal = s.CollisionNormal
	f.Contact = s.end().plane
	f.Cell = s.ToCell
	known.Contact = s.EndsInContact
	known.Set = known.Set.With(field.Position).With(field.Contact).With(field.CollisionNormal)
	switch {
	case f.Contact.Exists() || !s.EndsInContact:
		f.Walkable = f.Contact.Walkable()
		known.Set = known.Set.With(field.Walkable).With(field.ContactNormal)
	case s.Motionless():
		f.Walkable = s.WasWalkable
		known.Set = known.Set.With(field.Walkable)
	}
	if s.ToCell != 0 {
		known.Set = known.Set.With(field.Cell)
	}
	return f, known
}
