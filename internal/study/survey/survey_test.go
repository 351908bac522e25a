package survey

import (
	"math"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
)

func TestAnyNumberOfCoresGivesTheSameResult(t *testing.T) {
	f := onIsland(t, "0x67460102 [39.9 38 12.7] 1 0 0 0")
	one := finished(t, f, Options{Radius: 5, Compare: "ace", Cores: 1})
	many := finished(t, f, Options{Radius: 5, Compare: "ace", Cores: 7})
	if len(one.Findings()) == 0 || one.Tried != many.Tried || !reflect.DeepEqual(one.Findings(), many.Findings()) || !reflect.DeepEqual(one.Ground(), many.Ground()) {
		t.Errorf("one core: %q after %+v\nseven: %q after %+v", listed(one), one.Tried, listed(many), many.Tried)
	}
}

func TestGroundAndProgressOnlyGrow(t *testing.T) {
	s, err := Begin(preset(t, "doorway"), Options{Radius: 6, Cores: 1})
	if err != nil {
		t.Fatal(err)
	}
	patches := 0
	for last := 0.0; s.Next(); last = s.Progress() {
		if s.Progress() < last || s.Progress() >= 1 || s.Findings() != nil {
			t.Fatalf("progress went from %v to %v", last, s.Progress())
		}
		if len(s.Ground()) < patches {
			t.Fatal("the ground has shrunk")
		}
		patches = len(s.Ground())
	}
	if s.Progress() != 1 || s.Next() || patches == 0 {
		t.Error("it has not finished with some ground")
	}
}

func TestOpenGroundNeedsNoJump(t *testing.T) {
	for _, patch := range finished(t, world(t, 0, "", ""), Options{Radius: 15}).Ground() {
		if !patch.OnFoot {
			t.Errorf("only a jump is said to reach %v", patch.Position)
		}
	}
}

func TestOpenGroundIsCoveredCoarselyAndOnlyWithinTheRadius(t *testing.T) {
	for _, radius := range []float32{10, 32} {
		var covered float32
		for _, patch := range finished(t, world(t, 0, "", ""), Options{Radius: radius}).Ground() {
			covered += patch.Size * patch.Size
			if patch.Size != 2 || patch.Position.Sub(mgl32.Vec3{60, 60, 0}).Len() > radius+0.01 {
				t.Fatalf("%+v", patch)
			}
		}
		if share := covered / (math.Pi * radius * radius); share < 0.9 || share > 1.25 {
			t.Errorf("the patches cover %v of a circle of %v m", share, radius)
		}
	}
}

func TestASearchThatMeetsItsLimitSaysSoAndInventsNoTrap(t *testing.T) {
	for _, limit := range []int64{1, 3000, 300_000} {
		s, err := Begin(preset(t, "cellar"), Options{})
		if err != nil {
			t.Fatal(err)
		}
		s.mostWork = limit
		for s.Next() {
		}
		if !s.Tried.IsCutShort || len(s.Findings()) > 0 {
			t.Errorf("found %q after %+v", listed(s), s.Tried)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []Options{{Radius: -1}, {Radius: 301}, {Radius: float32(math.NaN())}, {Compare: "nobody"}} {
		if _, err := Begin(preset(t, "doorway"), options); err == nil {
			t.Errorf("%+v was taken", options)
		}
	}
}

func finishedLandblock(t testing.TB, id uint16) *Survey {
	t.Helper()
	f := Landblock(id)
	var err error
	if f.World, _, err = islandWorlds(t)(f.Place); err != nil {
		t.Fatal(err)
	}
	s, err := BeginLandblock(f, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for s.Next() {
	}
	return s
}

func TestADungeonIsSearchedInAllItsRooms(t *testing.T) {
	s := finishedLandblock(t, 0x01B5)
	// A walk also leads into a wedge, which only a few pairs of keys get the body out of.
	only(t, s, Trap, mgl32.Vec3{30, -40, -3}, 5)
	blocks, _ := s.World.Landblocks()
	if len(s.graph.visited) != len(blocks[0].Rooms) {
		t.Errorf("it stood in %v, of %d rooms", s.graph.visited, len(blocks[0].Rooms))
	}
}

func TestALandblockIsSearchedToItsBorders(t *testing.T) {
	s := finishedLandblock(t, 0x6847)
	var positions []mgl32.Vec3
	for _, patch := range s.Ground() {
		positions = append(positions, patch.Position)
	}
	if low, high := geometry.BoxAround(positions); min(low[0], low[1]) < 0 || max(low[0], low[1]) > 1 || min(high[0], high[1]) < 191 || max(high[0], high[1]) > 192 {
		t.Errorf("it went from %v to %v", low, high)
	}
	if sea := finishedLandblock(t, 0x6544); sea.Tried.Stops > 0 {
		t.Errorf("it stood in the open sea: %+v", sea.Tried)
	}
}
