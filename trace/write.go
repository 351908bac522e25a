package trace

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
)

// WriteJSONL writes one JSON object a frame. Numbers read back as the same float32.
func WriteJSONL(w io.Writer, frames []Frame) error { return writeLines(w, nil, frames, appendJSON) }

// WriteCSV writes a header and one row a frame. A normal that is absent has empty cells.
func WriteCSV(w io.Writer, frames []Frame) error {
	header := "tick"
	for f := range field.End {
		if f.IsVector() {
			header += fmt.Sprintf(",%s.x,%[1]s.y,%[1]s.z", f)
		} else {
			header += "," + f.String()
		}
	}
	return writeLines(w, []byte(header+"\n"), frames, appendCSV)
}

func writeLines(w io.Writer, header []byte, frames []Frame, appendLine func([]byte, *Frame) []byte) error {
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
		b = append(b, ',')
		if f == field.StepDown { // the first of the counts, which come last
			b = append(b, `"counts":{`...)
		}
		b = append(b, '"')
		b = append(b, f.String()...)
		b = append(b, `":`...)
		value := f.Of(&frame.State, &frame.Report)
		switch {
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

func appendCSV(b []byte, frame *Frame) []byte {
	b = strconv.AppendInt(b, int64(frame.Tick), 10)
	for f := range field.End {
		b = append(b, ',')
		b = appendValue(b, f, f.Of(&frame.State, &frame.Report))
	}
	return b
}

func appendValue(b []byte, f field.Field, value field.Value) []byte {
	switch {
	case f.IsFlag():
		return strconv.AppendBool(b, value.N != 0)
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
