package recording

import (
	"errors"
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
	Landblock                        uint16
	EdgeSlide                        bool
	WasOnGround, OnGround            bool
	Before, After                    BodyState
}

// BodyState is the body before or after a sweep.
type BodyState struct {
	Velocity, SlidingNormal mgl32.Vec3
	Contact                 physics.Plane
	Elasticity, Friction    float32
	State, Transient        uint32
	Polygon                 int32 // in the track's list, from 1
	Recorded                bool
}

// The bits of transientState, state and moverFlags.
const (
	walkableBit  = 2
	slidingBit   = 4
	gravityBit   = 0x400
	inelasticBit = 0x20000
	sleddingBit  = 0x800000
	edgeSlideBit = 0x200
)

type captureBuilder struct {
	capture     Capture
	tracks      map[int]*Track // of this run, by entity
	polygons    map[polygonKey]int32
	run, number int
	folded      map[string]string
}

type polygonKey struct {
	track   *Track
	corners string
}

func (b *captureBuilder) add(line *captureLine) error {
	if !line.hasFrom || !line.hasTarget || !line.hasTo {
		return errors.New("a capture's record needs input.currentPos, input.targetPos and result.position")
	}
	clientRestarted := line.number < b.number || line.number == 0
	if b.tracks == nil || clientRestarted {
		b.run++
		b.tracks = map[int]*Track{}
		b.polygons = map[polygonKey]int32{}
	}
	b.number = line.number
	track := b.tracks[line.entity]
	if track == nil {
		track = &Track{Run: b.run, Entity: line.entity}
		b.tracks[line.entity] = track
		b.capture.Tracks = append(b.capture.Tracks, track)
	}
	line.sweep.Before.Polygon = b.polygon(track, line.stoodOnBefore)
	line.sweep.After.Polygon = b.polygon(track, line.stoodOnAfter)
	record := &Record{Number: line.number, Milliseconds: line.milliseconds}
	if n := len(track.Records); n > 0 && *track.Records[n-1].Sweep == line.sweep {
		record.Sweep = track.Records[n-1].Sweep
	} else {
		record.Sweep = new(line.sweep)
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
