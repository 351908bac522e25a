package recording

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/shape"
	"slopelab/physics"
)

const rebuildReach = 30 // m: polygons farther from the record are left out

// Rebuild turns a record into a fixture whose tick repeats its request, in a world made of what
// the capture knows. Its note says what stands in for the rest.
func (p *Playback) Rebuild(index int) (*fixture.Fixture, error) {
	r := newRebuild(p.Records[index])
	r.Note = "Rebuilt from a recording in a stand-in world; the real place needs the game's files. Missing: walls, ceilings and every other polygon that was not stood on; the real terrain; the tick's length."
	if !r.makeRoom() {
		r.moveOverTerrain()
	}
	// A landblock makes positions into locations of the game, which must then be true.
	if cell := r.Sweep.FromCell; r.room != nil || !cell.IsRoom() && r.shift == (mgl32.Vec3{}) {
		r.Terrain.Landblock = cell.Landblock()
	}
	r.body()
	r.request()
	r.standIn(p.Faces)
	r.furnishRoom()
	return r.finish()
}

// moveOverTerrain moves the record onto the terrain's area by whole cells, if it needs that.
func (r *rebuild) moveOverTerrain() {
	const (
		levelReach  = shape.Centre - 4 // m from the centre, which leaves room to move
		heightReach = 900
	)
	from := r.Sweep.From
	r.shift = mgl32.Vec3{
		shiftTowards(shape.Centre, from.X(), levelReach),
		shiftTowards(shape.Centre, from.Y(), levelReach),
		shiftTowards(0, from.Z(), heightReach),
	}
	if r.shift != (mgl32.Vec3{}) {
		r.say("Everything is moved by %s to lie over the terrain.", text.Vector(r.shift, 0))
	}
}

func shiftTowards(centre, x, reach float32) float32 {
	if mgl32.Abs(x-centre) <= reach {
		return 0
	}
	return physics.CellSize * float32(math.Round(float64(centre-x)/physics.CellSize))
}

// standIn gives the body something to rest on wherever the record has it in contact.
func (r *rebuild) standIn(faces []physics.Face) {
	r.polygons(faces)
	for _, f := range []groundContact{r.Sweep.start(), r.Sweep.end()} {
		r.support(f.movedBy(r.shift))
	}
	if r.Terrain.Heights == nil {
		r.terrainOutOfTheWay()
	}
}

func (r *rebuild) polygons(faces []physics.Face) {
	invalid := 0
	for _, face := range faces {
		if !isNear(r.Sweep.From, face.Corners) {
			continue
		}
		corners := make([]mgl32.Vec3, len(face.Corners))
		for i, corner := range face.Corners {
			corners[i] = corner.Add(r.shift)
		}
		if face.Plane.Normal[2] < 0 { // it was stood on, so it faces up
			slices.Reverse(corners)
		}
		if !r.addPolygon(corners) {
			invalid++
		}
	}
	r.say("The capture has %s stood on within %d m.", text.Count(len(r.Polygons), "polygon"), rebuildReach)
	if invalid > 0 {
		r.say("%d more were outside a fixture's limits.", invalid)
	}
}

func (r *rebuild) addPolygon(corners []mgl32.Vec3) (isValid bool) {
	trial := fixture.New()
	trial.Ticks = 1
	trial.Polygons = [][]mgl32.Vec3{r.inRoom(corners)}
	if trial.Validate() != nil {
		return false
	}
	r.Polygons = append(r.Polygons, corners)
	return true
}

// isNear reports whether the ball around the corners' box is within reach of a point.
func isNear(point mgl32.Vec3, corners []mgl32.Vec3) bool {
	low := corners[0]
	high := corners[0]
	for _, corner := range corners {
		for axis, x := range corner {
			low[axis] = min(low[axis], x)
			high[axis] = max(high[axis], x)
		}
	}
	centre := low.Add(high).Mul(0.5)
	radius := high.Sub(low).Len() / 2
	return point.Sub(centre).Len() <= rebuildReach+radius
}

func (r *rebuild) support(f groundContact) {
	hasTerrain := r.Terrain.Heights != nil
	mayLayTerrain := !hasTerrain && r.room == nil
	if r.room != nil && !f.plane.Exists() && f.inContact && !slices.ContainsFunc(r.Polygons, f.isOn) {
		f.plane = f.levelPlane()
	}
	switch {
	case !f.inContact || hasTerrain && f.restsOnTerrain(r.terrain):
	case mayLayTerrain && f.isOnSlopingTerrain():
		// The client lists the terrain's triangles as polygons, but the foot would be sunk in those.
		r.Polygons = slices.DeleteFunc(r.Polygons, f.isInPlane)
		r.terrainOn(f.plane)
		r.say("The terrain is the contact plane, extended, in place of any polygon in that plane.")
	case slices.ContainsFunc(r.Polygons, f.isOn):
	case mayLayTerrain && f.restsOnTerrain(f.plane):
		r.terrainOn(f.plane)
		r.say("No polygon is under the body, so the terrain is the contact plane, extended.")
	case f.plane.Exists():
		if r.addPolygon(f.square(r.Sweep.Target.Sub(r.Sweep.From).Len() + f.body.Foot.Radius)) {
			r.say("No polygon is under the body, so a square stands in for the contact plane.")
		}
	case mayLayTerrain:
		r.terrainOn(f.levelPlane())
		r.say("The terrain is a level stand-in at z = %s.", text.Short(-r.terrain.D, 2))
	}
}

func (r *rebuild) terrainOn(plane physics.Plane) {
	r.terrain = plane
	r.Terrain.Heights = shape.Level(0)
	for i, column := range r.Terrain.Heights {
		for j := range column {
			column[j] = mgl32.Clamp(plane.HeightAt(float32(i*physics.CellSize), float32(j*physics.CellSize)), -1000, 1000)
		}
	}
}

func (r *rebuild) terrainOutOfTheWay() {
	const clearance = 5 // m
	height := min(r.Body.Position.Z(), r.Sweep.Target.Add(r.shift).Z())
	for _, corners := range r.Polygons {
		for _, corner := range corners {
			height = min(height, corner.Z())
		}
	}
	height = max(float32(math.Floor(float64(height)))-clearance, -1000)
	r.Terrain.Heights = shape.Level(height)
	r.say("The terrain is a level stand-in at z = %s.", text.Short(height, 2))
}
