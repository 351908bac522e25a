package physics

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
)

// The rules of cells that no island case reaches.

var east = mgl32.Vec2{4, 0}

// sealedRoom has no portal, and no wall to keep a body in.
func sealedRoom(t *testing.T) *World {
	return placeOf(t, Landblock{ID: homeBlock, Rooms: []Room{boxRoom(0x100, mgl32.Vec3{8, 8, -1}, mgl32.Vec3{12, 12, 3})}})
}

func TestABodyThatNoCellHoldsFallsOutOfTheWorld(t *testing.T) {
	mover := NewMover(sealedRoom(t), Human(), Retail)
	state := mover.Grounded(mgl32.Vec3{11, 10, 0.005}, mgl32.Vec3{})
	report := runFor(30, mover, &state, east)
	if !report.LeftTerrain || !report.FellOut || state.Cell != 0x10100100 || !isNear(state.Position[0], 11+7*4*tickTime) {
		t.Errorf("%+v, %+v", report, state)
	}
}

func TestAProbeWithNoHolder(t *testing.T) {
	s := probingIn(sealedRoom(t), vec{11.9, 10, 1}, vec{x: 0.25})
	s.steppingDown = true
	if result := s.testListedCells(); result != collided || s.probe.cell != noCell {
		t.Errorf("stepping down: %v in cell %d", result, s.probe.cell)
	}
	s = probingIn(sealedRoom(t), vec{11.9, 10, 1}, vec{x: 0.25})
	s.grounded = true
	if result := s.insert(3); result != ok || s.probe.cell != noCell || s.report.Counts.StepDown != 0 {
		t.Errorf("walking: %v in cell %d, %+v", result, s.probe.cell, s.report.Counts)
	}
	s.probe.at.z = -0.3 // in the floor
	if result := s.insert(3); result != ok || s.probe.at.z != -0.3 {
		t.Errorf("with no cell: %v at %v", result, s.probe.at)
	}
}

func TestAStepUpRebuildsTheListThatIsBeingTested(t *testing.T) {
	const hall, withStump, loft = 0x100, 0x101, 0x102
	rooms := []Room{
		boxRoom(hall, mgl32.Vec3{8, 8, -1}, mgl32.Vec3{10, 12, 2.1}, withStump, loft),
		boxRoom(withStump, mgl32.Vec3{10, 8, -1}, mgl32.Vec3{14, 12, 2.1}, hall, loft),
		boxRoom(loft, mgl32.Vec3{8, 8, 2.1}, mgl32.Vec3{14, 12, 5}), // the head meets it only from the stump
	}
	rooms[1].Furniture = []Object{{Model: &Model{Cylinders: []Cylinder{{Radius: 0.9, Height: 0.5}}}, Frame: at(11, 10, 0)}}
	mover := NewMover(placeOf(t, Landblock{ID: homeBlock, Rooms: rooms}), Human(), Retail)
	state := mover.Grounded(mgl32.Vec3{9.55, 10, 0.005}, mgl32.Vec3{})
	var log event.Log
	mover.Record(&state, Input{Move: east, Dt: tickTime}, &log)

	var listed, tested []uint16
	attempt := slices.IndexFunc(log.Events, func(e event.Event) bool { return e.Kind == event.Attempt })
	for _, i := range log.Children(attempt) {
		switch e := log.Events[i]; e.Kind {
		case event.CellList:
			for _, id := range log.Listed[e.List.First:e.List.End] {
				listed = append(listed, uint16(id))
			}
		case event.ListedCell:
			tested = append(tested, uint16(e.Cell.ID))
		}
	}
	if !slices.Equal(listed, []uint16{hall, withStump}) || !slices.Equal(tested, []uint16{withStump, loft}) || !isNear(state.Position[2], 0.505) {
		t.Errorf("listed %x, tested %x, ended at %v", listed, tested, state.Position)
	}
}

func TestTheCellThatIsSkippedIsTheOneThatTheProbeBeganIn(t *testing.T) {
	const hall, withStump, loft = 0x100, 0x101, 0x102
	rooms := []Room{
		boxRoom(hall, mgl32.Vec3{8, 8, -1}, mgl32.Vec3{10, 12, 0.9}, withStump),
		boxRoom(withStump, mgl32.Vec3{10, 8, -1}, mgl32.Vec3{14, 12, 0.9}, hall, loft),
		boxRoom(loft, mgl32.Vec3{8, 8, 0.9}, mgl32.Vec3{14, 12, 5}, withStump, hall), // it holds a foot on the stump
	}
	rooms[1].Furniture = []Object{{Model: &Model{Cylinders: []Cylinder{{Radius: 0.9, Height: 0.5}}}, Frame: at(11, 10, 0)}}
	s := probingIn(placeOf(t, Landblock{ID: homeBlock, Rooms: rooms}), vec{9.55, 10, 0.005}, vec{x: 0.13})
	s.grounded, s.walking = true, true
	s.log = new(event.Log)
	s.testListedCells()

	var tested []uint16
	for _, i := range s.log.Children(-1) {
		if e := s.log.Events[i]; e.Kind == event.ListedCell {
			tested = append(tested, uint16(e.Cell.ID))
		}
	}
	if last := s.world.cells[s.list[2]].id; uint16(last) != hall || !slices.Equal(tested, []uint16{withStump}) {
		t.Errorf("the new list ends in %v, and %x were tested", last, tested)
	}
}

func TestACylinderInARoomIsListedOnlyInRoomsThatItSees(t *testing.T) {
	for _, c := range []struct {
		sees []uint16
		want []CellID
	}{
		{nil, []CellID{0x10100100}},
		{[]uint16{0x101}, []CellID{0x10100100, 0x10100101}},
	} {
		home := boxRoom(0x100, mgl32.Vec3{8, 8, -1}, mgl32.Vec3{10, 12, 3}, 0x101, Outside)
		home.Sees = c.sees
		home.Furniture = []Object{{Model: &Model{Cylinders: []Cylinder{{Radius: 1, Height: 1}}}, Frame: at(9.5, 10, 0)}}
		beyond := boxRoom(0x101, mgl32.Vec3{10, 8, -1}, mgl32.Vec3{14, 12, 3})
		placed := slices.Collect(placeOf(t, Landblock{ID: homeBlock, Rooms: []Room{home, beyond}}).Placements())
		if !slices.Equal(placed[0].Cells, c.want) {
			t.Errorf("seeing %x: %v", c.sees, placed[0].Cells)
		}
	}
}

func TestAMissingLandblockEndsTheRunOnlyOutdoors(t *testing.T) {
	const middleBlock, farBlock = eastBlock, 0x1210
	tunnel := boxRoom(0x100, mgl32.Vec3{180, 98, -1}, mgl32.Vec3{220, 102, 3})
	mover := NewMover(placeOf(t, Landblock{ID: homeBlock, Rooms: []Room{tunnel}}, Landblock{ID: farBlock}), Human(), Retail)

	outdoors := mover.Grounded(mgl32.Vec3{190, 50, 0}, mgl32.Vec3{})
	if report := runFor(30, mover, &outdoors, east); !report.LeftTerrain || report.FellOut || outdoors.Position[0] >= blockSize {
		t.Errorf("landblock %#x is missing: %+v, %+v", middleBlock, report, outdoors)
	}
	indoors := mover.Grounded(mgl32.Vec3{190, 100, 0}, mgl32.Vec3{})
	if report := runFor(30, mover, &indoors, east); report.LeftTerrain || !within(indoors.Position[0]-194, 0.001) {
		t.Errorf("in a room: %+v, %+v", report, indoors)
	}
}

func TestAStateThatIsFilledInOrMovedFindsItsCell(t *testing.T) {
	mover := NewMover(sealedRoom(t), Human(), Retail)
	level := Plane{Normal: mgl32.Vec3{0, 0, 1}}
	state := State{Position: mgl32.Vec3{10, 10, 0.005}, Contact: level, Walkable: true}
	for _, c := range []struct {
		position mgl32.Vec3
		want     CellID
	}{
		{state.Position, 0x10100100},
		{mgl32.Vec3{100, 30, 0.005}, 0x10100022},
		{mgl32.Vec3{9, 9, 0.005}, 0x10100100},
	} {
		state.Position = c.position
		report := runFor(1, mover, &state, east)
		if report.LeftTerrain || state.Cell != c.want || !isNear(state.Position[0], c.position[0]+4*tickTime) {
			t.Errorf("from %v: %+v, %+v", c.position, report, state)
		}
	}
}

func TestAStateFromAPlaceRunsOnPlainTerrain(t *testing.T) {
	state := NewMover(sealedRoom(t), Human(), Retail).Grounded(mgl32.Vec3{10, 10, 0.005}, mgl32.Vec3{})
	report := runFor(30, NewMover(level(t), Human(), Retail), &state, east)
	if report.LeftTerrain || !within(state.Position[0]-14, 0.001) {
		t.Errorf("%+v, %+v", report, state)
	}
}
