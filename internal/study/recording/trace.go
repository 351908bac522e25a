package recording

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/base/order"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
)

// Trace is another program's trace.
type Trace struct {
	*run.Run
	dts []fixture.Input
}

// Pace is f run with the trace's tick lengths, or f itself if the trace has none.
func (t *Trace) Pace(f *fixture.Fixture) *fixture.Fixture {
	if len(t.dts) == 0 {
		return f
	}
	paced := *f
	entry := map[int]int{} // the index of each tick's last input
	paced.Inputs = nil
	for _, in := range f.Inputs {
		if in.Tick >= t.dts[0].Tick {
			in.Dt = nil
		}
		if in.Move != nil || in.Dt != nil || in.Jump != nil {
			entry[in.Tick] = len(paced.Inputs)
			paced.Inputs = append(paced.Inputs, in)
		}
	}
	for _, in := range t.dts {
		if i, found := entry[in.Tick]; found {
			paced.Inputs[i].Dt = in.Dt
		} else if in.Tick <= f.Ticks {
			paced.Inputs = append(paced.Inputs, in)
		}
	}
	order.Stable(paced.Inputs, func(a, b fixture.Input) int { return a.Tick - b.Tick })
	return &paced
}

type traceBuilder struct {
	spool      spool
	dts        []fixture.Input
	record     jsonRow // the one being read
	names      names
	blanks     blanks
	unnumbered bool
	long       longTicks

	earlierRuns int // that the same log holds, and that were dropped
}

func (b *traceBuilder) add(values *row) error {
	if b.spool.count == 0 {
		b.unnumbered = !values[tickColumn].isGiven()
	}
	if !values[field.Position].isGiven() {
		return errors.New("there is no position; it is the one field that a trace must have")
	}
	checked, err := values.reading()
	if err != nil {
		return err
	}
	if checked.tick, err = b.tick(&values[tickColumn]); err != nil {
		return err
	}
	if err := b.blanks.check(checked.tick, values); err != nil {
		return err
	}
	// Tick 0 is the start, and has no length.
	if values[dtColumn].isGiven() && checked.tick > 0 {
		if err := b.addDt(checked.tick, values[dtColumn].number()); err != nil {
			return err
		}
	}
	b.spool.add(&checked)
	return nil
}

// addDt keeps a tick's length only where it changes, as a length is held, and only as far as a fixture can run.
func (b *traceBuilder) addDt(tick int, dt float32) error {
	dt, err := b.long.limit(tick, dt)
	if err != nil {
		return err
	}
	if len(b.dts) == 0 || tick <= fixture.MaxTicks && *b.dts[len(b.dts)-1].Dt != dt {
		b.dts = append(b.dts, fixture.Input{Tick: tick, Dt: new(dt)})
	}
	return nil
}

func (b *traceBuilder) tick(written *value) (int, error) {
	const lastTick = 1<<24 - 1 // float32 tells no later ones apart
	count := b.spool.count
	if written.isGiven() == b.unnumbered {
		return 0, errors.New("some lines have a tick and some do not")
	}
	if b.unnumbered {
		return count, nil
	}
	tick, err := wholeNumber(written.number(), lastTick)
	if err != nil {
		return 0, fmt.Errorf("tick %w", err)
	}
	if count > 0 && tick <= b.spool.last {
		return 0, fmt.Errorf("tick %d follows tick %d; ticks must rise, and a trace holds one run", tick, b.spool.last)
	}
	return tick, nil
}

func (b *traceBuilder) finish() (t *Trace, warnings []string) {
	if b.spool.count == 0 {
		return nil, nil
	}
	warnings = b.names.warnings()
	if b.earlierRuns > 0 {
		warnings = append(warnings, fmt.Sprintf("the log holds %d runs, as its sequence starts again; only the last is used", b.earlierRuns+1))
	}
	if b.unnumbered {
		warnings = append(warnings, "the trace has no tick field, so its first line is taken as tick 0, the start")
	}
	return &Trace{b.spool.unwind(), b.dts}, append(warnings, b.long.warnings()...)
}
