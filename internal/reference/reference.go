// Package reference gives tests the fixtures and expected traces in testdata/reference.
package reference

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/trace"
)

func folder() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "testdata", "reference")
}

// Names lists every case, such as "retail/glide-45".
func Names(t testing.TB) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder(), "*", "*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no reference cases in %s: %v", folder(), err)
	}
	for i, path := range paths {
		paths[i] = filepath.Base(filepath.Dir(path)) + "/" + strings.TrimSuffix(filepath.Base(path), ".json")
	}
	return paths
}

// Path is where a case's file is; name has its ending.
func Path(name string) string { return filepath.Join(folder(), name) }

// Read reads a case's file; name has its ending.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Fixture parses a case's fixture.
func Fixture(t testing.TB, name string) *fixture.Fixture {
	t.Helper()
	return Parse(t, string(Read(t, name+".json")))
}

// Parse parses a fixture that must be valid.
func Parse(t testing.TB, json string) *fixture.Fixture {
	t.Helper()
	f, err := fixture.Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// Run runs a fixture that must be valid.
func Run(t testing.TB, f *fixture.Fixture) []trace.Frame {
	t.Helper()
	frames, err := trace.Run(f)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}
