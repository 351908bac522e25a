package recording

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/field"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/trace"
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
	paced, entry := *f, map[int]int{}
	paced.Inputs = nil
	for _, in := range f.Inputs {
		if in.Tick >= t.dts[0].Tick {
			in.Dt = nil
		}
		if in.Move != nil || in.Dt != nil || in.Jump != nil {
			entry[in.Tick], paced.Inputs = len(paced.Inputs), append(paced.Inputs, in)
		}
	}
	for _, in := range t.dts {
		if i, found := entry[in.Tick]; found {
			paced.Inputs[i].Dt = in.Dt
		} else if in.Tick <= f.Ticks {
			paced.Inputs = append(paced.Inputs, in)
		}
	}
	slices.SortStableFunc(paced.Inputs, func(a, b fixture.Input) int { return a.Tick - b.Tick })
	return &paced
}

// A column is a field, one component of it, or one of these two.
const (
	tickColumn = field.End + iota
	dtColumn
	columnKinds
)

const whole = -1

type column struct {
	field field.Field
	axis  int
}

// columns is keyed by folded name.
var columns = func() map[string]column {
	all := map[string]column{"tick": {tickColumn, whole}, "dt": {dtColumn, whole}}
	for f := range field.End {
		names := []string{text.Fold(f.String())}
		switch {
		case f == field.Position:
			names = append(names, "pos", "p", "")
		case f == field.Velocity:
			names = append(names, "vel", "v")
		case f.IsCount():
			names = append(names, "counts"+names[0])
		}
		for _, name := range names {
			all[name] = column{f, whole}
			for axis := 0; axis < 3 && f.IsVector(); axis++ {
				all[name+"xyz"[axis:axis+1]] = column{f, axis}
			}
		}
	}
	delete(all, "")
	return all
}()

// row is one line's values. given has a bit for each axis that has a number.
type row [columnKinds]struct {
	numbers mgl32.Vec3
	given   uint8
	null    bool
}

func (r *row) set(c column, x float32) {
	r[c.field].numbers[max(c.axis, 0)] = x
	r[c.field].given |= 1 << max(c.axis, 0)
}

type traceBuilder struct {
	trace      Trace
	known      map[string]*column // by name as written; nil for a name that is ignored
	ignored    []string
	unnumbered bool
}

// column looks a name up, and remembers those that it does not know.
func (b *traceBuilder) column(name string) *column {
	c, seen := b.known[name]
	if seen {
		return c
	}
	if found, ok := columns[text.Fold(name)]; ok {
		c = &found
	} else if len(b.ignored) < 8 && name != "" {
		note := text.Quote(name)
		if nearest, edits := text.Nearest(name, field.Names); edits <= 2 {
			note += " (did you mean " + nearest + "?)"
		}
		b.ignored = append(b.ignored, note)
	}
	if b.known == nil || len(b.known) > 1000 {
		b.known = map[string]*column{}
	}
	b.known[name] = c
	return c
}

func (b *traceBuilder) readJSON(r *loosejson.Reader) (keep func() error) {
	var values row
	var member func(key string)
	nested := false
	member = func(key string) {
		if !nested && r.Peek() == '{' && text.Fold(key) == "counts" {
			nested = true
			r.Members(member)
			nested = false
			return
		}
		switch c := b.column(key); {
		case c == nil:
			r.Skip()
		case r.Null():
			values[c.field].null = true
		case values[c.field].given&(1<<max(c.axis, 0)) != 0:
			r.Fail("is given twice")
		case c.field.IsVector() && c.axis == whole:
			r.Vector(values[c.field].numbers[:])
			values[c.field].given = 7
		case c.field.IsFlag() && r.Peek() != '0':
			values.set(*c, float32(field.Flag(r.Bool()).N))
		default:
			values.set(*c, r.Float())
		}
	}
	r.Members(member)
	return func() error { return b.add(&values) }
}

func (b *traceBuilder) add(values *row) error {
	if b.trace.Run == nil {
		b.trace.Run, b.unnumbered = &run.Run{Label: "trace"}, values[tickColumn].given == 0
	}
	if values[field.Position].given == 0 {
		return errors.New("there is no position; it is the one field that a trace must have")
	}
	frame, known := trace.Frame{}, run.Known{}
	for f := range field.End {
		if err := values.store(f, &frame, &known); err != nil {
			return fmt.Errorf("%s %w", f, err)
		}
	}
	var err error
	if frame.Tick, err = b.tick(values); err != nil {
		return err
	}
	// Tick 0 is the start, and has no length.
	if dt := values[dtColumn].numbers[0]; values[dtColumn].given != 0 && frame.Tick > 0 {
		if dt < 0.001 || dt > 0.2 {
			return fmt.Errorf("dt %v is out of range; it must be from 0.001 to 0.2 seconds", dt)
		}
		if n := len(b.trace.dts); n == 0 || *b.trace.dts[n-1].Dt != dt {
			b.trace.dts = append(b.trace.dts, fixture.Input{Tick: frame.Tick, Dt: &dt})
		}
	}
	b.trace.Frames, b.trace.Fields = append(b.trace.Frames, frame), append(b.trace.Fields, known)
	return nil
}

func (b *traceBuilder) tick(values *row) (int, error) {
	count, given := len(b.trace.Frames), values[tickColumn]
	if b.unnumbered != (given.given == 0) {
		return 0, errors.New("some lines have a tick and some do not")
	}
	if b.unnumbered {
		return count, nil
	}
	tick, err := wholeNumber(given.numbers[0], 1<<24-1)
	if err != nil {
		return 0, fmt.Errorf("tick %w", err)
	}
	if count > 0 && tick <= b.trace.Last() {
		return 0, fmt.Errorf("tick %d follows tick %d; ticks must rise, and a trace holds one run", tick, b.trace.Last())
	}
	return tick, nil
}

func wholeNumber(x, most float32) (int, error) {
	if x < 0 || x > most || float64(x) != math.Trunc(float64(x)) {
		return 0, fmt.Errorf("%s must be a whole number from 0 to %s", text.Exact(x), text.Grouped(int(most)))
	}
	return int(x), nil
}

func checkVector(v mgl32.Vec3) error {
	if !(v.Len() <= maxNumber) {
		return fmt.Errorf("%s is out of range; its length must be at most 1,000,000", text.ExactList(v[:]...))
	}
	return nil
}

// store moves one field into a frame.
func (r *row) store(f field.Field, frame *trace.Frame, known *run.Known) error {
	value := r[f]
	if value.given == 0 {
		if value.null && f.IsNormal() {
			known.Set = known.Set.With(f)
		}
		return nil
	}
	known.Set = known.Set.With(f)
	if f.IsVector() {
		if value.given != 7 {
			return errors.New("needs all of x, y and z")
		}
		*[...]*mgl32.Vec3{
			field.Position: &frame.Position, field.Velocity: &frame.Velocity, field.ContactNormal: &frame.Contact.Normal,
			field.CollisionNormal: &frame.CollisionNormal, field.SlidingNormal: &frame.SlidingNormal,
		}[f] = value.numbers
		frame.Sliding = frame.Sliding || f == field.SlidingNormal
		return checkVector(value.numbers)
	}
	most := float32(maxNumber)
	if f.IsFlag() {
		most = 1
	} else if f == field.StationaryFall {
		most = math.MaxUint8
	}
	n, err := wholeNumber(value.numbers[0], most)
	switch f {
	case field.Contact:
		known.Contact = n != 0
	case field.Walkable:
		frame.Walkable = n != 0
	case field.StationaryFall:
		frame.StationaryFall = uint8(n)
	default:
		*f.Count(&frame.Counts) = int32(n)
	}
	return err
}

func (b *traceBuilder) finish() (t *Trace, warnings []string) {
	if b.trace.Run == nil {
		return nil, nil
	}
	if len(b.ignored) > 0 {
		warnings = append(warnings, "not a trace field, so not compared: "+text.List(b.ignored))
	}
	if b.unnumbered {
		warnings = append(warnings, "the trace has no tick field, so its first line is taken as tick 0, the start")
	}
	return &b.trace, warnings
}
