package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"slopelab/internal/format/location"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/explain/explaintest"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

func TestAPositionAndTheCellBesideItAreOneLocation(t *testing.T) {
	abroad := 0
	for name, r := range explaintest.EveryRun(t) {
		for i, frame := range r.Frames {
			if frame.Cell == 0 || frame.Cell.IsRoom() {
				continue
			}
			state := explain.Text(explain.State([]*run.Run{r}, i, 0, true))
			var x, y float64
			if _, err := fmt.Sscanf(state, "Position: [%g, %g", &x, &y); err != nil {
				t.Fatal(state, err)
			}
			// The cell is that of the foot's centre, and a body on a border may keep the one it had.
			isIn := func(dx, dy float64) bool {
				return location.LandCell(frame.Cell.Landblock(), int(x+dx)/24, int(y+dy)/24) == frame.Cell
			}
			if !isIn(-0.01, -0.01) && !isIn(0.01, 0.01) && !isIn(-0.01, 0.01) && !isIn(0.01, -0.01) {
				t.Fatalf("%s tick %d:\n%s", name, i, state)
			}
			if strings.Contains(state, "from landblock") {
				abroad++
			}
		}
	}
	if abroad == 0 {
		t.Error("no run leaves its landblock")
	}
}

func TestBeyondItsLandblockStateAlsoHasTheTracesPosition(t *testing.T) {
	f := reference.Parse(t, `{"ticks": 30, "place": "0x67460001", "body": {"position": [1, 12, 40], "velocity": [-3, 0, 0]}}`)
	f.World = reference.World(t, reference.Island(), f.Place)
	r := reference.Simulate(t, f)
	state := explain.Text(explain.State([]*run.Run{r}, 30, 0, false))
	for _, want := range []string{"Position: 190.000, 12.000, ", "Position from landblock 0x6746: −2.000, 12.000, ", "Cell: 0x66460039"} {
		if !strings.Contains(state, want) {
			t.Errorf("%s lacks %q", state, want)
		}
	}
	if got := explain.Position(r, 30); !strings.HasPrefix(got, "190.000, 12.000, ") || !strings.HasSuffix(got, " in 0x66460039") {
		t.Error(got)
	}
}
