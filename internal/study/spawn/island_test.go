package spawn_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
	"slopelab/trace"
)

// walk is a starting point's run.
type walk struct {
	*run.Run
	key int
}

func (w walk) last() trace.Frame { return w.Frames[w.Last()] }

func (w walk) changesCellAtItsKeyTick() bool { return w.Frames[w.key-1].Cell != w.Frames[w.key].Cell }

// isAbove compares the height over the terrain, within 3 cm, as a foot rests higher on a slope.
func (w walk) isAbove(tick int, height float32) bool {
	p := w.Frames[tick].Position
	return mgl32.Abs(p[2]-w.World.TerrainAt(p[0], p[1]).HeightAt(p[0], p[1])-height) < 0.03
}

var claims = map[string]struct {
	says  string
	holds func(w walk) bool
}{
	"door": {"At tick 53 it leaves the land cell", func(w walk) bool {
		return w.key == 53 && !w.Frames[52].Cell.IsRoom() && w.Frames[53].Cell.IsRoom()
	}},
	"cellar": {"2.7 m below the terrain", func(w walk) bool {
		descends := w.Frames[w.key].Position[2] < w.Frames[w.key-1].Position[2]
		return descends && w.last().Walkable && w.isAbove(w.Last(), -2.7)
	}},
	"stairs": {"seven times, and sticks at a wall on the top, 2.1 m above", func(w walk) bool {
		var steps int32
		for _, f := range w.Frames {
			steps += f.Counts.StepUp
		}
		return steps == 7 && w.Frames[w.key].Counts.StepUp > 0 && w.last().Stuck && w.isAbove(w.Last(), 2.1)
	}},
	"lake": {"45 cm at first, and by 90 cm from tick 46", func(w walk) bool {
		return w.key == 46 && w.changesCellAtItsKeyTick() && w.isAbove(1, -0.45) && w.isAbove(w.Last(), -0.9)
	}},
	"crag": {"ace, which walks through it", func(w walk) bool {
		ace := w.Under(&fixture.Fixture{Rules: "ace"})
		return w.key == spawn.KeyTick(w.Frames) && w.last().Position[0] > 3 && ace.Frames[ace.Last()].Position[0] < -3
	}},
	"dungeon": {"At tick 23 the body leaves the first room", func(w walk) bool {
		return w.key == 23 && w.changesCellAtItsKeyTick() && w.last().Cell.IsRoom() && spawn.KeyTick(w.Frames) > w.key
	}},
}

func TestEachStartingPointShowsWhatItSays(t *testing.T) {
	island := func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		return reference.World(t, reference.Island(), cell), fixture.Files{Island: true}, nil
	}
	for _, start := range spawn.Starts {
		f, err := start.Fixture(island)
		if err != nil {
			t.Fatal(err)
		}
		r, err := run.Simulate(f)
		if err != nil {
			t.Fatal(err)
		}
		claim, found := claims[start.Name]
		if !found || !spawn.OnIsland(f.Place) || !strings.Contains(f.Note, claim.says) || !claim.holds(walk{r, start.KeyTick}) {
			t.Errorf("%s ends at %v", start.Name, r.Frames[r.Last()].Position)
		}
	}
}
