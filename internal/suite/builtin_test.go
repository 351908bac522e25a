package suite

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

func builtIn(t *testing.T, patterns ...string) []*Case {
	t.Helper()
	all, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	chosen, err := Choose(all, patterns)
	if err != nil {
		t.Fatal(err)
	}
	return chosen
}

func simulateUnder(t *testing.T, c *Case, quirks physics.Quirks) *run.Run {
	t.Helper()
	f := c.Fixture.Clone()
	f.Quirks = quirks
	return reference.Simulate(t, f)
}

func TestEveryQuirkFailsSomeCaseByItself(t *testing.T) {
	for bit := physics.Quirks(1); bit&physics.AllQuirks() != 0; bit <<= 1 {
		isCaught := slices.ContainsFunc(builtIn(t), func(c *Case) bool {
			result, _ := compare.Runs(simulateUnder(t, c, 0), simulateUnder(t, c, bit), compare.Tolerance)
			return !result.IsSame(true)
		})
		if !isCaught {
			t.Errorf("no case exercises %v", bit.Names())
		}
	}
}

func TestExportedCasesAreSpelledOutAndGiveTheirTraces(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../fixture/fixture.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := Export(builtIn(t), folder); err != nil {
		t.Fatal(err)
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for n, c := range builtIn(t) {
		json := read(c.ID() + ".json")
		f := reference.Parse(t, string(json))
		if f.NeedsGameFiles() || f.Shape != nil || f.Player != nil || bytes.Contains(json, []byte(`"grounded": true`)) {
			t.Errorf("%s needs more than its own numbers", c.ID())
		}
		for _, key := range []string{"tickRate", "spheres", "elasticity", "stepUp", "velocity", "rules"} {
			if !bytes.Contains(json, []byte(`"`+key+`"`)) {
				t.Errorf("%s leaves %s to its default", c.ID(), key)
			}
		}
		var jsonl bytes.Buffer
		if err := trace.WriteJSONL(&jsonl, reference.Run(t, f)); err != nil || !bytes.Equal(jsonl.Bytes(), read(c.ID()+".trace.jsonl")) {
			t.Errorf("%s does not give its trace: %v", c.ID(), err)
		}
		if simulateUnder(t, c, 0).IsAtEdge() {
			t.Errorf("%s leaves its cut-out", c.ID())
		}
		if n%10 == 0 { // the validator is slow
			value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(json))
			if err := schema.Validate(value); err != nil {
				t.Errorf("%s: %v", c.ID(), err)
			}
		}
	}
	for _, line := range []string{"terrain/glide-45: ACE's", "polygons/seam-edge-1: a trial", "objects/creature: slopelab's own"} {
		if !bytes.Contains(read("sources.txt"), []byte(line)) {
			t.Errorf("sources.txt lacks %q", line)
		}
	}
	if portal, _ := os.ReadFile(reference.Island("client_portal.dat")); !bytes.Equal(read("island/client_portal.dat"), portal) {
		t.Error("the island is not exported as it is")
	}
}

func TestEachGroupNeedsNoMoreThanItsName(t *testing.T) {
	for id, group := range map[string]string{"glide-45": "terrain", "stairs-up": "polygons"} {
		if got := builtIn(t, id)[0].Group; got != group {
			t.Errorf("%s is in %s", id, got)
		}
	}
	tooMuch := map[string]string{"terrain": `"polygons": [` + "\n", "polygons": `"cutOut"`, "objects": `"portals"`}
	for group, text := range tooMuch {
		for _, c := range builtIn(t, group) {
			if bytes.Contains(c.Fixture.FullJSON(), []byte(text)) {
				t.Errorf("%s has %s", c.ID(), text)
			}
		}
	}
}

func TestAPatternThatMatchesNothingIsAnError(t *testing.T) {
	if _, err := Choose(builtIn(t), []string{"rooms", "terain"}); err == nil || !strings.Contains(err.Error(), `did you mean "terrain"`) {
		t.Error(err)
	}
}
