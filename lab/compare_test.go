package lab_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/lab"
	"slopelab/trace"
)

// must is for steps that are not under test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func glide() *fixture.Fixture { return must(fixture.Load("glide-45")) }

func logOf(t *testing.T, frames []trace.Frame) *lab.Trace {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := trace.WriteCSV(w, frames); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return must(lab.ReadTrace(&packed))
}

func TestCompareFindsADifferenceAndAMissingTick(t *testing.T) {
	retail := must(lab.Simulate(glide()))
	underACE := glide()
	underACE.Rules = "ace"
	for _, c := range []struct {
		other            *lab.Trace
		same             bool
		differs, missing int
		says             string
	}{
		{logOf(t, retail.Frames()), true, -1, -1, "The runs are the same."},
		{logOf(t, retail.Frames()[:3]), false, -1, 3, `Warning: the trace "B" ends after tick 2`},
		{logOf(t, retail.Frames()[1:]), false, -1, 0, "only one has tick 0"},
		{must(lab.Simulate(underACE)), false, 3, -1, "The paths part at tick 4"},
	} {
		got, err := lab.Compare(retail, c.other, lab.Tolerance)
		if err != nil || got.Same != c.same || got.FirstDifference != c.differs || got.FirstMissing != c.missing || !strings.Contains(got.Report, c.says) {
			t.Errorf("want %q, got %+v, %v", c.says, got, err)
		}
	}
}

func TestASimulationKeepsThePaceOfALog(t *testing.T) {
	slow := glide()
	slow.TickRate = 10
	var lines strings.Builder
	for _, frame := range must(trace.Run(slow)) {
		p := frame.Position
		fmt.Fprintf(&lines, `{"tick": %d, "dt": 0.1, "position": [%v, %v, %v]}`+"\n", frame.Tick, p[0], p[1], p[2])
	}
	logged := must(lab.ReadTrace(strings.NewReader(lines.String())))
	f := glide()
	simulated := must(lab.Simulate(f))
	f.Body.Position[0]++ // too late to matter
	for _, pair := range [][2]*lab.Trace{{simulated, logged}, {logged, simulated}} {
		if got, err := lab.Compare(pair[0], pair[1], 0); err != nil || !got.Same {
			t.Errorf("%+v, %v", got, err)
		}
	}
}

func TestCompareRefusesWhatItCannotJudge(t *testing.T) {
	whole := must(lab.Simulate(glide()))
	for want, c := range map[string]struct {
		other     *lab.Trace
		tolerance float32
	}{
		"only their start": {logOf(t, whole.Frames()[:1]), lab.Tolerance},
		"tolerance NaN":    {whole, float32(math.NaN())},
		"nil or empty":     {&lab.Trace{}, lab.Tolerance},
	} {
		if got, err := lab.Compare(whole, c.other, c.tolerance); err == nil || !strings.Contains(err.Error(), want) || got.Same {
			t.Errorf("want %q, got %+v, %v", want, got, err)
		}
	}
}

func TestReadTraceRefusesWhatIsNoTrace(t *testing.T) {
	for _, text := range []string{"", "hello", string(glide().JSON()), "\x1f\x8b\x08"} {
		if got, err := lab.ReadTrace(strings.NewReader(text)); err == nil {
			t.Errorf("%q gave %v", text, got.Frames())
		}
	}
}

func TestSimulateWarnsOfARunThatEndsEarly(t *testing.T) {
	f := must(fixture.Parse([]byte(`{"ticks": 30, "body": {"position": [1, 60, 30], "velocity": [-9, 0, 0]}}`)))
	if got := must(lab.Simulate(f)).Warnings(); len(got) != 1 || !strings.Contains(got[0], "leave the terrain on tick 4") {
		t.Error(got)
	}
}
