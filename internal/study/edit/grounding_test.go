package edit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/run"
)

// resumed is a shape's starter after some edits, started from a tick.
func resumed(t *testing.T, tick int, shape string, edits ...string) *fixture.Fixture {
	t.Helper()
	f, _ := apply(t, fixture.New(), append([]string{"shape", shape}, edits...)...)
	r, _ := run.Simulate(f)
	f, err := edit.StartFrom(r, tick)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAStartFollowsItsGround(t *testing.T) {
	walking := resumed(t, 2, "slope")
	jumping := resumed(t, 12, "slope")
	onStairs := resumed(t, 45, "stairs")
	overStairs := resumed(t, 48, "stairs", "jump", "3", "input.1.tick", "45")
	standing, _ := apply(t, onStairs, "grounded", "true")
	for name, c := range map[string]struct {
		f                 *fixture.Fixture
		id, value, notice string
	}{
		"a steeper slope":         {walking, "angle", "40", "replaced by a grounded start at"},
		"a gentler slope":         {walking, "angle", "10", "replaced by a grounded start at"},
		"a corner":                {walking, "corner.0.4", "60", "replaced by a grounded start at"},
		"pasted heights":          {walking, "heights", block("%g", " ", "", "\n"), "replaced by a grounded start at"},
		"a larger foot":           {walking, "footRadius", "2", "replaced by a grounded start at"},
		"a slope under a jump":    {jumping, "angle", "40", "would have buried"},
		"higher stairs":           {onStairs, "rise", "1", "replaced by a grounded start at"},
		"a tread that moves away": {resumed(t, 24, "stairs"), "run", "2", "replaced by a grounded start at (98.2, 101, 0.505)"},
		"stairs under a jump":     {overStairs, "rise", "1", "would have buried"},
		"stairs under a stander":  {standing, "rise", "1", "would have buried"},
		"a foot in a wall":        {resumed(t, 30, "wall"), "footRadius", "1", "replaced by a grounded start at (94.999,"},
	} {
		f, notice := apply(t, c.f, c.id, c.value)
		old, _ := run.Simulate(c.f)
		r, _ := run.Simulate(f)
		start := r.Frames[0].Position
		if !strings.Contains(notice, c.notice) || mgl32.Abs(r.Height(0)-old.Height(0)) > 0.002 || r.Frames[1].Position.Sub(start).Len() > 0.3 {
			t.Errorf("%s: %q, from %v to %v, %v above the ground", name, notice, start, r.Frames[1].Position, r.Height(0))
		}
		if c.id == "rise" && start[2] < 6 {
			t.Errorf("%s: %v is under the stairs", name, start)
		}
	}
}

func TestAGroundedStartStaysOnLowStairs(t *testing.T) {
	f, _ := apply(t, resumed(t, 45, "stairs", "rise", "0.05", "steps", "2"), "grounded", "true", "rise", "0.2")
	if z := reference.Run(t, f)[0].Position[2]; mgl32.Abs(z-0.405) > 0.001 {
		t.Errorf("the start is at z = %v", z)
	}
}

func TestALandblockTurnsTheDiagonalUnderAStart(t *testing.T) {
	f := resumed(t, 2, "slope", "corner.0.4", "60")
	regrounded := 0
	for landblock := range 16 {
		edited, notice := apply(t, f, "landblock", fmt.Sprintf("0x%02X00", landblock))
		if r, _ := run.Simulate(edited); mgl32.Abs(r.Height(0)) > 0.002 || edited.Body.Grounded != (notice != "") {
			t.Errorf("%d: %v above the ground, %q", landblock, r.Height(0), notice)
		}
		if edited.Body.Grounded {
			regrounded++
		}
	}
	if regrounded == 0 || regrounded == 16 {
		t.Errorf("%d of 16 landblocks turned the diagonal", regrounded)
	}
}

func TestGroundElsewhereLeavesAMidRunStartAlone(t *testing.T) {
	for name, c := range map[string]struct {
		f         *fixture.Fixture
		id, value string
	}{
		"a far corner":            {resumed(t, 2, "slope"), "corner.8.8", "5"},
		"a landblock":             {resumed(t, 2, "slope"), "landblock", "0xA9B4"},
		"ground that falls away":  {resumed(t, 12, "slope"), "angle", "10"},
		"the face ahead":          {resumed(t, 2, "steep-face"), "angle", "70"},
		"the stairs ahead":        {resumed(t, 1, "stairs"), "rise", "1"},
		"the height of a wall":    {resumed(t, 30, "wall"), "height", "5"},
		"the drop beyond a ledge": {resumed(t, 2, "ledge"), "height", "5"},
	} {
		if f, notice := apply(t, c.f, c.id, c.value); f.Body != c.f.Body || strings.Contains(notice, "start") {
			t.Errorf("%s: %q, %s", name, notice, f.JSON())
		}
	}
}

func TestAMapsCellsFollowTheirGround(t *testing.T) {
	for _, tick := range []int{2, 12} {
		m, err := outcomemap.NewMap(resumed(t, tick, "slope"), "angle,10,45,footRadius,0.2,2,distance,8")
		if err != nil {
			t.Fatal(err)
		}
		for cell := range m.Values {
			r, _ := run.Simulate(m.Fixture(cell))
			if step := r.Frames[1].Position.Sub(r.Frames[0].Position).Len(); step > 0.3 || r.Height(0) < -0.002 {
				t.Errorf("from tick %d, cell %d: a step of %v from %v above the ground", tick, cell, step, r.Height(0))
			}
		}
	}
}
