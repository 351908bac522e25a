package tagged_test

import (
	"errors"
	"strings"
	"testing"

	"slopelab/internal/base/tagged"
)

type (
	point [2]float32
	level int
)

type lamp struct {
	At     point   `json:"at" required:"true"`
	Watts  float32 `json:"watts"`
	IsOn   bool    `json:"isOn"`
	Label  string  `json:"label,omitzero"`
	Shades []level `json:"shades" most:"2"`
}

type house struct {
	Lamps []lamp                 `json:"lamps"`
	Doors tagged.Members[*point] `json:"doors,omitempty"`
}

func format() *tagged.Format {
	return tagged.New(
		tagged.Default(lamp{Watts: 60, IsOn: true, Shades: []level{1}}),
		tagged.Vector(point{}, "x", "y"),
		tagged.Writes(func(l level) string { return strings.Repeat("*", int(l)) }),
		tagged.Reads(func(stars string) (level, error) {
			if strings.Trim(stars, "*") != "" {
				return 0, errors.New("it must be stars")
			}
			return level(len(stars)), nil
		}),
	)
}

func TestWhatIsReadIsWrittenWithoutItsDefaults(t *testing.T) {
	f := format()
	for given, want := range map[string]string{
		`{"lamps": [{"at": [0, -0]}]}`: `{"lamps": [{"at": [0, -0]}]}`,
		`{"LAMPS": [{"at": {"Y": 2, "x": 1}, "is_on": false, "watts": null, "shades": ["***"]}, {"at": [1, 1], "watts": 0}]}`: `{"lamps": [{"at": [1, 2], "isOn": false, "shades": ["***"]}, {"at": [1, 1], "watts": 0}]}`,
		`{"lamps": [], "doors": {"z": [1, 1], "a": null}}`:                                                                    `{"doors": {"z": [1, 1], "a": null}}`,
	} {
		var h house
		if fault := f.Unmarshal([]byte(given), &h); fault != nil {
			t.Fatal(fault)
		}
		if got := string(f.Marshal(&h)); got != want {
			t.Errorf("%s became %s", given, got)
		}
	}
	f.Full = true
	if got := string(f.Marshal(&house{Lamps: []lamp{{}}})); got != `{"lamps": [{"at": [0, 0], "watts": 0, "isOn": false, "shades": []}]}` {
		t.Error(got)
	}
}

func TestAnErrorHasItsFieldLineAndColumn(t *testing.T) {
	for lamp, want := range map[string]struct {
		message string
		column  int
	}{
		`{"watts": 1}`:                           {`lamps[0]: the required field "at" is missing`, 1},
		`{"at": null}`:                           {`lamps[0]: the required field "at" is missing`, 1},
		`{"att": [1, 1]}`:                        {`lamps[0].att: unknown field "att"; did you mean "at"?`, 9},
		`{"at": [1, null]}`:                      {"lamps[0].at[1]: found null, but it must be a number", 12},
		`{"at": {"x": 1}}`:                       {"lamps[0].at: has 1 number, but it must be [x, y]", 8},
		`{"at": {"x": 1, "X": 2}}`:               {`lamps[0].at.X: "X" is given twice`, 14},
		`{"isOn": "no"}`:                         {`lamps[0].isOn: found "no", but it must be true or false`, 10},
		`{"shades": ["*", "x"]}`:                 {"lamps[0].shades[1]: it must be stars", 18},
		`{"at": [1, 1], "shades": ["", "", ""]}`: {"lamps[0].shades: has too many entries; at most 2", 26},
		`{"label": ` + strings.Repeat("[", 1e5):  {"lamps[0].label: found a list", 11},
		`null`:                                   {"lamps[0]: found null, but it must be an object", 1},
		`{"at": oops}`:                           {`lamps[0].at: not valid JSON at "oops`, 8},
	} {
		fault := format().Unmarshal([]byte("{\"lamps\": [\n"+lamp+"]}"), &house{})
		if fault == nil || !strings.HasPrefix(fault.Error(), want.message) || fault.Line != 2 || fault.Column != want.column {
			t.Errorf("%.40s gave %#v", lamp, fault)
		}
	}
}
