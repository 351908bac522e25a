package suite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"slopelab/fixture"
	"slopelab/internal/base/cores"
	"slopelab/internal/format/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
)

// Check is how to run the cases.
type Check struct {
	Client
	Tolerance float32
	Jobs      int    // how many clients run at once; 0 for one a core
	Base      string // the address that links start with
	Traces    string // a folder to keep what the client prints in, or empty
	Progress  func(done, total int)
}

// Result is what came of one case.
type Result struct {
	*Case
	Took time.Duration

	// Problem is empty if the case passed. Otherwise it is a short sentence, and Details has more.
	Problem string
	Details []string
	Link    string
	IsKnown bool // it is listed as a known failure

	whyNotKnown string // if the list names the case, but for another failure

	fields   field.Set // that were compared
	mistake  string    // in logging, if that would account for it
	broke    bool      // the client gave no whole trace
	observed *run.Run  // nil if the client crashed, or its trace cannot be read
}

// Passed reports whether the client's trace is slopelab's.
func (r *Result) Passed() bool { return r.Problem == "" }

// Run gives a result for each case, in order.
func (c Check) Run(ctx context.Context, cases []*Case) ([]*Result, error) {
	folder, err := os.MkdirTemp("", "slopelab-check-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	results := make([]*Result, len(cases))
	var counting sync.Mutex
	done := 0
	cores.Each(len(cases), c.Jobs, func(i int) {
		var err error
		if results[i], err = c.runCase(ctx, cases[i], folder); err != nil {
			stop(err)
			return
		}
		counting.Lock()
		defer counting.Unlock()
		done++
		c.Progress(done, len(cases))
	})
	return results, context.Cause(ctx)
}

func (c Check) runCase(ctx context.Context, each *Case, folder string) (*Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, each.Name+".json")
	if err := os.WriteFile(path, each.Fixture.FullJSON(), 0o644); err != nil {
		return nil, err
	}
	expected, err := run.Simulate(each.Fixture)
	if err != nil {
		return nil, err
	}
	began := time.Now()
	output, fault, err := c.run(ctx, path)
	if err != nil {
		return nil, err
	}
	r := &Result{Case: each, Took: time.Since(began)}
	if err := c.keep(each, output); err != nil {
		return nil, fmt.Errorf("cannot keep the trace: %w", err)
	}
	tick := r.judge(expected, output, c.Tolerance)
	if fault != "" {
		r.supersede(fault)
		r.broke = true
		r.observed = nil
	}
	if !r.Passed() {
		r.Link = c.Base + r.fragment(min(tick, expected.Last()))
	}
	return r, nil
}

// keep saves the fixture too, so that diff and blame can be given both.
func (c Check) keep(each *Case, output []byte) error {
	if c.Traces == "" {
		return nil
	}
	path := filepath.Join(c.Traces, each.Name)
	return errors.Join(
		os.MkdirAll(c.Traces, 0o755),
		os.WriteFile(path+".json", each.Fixture.FullJSON(), 0o644),
		os.WriteFile(path+".client.jsonl", output, 0o644),
	)
}

// judge gives the tick at which the client's output goes wrong.
func (r *Result) judge(expected *run.Run, output []byte, tolerance float32) (tick int) {
	read, err := recording.Read(bytes.NewReader(output))
	if err != nil || read.Trace == nil {
		r.broke = true
		r.Problem = unreadable(output, err)
		return 0
	}
	observed := read.Trace.Run
	result, _ := compare.Runs(expected, observed, tolerance) // what little they share, a missing tick tells
	r.fields = result.Fields
	r.observed = observed
	switch {
	case result.First != compare.Never && (result.Missing == compare.Never || result.First < result.Missing):
		r.Problem = fmt.Sprintf("tick %d differs", result.First)
		r.Details = explain.BothValues([2]*run.Run{expected, observed}, [2]string{"slopelab", "the client"}, result.First, result.FirstFields)
		tick = result.First
		// Quirks may end a run early, at the terrain's edge. Otherwise the client stopped short.
		if result.Missing != compare.Never && result.Missing <= expected.Last() && !endsByQuirks(expected, observed, tolerance) {
			r.broke = true
			r.supersede(lacks(result.Missing, expected))
		}
	case result.Missing > expected.Last():
		r.Problem = fmt.Sprintf("the client goes on to tick %d, but the run ends after tick %d", observed.Last(), expected.Last())
		tick = result.Missing
	case result.Missing != compare.Never:
		r.Problem = lacks(result.Missing, expected)
		r.Details = read.Warnings
		r.broke = true
		tick = result.Missing
	default:
		return 0
	}
	for _, mistake := range compare.Mistakes(expected, observed, tolerance) {
		r.mistake = mistake
	}
	return tick
}

// supersede puts a graver problem first, and keeps the other as a detail.
func (r *Result) supersede(problem string) {
	if r.Problem != "" {
		r.Details = slices.Insert(r.Details, 0, r.Problem)
	}
	r.Problem = problem
}

func lacks(tick int, expected *run.Run) string {
	return fmt.Sprintf("the client's trace lacks tick %d, of 0 to %d", tick, expected.Last())
}

func unreadable(output []byte, err error) string {
	switch {
	case len(bytes.TrimSpace(output)) == 0:
		return "the client printed no trace"
	case err != nil:
		return "the client's trace cannot be read: " + err.Error()
	}
	return "the client printed a capture, and not a trace"
}

// endsByQuirks takes in the sets that leave the case's cut-out, which was not made to cover every quirk.
func endsByQuirks(expected, observed *run.Run, tolerance float32) bool {
	blame, err := compare.NewBlame(expected.Fixture, observed, tolerance)
	if err != nil {
		return false
	}
	for blame.Next() {
	}
	return len(blame.Families)+len(blame.Undecided) > 0
}

func (r *Result) fragment(tick int) string {
	view := link.NewView()
	view.Tick = tick
	return link.Encode(r.toLink()).Fragment(view, "")
}

func (r *Result) toLink() *fixture.Fixture {
	f := r.linked.Clone()
	f.TakeRules(r.Fixture)
	return f
}
