package edit_test

import (
	"strings"
	"testing"

	"slopelab/internal/study/edit"
)

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	stairs, _ := edit.Starter("stairs")
	for _, c := range []struct {
		knob, typed string
		want        float32
	}{
		{"ticks", "1,000", 1000}, {"ticks", "100 000", 100000}, {"ticks", "10\u202f000 ticks", 10000}, {"ticks", "1'000", 1000},
		{"ticks", "60.0", 60}, {"ticks", "1e3", 1000}, {"ticks", "+5", 5}, {"ticks", "1 tick", 1},
		{"speed", "3,12", 3.12}, {"speed", " 4 m/s ", 4}, {"speed", "4M/S", 4}, {"speed", "0,125", 0.125}, {"speed", "1.000", 1},
		{"z", "94,005", 94.005}, {"z", "−1 000", -1000}, {"z", "1,000.0", 1000}, {"z", "1.000,0 m", 1000},
		{"heading", "45°", 45}, {"heading", "+5", 5}, {"heading", "−45 deg", -45},
	} {
		knob, _ := edit.FindKnob(stairs, c.knob)
		if got, err := knob.Parse(c.typed); err != nil || got != c.want {
			t.Errorf("%s %q gave %v, %v", c.knob, c.typed, got, err)
		}
	}
	f, _ := apply(t, stairs, "ticks", "2,000", "input.0.tick", "1,000", "input.0.vx", "+3,5 m/s", "input.0.dt", "0,05 s", "corner.0.0", "94,005 m")
	in := f.Inputs[0]
	if f.Ticks != 2000 || in.Tick != 1000 || in.Move[0] != 3.5 || *in.Dt != 0.05 || f.Terrain.Heights[0][0] != 94.005 {
		t.Errorf("%s", f.JSON())
	}
}

func TestATypedNumberIsNeverGuessedAt(t *testing.T) {
	stairs, _ := edit.Starter("stairs")
	for _, c := range []struct{ id, typed, want string }{
		{"ticks", "1.000", `Length of the run: "1.000" is ambiguous: it could be 1 or 1000; type the one that you mean`},
		{"ticks", "1,5", `"1,5" is not a whole number`},
		{"ticks", "1,00,0", "is not a finite number"},
		{"steps", "2.5", `Steps: "2.5" is not a whole number`},
		{"input.0.tick", "2.5", "is not a whole number"},
		{"z", "1,000", `Start z: "1,000" is ambiguous: it could be 1 or 1000`},
		{"corner.1.2", "-1,000", `Height at x 24, y 48: "-1,000" is ambiguous: it could be -1 or -1000`},
		{"input.0.vx", "1,000", "is ambiguous"},
		{"rise", "25 cm", "is not a finite number"},
	} {
		if _, _, err := edit.Apply(stairs, c.id, c.typed); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q gave %v", c.id, c.typed, err)
		}
	}
}
