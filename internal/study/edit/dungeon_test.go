package edit_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
)

const farDungeon = `{"ticks": 30, "terrain": {"landblock": "0x3C47"},
	"body": {"position": [42, -1575, -12], "grounded": true}, "inputs": [{"tick": 1, "move": [4, 0]}], "rooms": [
	{"id": "0x0100", "position": [40, -1575, -12], "box": [8, 4, 4], "openings": [{"side": "east", "width": 2, "height": 3, "to": "0x0101"}]},
	{"id": "0x0101", "position": [48, -1575, -12], "box": [8, 4, 4], "openings": [{"side": "west", "width": 2, "height": 3, "to": "0x0100"}]}]}`

func TestTheStartMovesAmongRoomsFarFromTheTerrain(t *testing.T) {
	f := reference.Parse(t, farDungeon)
	for id, value := range map[string]string{
		"x": "47", "drag.start.0": "47 -1575 -12", "startAt": "47 -1575 -12 0x3C470101", "location": "0x3C470101 [47 -1575 -11.995]",
	} {
		edited, notice := apply(t, f, id, value)
		start := reference.Run(t, edited)[0]
		if start.Position.Sub(mgl32.Vec3{47, -1575, -11.995}).Len() > 0.001 || start.Cell != 0x3C470101 || strings.Contains(notice, "no rooms") {
			t.Errorf("%s: %v in %s; %s", id, start.Position, start.Cell, notice)
		}
	}
	for value, want := range map[string]string{"-1,575": "ambiguous", "-1500": "neither over the terrain nor in a room"} {
		if _, _, err := edit.Apply(f, "y", value); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", value, err)
		}
	}
}

func TestAWallShutsADoorwayFarFromTheTerrain(t *testing.T) {
	edited, _ := apply(t, reference.Parse(t, farDungeon), "add.wall", "", "drag.object1.0", "44 -1575 -12")
	if end := reference.Run(t, edited)[30]; !end.Stuck || end.Position[0] > 43.43 {
		t.Errorf("it ends at %v", end.Position)
	}
}

func TestARunGoesOnFromARoomFarFromTheTerrain(t *testing.T) {
	f := reference.Parse(t, farDungeon)
	whole := reference.Run(t, f)
	rest, err := edit.StartIn(f, whole[20].State, 20)
	if err != nil {
		t.Fatal(err)
	}
	if end := reference.Run(t, reference.Parse(t, string(rest.JSON())))[10]; end.State != whole[30].State {
		t.Errorf("%+v, and not %+v", end.State, whole[30].State)
	}
}
