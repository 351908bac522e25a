package spawn

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// overlapKinds are the steps in which a grounded body touches something other than its floor.
var overlapKinds = []event.Kind{
	event.PolygonFootHit, event.PolygonHeadHit, event.PolygonFootNear, event.PolygonHeadNear, event.PolygonObstructs, event.MeshSolid,
	event.RoundFootHit, event.RoundHeadHit, event.RoundTooTall, event.RoundCentred, event.RoundObstructs,
}

// aboutOverlap says so if the body starts in something solid.
func aboutOverlap(world *physics.World, body physics.Body, start physics.State) (notice string) {
	subject, found := overlapped(world, body, start)
	if !found {
		return ""
	}
	what := "object " + worlddef.ModelName(subject.ID)
	switch subject.Kind {
	case event.RoomMesh:
		what = "a wall or ceiling of room " + physics.CellID(subject.ID).String()
	case event.BuildingMesh:
		what = "building " + worlddef.ModelName(subject.ID)
	}
	return "the body starts partly inside " + what + ", so it may stick only because of where it starts"
}

// overlapped lets the rules decide, by moving a slightly thinner body a millimetre. A body that was
// stopped by a wall only touches it, and the thinner one is clear of that.
func overlapped(world *physics.World, body physics.Body, start physics.State) (_ event.Subject, found bool) {
	const slack = 0.02 // m
	body.Foot.Radius -= slack
	body.Head.Radius -= slack
	body.StepDown = 4 * slack // back to its floor, where the rules check that it fits
	body.EdgeSlide = false

	// The true plane would raise the body on a slope.
	farBelow := physics.Plane{Normal: mgl32.Vec3{0, 0, 1}, D: 1 - start.Position[2]}
	state := physics.State{Position: start.Position, Cell: start.Cell, Contact: farBelow, Walkable: true}
	var log event.Log
	physics.NewMover(world, body, physics.Retail).Record(&state, physics.Input{Move: mgl32.Vec2{1, 0}, Dt: 0.001}, &log)

	i := slices.IndexFunc(log.Events, func(e event.Event) bool { return slices.Contains(overlapKinds, e.Kind) })
	if i < 0 {
		return event.Subject{}, false
	}
	return log.Events[i].Subject, true
}
