package physics

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// These tests reach the branches that no reference trace does.

func level(t testing.TB, polygons ...[]mgl32.Vec3) *World {
	t.Helper()
	world, err := NewWorld(Terrain{Heights: [][]float32{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}}, polygons)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// probing is a sweep whose probe has moved by delta from (10, 10, 0).
func probing(t *testing.T, delta vec, polygons ...[]mgl32.Vec3) *tick {
	s := &NewMover(level(t, polygons...), Human(), Retail).tick
	s.accepted = place{vec{10, 10, 0}, 0}
	s.probe = place{s.accepted.at.add(delta), s.accepted.cell}
	return s
}

var (
	up     = vec{z: 1}
	square = []mgl32.Vec3{{8, 8, 0}, {12, 8, 0}, {12, 12, 0}, {8, 12, 0}}
)

func TestCliffSlideWithNoCreaseAnswersOK(t *testing.T) {
	s := probing(t, vec{x: 0.25})
	steep := plane{n: vec{-0.8, 0, 0.6}}
	s.lastKnown.plane = steep
	if result := s.cliffSlide(steep); result != ok || s.delta() != (vec{x: 0.25}) || !s.collision.isZero() {
		t.Errorf("%v, δ %v, collision %v", result, s.delta(), s.collision)
	}
}

func TestPrecipiceSlideInsideTheFloorCollides(t *testing.T) {
	s := probing(t, vec{x: 0.25}, square)
	s.floor = floor{polygon: 1, centre: vec{10, 10, 0.48}}
	if result := s.precipiceSlide(); result != collided || s.hasFloor() {
		t.Errorf("%v, floor %v", result, s.floor)
	}
}

func TestSlideAlongTheGroundsOwnNormalRemovesThatPart(t *testing.T) {
	s := probing(t, vec{0.25, 0, -0.5})
	s.contact.n = up
	if result := s.slide(up); result != slid || s.delta() != (vec{x: 0.25}) || s.collision != up {
		t.Errorf("%v, δ %v, collision %v", result, s.delta(), s.collision)
	}
}

func TestSlideUnderALevelCeilingCollidesButForTheQuirk(t *testing.T) {
	for quirks, want := range map[Quirks]answer{Retail: collided, OpposedSlidePasses: ok} {
		s := probing(t, vec{})
		s.quirks = quirks
		s.contact.n = up
		if result := s.slide(up.neg()); result != want || s.collision != up.neg() {
			t.Errorf("%v: %v, collision %v", quirks.Names(), result, s.collision)
		}
	}
}

func TestCollidedForgetsANearMiss(t *testing.T) {
	s := probing(t, vec{z: -0.25})
	s.supporting = true
	s.miss = nearMiss{normal: up}
	if result := s.insert(1); result != collided || s.miss != (nearMiss{}) {
		t.Errorf("%v, near miss %v", result, s.miss)
	}
}

func TestSupportMissesCornersOnlyWithTheQuirk(t *testing.T) {
	p := newPolygon(0, square)
	for _, c := range []struct {
		centre        vec
		retail, quirk bool
	}{
		{vec{7.9, 7.9, 1}, true, false}, // past the end of the first edge that it is outside of
		{vec{7.9, 10, 1}, true, true},
		{vec{8.1, 11.9, 1}, true, true},
		{vec{7.7, 10, 1}, false, false},
	} {
		if retail, quirk := p.supports(c.centre, 0.24, up, false), p.supports(c.centre, 0.24, up, true); retail != c.retail || quirk != c.quirk {
			t.Errorf("%v: retail %t, quirk %t", c.centre, retail, quirk)
		}
	}
	if wall := newPolygon(0, []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {1, 0, 1}}); wall.supports(vec{0.5, 0, 0.2}, 0.24, up, false) {
		t.Error("a wall supports")
	}
}

func TestABorderIsUnderOneCellButOverBothAndADiagonalIsTheFirstTriangles(t *testing.T) {
	world := level(t)
	if c := world.cells[world.landUnder(vec{24, 24, 0})]; c.west != 24 || c.south != 24 || !world.cells[0].includes(vec{24, 24, 0}) {
		t.Errorf("cell at %v, %v", c.west, c.south)
	}
	for _, rising := range []bool{true, false} {
		if c := (&land{rising: rising}); c.triangleUnder(vec{12, 12, 0}) != &c.triangles[0] {
			t.Errorf("rising %t: the diagonal went to the second triangle", rising)
		}
	}
}

func TestLeavingTheTerrainChangesNothing(t *testing.T) {
	mover := NewMover(level(t), Human(), Retail)
	for name, start := range map[string]State{
		"target east":  Airborne(mgl32.Vec3{47.9, 10, 5}, mgl32.Vec3{9, 0, 0}),
		"target south": Airborne(mgl32.Vec3{10, 0, 5}, mgl32.Vec3{0, -9, 0}),
		"target high":  Airborne(mgl32.Vec3{10, 10, 1999.9}, mgl32.Vec3{0, 0, 9}),
		"start":        mover.Grounded(mgl32.Vec3{-1, 10, 0}, mgl32.Vec3{}),
		"probe": {
			Position: mgl32.Vec3{0.01, 10, 5}, Velocity: mgl32.Vec3{0, 9, 0},
			SlidingNormal: mgl32.Vec3{-0.7, -0.7, 0}, Sliding: true,
		},
	} {
		state := start
		if report := mover.Tick(&state, Input{Dt: 1.0 / 30}); report != (Report{LeftTerrain: true}) || state != start {
			t.Errorf("%s: %+v, %+v", name, report, state)
		}
	}
}

func TestNewWorldRefusesWhatItCannotIndex(t *testing.T) {
	for name, heights := range map[string][][]float32{"none": nil, "ragged": {{0, 0}, {0}}} {
		if _, err := NewWorld(Terrain{Heights: heights}, nil); err == nil {
			t.Errorf("%s heights were accepted", name)
		}
	}
	if _, err := NewWorld(Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}, [][]mgl32.Vec3{square[:2]}); err == nil {
		t.Error("two corners were accepted")
	}
}

func TestBroadPhaseChangesNoResult(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	around := func(reach float32) mgl32.Vec3 {
		return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, (random.Float32() - 0.5) / 2}.Mul(reach)
	}
	touches := int32(0)
	for range 40 {
		polygons := make([][]mgl32.Vec3, 300)
		for i := range polygons {
			centre := mgl32.Vec3{24, 24, 1}.Add(around(20))
			polygons[i] = []mgl32.Vec3{centre.Add(around(4)), centre.Add(around(4)), centre.Add(around(4))}
		}
		world := level(t, polygons...)
		culled, whole := NewMover(world, Human(), Retail), NewMover(world, Human(), Retail)
		whole.tick.near.positions = boxAround(vec{}, 1e6)
		for i := range world.loose().polygons {
			whole.tick.near.polygons = append(whole.tick.near.polygons, &world.loose().polygons[i])
		}
		a := Airborne(mgl32.Vec3{24, 24, 8}, around(10))
		b, in := a, Input{Dt: 0.1}
		for tick := range 150 {
			if tick%15 == 0 {
				in.Move = around(16).Vec2()
			}
			report := culled.Tick(&a, in)
			if report != whole.Tick(&b, in) || a != b {
				t.Fatalf("tick %d: %+v, but %+v with every polygon", tick, a, b)
			}
			touches += report.Counts.StepUp
		}
	}
	if touches < 100 {
		t.Errorf("only %d step ups; the worlds are too empty to prove anything", touches)
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	wall := []mgl32.Vec3{{12, 40, 0}, {12, 0, 0}, {12, 0, 4}, {12, 40, 4}}
	mover := NewMover(level(t, wall, square), Human(), Retail)
	if allocations := testing.AllocsPerRun(5, func() {
		state := Airborne(mgl32.Vec3{10, 10, 1}, mgl32.Vec3{1, 0, 0})
		for range 100 {
			mover.Tick(&state, Input{Move: mgl32.Vec2{4, 4}, Dt: 1.0 / 30})
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
