package physics

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// The rules of meshes and balls that no island case reaches.

// solidBelow is solid everywhere under a slab that is 10 m up.
func solidBelow() *Mesh {
	everywhere := Ball{Radius: 100}
	mesh := slab(5)
	mesh.Tree = &Node{
		Bounds: everywhere,
		Plane:  Plane{Normal: mgl32.Vec3{0, 0, 1}},
		Front:  &Node{Bounds: everywhere, Leaf: true},
		Back:   &Node{Bounds: everywhere, Leaf: true, Solid: true, Polygons: []int{0}},
	}
	return mesh
}

func TestABuildingIsSolidInsideUnlessTheSweepIsNearIndoors(t *testing.T) {
	building := Landblock{ID: homeBlock, Buildings: []Building{{Model: meshModel(solidBelow()), Frame: at(10, 10, 10)}}}
	object := Landblock{ID: homeBlock, Objects: []Object{{Model: meshModel(solidBelow()), Frame: at(10, 10, 10)}}}
	for name, c := range map[string]struct {
		block       Landblock
		z           float32
		nearIndoors bool
		want        answer
	}{
		"in a building":               {building, 1, false, collided},
		"in a building, near indoors": {building, 1, true, ok},
		"over a building":             {building, 11, false, ok},
		"in an object, near indoors":  {object, 1, true, collided},
	} {
		s := probingIn(placeOf(t, c.block), vec{10, 10, c.z}, vec{})
		s.placing = true
		s.nearIndoors = c.nearIndoors
		if result := s.testCell(s.probe.cell); result != c.want {
			t.Errorf("%s: %v", name, result)
		}
	}
}

func TestABuildingsPartKeepsItsPose(t *testing.T) {
	quarterTurn := mgl32.Quat{W: 1, V: mgl32.Vec3{0, 0, 1}}
	roof := &Model{Parts: []Part{{Mesh: slab(1), Frame: at(4, 0, 2)}, {Mesh: slab(10), Frame: at(0, 0, 3)}}}
	building := Building{Model: roof, Frame: Frame{mgl32.Vec3{10, 10, 0}, quarterTurn}}
	mover := NewMover(placeOf(t, Landblock{ID: homeBlock, Buildings: []Building{building}}), Human(), Retail)
	// The turn takes the first part from the east to the north, and the second part never counts.
	for start, want := range map[mgl32.Vec3]float32{{10, 14, 5}: 2.005, {14, 10, 5}: 0.005} {
		state := Airborne(start, mgl32.Vec3{})
		runFor(90, mover, &state, mgl32.Vec2{})
		if !within(state.Position[2]-want, 0.001) {
			t.Errorf("from %v it rests at %v", start, state.Position)
		}
	}
}

func TestAScaledMeshMisplacesItsPlaneFromTheCornerOfTheProbesLandblock(t *testing.T) {
	const scale = 2
	ramp := &Mesh{Polygons: [][]mgl32.Vec3{{{-4, -4, -3}, {4, -4, 3}, {4, 4, 3}, {-4, 4, -3}}}} // n = (−0.6, 0, 0.8)
	object := Object{Model: meshModel(ramp), Frame: at(20, 20, 10), Scale: scale}
	mover := NewMover(placeOf(t, Landblock{ID: homeBlock}, Landblock{ID: eastBlock, Objects: []Object{object}}), Human(), Retail)
	state := Airborne(mgl32.Vec3{blockSize + 20, 20, 10.2}, mgl32.Vec3{0, 0, -3})
	runFor(1, mover, &state, mgl32.Vec2{})

	const fromCorner = scale * (0 - (-0.6*20 + 0.8*10)) // s·(d − n·o)
	if offset := state.Contact.Distance(mgl32.Vec3{blockSize, 0, 0}); !within(offset-fromCorner, 0.001) {
		t.Errorf("the offset is %v, not %v: %+v", offset, fromCorner, state)
	}
}

func TestABallsSlideWithNoCreaseGoesByTheSideThatTheFootIsOn(t *testing.T) {
	for _, c := range []struct {
		normal, q vec
		want      answer
		delta     vec
	}{
		{up, vec{z: -1}, collided, vec{0.25, 0, -0.5}}, // any other slide would go on
		{up.neg(), vec{z: 1}, slid, vec{x: 0.25}},      // any other would collide
	} {
		s := probing(t, vec{0.25, 0, -0.5})
		s.contact.n = up
		if result := s.slideOffBall(c.normal, c.q); result != c.want || s.delta() != c.delta {
			t.Errorf("%+v: %v, δ %v", c, result, s.delta())
		}
	}
}

// landingOnBall has the foot's centre 0.5 m over the centre of a ball that it touches at 1 m.
func landingOnBall(t *testing.T, fall float32, o *object) (*tick, answer) {
	s := probing(t, vec{z: -fall})
	s.beginLanding(up)
	return s, s.testBall(o, ball{s.footCentre().raised(-0.5), 1 - s.body.Foot.Radius})
}

func TestALongFallOntoABallTakesTheWrongRoot(t *testing.T) {
	// Falling 1 m, u is 0.5. The plane passes through the foot as it was before it was backed up.
	s, result := landingOnBall(t, 1, &object{})
	if result != adjusted || !isNear(s.delta().z, -0.5) || !isNear(s.contact.d, 1.005) || !s.contact.soft {
		t.Errorf("1 m: %v, δ %v, %+v", result, s.delta(), s.contact)
	}
	// Falling 3 m, u is 1.5, so −4.5 is used, and the fraction would grow.
	s, result = landingOnBall(t, 3, &object{})
	if result != collided || s.delta().z != -3 || s.contact.exists() {
		t.Errorf("3 m: %v, δ %v, %+v", result, s.delta(), s.contact)
	}
}

func TestNobodyStandsOnACreature(t *testing.T) {
	creature := &object{creature: true}
	if s, result := landingOnBall(t, 1, creature); result != ok || s.contact.exists() {
		t.Errorf("landing: %v, %+v", result, s.contact)
	}
	for o, want := range map[*object]answer{creature: ok, {}: adjusted} {
		s := probing(t, vec{})
		s.steppingDown = true
		s.drop = 1
		s.fraction = 1
		if result := s.testBall(o, ball{s.footCentre().raised(-0.5), 0.52}); result != want {
			t.Errorf("stepping down, creature %t: %v", o.creature, result)
		}
	}
}

func TestACreatureStopsAWalker(t *testing.T) {
	creature := Object{Model: ballModel(0.5), Frame: at(12, 10, 0.5), Creature: true}
	mover := NewMover(placeOf(t, Landblock{ID: homeBlock, Objects: []Object{creature}}), Human(), Retail)
	state := mover.Grounded(mgl32.Vec3{10, 10, 0}, mgl32.Vec3{})
	if report := runFor(30, mover, &state, east); !report.Stuck || state.Position[0] > 12-0.98 {
		t.Errorf("%+v at %v", report, state.Position)
	}
}

func TestAStepUpOnABallIsAgainstANormalThatIsNotUnit(t *testing.T) {
	pebble := Object{Model: ballModel(0.25), Frame: at(10.75, 10, 0.25)} // low, but too steep where it is met
	world := placeOf(t, Landblock{ID: homeBlock, Objects: []Object{pebble}})
	cameFrom := vec{-0.75, 0, 0.23}
	for quirks, want := range map[Quirks]vec{Retail: cameFrom.unit(), RawNormals: cameFrom} {
		mover := NewMover(world, Human(), quirks)
		state := mover.Grounded(mgl32.Vec3{10, 10, 0}, mgl32.Vec3{})
		if got := toVec(runFor(1, mover, &state, east).CollisionNormal); !isNear(got.sub(want).length(), 0) {
			t.Errorf("%v: %v, not %v", quirks.Names(), got, want)
		}
	}
	// With no crease, a normal twice as long moves the probe four times as far.
	s := probing(t, vec{0.25, 0, -0.5})
	s.contact.n = up
	if result := s.slide(up.scale(2)); result != slid || s.delta() != (vec{0.25, 0, 1.5}) || s.collision != up {
		t.Errorf("%v, δ %v, collision %v", result, s.delta(), s.collision)
	}
}

func TestAPlaceThatCannotBeBuiltSaysWhy(t *testing.T) {
	withObject := func(o Object) []Landblock { return []Landblock{{ID: homeBlock, Objects: []Object{o}}} }
	ring := &Node{}
	ring.Front = ring
	for want, blocks := range map[string][]Landblock{
		"needs a landblock":   nil,
		"given twice":         {{ID: homeBlock}, {ID: homeBlock}},
		"more than 8":         {{ID: 0x2010}},
		"no model":            withObject(Object{}),
		"scale is -1":         withObject(Object{Model: ballModel(1), Scale: -1}),
		"has the number NaN":  withObject(Object{Model: ballModel(float32(math.NaN()))}),
		"tree":                withObject(Object{Model: meshModel(&Mesh{Polygons: slab(1).Polygons, Tree: ring})}),
		"polygon":             withObject(Object{Model: meshModel(&Mesh{Polygons: slab(1).Polygons, Tree: &Node{Leaf: true, Polygons: []int{1}}})}),
		"is not a room's":     {{ID: homeBlock, Rooms: []Room{{Number: 5}}}},
		"portal has 0 corner": {{ID: homeBlock, Rooms: []Room{{Number: 0x100, Portals: []Portal{{To: Outside}}}}}},
	} {
		if _, err := NewPlace(homeBlock, blocks); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", want, err)
		}
	}
}
