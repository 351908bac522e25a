package loosejson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Error is a fault at a place in the text.
type Error struct {
	Field        string // such as body.position[2]
	Problem      string
	Line, Column int
	CutOff       bool // the text ended too soon
}

func (e *Error) Error() string {
	if e.Field == "" {
		return e.Problem
	}
	return e.Field + ": " + e.Problem
}

// Fail records a problem with the value just read.
func (r *Reader) Fail(format string, args ...any) {
	if r.err != nil {
		return
	}
	r.err = &Error{Field: r.field(), Problem: fmt.Sprintf(format, args...)}
	r.err.Line, r.err.Column = r.place()
}

// Check is Fail for an error, if there is one.
func (r *Reader) Check(err error) {
	if err != nil {
		r.Fail("%v", err)
	}
}

// Unread is the text from the error on.
func (r *Reader) Unread() []byte { return r.src[r.start:] }

func (r *Reader) field() string {
	var b strings.Builder
	for _, s := range r.path {
		if s.index >= 0 {
			b.WriteString("[" + strconv.Itoa(s.index) + "]")
		} else {
			b.WriteString("." + text.OneLine(text.Clip(s.key, 40)))
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

func (r *Reader) place() (line, column int) {
	fromValue := bytes.TrimLeft(r.src[r.start:], " \t\r\n:,")
	before := r.src[:len(r.src)-len(fromValue)]
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	line = bytes.Count(before, []byte{'\n'}) + 1
	column = utf8.RuneCount(before[lineStart:]) + 1
	return line, column
}

func (r *Reader) failSyntax(err error) {
	if r.err != nil {
		return
	}
	var syntax *jsontext.SyntacticError
	if errors.Is(err, io.ErrUnexpectedEOF) || !errors.As(err, &syntax) {
		r.start = len(bytes.TrimRight(r.src, " \t\r\n"))
		r.src = r.src[:r.start]
		r.Fail("the JSON ends too soon; it was cut off, or a closing bracket or quote is missing")
		r.err.CutOff = true
		return
	}
	r.start = min(int(syntax.ByteOffset), len(r.src))
	near, _, _ := bytes.Cut(r.src[r.start:min(r.start+64, len(r.src))], []byte{'\n'})
	if first, size := utf8.DecodeRune(near); first == 0 || first == utf8.RuneError {
		r.Check(text.CheckUTF8(near[:size]))
	}
	r.Fail("not valid JSON at %s: %v", text.Quote(text.Clip(strings.TrimSpace(string(near)), 16)), syntax.Err)
}

// SyntaxError words the JSON library's error about a text.
func SyntaxError(src []byte, err error) *Error {
	r := Reader{src: src}
	r.failSyntax(err)
	return r.err
}

// CheckEnd refuses more text after a document that ends at an offset.
func CheckEnd(src []byte, end int) *Error {
	r := Reader{src: src, start: end}
	if rest := bytes.TrimSpace(src[end:]); len(rest) > 0 {
		r.Fail("more text follows the end of the JSON: %s", text.Quote(string(rest)))
	}
	return r.err
}
