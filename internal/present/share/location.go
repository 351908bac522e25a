package share

import (
	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Origin is the landblock that positions count from. A fixture gives it in only one way.
func Origin(f *fixture.Fixture) uint16 { return f.Terrain.Landblock | f.Place.Landblock() }

// HasLocations reports whether a fixture says where in the game's world it lies.
func HasLocations(f *fixture.Fixture) bool { return f.IsAtPlace() || f.Terrain.Landblock != 0 }

// Location is where the body is at a tick, facing the way that it is steered.
func Location(r *run.Run, tick int) string {
	frame := &r.Frames[tick]
	return location.Line(frame.Cell, Origin(r.Fixture), frame.Position, edit.Facing(r.Fixture, tick))
}
