package location_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
)

var north = mgl32.Vec2{0, 1}

func TestALocationIsFoundWhateverSurroundsIt(t *testing.T) {
	want := location.Location{Cell: 0x12340013, Position: mgl32.Vec3{50, 60, 10.005}, Facing: north}
	for _, written := range []string{
		"0x12340013 [50.000000 60.000000 10.005000] 1.000000 0.000000 0.000000 0.000000",
		"@teleloc 12340013 50.000000 60.000000 10.005000",
		"12340013 [50 60 10.005]",
		"VALUES (0x71234000,  1000, 0x12340013, 50, 60, 10.005, 1, 0, 0, 0, False, '2020-01-01 00:00:00'); " +
			"/* @teleloc 0x12340013 [50.000000 60.000000 10.005000] 1.000000 0.000000 0.000000 0.000000 */",
		"(0x71234000,1000,0x12340013,50,60,10.005,1,0,0,0,False)",
		"CurrentLandblock: 0x1234 Location: 0x12340013 [50.000000 60.000000 10.005000] 1.000000 0.000000 0.000000 0.000000",
		"Your location is: 0X12340013 [50,000000 60,000000 10,005000] 1,000000 0,000000 0,000000 0,000000",
		"I stick at `0x12340013 [50 60 10.005]`, 2 times in 3.",
		"stuck at 0x12340013 50 60 10.005.",
		"**0x12340013**[50, 60, 10.005]",
		"cell=0x12340013 x=50 y=60 z=10.005",
		"new Position(0x12340013, 50f, 60f, 1.0005E1f, 1, 0, 0, 0)",
		"20260101 12 30 00 Bob (0x50000001) is at\r\n0x12340013\t[50 60 10.005]\r\n",
		"tick=7 pos=(50.0000,60.0000,10.0050) cell=0x12340013 onGround=True",
		"[cell] from=0x12340013 px=50.0000 py=60.0000 pz=10.0050",
		"Position(0x12340013, Vector(50.000000f, 60.000000f, 10.005000f), Quaternion(1.000000f, 0.000000, 0.000000, 0.000000f));",
		"new Position(0x12340013u, new Vector3(50f, 60f, 10.005f), new Quaternion(0, 0, 0, 1))",
		"[12:30:01] guid=0x50000001 pos=<50, 60, 10.005> ObjCellId=0x12340013",
		"cell=0x12340013 vel=(1, 2, 3) pos=(50, 60, 10.005)",
		"cell_id=305397779 vx=1 vy=2 vz=3 pos.z=10.005 pos.x=50 pos.y=60",
		"x=50 y=60 z=10.005 in 0x12340013",
		"Position { cell: 0x12340013, origin: Vec3 { x: 50.0, y: 60.0, z: 10.005 }, rot: Quat { x: 0, y: 0, z: 0, w: 1 } }",
		"Cell: 0x12340013\nOrigin: 50 60 10.005",
		"@telexyz 305397779 50 60 10.005 0 0 0 1",
		"new Position(0x12340013, 50f, 60f, 10.005f, 0f, 0f, 0f, 1f);",
		"12.3N, 45.6E is 0x12340013 [50 60 10.005] 0 0 0 0",
	} {
		for _, message := range []string{written, "> " + written + "\nThanks, Ann"} {
			if got, err := location.Find(message); err != nil || got != want {
				t.Errorf("%q gave %+v, %v", message, got, err)
			}
		}
	}
}

func TestOtherKindsOfLocation(t *testing.T) {
	for written, want := range map[string]location.Location{
		"0x01230105 [60.000000 -70.000000 0.005000]":               {Cell: 0x01230105, Position: mgl32.Vec3{60, -70, 0.005}},
		"0x1230105 [60 −70 -6]":                                    {Cell: 0x01230105, Position: mgl32.Vec3{60, -70, -6}},
		"@telexyz 16777472 30 -460 0.005 0 0 0 1":                  {Cell: 0x01000100, Position: mgl32.Vec3{30, -460, 0.005}},
		"pos=(1,2,3) cell=0x12340001\npos=(4,5,6) cell=0x12340002": {Cell: 0x12340001, Position: mgl32.Vec3{1, 2, 3}, Others: 1},
		"a9b4001e 1 2 3": {Cell: 0xA9B4001E, Position: mgl32.Vec3{1, 2, 3}},
		"Position: [Cell: 0x1234 | Offset: 50, 60, 10.005 | Facing: 0, 0, 0, 1]": {Cell: 0x12340000, Position: mgl32.Vec3{50, 60, 10.005}},
		"0x1234FFFF [1 2 3]":                         {Cell: 0x12340000, Position: mgl32.Vec3{1, 2, 3}},
		"0x12340001 [1 2 3] then 0x12340001 [4 5 6]": {Cell: 0x12340001, Position: mgl32.Vec3{1, 2, 3}, Others: 1},
		// (45.6 + 101.95) × 240 is 184 landblocks and 84 m, and (12.3 + 101.95) × 240 is 142 and 156 m.
		"12.3N, 45.6E":        {Cell: 0xB88E001F, Position: mgl32.Vec3{84, 156, 0}, Coarse: true},
		"near 45.6 e,12.3 n!": {Cell: 0xB88E001F, Position: mgl32.Vec3{84, 156, 0}, Coarse: true},
		"12,3N 45,6E":         {Cell: 0xB88E001F, Position: mgl32.Vec3{84, 156, 0}, Coarse: true},
		"12.3N,45.6E":         {Cell: 0xB88E001F, Position: mgl32.Vec3{84, 156, 0}, Coarse: true},
		"101.1S, 101.9W":      {Cell: 0x00010001, Position: mgl32.Vec3{12, 12, 0}, Coarse: true},
		"42.1N, 33.6E":        {Cell: 0xA9B40019, Position: mgl32.Vec3{84, 12, 0}, Coarse: true},
	} {
		want.Facing = north
		if got, err := location.Find(written); err != nil || got != want {
			t.Errorf("%q gave %+v, %v", written, got, err)
		}
	}
}

func TestOtherLocationsInTheTextAreOwnedUpTo(t *testing.T) {
	for written, want := range map[string]string{
		"0x12340001 [1 2 3]\n0x12340002 [4 5 6]":             "the text has 2 locations, and only 0x12340001 [1 2 3] is used",
		"@teleloc 0x12340001 1 2 3, then 0x12340002 [4 5 6]": "the text has 2 locations, and only 0x12340002 [4 5 6] is used",
		"12.3N 45.6E 13N 46E 14N 47E":                        "the text has 3 locations, and only 0xB88E001F [84 156 0] is used",
		"0x12340001 [1 2 3], I said 0x12340001 [1 2 3]":      "",
		"12.3N 45.6E, I said 12.3N 45.6E":                    "",
	} {
		if got, err := location.Find(written); err != nil || got.AboutOthers() != want {
			t.Errorf("%q gave %q, %v", written, got.AboutOthers(), err)
		}
	}
}

func TestTheQuaternionTurnsNorth(t *testing.T) {
	for quaternion, want := range map[string]string{
		"] 0.707107 0 0 -0.707107":             "[1 0]",
		"] 0.707107 0 0 0.707107":              "[-1 0]",
		"] 0 0 -0.7071 0.7071":                 "[1 0]", // only w last leaves it upright
		"] qx=0 qy=0 qz=1 qw=0":                "[0 -1]",
		"] speed=4 rot=(0.7071, 0, 0, 0.7071)": "[-1 0]",
		"] 0 0 0 1":                            "[0 -1]",
		"] -1 0 0 0":                           "[0 1]",
		"] 2 0 0 -1":                           "[0.8 0.6]",
		"] 0.707107 0.707107 0 0":              "[0 1]", // straight up
		"| Facing: 0, 0, -0.7071, 0.7071]":     "[1 0]",
	} {
		if got, _ := location.Find("0x12340013 [1 2 3 " + quaternion); fmt.Sprint(got.Facing) != want {
			t.Errorf("%s faces %v", quaternion, got.Facing)
		}
	}
}

func TestWhatIsNoLocationSaysWhy(t *testing.T) {
	for written, want := range map[string]string{
		"0x12340013 [50 60]":        "followed by 2 numbers",
		"0x12340013 [50 60 NaN]":    `2 numbers and then "nan"`,
		"0x12340013 [50 sixty 10]":  `1 number and then "sixty"`,
		"0x12340013 [50 60 1e39] 1": `and then "1e39"`,
		"tick=7 pos=(50,60,10)":     "[50 60 10] has no cell",
		"112.3N, 45.6E":             "outside the world",
	} {
		if _, err := location.Find(written); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", written, err)
		}
	}
	for _, written := range []string{"", "glide-45", "0x12340013.json", "123400130 1 2 3", "12.3N", "12.3N, 45.6S", "1 2 3", "20260099 1 2 3"} {
		if got, err := location.Find(written); !errors.Is(err, location.ErrNone) {
			t.Errorf("%q gave %+v, %v", written, got, err)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("0x12340013 [50 60 10.005] 3e38 3e38 0 1")
	f.Add("pz=1 px=2 py=3 cell=305397779 rot=(0,0,1,0)")
	f.Add("12,3N, 45.6 E")
	f.Fuzz(func(t *testing.T, message string) {
		l, err := location.Find(message)
		if err == nil && (math.IsNaN(float64(l.Position.Len())) || !(mgl32.Abs(l.Facing.Len()-1) < 1e-5)) {
			t.Errorf("%+v", l)
		}
	})
}
