package recording

import (
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Capture is an acdream resolve capture: one record for every sweep.
type Capture struct{ Tracks []*Track }

// Track is one body's records in one run of the client.
type Track struct {
	Run, Entity int
	Records     []*Record
	Polygons    [][]mgl32.Vec3 // stood on
}

// Record is what slopelab keeps of a sweep. Repeats that are the same but for their number and
// time share one Sweep.
type Record struct {
	Number, Milliseconds int
	*Sweep
}

// Sweep is a request and its result.
type Sweep struct {
	From, Target, To                 mgl32.Vec3
	CollisionNormal                  mgl32.Vec3
	Radius, Height, StepUp, StepDown float32
	FromCell, ToCell                 physics.CellID // 0 if not recorded
	EdgeSlide                        bool
	WasWalkable                      bool // input.isOnGround
	EndsInContact                    bool // result.isOnGround, which is true of any slope
	Before, After                    BodyState
}

// BodyState is the body before a sweep, or after it but before the commit and the reflect.
type BodyState struct {
	Velocity, SlidingNormal mgl32.Vec3
	Plane                   physics.Plane  // of the contact, or only the last one known
	PlaneCell               physics.CellID // 0 if not recorded
	Elasticity, Friction    float32
	State, Transient        uint32
	Polygon                 int32 // in the track's list, from 1; 0 unless the body is on it
	InWater, Recorded       bool
}

// The bits of transientState, state and moverFlags.
const (
	contactBit   = 1
	walkableBit  = 2
	slidingBit   = 4
	firstFallBit = 0x10 // this and the next two are stationary-fall counts of 1, 2 and 3
	gravityBit   = 0x400
	inelasticBit = 0x20000
	sleddingBit  = 0x800000
	edgeSlideBit = 0x200
)

// StationaryFall is the body's count, from 0 to 3.
func (b *BodyState) StationaryFall() int { return bits.Len32(b.Transient / firstFallBit & 0b111) }

// Body has the sweep's spheres and step heights.
func (s *Sweep) Body() physics.Body {
	const humanHeight = 1.835
	body := physics.Human()
	if s.Radius != body.Foot.Radius || s.Height != humanHeight {
		body.Foot = physics.Sphere{Z: s.Radius, Radius: s.Radius}
		body.Head = physics.Sphere{}
		if s.Height > s.Radius {
			body.Head = physics.Sphere{Z: s.Height - s.Radius, Radius: s.Radius}
		}
	}
	body.StepUp = s.StepUp
	body.StepDown = s.StepDown
	body.EdgeSlide = s.EdgeSlide
	return body
}

type captureBuilder struct {
	capture     Capture
	tracks      map[int]*Track // of this run, by entity
	polygons    map[polygonKey]int32
	run, number int
	line        captureLine
}

type polygonKey struct {
	track   *Track
	corners string
}

func (b *captureBuilder) keep() error {
	line := &b.line
	clientRestarted := line.Tick < b.number || line.Tick == 0
	if b.tracks == nil || clientRestarted {
		b.run++
		b.tracks = map[int]*Track{}
		b.polygons = map[polygonKey]int32{}
	}
	b.number = line.Tick
	track := b.tracks[line.Input.MovingEntityID]
	if track == nil {
		track = &Track{Run: b.run, Entity: line.Input.MovingEntityID}
		b.tracks[line.Input.MovingEntityID] = track
		b.capture.Tracks = append(b.capture.Tracks, track)
	}
	sweep := line.sweep()
	before, after := line.BodyBefore.stoodOn(), line.BodyAfter.stoodOn()
	// The client keeps a polygon after the body has left it. It is still part of the world.
	if polygon := b.polygon(track, before); sweep.start().isOn(before) {
		sweep.Before.Polygon = polygon
	}
	if polygon := b.polygon(track, after); sweep.end().isOn(after) {
		sweep.After.Polygon = polygon
	}
	record := &Record{Number: line.Tick, Milliseconds: line.TimestampMs}
	if n := len(track.Records); n > 0 && *track.Records[n-1].Sweep == sweep {
		record.Sweep = track.Records[n-1].Sweep
	} else {
		record.Sweep = new(sweep)
	}
	track.Records = append(track.Records, record)
	return nil
}

// polygon keeps each polygon once for each track.
func (b *captureBuilder) polygon(track *Track, corners []mgl32.Vec3) int32 {
	if len(corners) < 3 {
		return 0
	}
	if n := len(track.Polygons); n > 0 && slices.Equal(track.Polygons[n-1], corners) {
		return int32(n)
	}
	key := polygonKey{track: track}
	for _, corner := range corners {
		key.corners += text.ExactList(corner[:]...)
	}
	if b.polygons[key] == 0 {
		track.Polygons = append(track.Polygons, corners)
		b.polygons[key] = int32(len(track.Polygons))
	}
	return b.polygons[key]
}

func (b *captureBuilder) finish() *Capture {
	if len(b.capture.Tracks) == 0 {
		return nil
	}
	return &b.capture
}
