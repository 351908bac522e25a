package spawn

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// Put moves a fixture's start to where the game would put a body that is teleported there. The
// notice says how far that is, if it is far enough to see. The error is the game's refusal.
func Put(f *fixture.Fixture) (notice string, err error) {
	world, err := f.NewWorld()
	if err != nil {
		return "", err
	}
	mover := f.NewMover(world, f.ActiveQuirks())
	asked := f.Start(mover)
	arrival := mover.Teleport(asked.Cell, asked.Position)
	if arrival.Refusal != physics.NotRefused {
		return "", refusal(arrival, mover, asked)
	}
	startAs(f, mover, asked.Position, arrival.State)
	return aboutMove(asked.Position, arrival), nil
}

// startAs writes the start as plainly as it can: with the numbers that were asked for, and as grounded.
func startAs(f *fixture.Fixture, mover *physics.Mover, asked mgl32.Vec3, arrived physics.State) {
	const rounding = 0.001 // m
	isSame := func(a, b mgl32.Vec3) bool { return a.Sub(b).Len() < rounding }
	f.Body = fixture.Body{
		Body: f.Body.Body, Velocity: f.Body.Velocity, Uncapped: f.Body.Uncapped,
		Position: arrived.Position, Grounded: arrived.Contact.Exists(),
	}
	if isSame(asked, arrived.Position) {
		f.Body.Position = asked
	}
	f.StartInCell(arrived.Cell)
	if start := f.Start(mover); !isSame(start.Position, arrived.Position) || !isSame(start.Contact.Normal, arrived.Contact.Normal) {
		f.Body.Grounded = false
		f.Body.Position = arrived.Position
		f.Body.ContactPlane = &arrived.Contact
		f.Body.Soft = arrived.Soft
	}
}

func aboutMove(asked mgl32.Vec3, arrival physics.Arrival) (notice string) {
	const noticeable = 0.01 // m
	move := arrival.State.Position.Sub(asked)
	var ways []string
	if aside := move.Vec2().Len(); aside > noticeable {
		ways = append(ways, text.Length(aside)+" to the "+compassPoint(move.Vec2()))
	}
	switch {
	case move[2] > noticeable:
		ways = append(ways, text.Length(move[2])+" higher")
	case move[2] < -noticeable:
		ways = append(ways, text.Length(-move[2])+" lower")
	}
	isInAir := !arrival.State.Contact.Exists()
	switch {
	case len(ways) == 0 && isInAir:
		return "the game finds no ground within a step down of that position, so the body starts in the air"
	case len(ways) == 0:
		return ""
	}
	why := "on the ground"
	switch {
	case arrival.Tries > 1:
		why = "where nothing is in its way"
	case arrival.Pushed && move.Vec2().Len() > noticeable:
		why = "out of a wall"
	}
	notice = "the game puts the body " + text.List(ways) + ", " + why
	if isInAir {
		notice += ", and in the air"
	}
	return notice
}

func compassPoint(way mgl32.Vec2) string {
	points := []string{"west", "south-west", "south", "south-east", "east", "north-east", "north", "north-west", "west"}
	eighths := math.Atan2(float64(way[1]), float64(way[0])) / (math.Pi / 4)
	return points[4+int(math.Round(eighths))]
}

func refusal(arrival physics.Arrival, mover *physics.Mover, asked physics.State) error {
	var why string
	switch arrival.Refusal {
	case physics.InSea:
		why = "it is in the open sea"
	case physics.InSolid:
		why = "it is too deep in a building or a wall to be pushed out"
	case physics.NoRoom:
		why = fmt.Sprintf("something is in the way there, and at all %d places around it that the game tries", arrival.Tries-1)
	default:
		why = "the world has no terrain there"
		if asked.Cell.IsRoom() {
			why = fmt.Sprintf("neither room %s nor a room that it can see holds it", asked.Cell)
		}
	}
	if room := mover.CellAt(asked.Position, asked.Cell); room.IsRoom() && room != asked.Cell {
		why += fmt.Sprintf("; room %s does hold it, so perhaps that is the cell that was meant", room)
	}
	return fmt.Errorf("the game would refuse to put a body at %s: %s", location.Bracketed(asked.Position), why)
}
