package recording_test

import (
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/field"
	"slopelab/internal/reference"
	"slopelab/internal/study/recording"
	"slopelab/physics"
)

// played is a capture of testdata, after pairs of old and new text.
func played(t *testing.T, name string, changes ...string) *recording.Playback {
	t.Helper()
	data, err := os.ReadFile("testdata/capture-" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(changes); i += 2 {
		if !strings.Contains(string(data), changes[i]) {
			t.Fatalf("%s has no %s", name, changes[i])
		}
	}
	return mustRead(t, strings.NewReplacer(changes...).Replace(string(data))).Capture.Tracks[0].Play(false)
}

func rebuilt(t *testing.T, p *recording.Playback, index int) *fixture.Fixture {
	t.Helper()
	f, err := p.Rebuild(index)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestContactWithASteepPlaneIsNotWalkable(t *testing.T) {
	p := played(t, "steep-contact")
	for i, frame := range p.Frames {
		if frame.Walkable || !p.Has(i).Has(field.Walkable) || p.Value(i, field.Contact).N != 1 || frame.Contact.Normal.Z() != 0.5 || frame.Counts.HitGround != 0 {
			t.Errorf("record %d: %+v", i, frame)
		}
	}
	if landing := played(t, "steep-contact", `"x":0.8660254,"y":0,"z":0.5`, `"x":0.6,"y":0,"z":0.8`).Frames[0]; !landing.Walkable || landing.Counts.HitGround != 1 {
		t.Errorf("on a gentle plane: %+v", landing)
	}
	walkedOn := played(t, "steep-contact", `"isOnGround":false`, `"isOnGround":true`).Frames[1]
	if walkedOn.Counts.LeaveGround != 1 {
		t.Errorf("from walkable ground: %+v", walkedOn)
	}
}

func TestContactWithoutAPlaneLeavesWalkableUnknown(t *testing.T) {
	p := played(t, "stale-polygon", `"contactPlaneValid":true`, `"contactPlaneValid":false`)
	if has := p.Has(0); p.Value(0, field.Contact).N != 1 || has.Has(field.Walkable) || has.Has(field.ContactNormal) || has.Has(field.LeaveGround) {
		t.Error(has.Names())
	}
}

func TestALastKnownPlaneIsNoContact(t *testing.T) {
	p := played(t, "take-off")
	if frame := p.Frames[0]; p.Value(0, field.Contact).N != 0 || frame.Contact.Exists() || frame.Walkable || p.Records[0].After.Polygon != 0 {
		t.Errorf("%+v", frame)
	}
	if body := rebuilt(t, p, 0).Body; body.ContactPlane == nil || !body.Jumped {
		t.Errorf("at take-off: %+v", body)
	}
	if body := rebuilt(t, played(t, "take-off", `"transientState":129`, `"transientState":128`), 0).Body; body.ContactPlane != nil || body.Jumped {
		t.Errorf("in the air: %+v", body)
	}
}

func TestARebuildKeepsTheStationaryFallCount(t *testing.T) {
	for transient, want := range map[string]int{"128": 0, "144": 1, "160": 2, "192": 2} {
		f := rebuilt(t, played(t, "stationary-fall", `"transientState":160`, `"transientState":`+transient), 0)
		if f.Body.StationaryFall != want || strings.Contains(f.Note, "count of 3") != (transient == "192") {
			t.Errorf("%s gave %d: %s", transient, f.Body.StationaryFall, f.Note)
		}
	}
}

func TestOnlyTheHumansSizesGiveItsSpheres(t *testing.T) {
	human := physics.Human()
	for height, want := range map[string][2]physics.Sphere{
		"1.835": {human.Foot, human.Head},
		"1.48":  {{Z: 0.48, Radius: 0.48}, {Z: 1, Radius: 0.48}},
		"0":     {{Z: 0.48, Radius: 0.48}},
	} {
		body := rebuilt(t, played(t, "dungeon", "1.835", height), 0).Body
		if body.Foot != want[0] || !mgl32.FloatEqualThreshold(body.Head.Z, want[1].Z, 1e-6) || body.Head.Radius != want[1].Radius {
			t.Errorf("height %s: %+v", height, body)
		}
	}
}

func TestAPolygonIsStoodOnOnlyWhileItIsUnderTheBody(t *testing.T) {
	if p := played(t, "stale-polygon"); p.Records[0].After.Polygon != 0 || len(p.Faces) != 1 {
		t.Errorf("%+v", p.Records[0].After)
	}
	if p := played(t, "dungeon"); p.Records[0].After.Polygon != 1 {
		t.Errorf("%+v", p.Records[0].After)
	}
}

func TestAStandInCarriesTheBodyAsTheRecordHasIt(t *testing.T) {
	// A 37° slope of terrain, which the client lists as a polygon. The lowest point is on it.
	onTerrain := []string{
		`"normal":{"x":0,"y":0,"z":1},"d":-10`, `"normal":{"x":0,"y":-0.6,"z":0.8},"d":17.204`,
		`[{"x":40,"y":40,"z":10},{"x":44,"y":40,"z":10},{"x":44,"y":44,"z":10},{"x":40,"y":44,"z":10}]`,
		`[{"x":48,"y":24,"z":-3.505},{"x":72,"y":48,"z":14.495},{"x":48,"y":48,"z":14.495}]`,
	}
	for name, c := range map[string]struct {
		playback *recording.Playback
		index    int
		note     string
	}{
		"a stale polygon":  {played(t, "stale-polygon"), 0, "so the terrain is the contact plane"},
		"a room's floor":   {played(t, "dungeon"), 0, "one room stands in"},
		"a take-off":       {played(t, "take-off"), 0, "1 polygon"},
		"sloping terrain":  {played(t, "stale-polygon", onTerrain...), 0, "in place of any polygon"},
		"no plane to tell": {played(t, "stale-polygon", `"contactPlaneValid":true`, `"contactPlaneValid":false`), 0, "level stand-in at z = "},
	} {
		f := rebuilt(t, c.playback, c.index)
		frames := reference.Run(t, f)
		record, got := c.playback.Records[c.index], frames[1]
		// The stale polygon's record has the foot 5 mm deep in its plane.
		gap := got.Position.Sub(frames[0].Position).Sub(record.To.Sub(record.From)).Len()
		if gap > 0.006 || got.Contact.Exists() != record.EndsInContact || !strings.Contains(f.Note, c.note) {
			t.Errorf("%s: %v m apart, %+v\n%s", name, gap, got, f.Note)
		}
	}
}

func TestASteepPlaneIsStoodInForBeforeAndAfterTheLanding(t *testing.T) {
	p := played(t, "steep-contact")
	for i, record := range p.Records {
		f := rebuilt(t, p, i)
		got := reference.Run(t, f)[1]
		if got.Walkable || got.Contact.Normal.Sub(record.After.Plane.Normal).Len() > 1e-4 || len(f.Polygons) != 1 || !strings.Contains(f.Note, "a square stands in") {
			t.Errorf("record %d: %+v\n%s", i, got, f.Note)
		}
	}
}

func TestTheTopOfAJumpKeepsItsRequest(t *testing.T) {
	for _, z := range []string{"20.002", "20", "19.995", "19.987", "19.9"} {
		p := played(t, "stationary-fall", "19.9", z)
		want := p.Frames[0].Request
		if got := reference.Run(t, rebuilt(t, p, 0))[1].Request; got.Sub(want).Len() > 1e-5 {
			t.Errorf("asked for %v, not %v", got, want)
		}
	}
}

func TestAStandInHasALandblockOnlyIfItsLocationsAreTrue(t *testing.T) {
	outdoors := rebuilt(t, played(t, "take-off"), 0)
	moved := rebuilt(t, played(t, "dungeon", "19071237", "305397761"), 0) // a land cell, at y = −70
	if outdoors.Terrain.Landblock != 0x1234 || moved.Terrain.Landblock != 0 || !strings.Contains(moved.Note, "moved by (0, 168, 0)") {
		t.Errorf("%#x and %#x", outdoors.Terrain.Landblock, moved.Terrain.Landblock)
	}
}
