package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Line is a row of a table with one column for each run.
type Line struct {
	Label    string   `json:"label"`
	Quantity string   `json:"quantity"`
	Values   []string `json:"values"`
	Differs  bool     `json:"differs"`
}

const absent = "—"

var stateLines = []struct {
	field           field.Field
	label, quantity string
}{
	{field.Velocity, "Velocity", quantity.Velocity},
	{field.Contact, "Contact", quantity.Contact}, {field.Walkable, "Walkable", quantity.Ground},
	{field.ContactNormal, "Contact normal", quantity.Contact}, {field.CollisionNormal, "Collision normal", quantity.Collision},
	{field.SlidingNormal, "Sliding normal", quantity.Sliding}, {field.StationaryFall, "Stationary fall", ""},
	{field.Cell, "Cell", ""},
}

// State tabulates the runs at a tick, marking the fields in differs. With exact, numbers read
// back as the same float32.
func State(runs []*run.Run, tick int, differs field.Set, exact bool) (lines []Line) {
	add := func(label, name string, differs bool, value func(r *run.Run, i int) string) {
		line := Line{Label: label, Quantity: name, Differs: differs}
		known := false
		for _, r := range runs {
			cell := absent
			if i, found := r.Index(tick); found {
				cell = value(r, i)
			}
			line.Values = append(line.Values, cell)
			known = known || cell != absent
		}
		if known {
			lines = append(lines, line)
		}
	}
	position := "Position"
	if origin, isAbroad := leftItsLandblock(runs, tick); isAbroad {
		add(position, quantity.Path, differs.Has(field.Position), func(r *run.Run, i int) string { return besideItsCell(r, i, origin, exact) })
		position = fmt.Sprintf("Position from landblock 0x%04X", origin)
	}
	add(position, quantity.Path, differs.Has(field.Position), func(r *run.Run, i int) string { return Value(r, i, field.Position, exact) })
	for _, l := range stateLines {
		add(l.label, l.quantity, differs.Has(l.field), func(r *run.Run, i int) string { return Value(r, i, l.field, exact) })
	}
	simulated := func(label, name string, value func(r *run.Run, i int) string) {
		add(label, name, false, func(r *run.Run, i int) string {
			if r.Fixture == nil || i == 0 {
				return absent
			}
			return value(r, i)
		})
	}
	simulated("Request", quantity.Request, func(r *run.Run, i int) string { return numbers(r.Frames[i].Request, exact) })
	simulated("Delivered", quantity.Moved, func(r *run.Run, i int) string {
		return numbers(r.Frames[i].Position.Sub(r.Before(i).Position), exact)
	})
	if exact {
		simulated("Contact plane d", quantity.Contact, func(r *run.Run, i int) string { return text.Exact(r.Frames[i].Contact.D) })
		simulated("dt", "", func(r *run.Run, i int) string { return text.Exact(r.Frames[i].Input.Dt) })
	}
	for f := field.StepDown; f < field.End; f++ {
		if differs.Has(f) {
			add(counterNames[f], "", true, func(r *run.Run, i int) string { return Value(r, i, f, exact) })
		}
	}
	return lines
}

// Value writes one field of frame i.
func Value(r *run.Run, i int, f field.Field, exact bool) string {
	value := r.Value(i, f)
	switch {
	case !r.Has(i).Has(f):
		return absent
	case f.IsFlag() && value.N == 0:
		return "no"
	case f.IsFlag():
		return "yes"
	case f == field.Cell:
		return physics.CellID(value.N).String()
	case !f.IsVector():
		return strconv.Itoa(int(value.N))
	case value.N == 0:
		return "none"
	default:
		return numbers(value.Vector, exact)
	}
}

func numbers(v mgl32.Vec3, exact bool) string {
	if exact {
		return text.ExactList(v[:]...)
	}
	return text.Fixed(v[0], 3) + ", " + text.Fixed(v[1], 3) + ", " + text.Fixed(v[2], 3)
}

// Text writes lines for the clipboard.
func Text(lines []Line) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(line.Label + ": " + strings.Join(line.Values, " | ") + "\n")
	}
	return b.String()
}

// counterNames are the names that counts from a debugger use.
var counterNames = [field.End]string{
	field.Sweep: findPosition, field.StepDown: stepDown, field.StepUp: "step_up", field.EdgeSlide: edgeSlide,
	field.CliffSlide: cliffSlide, field.PrecipiceSlide: "precipice_slide", field.SetSlidingNormal: "set_sliding_normal",
	field.HitGround: "HitGround", field.LeaveGround: "LeaveGround",
}

// Counters tabulates the runs' counts from tick first to last.
func Counters(runs []*run.Run, first, last int) []Line {
	order := []field.Field{
		field.Sweep, field.StepDown, field.StepUp, field.EdgeSlide, field.CliffSlide, field.PrecipiceSlide,
		field.SetSlidingNormal, field.HitGround, field.LeaveGround,
	}
	lines := make([]Line, len(order), len(order)+3)
	stuck := Line{Label: "stuck ticks", Quantity: quantity.Stuck}
	ratio := Line{Label: "edge slides per sweep"}
	arming := Line{Label: "sliding normals per edge slide"}
	put := func(line *Line, value string, known bool) {
		if !known {
			value = absent
		}
		line.Differs = known && len(line.Values) > 0 && line.Values[0] != value
		line.Values = append(line.Values, value)
	}
	for n, r := range runs {
		totals := r.Total(first, last)
		for i, f := range order {
			lines[i].Label = counterNames[f]
			put(&lines[i], text.Grouped(totals.Counts[f]), totals.Has.Has(f))
		}
		// A trace beside a fixture holds no requests, so it cannot tell which ticks were stuck.
		put(&stuck, text.Grouped(totals.Stuck)+" of "+text.Grouped(totals.Ticks), r.Fixture != nil || n == 0)
		perSweep, known := totals.EdgeSlidesPerSweep()
		put(&ratio, text.Short(perSweep, 2), known)
		perSlide, known := totals.SlidingNormalsPerEdgeSlide()
		put(&arming, text.Short(perSlide, 2), known)
	}
	return append(lines, stuck, ratio, arming)
}
