package trace

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/physics"
)

// WriteJSONL writes one JSON object a frame. Numbers read back as the same float32.
func WriteJSONL(w io.Writer, frames []Frame) error { return writeLines(w, nil, frames, appendJSON) }

// WriteCSV writes a header and one row a frame. A normal that is absent has empty cells. At a place
// the last column is the body's cell.
func WriteCSV(w io.Writer, frames []Frame) error {
	var columns []field.Field
	for f := range field.End {
		if field.Usual.Has(f) {
			columns = append(columns, f)
		}
	}
	if len(frames) > 0 && frames[0].Cell != 0 {
		columns = append(columns, field.Cell)
	}
	header := "tick"
	for _, f := range columns {
		if f.IsVector() {
			header += fmt.Sprintf(",%s.x,%[1]s.y,%[1]s.z", f)
		} else {
			header += "," + f.String()
		}
	}
	appendRow := func(b []byte, frame *Frame) []byte { return appendCSV(b, frame, columns) }
	return writeLines(w, []byte(header+"\n"), frames, appendRow)
}

func writeLines(w io.Writer, header []byte, frames []Frame, appendLine func([]byte, *Frame) []byte) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	out := bufio.NewWriter(w)
	line := header
	for i := range frames {
		line = appendLine(line, &frames[i])
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return err
		}
		line = line[:0]
	}
	return out.Flush()
}

func appendJSON(b []byte, frame *Frame) []byte {
	b = append(b, `{"tick":`...)
	b = strconv.AppendInt(b, int64(frame.Tick), 10)
	for f := range field.End {
		if !field.In(&frame.State).Has(f) {
			continue
		}
		b = append(b, ',')
		if f == field.StepDown { // the first of the counts, which come last
			b = append(b, `"counts":{`...)
		}
		b = append(b, '"')
		b = append(b, f.String()...)
		b = append(b, `":`...)
		value := f.Of(&frame.State, &frame.Report)
		switch {
		case f == field.Cell:
			b = strconv.AppendQuote(b, frame.Cell.String())
		case !f.IsVector():
			b = appendValue(b, f, value)
		case value.N == 0:
			b = append(b, "null"...)
		default:
			b = append(b, '[')
			b = appendValue(b, f, value)
			b = append(b, ']')
		}
	}
	return append(b, "}}"...)
}

func appendCSV(b []byte, frame *Frame, columns []field.Field) []byte {
	b = strconv.AppendInt(b, int64(frame.Tick), 10)
	for _, f := range columns {
		b = append(b, ',')
		b = appendValue(b, f, f.Of(&frame.State, &frame.Report))
	}
	return b
}

func appendValue(b []byte, f field.Field, value field.Value) []byte {
	switch {
	case f.IsFlag():
		return strconv.AppendBool(b, value.N != 0)
	case f == field.Cell:
		return append(b, physics.CellID(value.N).String()...)
	case !f.IsVector():
		return strconv.AppendInt(b, int64(value.N), 10)
	case value.N == 0:
		return append(b, ",,"...)
	}
	for axis, x := range value.Vector {
		if axis > 0 {
			b = append(b, ',')
		}
		b = text.AppendExact(b, x)
	}
	return b
}
