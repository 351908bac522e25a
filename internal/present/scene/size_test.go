package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// large is a generated place, with a walk through its rooms and another far from that.
type large struct {
	name       string
	landblock  uint16
	landblocks func() []physics.Landblock
	near, far  string
}

var largePlaces = []large{
	{"town", reference.TownLandblock, reference.Town,
		walkFrom("0x70700009", "28, 22, 0.01", "0, 4", 90), walkFrom("0x70700039", "180, 22, 0.01", "1, 0", 90)},
	{"dungeon", reference.DungeonLandblock, reference.Dungeon,
		walkFrom("0x01700100", "2, -158, 0.01", "4, 0", 90), walkFrom("0x017008CF", "198, -2, 0.01", "-4, 0", 90)},
}

var framings = [][]string{
	{"frame=body"}, {"frame=path"}, {"frame=world"}, {"view=top"}, {"view=side"},
	{"view=top", "frame=world"}, {"view=side", "frame=world"}, {"camera=30,30,0.2,0,0,0"},
}

func (l large) world(t testing.TB) *physics.World {
	t.Helper()
	world, err := physics.NewPlace(l.landblock, l.landblocks())
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func walkIn(t testing.TB, world *physics.World, json string) []*run.Run {
	t.Helper()
	f := reference.Parse(t, json)
	f.World = world
	return simulate(t, f)
}

func TestTheGeneratedPlacesAreLargeAndCanBeWalkedThrough(t *testing.T) {
	for i, want := range [][2]int{{300, 3020}, {2000, 500}} {
		l := largePlaces[i]
		stage := NewStage(walkIn(t, l.world(t), l.near), nil)
		frames := stage.runs[0].Frames
		got := [2]int{len(stage.world.rooms), len(stage.world.placements)}
		if last := frames[len(frames)-1]; got != want || last.Tick != 90 || uint16(last.Cell) <= physics.FirstRoom {
			t.Errorf("the %s has %v rooms and placements, and the walk ends in %s", l.name, got, last.Cell)
		}
	}
}

func TestWhatAMomentSendsIsBounded(t *testing.T) {
	const mostItems, mostInAll, mostCloseUp = 50, 55_000, 25_000
	for _, l := range largePlaces {
		stage := NewStage(walkIn(t, l.world(t), l.near), nil)
		for _, framing := range framings {
			most := mostInAll
			if framing[0] == "frame=body" {
				most = mostCloseUp
			}
			for _, tick := range []int{1, 80} {
				if d := drawingOf(t, stage, tick, framing...); len(d.Items) > mostItems || len(d.Points)/3 > most {
					t.Errorf("the %s with %v has %d items and %d points", l.name, framing, len(d.Items), len(d.Points)/3)
				}
			}
		}
		if paths := stage.LongPaths(); len(paths.Points) > 0 {
			t.Errorf("loading runs in the %s sends %d numbers", l.name, len(paths.Points))
		}
	}
}

func TestFacesAreMadeOnlyNearTheBodyAndOnlyOnceForAWorld(t *testing.T) {
	for _, l := range largePlaces {
		world := l.world(t)
		stage := NewStage(walkIn(t, world, l.near), nil)
		drawingOf(t, stage, 80)
		things := slices.Concat(stage.world.rooms, stage.world.placements, stage.world.land)
		made := slices.DeleteFunc(things, func(each *thing) bool { return each.made.faces == nil })
		if len(made) == 0 || len(made) > 60 {
			t.Errorf("the %s has made the faces of %d things", l.name, len(made))
		}
		if NewStage(walkIn(t, world, l.far), nil).world != stage.world {
			t.Errorf("other runs in the %s begin again", l.name)
		}
	}
}

func TestADriveFarFromTheFirstPathFindsItsSurroundings(t *testing.T) {
	l := largePlaces[1]
	world := l.world(t)
	d := drawingOf(t, NewStage(walkIn(t, world, l.near), nil).With(walkIn(t, world, l.far)), 80)
	floors := boxOf(pointsOf(d, Lining, quantity.Ground))
	if at := bodyPosition(t, d); !floors.grown(0.1).holds(at) || floors.size() > 40 {
		t.Errorf("the body is at %v, and the floors in %v", at, floors)
	}
}

// amongPosts has as many loose polygons as a fixture may, and starts beside the last of them.
func amongPosts(t testing.TB) *Stage {
	f := reference.Parse(t, `{"ticks": 90, "body": {"position": [1, 1, 0], "grounded": true}}`)
	for i := range 20_000 {
		x, y := float32(10+i%141), float32(i/141)+0.4
		f.Polygons = append(f.Polygons, []mgl32.Vec3{{x, y, 0}, {x + 0.5, y, 0}, {x + 0.5, y, 1}, {x, y, 1}})
	}
	f.Body.Position = f.Polygons[len(f.Polygons)-1][0].Add(mgl32.Vec3{0, 1, 0})
	return NewStage(simulate(t, f), nil)
}

func TestOfTooManyLoosePolygonsTheNearestAreDrawn(t *testing.T) {
	stage := amongPosts(t)
	last := stage.runs[0].Fixture.Polygons[19_999][2]
	for _, framing := range []string{"frame=body", "frame=world"} {
		d := drawingOf(t, stage, 1, framing)
		if len(d.Points)/3 > 55_000 || !slices.Contains(pointsOf(d, Edges, quantity.Steep), last) {
			t.Errorf("%s has %d points, or lacks the polygon beside the body", framing, len(d.Points)/3)
		}
	}
}

func BenchmarkMoment(b *testing.B) {
	for _, l := range largePlaces {
		stage := NewStage(walkIn(b, l.world(b), l.near), nil)
		for _, framing := range []string{"frame=body", "view=top", "frame=world"} {
			b.Run(l.name+"/"+framing, func(b *testing.B) {
				var d *Drawing
				for b.Loop() {
					d = drawingOf(b, stage, 80, framing)
				}
				b.ReportMetric(float64(len(d.Points)/3), "points")
			})
		}
	}
}

func BenchmarkNewStage(b *testing.B) {
	for _, l := range largePlaces {
		runs := walkIn(b, l.world(b), l.near)
		b.Run(l.name+"/new world", func(b *testing.B) {
			for b.Loop() {
				latestWorld.Store(nil)
				NewStage(runs, nil)
			}
		})
		b.Run(l.name+"/same world", func(b *testing.B) {
			for b.Loop() {
				NewStage(runs, nil)
			}
		})
	}
}
