// Package reference is for tests: the cases in testdata, random worlds, and a few checks.
package reference

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"slopelab/fixture"
	"slopelab/internal/base/checkout"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Failer is a *testing.T or a *rapid.T.
type Failer interface {
	Helper()
	Fatal(args ...any)
}

func folder() string { return checkout.Path("testdata", "reference") }

// Names lists every case, such as "retail/glide-45".
func Names(t testing.TB) []string {
	t.Helper()
	return namesIn(t, folder())
}

func namesIn(t testing.TB, cases string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(cases, "*", "*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no reference cases in %s: %v", cases, err)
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
func Parse(t Failer, json string) *fixture.Fixture {
	t.Helper()
	f, err := fixture.Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// Run runs a fixture that must be valid.
func Run(t Failer, f *fixture.Fixture) []trace.Frame {
	t.Helper()
	frames, err := trace.Run(f)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// Simulate is Run for a test that needs more than the frames.
func Simulate(t Failer, f *fixture.Fixture) *run.Run {
	t.Helper()
	r, err := run.Simulate(f)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// MustBeFinite fails if any number in the frames is NaN or infinite.
func MustBeFinite(t Failer, frames []trace.Frame) {
	t.Helper()
	if all := fmt.Sprint(frames); strings.Contains(all, "NaN") || strings.Contains(all, "Inf") {
		t.Fatal("not finite:", all)
	}
}

// Encodings is a text as editors, shells and issue threads save it.
func Encodings(clean string) map[string]string {
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"))) {
		little, big = binary.LittleEndian.AppendUint16(little, unit), binary.BigEndian.AppendUint16(big, unit)
	}
	return map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16": string(little), "UTF-16 big-endian": string(big),
		"blank lines": "\n\n" + strings.ReplaceAll(clean, "\n", "\n \n") + "\n\n",
		"code fence":  "Here it is:\n```text\n" + clean + "\n```\nThanks!\n",
	}
}
