package dump_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/reference"
	"slopelab/internal/study/dump"
)

func TestDumpsAreReadHoweverTheyAreSaved(t *testing.T) {
	for file, name := range map[string]string{"mesh-dump.json": "mesh 0x01000001", "cell-dump.json": "room 0x12340105"} {
		clean := string(reference.Read(t, "../faults/"+file))
		variants := reference.Encodings(clean)
		variants["lower case"] = strings.ToLower(clean)
		for how, data := range variants {
			d, err := dump.Parse([]byte(data))
			if err != nil || !dump.Is([]byte(data)) || d.Name() != name || len(d.Polygons) != 1 || len(d.Polygons[0]) != 4 {
				t.Errorf("%s, %s: %+v, %v", file, how, d, err)
			}
		}
	}
}

func TestADumpIsToldByItsHeadAndNotByAQuotation(t *testing.T) {
	head := reference.Read(t, "../faults/mesh-dump.json")[:150]
	if !dump.Is(head) || dump.Is([]byte(`{"note": "ResolvedPolygons", "body": {"ResolvedPolygons": []}}`)) {
		t.Error("only an outermost ResolvedPolygons makes a dump")
	}
}

func TestABareNaNIsAnErrorOnlyWhereItsNumberIsNeeded(t *testing.T) {
	with := func(file, number, instead string) []byte {
		data := []byte(strings.Replace(string(reference.Read(t, "../faults/"+file)), number, instead, 1))
		if !dump.Is(data) {
			t.Errorf("%s with %s is not taken for a dump", file, instead)
		}
		return data
	}
	if _, err := dump.Parse(with("mesh-dump.json", `Radius":1.5`, `Radius":NaN`)); err != nil {
		t.Error(err)
	}
	const want = `WorldTransform.M11: found "NaN", but it must be a number (line 4 of the dump)`
	if _, err := dump.Parse(with("cell-dump.json", `"M11": 1.0`, `"M11": NaN`)); err == nil || err.Error() != want {
		t.Error(err)
	}
}

func TestAPolygonFacesTheWayOfItsPlane(t *testing.T) {
	d, err := dump.Parse([]byte(`{"ResolvedPolygons": [{"Plane": {"Normal": [0, 0, -1]}, "Vertices": [[0,0,0], [1,0,0], [0,1,0]]}]}`))
	if err != nil || geometry.Normal(d.Polygons[0]).Z() != -1 {
		t.Error(d, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(reference.Read(f, "../faults/mesh-dump.json"))
	f.Add(reference.Read(f, "../faults/cell-dump.json"))
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := dump.Parse(data)
		if err == nil && (len(d.Polygons) == 0 || slices.ContainsFunc(d.Polygons, func(p []mgl32.Vec3) bool { return len(p) < 3 })) {
			t.Errorf("%+v", d)
		}
	})
}
