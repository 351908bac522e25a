package survey

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// Thing is something that is drawn solid: an object, a building, a room, or the loose polygons.
type Thing struct {
	*physics.Placement                // nil for a room or loose polygons
	Room               physics.CellID // 0 unless it is a room's own mesh

	dungeon int
}

// solid is one polygon, cylinder or ball of a thing.
type solid struct {
	thing     *Thing
	face      physics.Face
	cylinder  physics.Cylinder
	ball      physics.Ball
	low, high mgl32.Vec3
}

// solids is the world as it is drawn. It knows nothing of which cells list what, and so it can tell
// when the engine lets a body through.
type solids struct {
	world       *physics.World
	spheres     []physics.Sphere
	leastRadius float32
	near        float32 // from a sphere's centre
	low, high   [2]int32
	buckets     map[[2]int32][]*solid
	entries     int
	dungeons    map[uint16]int
}

const (
	bucketSize  = 2 // m
	mostEntries = 20_000_000
)

func bucketOf(p mgl32.Vec3) [2]int32 {
	return [2]int32{floor(p[0] / bucketSize), floor(p[1] / bucketSize)}
}

func solidsIn(world *physics.World, area Area, body physics.Body) (*solids, error) {
	const clearance = 0.6 // m between a body and a thing, within which the search is fine
	s := &solids{
		world: world, spheres: []physics.Sphere{body.Foot}, buckets: map[[2]int32][]*solid{}, dungeons: map[uint16]int{},
		leastRadius: min(body.Foot.Radius, cmp.Or(body.Head.Radius, body.Foot.Radius)),
		near:        max(body.Foot.Radius, body.Head.Radius) + clearance,
	}
	if body.Head.Radius != 0 {
		s.spheres = append(s.spheres, body.Head)
	}
	// A dungeon may lie far outside its landblock.
	const farthestRoom = 8 * location.BlockSize
	reach := cmp.Or(area.Radius, farthestRoom)
	s.low = bucketOf(area.Centre.Sub(mgl32.Vec3{reach, reach, 0}))
	s.high = bucketOf(area.Centre.Add(mgl32.Vec3{reach, reach, 0}))

	s.addMesh(&Thing{}, 0)
	blocks, _ := world.Landblocks()
	for i := range blocks {
		if hasDungeon(&blocks[i]) {
			s.dungeons[blocks[i].ID] = i + 1
		}
		for _, room := range blocks[i].Rooms {
			cell := location.CellIn(blocks[i].ID, room.Number)
			if mesh, found := world.RoomMesh(cell); found {
				s.addMesh(&Thing{Room: cell, dungeon: s.dungeonOf(cell)}, mesh)
			}
		}
	}
	for placement := range world.Placements() {
		if isHidden := len(placement.Cells) == 0; !isHidden {
			s.addPlacement(&Thing{Placement: &placement, dungeon: s.dungeonOf(placement.Home)})
		}
	}
	if s.entries > mostEntries {
		return nil, errors.New("there are too many large polygons here to survey; try a smaller radius")
	}
	return s, nil
}

// dungeonOf is 0 above ground. A dungeon may share its coordinates with anything, and is never seen from there.
func (s *solids) dungeonOf(cell physics.CellID) int {
	if !cell.IsRoom() {
		return 0
	}
	return s.dungeons[cell.Landblock()]
}

func (s *solids) addPlacement(thing *Thing) {
	for _, mesh := range thing.Meshes {
		s.addMesh(thing, mesh)
	}
	for _, c := range thing.Cylinders {
		s.add(&solid{
			thing: thing, cylinder: c,
			low: c.Base.Sub(mgl32.Vec3{c.Radius, c.Radius, 0}), high: c.Base.Add(mgl32.Vec3{c.Radius, c.Radius, c.Height}),
		})
	}
	for _, b := range thing.Balls {
		half := mgl32.Vec3{b.Radius, b.Radius, b.Radius}
		s.add(&solid{thing: thing, ball: b, low: b.Centre.Sub(half), high: b.Centre.Add(half)})
	}
}

func (s *solids) addMesh(thing *Thing, mesh int) {
	for _, face := range s.world.MeshFaces(mesh) {
		if geometry.TwiceArea(face.Corners).LenSqr() > 0 {
			low, high := geometry.BoxAround(face.Corners)
			s.add(&solid{thing: thing, face: face, low: low, high: high})
		}
	}
}

// add lists a solid wherever a body is near it.
func (s *solids) add(each *solid) {
	margin := mgl32.Vec3{s.near, s.near, s.near}
	each.low, each.high = each.low.Sub(margin), each.high.Add(margin)
	low, high := bucketOf(each.low), bucketOf(each.high)
	for x := max(low[0], s.low[0]); x <= min(high[0], s.high[0]) && s.entries <= mostEntries; x++ {
		for y := max(low[1], s.low[1]); y <= min(high[1], s.high[1]); y++ {
			s.buckets[[2]int32{x, y}] = append(s.buckets[[2]int32{x, y}], each)
			s.entries++
		}
	}
}

func (s *solid) mayBeNear(p mgl32.Vec3) bool {
	return p[2] >= s.low[2] && p[2] <= s.high[2] && p[0] >= s.low[0] && p[0] <= s.high[0] && p[1] >= s.low[1] && p[1] <= s.high[1]
}

// isNear is true near anything but the inside of a floor or of walkable terrain.
func (s *solids) isNear(p place) bool {
	dungeon := s.dungeonOf(p.cell)
	for _, each := range s.buckets[bucketOf(p.position)] {
		for _, sphere := range s.spheres {
			centre := p.position.Add(mgl32.Vec3{0, 0, sphere.Z})
			if each.thing.dungeon == dungeon && each.mayBeNear(centre) && each.gapTo(centre) < s.near {
				return true
			}
		}
	}
	if p.cell.IsRoom() {
		return false
	}
	for _, way := range [...]mgl32.Vec2{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		beside := p.position.Vec2().Add(way.Mul(s.near))
		if terrain := s.world.TerrainAt(beside[0], beside[1]); terrain.Exists() && !terrain.Walkable() {
			return true
		}
	}
	return false
}

// gapTo is to a floor's edges only. It is negative inside a cylinder or a ball.
func (s *solid) gapTo(p mgl32.Vec3) float32 {
	switch corners := s.face.Corners; {
	case s.ball.Radius > 0:
		return p.Sub(s.ball.Centre).Len() - s.ball.Radius
	case corners == nil:
		q := p.Sub(s.cylinder.Base)
		return max(q.Vec2().Len()-s.cylinder.Radius, q[2]-s.cylinder.Height, -q[2])
	case s.face.Plane.Walkable():
		gap := geometry.ToSegment(p, corners[len(corners)-1], corners[0])
		for i := range corners[1:] {
			gap = min(gap, geometry.ToSegment(p, corners[i], corners[i+1]))
		}
		return gap
	}
	gap, _ := geometry.ToPolygon(p, s.face.Corners, s.face.Plane.Normal)
	return gap
}

// entered is a thing that the centre of one of the body's spheres has gone into in a tick, or nil.
func (s *solids) entered(from, to place) *Thing {
	// A solid is listed as far as s.near from itself, so a long tick is taken in pieces.
	whole := to.position.Sub(from.position)
	pieces := 1 + int(whole.Len()/s.near)
	piece := whole.Mul(1 / float32(pieces))
	for start := from.position; pieces > 0; pieces-- {
		end := to.position.Sub(piece.Mul(float32(pieces - 1)))
		for _, each := range s.buckets[bucketOf(end)] {
			for _, sphere := range s.spheres {
				a, b := start, end
				a[2] += sphere.Z
				b[2] += sphere.Z
				if each.mayBeNear(b) && each.isEntered(a, b, s.leastRadius) && s.isSeen(each.thing, from.cell, to.cell) {
					return each.thing
				}
			}
		}
		start = end
	}
	return nil
}

// isEntered counts a cylinder or a ball a little before the centre is in it, as it may be very thin.
func (s *solid) isEntered(a, b mgl32.Vec3, radius float32) bool {
	if s.face.Corners == nil {
		return s.gapTo(b) < radius/4 && s.gapTo(a) >= radius/4
	}
	before, after := s.face.Plane.Distance(a), s.face.Plane.Distance(b)
	if (before > 0) == (after > 0) {
		return false
	}
	_, isInside := geometry.ToPolygon(a.Add(b.Sub(a).Mul(before/(before-after))), s.face.Corners, s.face.Plane.Normal)
	return isInside
}

// isSeen is false of what the game does not draw around a body: rooms may overlap, and a building
// is only a shell for those outside.
func (s *solids) isSeen(thing *Thing, from, to physics.CellID) bool {
	switch {
	case thing.Room != 0:
		return thing.Room == from || thing.Room == to
	case thing.Placement != nil && thing.Building:
		return !from.IsRoom() && !to.IsRoom()
	}
	return thing.Placement == nil || thing.dungeon == s.dungeonOf(to)
}

func bySize(a, b physics.Face) int {
	return cmp.Compare(geometry.TwiceArea(a.Corners).LenSqr(), geometry.TwiceArea(b.Corners).LenSqr())
}

// String is how explanations name it.
func (t *Thing) String() string {
	switch {
	case t.Room != 0:
		return "a wall or floor of room " + t.Room.String()
	case t.Placement == nil:
		return "a polygon"
	}
	kind := "object"
	if t.Building {
		kind = "building"
	}
	if t.Name != "" {
		return kind + " “" + t.Name + "”"
	}
	return fmt.Sprintf("%s 0x%08X", kind, t.Model.ID)
}
