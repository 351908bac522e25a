package recording

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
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

// members passes folded keys. Folding is remembered, as a capture has millions of keys.
func (b *captureBuilder) members(r *loosejson.Reader, each func(key string)) {
	r.Members(func(key string) {
		folded, seen := b.folded[key]
		if !seen {
			if b.folded == nil || len(b.folded) > 1000 {
				b.folded = map[string]string{}
			}
			folded = text.Fold(key)
			b.folded[key] = folded
		}
		if !r.Null() {
			each(folded)
		}
	})
}

func readVector(r *loosejson.Reader) (v mgl32.Vec3) {
	r.Vector(v[:])
	r.Check(checkVector(v))
	return v
}

func readSize(r *loosejson.Reader) float32 {
	x := r.Float()
	if mgl32.Abs(x) > maxNumber {
		r.Fail("%v is out of range; it must be within ±1,000,000", x)
	}
	return x
}

// captureLine is a line being read.
type captureLine struct {
	number, milliseconds, entity int
	sweep                        Sweep
	positions                    int
	stoodOn                      [2][]mgl32.Vec3 // before and after
}

func (b *captureBuilder) read(r *loosejson.Reader) (keep func() error) {
	var line captureLine
	b.members(r, func(key string) {
		switch key {
		case "tick":
			line.number = r.Int()
		case "timestampms":
			line.milliseconds = r.Int()
		case "input":
			b.readInput(r, &line)
		case "result":
			b.readResult(r, &line)
		case "bodybefore":
			line.sweep.Before, line.stoodOn[0] = b.readBody(r)
		case "bodyafter":
			line.sweep.After, line.stoodOn[1] = b.readBody(r)
		default:
			r.Skip()
		}
	})
	return func() error { return b.add(&line) }
}

func (b *captureBuilder) readInput(r *loosejson.Reader, line *captureLine) {
	s := &line.sweep
	b.members(r, func(key string) {
		switch key {
		case "currentpos":
			s.From, line.positions = readVector(r), line.positions|1
		case "targetpos":
			s.Target, line.positions = readVector(r), line.positions|2
		case "cellid":
			s.Landblock = uint16(r.Int() >> 16)
		case "sphereradius":
			s.Radius = readSize(r)
		case "sphereheight":
			s.Height = readSize(r)
		case "stepupheight":
			s.StepUp = readSize(r)
		case "stepdownheight":
			s.StepDown = readSize(r)
		case "isonground":
			s.WasOnGround = r.Bool()
		case "moverflags":
			s.EdgeSlide = r.Int()&edgeSlideBit != 0
		case "movingentityid":
			line.entity = r.Int()
		default:
			r.Skip()
		}
	})
}

func (b *captureBuilder) readResult(r *loosejson.Reader, line *captureLine) {
	s, collided := &line.sweep, false
	b.members(r, func(key string) {
		switch key {
		case "position":
			s.To, line.positions = readVector(r), line.positions|4
		case "isonground":
			s.OnGround = r.Bool()
		case "collisionnormalvalid":
			collided = r.Bool()
		case "collisionnormal":
			s.CollisionNormal = readVector(r)
		default:
			r.Skip()
		}
	})
	if !collided {
		s.CollisionNormal = mgl32.Vec3{}
	}
}

func (b *captureBuilder) readBody(r *loosejson.Reader) (body BodyState, stoodOn []mgl32.Vec3) {
	body.Recorded = true
	inContact := false
	b.members(r, func(key string) {
		switch key {
		case "velocity":
			body.Velocity = readVector(r)
		case "slidingnormal":
			body.SlidingNormal = readVector(r)
		case "contactplanevalid":
			inContact = r.Bool()
		case "contactplane":
			b.members(r, func(key string) {
				switch key {
				case "normal":
					body.Contact.Normal = readVector(r)
				case "d":
					body.Contact.D = readSize(r)
				default:
					r.Skip()
				}
			})
		case "walkablevertices":
			r.Array(256, func(int) { stoodOn = append(stoodOn, readVector(r)) })
		case "elasticity":
			body.Elasticity = r.Float()
		case "friction":
			body.Friction = r.Float()
		case "state":
			body.State = uint32(r.Int())
		case "transientstate":
			body.Transient = uint32(r.Int())
		default:
			r.Skip()
		}
	})
	if !inContact {
		body.Contact = physics.Plane{}
	}
	return body, stoodOn
}

func (b *captureBuilder) add(line *captureLine) error {
	if line.positions != 7 {
		return errors.New("a capture's record needs input.currentPos, input.targetPos and result.position")
	}
	if b.tracks == nil || line.number < b.number || line.number == 0 {
		b.run, b.tracks, b.polygons = b.run+1, map[int]*Track{}, map[polygonKey]int32{}
	}
	b.number = line.number
	track := b.tracks[line.entity]
	if track == nil {
		track = &Track{Run: b.run, Entity: line.entity}
		b.tracks[line.entity], b.capture.Tracks = track, append(b.capture.Tracks, track)
	}
	line.sweep.Before.Polygon, line.sweep.After.Polygon = b.polygon(track, line.stoodOn[0]), b.polygon(track, line.stoodOn[1])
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
