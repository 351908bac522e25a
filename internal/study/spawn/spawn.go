// Package spawn makes a fixture of a location: a body that is put there as the game would put it, and runs the way it faces.
package spawn

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/physics"
	"slopelab/trace"
)

const (
	speed   = 4 // m/s
	seconds = 3
)

// Worlds opens the world around a cell, and says which files it is from.
type Worlds func(physics.CellID) (*physics.World, fixture.Files, error)

// Fixture has its World and Files set. The notices say what was guessed or corrected.
func Fixture(l location.Location, worlds Worlds) (f *fixture.Fixture, notices []string, err error) {
	if notice := l.AboutOthers(); notice != "" {
		notices = append(notices, notice)
	}
	s, err := find(l, worlds)
	if err != nil {
		return nil, nil, err
	}
	f = fixture.New()
	f.Name = location.Name(s.cell, s.position)
	f.Ticks = seconds * int(f.TickRate)
	f.Place = s.cell
	f.World = s.world
	f.Files = &s.files
	f.Body.Position = s.position
	f.Inputs = []fixture.Input{{Tick: 1, Move: new(l.Facing.Mul(speed))}}

	moved, err := Put(f)
	if err != nil {
		return nil, nil, err
	}
	if changesRoom := f.Place != s.cell && (f.Place.IsRoom() || s.cell.IsRoom()); changesRoom && moved == "" {
		s.cell = f.Place
		f.Name = location.Name(s.cell, s.position)
	}
	switch {
	case l.Coarse:
		ground := "on the terrain"
		if s.cell.IsRoom() {
			ground = "in the room that is there,"
		}
		notices = append(notices, "map coordinates are coarse (0.1 is 24 m) and have no height, so the body starts "+ground+" at "+f.Name)
	case s.cell != l.Cell && location.CheckCell(l.Cell) == nil:
		notices = append(notices, fmt.Sprintf("cell %s does not hold that position, so the location is corrected to %s", l.Cell, f.Name))
	}
	if moved != "" {
		notices = append(notices, moved)
	}
	return f, notices, f.Validate()
}

// KeyTick is where to open a run at a place: the first tick at which something is in the body's
// way, or else tick 1.
func KeyTick(frames []trace.Frame) int {
	if met := slices.IndexFunc(frames, meetsObstacle); met >= 0 {
		return met
	}
	return min(1, len(frames)-1)
}

// meetsObstacle does not count the floor that a body lands on.
func meetsObstacle(f trace.Frame) bool {
	collides := f.CollisionNormal != mgl32.Vec3{} && f.CollisionNormal[2] < physics.FloorLimit
	return collides || f.Stuck || f.Counts.StepUp > 0
}
