package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
	"slopelab/physics"
)

// framing is how much of the surroundings a picture takes in.
type framing struct {
	margin float32    // the least around the body, in metres for a human
	above  float32    // more room for what stands around, in margins
	block  mgl32.Vec2 // how far a close view reaches beyond its subject, in margins: along the profile and across it
}

var (
	ofASlope     = framing{margin: 1.5, block: mgl32.Vec2{1.75, 1.15}}
	ofACrease    = framing{margin: 1.5, block: mgl32.Vec2{1.35, 1.6}}            // the action runs across the profile
	amongObjects = framing{margin: 2.4, above: 0.6, block: mgl32.Vec2{1.7, 1.7}} // a tree needs more room than a slope does
	amongRooms   = framing{margin: 3.2, above: 0.6, block: mgl32.Vec2{2.8, 2.8}} // a room is only understood whole
)

// viewpointFor stays close and low where the ground's profile is all there is to see. Among cells
// things stand about, so it steps back and raises the camera.
func (w *world) viewpointFor(r *run.Run) (angles, framing) {
	const leastElevation = 26 // degrees
	const nearby = 3          // m
	a := chooseAngles(r)
	if !w.hasCells {
		if a.fromAbove {
			return a, ofACrease
		}
		return a, ofASlope
	}
	a.elevation = max(a.elevation, leastElevation)
	a.reachesDown = false // the margin leaves room for that
	rooms := meeting(w.rooms, pathBox(r).grown(nearby))
	if len(rooms) == 0 {
		return w.pastObjects(a, r), amongObjects
	}
	start := r.Frames[0].Position
	nearest := slices.MinFunc(rooms, func(x, y *thing) int { return cmp.Compare(x.bounds.gap(start), y.bounds.gap(start)) })
	return overWalls(a, nearest.room), amongRooms
}

// leastMargin is in metres.
func (s *Stage) leastMargin() float32 { return s.framing.margin * s.unit }

// overWalls looks down into rooms, and across a corner.
func overWalls(a angles, r *room) angles {
	const elevation, offSquare = 42, 30 // degrees
	walls := bearing(physics.Frame{Rotation: r.frame.Rotation}.Outer(mgl32.Vec3{1, 0, 0}))
	alongAWall := func(degrees float32) float32 { return walls + 90*float32(math.Round(float64(degrees-walls)/90)) }

	a.right, _ = Focus{Azimuth: alongAWall(bearing(a.right)) - 90}.Axes()
	square := alongAWall(a.azimuth)
	a.azimuth = square + float32(math.Copysign(offSquare, float64(a.azimuth-square)))
	a.elevation = elevation
	return a
}

// pastObjects turns as little as it must to see the body where it last collides.
func (w *world) pastObjects(a angles, r *run.Run) angles {
	at := r.Frames[0].Position
	for i := range r.Frames {
		if r.Frames[i].CollisionNormal != (mgl32.Vec3{}) {
			at = r.Frames[i].Position
		}
	}
	centre := raised(at, r.Body.Foot.Z)
	faces := w.facesAround(centre)
	for _, turn := range []float32{0, -25, 25, -50, 50, -75, 75} {
		right, up := Focus{Azimuth: a.azimuth + turn, Elevation: a.elevation}.Axes()
		isHidden := false
		for _, aside := range []float32{-0.7, 0, 0.7} {
			sight := Ray{centre.Add(right.Mul(aside * r.Body.Foot.Radius)), right.Cross(up)}
			isHidden = isHidden || slices.ContainsFunc(faces, sight.meets)
		}
		if !isHidden {
			a.azimuth += turn
			break
		}
	}
	return a
}

func (w *world) facesAround(point mgl32.Vec3) (faces []physics.Face) {
	const reach, sides = 4, 12 // m, and of a round
	for _, t := range meeting(w.solids, box{point, point}.grown(reach)) {
		faces = append(faces, t.shape().faces...)
		for _, r := range t.rounds {
			faces = append(faces, r.faces(sides)...)
		}
	}
	return faces
}
