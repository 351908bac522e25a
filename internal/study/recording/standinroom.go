package recording

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// makeRoom gives a record from indoors a room, if a fixture can have one there. A room needs no
// terrain under it, so a dungeon keeps its coordinates, and dumps of its rooms fit.
func (r *rebuild) makeRoom() bool {
	const reach = 2 * rebuildReach
	if !r.Sweep.FromCell.IsRoom() {
		return false
	}
	room := worlddef.Room{Number: uint16(r.Sweep.FromCell)}
	for axis, x := range r.Sweep.From {
		room.Position[axis] = float32(int(x))
		var inward mgl32.Vec3
		inward[axis] = 1
		room.Hull = append(room.Hull, physics.Plane{Normal: inward, D: reach}, physics.Plane{Normal: mgl32.Vec3{}.Sub(inward), D: reach})
	}
	trial := fixture.New()
	trial.Ticks = 1
	trial.Plan = planOf(room)
	if trial.Validate() != nil {
		return false
	}
	r.room = &room
	r.say("In place of the real rooms, one room stands in that reaches %d m each way.", reach)
	return true
}

// furnishRoom moves the polygons into the room, if there is one.
func (r *rebuild) furnishRoom() {
	if r.room == nil {
		return
	}
	if len(r.Polygons) > 0 {
		r.room.Mesh = &worlddef.Mesh{}
	}
	for _, corners := range r.Polygons {
		r.room.Mesh.Polygons = append(r.room.Mesh.Polygons, r.inRoom(corners))
	}
	r.Polygons = nil
	r.Plan = planOf(*r.room)
	r.Body.Cell = r.Sweep.FromCell
}

// inRoom counts corners from the room's position, if there is a room.
func (r *rebuild) inRoom(corners []mgl32.Vec3) (inner []mgl32.Vec3) {
	if r.room == nil {
		return corners
	}
	for _, corner := range corners {
		inner = append(inner, corner.Sub(r.room.Position))
	}
	return inner
}

func planOf(room worlddef.Room) *worlddef.Plan {
	return &worlddef.Plan{Things: worlddef.Things{Rooms: []worlddef.Room{room}}}
}
