package survey

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

const (
	oneSphere = `"spheres": [{"z": 0.475, "radius": 0.48}]`
	cottage   = "0x6746000A [36 29 15.005] 1 0 0 0"
)

func TestSoundWorldsHaveNoFindings(t *testing.T) {
	worlds := map[string]*fixture.Fixture{
		"plain ground":                           world(t, 0, "", ""),
		"a closed room":                          world(t, 0.02, "", `"rooms": [{"id": "0x0100", "position": [60, 60, 0.02], "box": [5, 4, 3]}]`),
		"a small room":                           world(t, 0.02, "", `"rooms": [{"id": "0x0100", "position": [60, 60, 0.02], "box": [2, 2, 3]}]`),
		"a walled yard":                          world(t, 0, "", fence(60, 6, 3)),
		"a low-fenced yard":                      world(t, 0, "", fence(60, 6, 1)),
		"a wall to jump on":                      world(t, 0, "", `"objects": [{"position": [63, 60, 0], "box": [1, 6, 1.6]}]`),
		"a dead end":                             world(t, 0, "", `"objects": [{"position": [63, 60.75, 0], "box": [4, 0.3, 3]}, {"position": [63, 59.25, 0], "box": [4, 0.3, 3]}, {"position": [65, 60, 0], "box": [0.3, 2, 3]}]`),
		"a plateau":                              world(t, 4, "", `"objects": [{"position": [60, 60, 0], "box": [5, 5, 4]}]`),
		"a hidden object":                        world(t, 0, "", `"objects": [{"position": [63, 60, 0], "box": [1, 1, 2], "hidden": true}]`),
		"a shallow pit":                          world(t, 0.5, "", pit(0.5, 3)),
		"a pit that the edge of the search cuts": world(t, 3, "", `"objects": [{"position": [50, 60, 0], "box": [24, 40, 3]}]`),
	}
	for _, name := range []string{
		"stairs-up", "wall-slide", "precipice", "glide-45", "cliff-top", "steep-slide", "roof-steep-slide",
		"tight-gap", "stump-step", "boulder-off", "doorway", "cellar", "lake", "crag-at-seam",
	} {
		worlds[name] = preset(t, name)
	}
	corner := world(t, 0, "", "")
	corner.Body.Position = mgl32.Vec3{2, 2, 0}
	worlds["the terrain's corner"] = corner
	for name, f := range worlds {
		t.Run(name, func(t *testing.T) {
			s := finished(t, f, Options{Radius: 9})
			if len(s.Findings()) > 0 || s.Tried.IsCutShort || s.Tried.Stops < 4 {
				t.Errorf("found %q after %+v", listed(s), s.Tried)
			}
		})
	}
}

func TestTheEdgeOfACutOutIsNoFinding(t *testing.T) {
	r, err := run.Simulate(onIsland(t, "0x6746000A [36 24 15.005] 1 0 0 0"))
	if err != nil {
		t.Fatal(err)
	}
	piece, err := cut.Out([]*run.Run{r}, cut.Roomy)
	if err != nil {
		t.Fatal(err)
	}
	if s := finished(t, piece, Options{}); len(s.Findings()) > 0 || !s.Tried.ReachesEdge {
		t.Errorf("found %q after %+v", listed(s), s.Tried)
	}
}

func TestADeepPitIsOneTrap(t *testing.T) {
	for _, width := range []float32{1.6, 3, 6} {
		f, replay := only(t, finished(t, world(t, 3, "", pit(3, width)), Options{Radius: 9}), Trap, mgl32.Vec3{64, 60, 0}, width*0.7)
		if f.OnFoot || f.JumpsOut == 0 {
			t.Errorf("a body cannot walk off a precipice, and must try to jump out: %+v", f)
		}
		if landing := replay.Runs[0].Frames[replay.Tick]; landing.Counts.HitGround == 0 {
			t.Errorf("tick %d is not the landing", replay.Tick)
		}
	}
}

func TestAPitOfOneMetreNeedsAJump(t *testing.T) {
	for _, width := range []float32{1.6, 3} {
		only(t, finished(t, world(t, 1, "", pit(1, width)), Options{Radius: 9}), NeedsJump, mgl32.Vec3{64, 60, 0}, width*0.7)
	}
}

func TestAStartInAPitNeedsAJump(t *testing.T) {
	f := world(t, 0, "", pit(1, 3))
	f.Body.Position[0] = 64
	if found, _ := only(t, finished(t, f, Options{Radius: 9}), NeedsJump, mgl32.Vec3{64, 60, 0}, 0.1); !found.AtStart {
		t.Error("it needs no move")
	}
}

func TestThePlayersSkillsDecideWhatIsATrap(t *testing.T) {
	skilled := world(t, 3, "", pit(3, 4)+`, "player": {"jump": 300}`)
	only(t, finished(t, skilled, Options{Radius: 9}), NeedsJump, mgl32.Vec3{64, 60, 0}, 3)
	overloaded := world(t, 1, "", pit(1, 4)+`, "player": {"jump": 300, "load": 2}`)
	if s := finished(t, overloaded, Options{Radius: 9}); s.Tried.Jumps > 0 || len(s.Findings()) > 0 {
		t.Errorf("only a jump leads in, but it found %q after %+v", listed(s), s.Tried)
	}
}

func TestAPenBehindALowFenceNeedsAJump(t *testing.T) {
	only(t, finished(t, world(t, 0, "", fence(64, 4, 1)), Options{Radius: 9}), NeedsJump, mgl32.Vec3{64, 60, 0}, 2.5)
}

func TestAPitThatNobodyCanGetToIsNoFinding(t *testing.T) {
	if s := finished(t, world(t, 0, "", fence(64, 4, 4)), Options{Radius: 9}); len(s.Findings()) > 0 {
		t.Errorf("found %q", listed(s))
	}
}

func TestALowerRoomIsATrap(t *testing.T) {
	f := world(t, 0.02, "", `"rooms": [
		{"id": "0x0100", "position": [60, 60, 0.02], "box": [4, 4, 4], "openings": [{"side": "east", "width": 2, "height": 3.5, "to": "0x0101"}]},
		{"id": "0x0101", "position": [65, 60, -3.98], "box": [6, 6, 8], "openings": [{"side": "west", "width": 2, "height": 3.5, "sill": 4, "to": "0x0100"}]}]`)
	only(t, finished(t, f, Options{}), Trap, mgl32.Vec3{65, 60, -4}, 4)
}

func TestAStartInsideAWallIsATrap(t *testing.T) {
	f := world(t, 0, "", `"objects": [{"position": [60, 60, 0], "box": [0.4, 0.4, 3]}]`)
	if found, _ := only(t, finished(t, f, Options{}), Trap, mgl32.Vec3{60, 60, 0}, 0.1); !found.AtStart {
		t.Error("it needs no move")
	}
}

func TestTheCellarsTrapIsFoundFromOutside(t *testing.T) {
	reported := mgl32.Vec3{37.39, 39.62, 12.42}
	f, _ := only(t, finished(t, onIsland(t, cottage), Options{}), Trap, reported, 2.5)
	if !slices.ContainsFunc(f.Spots, func(p mgl32.Vec3) bool { return p.Sub(reported).Len() < 0.5 }) {
		t.Errorf("none of its spots %.2f is at %v", f.Spots, reported)
	}
}

func TestAFloorThatReachesPastItsRoomLetsTheBodyFallOut(t *testing.T) {
	f := world(t, -20, "", `"rooms": [{"id": "0x0100", "position": [60, 60, -20],
		"polygons": [[[-3, -3, 0], [6, -3, 0], [6, 3, 0], [-3, 3, 0]]],
		"hull": [[0, 0, 1, 1], [0, 0, -1, 5], [1, 0, 0, 9], [-1, 0, 0, 3], [0, 1, 0, 9], [0, -1, 0, 9]]}]`)
	s := finished(t, f, Options{Radius: 3.5})
	if len(s.Findings()) == 0 {
		t.Fatal("nothing was found")
	}
	for _, found := range s.Findings() {
		replay, err := s.Replay(&found)
		if err != nil || found.Kind != FallsOut || replay.Runs[0].Ending() != trace.OutOfWorld || replay.Tick != replay.Runs[0].Last() {
			t.Errorf("%q, %v", listed(s), err)
		}
	}
}

func TestABodyThatRestsUnderTheTerrainHasFallenOut(t *testing.T) {
	f := world(t, -3, "", "")
	f.Body.Grounded = false
	f.Body.ContactPlane = &physics.Plane{Normal: mgl32.Vec3{0, 0, 1}, D: 3}
	if found, _ := only(t, finished(t, f, Options{}), FallsOut, f.Body.Position, 0.01); !found.IsUnderTerrain {
		t.Errorf("%+v", found)
	}
}

func TestAnObjectThatItsCellDoesNotListIsPassedThrough(t *testing.T) {
	for name, shape := range map[string]string{
		"box":      `"box": [1, 6, 3]`,
		"cylinder": `"cylinders": [{"radius": 0.2, "height": 3}]`,
		"ball":     `"balls": [{"radius": 1, "centre": [0, 0, 0.5]}]`,
	} {
		t.Run(name, func(t *testing.T) {
			f := world(t, 0, "", `"objects": [{"name": "ghost", "position": [64, 60, 0], "cells": ["0x00000001"], `+shape+`}]`)
			found, _ := only(t, finished(t, f, Options{Radius: 9}), PassesThrough, mgl32.Vec3{64, 60, 0}, 2)
			if found.Thing.Name != "ghost" || !found.OnFoot {
				t.Errorf("%+v", found)
			}
		})
	}
}

func TestAScaledRockIsPassedThroughBeyondItsCells(t *testing.T) {
	f := world(t, 0, "", `"objects": [{"position": [70, 60, 0], "box": [2, 2, 1], "scale": 4}]`)
	f.Body.Position = mgl32.Vec3{77, 60, 0}
	s := finished(t, f, Options{Radius: 9})
	i := slices.IndexFunc(s.Findings(), func(f Finding) bool { return f.Kind == PassesThrough })
	if i < 0 || s.Findings()[i].Position[0] < 72 {
		t.Errorf("found %q", listed(s))
	}
}

func TestOneSphereGoesThroughAWallFromBehind(t *testing.T) {
	const wall = `"polygons": [[[63, 57, 0], [63, 63, 0], [63, 63, 4], [63, 57, 4]]]`
	only(t, finished(t, world(t, 0, oneSphere, wall), Options{Radius: 9}), PassesThrough, mgl32.Vec3{63, 60, 0}, 2)
	if s := finished(t, world(t, 0, "", wall), Options{Radius: 9}); len(s.Findings()) > 0 {
		t.Errorf("with two spheres, found %q", listed(s))
	}
}

func TestADepartureNamesItsQuirk(t *testing.T) {
	for name, want := range map[string]physics.Quirks{"crag-at-seam": physics.ObjectsStopAtBlock, "glide-45": physics.SteepBlocks} {
		f := preset(t, name)
		s := finished(t, f, Options{Radius: 9, Compare: "ace"})
		s.findings = s.findings[:1] // the crag has other departures on its top
		found, replay := only(t, s, Departs, f.Body.Position, 9)
		own, other := replay.Runs[0].Frames, replay.Runs[1].Frames
		gapAt := func(tick int) float32 { return own[tick].Position.Sub(other[tick].Position).Len() }
		if found.Quirks != want || gapAt(replay.Tick-1) > 0.01 || gapAt(replay.Tick) <= 0.01 || gapAt(len(own)-1) != found.Gap {
			t.Errorf("%s: %v, with a gap of %v from tick %d", name, found.Quirks.Names(), found.Gap, replay.Tick)
		}
	}
}

func TestOtherConstantsDepartWithNoQuirk(t *testing.T) {
	found, _ := only(t, finished(t, world(t, 0, "", ""), Options{Radius: 9, Compare: "gravity=-8"}), Departs, mgl32.Vec3{60, 60, 0}, 9)
	if found.Quirks != 0 {
		t.Errorf("it blames %v", found.Quirks.Names())
	}
}

func TestRulesThatAgreeDoNotDepart(t *testing.T) {
	if s := finished(t, world(t, 0, "", ""), Options{Compare: "ace"}); len(s.Findings()) > 0 {
		t.Errorf("found %q", listed(s))
	}
}

func TestWhatIsMetOnFootComesFirst(t *testing.T) {
	f := world(t, 3, "", strings.TrimSuffix(pit(3, 5), "]")+`, {"position": [56, 60, 3], "cells": ["0x00000001"], "cylinders": [{"radius": 0.2, "height": 3}]}]`)
	found := finished(t, f, Options{Radius: 9}).Findings()
	if len(found) != 2 || found[0].Kind != PassesThrough || found[0].Entries >= found[1].Entries {
		t.Errorf("%+v", found)
	}
}
