package recording_test

import (
	"strings"
	"testing"

	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
)

// with is a record of a tick with more members.
func with(tick int, members string) string {
	return at(`{"tick": T, "position": [1.5, 2, T], `, tick) + members + "}\n"
}

func mustRefuse(t *testing.T, refusals map[string]string) {
	t.Helper()
	for log, want := range refusals {
		if _, err := read(log); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", log, err, want)
		}
	}
}

func TestANullVelocityIsNaN(t *testing.T) {
	for _, log := range []string{
		with(0, `"velocity": null`),
		with(0, `"vx": null, "vy": null, "vz": null`),
		with(0, `"velocity": {"x": null, "y": null, "z": null}`),
		"x,y,z,vx,vy,vz\n1,2,3,null,None,null\n",
		strings.Replace(quantum(0, 3), `{"x":0,"y":0,"z":0}`, "null", 1),
	} {
		if r := mustRead(t, log).Trace; !r.Has(0).Has(field.Velocity) || run.IsFinite(r.Frames[0].Velocity) {
			t.Errorf("%s gave %+v", log, r.Frames[0])
		}
	}
}

func TestAFieldWithHolesIsRefused(t *testing.T) {
	mustRefuse(t, map[string]string{
		with(0, `"contact": true`) + with(1, `"contact": null`):       "line 2: contact is empty or null on tick 1",
		with(0, `"cell": null`) + with(1, `"cell": "0xA9B40019"`):     "line 2: cell is empty or null on tick 0",
		with(1, `"counts": {"sweep": 1}`) + with(2, `"counts": null`): "sweep is empty or null on tick 2",
		with(1, `"dt": null`):                     "dt NaN is out of range",
		"x,y,z,vx,vy,vz\n1,2,3,0,0,0\n1,2,3,,,\n": "line 3: velocity is empty or null on tick 1",
		"x,y,z,walkable\n1,2,3,\n1,2,3,1\n":       "walkable is empty or null on tick 0",
	})
	r := mustRead(t, "x,y,z,vx,vy,vz,sweep\n1,2,3,,,,\n1,2,3,,,,1\n").Trace
	if got := strings.Join(r.Has(1).Names(), " "); got != "position sweep" {
		t.Errorf("a column that is always empty, and a start with no count, gave %s", got)
	}
}

func TestAValueThatCannotBeReadIsRefused(t *testing.T) {
	mustRefuse(t, map[string]string{
		with(0, `"cell": "banana"`):                            `line 1: cell: "banana" is not a cell's id`,
		with(0, `"cell": -1`):                                  `cell: "-1" is not a cell's id`,
		with(0, `"cell": [1, 2]`):                              "cell: found a list",
		with(0, `"counts": [1, 2]`):                            "counts: found a list",
		with(0, `"vy": 9, "velocity": [0, 0, 0]`):              "velocity: is given twice",
		"x,y,z,cell\n1,2,3,2.85E+09\n":                         `column "cell": "2.85E+09" is not a cell's id`,
		"x,y,z,counts\n1,2,3,{'sweep': 1}\n":                   "give each count a column",
		"x;y;z;contact\n1;2;3;PRAWDA\n":                        `column "contact": "PRAWDA" is not a flag; it must be true or false, 1 or 0, yes or no, WAHR`,
		strings.Repeat(`{"frames": [`+at(record, 0)+"]}\n", 2): "a trace holds one run",
	})
	for written, want := range map[string]uint32{`"0xA9B40019"`: 0xA9B40019, `"a9b40019"`: 0xA9B40019, "2847146009": 0xA9B40019, `"16777217"`: 0x16777217, "16777217": 0x01000001, "0": 0, `"0x19"`: 0x19} {
		if r := mustRead(t, with(0, `"cell": `+written)).Trace; !r.Has(0).Has(field.Cell) || uint32(r.Frames[0].Cell) != want {
			t.Errorf("%s gave %s", written, r.Frames[0].Cell)
		}
	}
}

func TestANearMissOfAFieldsNameIsRefused(t *testing.T) {
	for written, meant := range map[string]string{
		"velocty": "velocity", "veloctiy.x": "velocity", "vx (m/s)": "velocity", "isWalkable": "walkable", "inContact": "contact",
		"contcat": "contact", "cell_ids": "cell", "cel": "cell", "sweeps": "sweep", "stepDownCount": "stepDown",
		"slideNormal": "slidingNormal", "counts.stepDwn": "stepDown",
	} {
		want := `"` + written + `" is not a trace field; did you mean "` + meant + `"?`
		mustRefuse(t, map[string]string{
			at(record, 0) + with(1, `"`+written+`": 1`): "line 2: " + want,
			"x,y,z," + written + "\n1,2,3,1\n":          "line 1: the column " + want,
		})
	}
	mustRefuse(t, map[string]string{
		with(0, `"counts": {"stepUp": 0, "stepDwn": 0}`):                             `"stepDwn" is not a trace field`,
		with(0, `"count": {"stepUp": 0}`):                                            `did you mean "counts"?`,
		`{"tick": 0, "postion": [1, 2, 3]}`:                                          `did you mean "position"?`,
		`{"tik": 5, "position": [1, 2, 3]}`:                                          `did you mean "tick"?`,
		with(0, `"a":0,"b":0,"c":0,"d":0,"e":0,"f":0,"g":0,"h":0,"i":0,"velocty":0`): `did you mean "velocity"?`,
	})
}

func TestAClientsOwnFieldsAreHarmless(t *testing.T) {
	for _, own := range strings.Fields(`timestampMs time t ticks frame speed steep sleep fell call cellX context content count
		rotation heading position0 sweepMs stepUpHeight contactPlane grounded level id @velocity`) {
		for _, log := range []string{with(0, `"`+own+`": 1`), "tick,x,y,z," + own + "\n0,1,2,3,1\n"} {
			if got := mustRead(t, log); len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], own) {
				t.Errorf("%s gave %q", log, got.Warnings)
			}
		}
	}
}

func TestEveryCodeBlockAndEveryHeaderIsRead(t *testing.T) {
	const fence = "```\n"
	block := func(code string) string { return fence + code + fence }
	rows := header + at(row, 0) + at(row, 1)
	for _, log := range []string{
		block(at(record, 0)) + block(at(record, 1)+at(record, 2)),
		block(at(record, 0)+at(record, 1)) + at(record, 2),
		block(at(record, 0)+at(record, 1)) + "[INF] " + at(record, 2),
		block(rows) + block(at(row, 2)),
		block(rows) + block(header+at(row, 2)),
		block(rows) + at(row, 2),
		rows + "z;y;x;tick\n2;2;1,5;2\n",
		rows + "# z,y,x,tick\n2,2,1.5,2\n",
	} {
		if got := mustRead(t, log); len(got.Trace.Frames) != 3 || got.Trace.Frames[2].Position != [3]float32{1.5, 2, 2} || got.Warnings != nil {
			t.Errorf("%q gave %+v, %q", log, got.Trace.Frames, got.Warnings)
		}
	}
	mustRefuse(t, map[string]string{
		block(each(record)) + block(each(record)):     "line 7: tick 0 follows tick 2",
		block(each(record)) + block(rows):             "line 8: the file has both JSON and CSV",
		block(at(record, 0)) + `and then {"tick": 1}`: "line 4: there is no position",
		rows + at(record, 2):                          "line 4: the file has both JSON and CSV",
	})
}
