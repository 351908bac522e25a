package recording

import (
	"bytes"
	"errors"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// kind is what a JSON object is a record of.
type kind int

const (
	otherKind kind = iota
	traceKind
	quantaKind
	captureKind
)

// keys is what an object has that tells its kind.
type keys struct {
	tick, position bool
	ofFixture      bool
	ofQuanta       bool
	input, outcome bool // the parts of a sweep
	whole          bool // it is good JSON
}

func keysOf(object []byte) (k keys) {
	var r loosejson.Reader
	r.Reset(loosejson.TidyLogged(object))
	r.Members(func(key string) {
		isObject := r.Peek() == '{'
		switch text.Fold(key) {
		case "ticks", "body", "terrain", "polygons", "inputs", "shape":
			k.ofFixture = true
		case "quantumstart", "postcommit":
			k.ofQuanta = k.ofQuanta || isObject
		case "input":
			k.input = isObject
		case "result", "bodybefore":
			k.outcome = k.outcome || isObject
		}
		if c, found := columnNamed(key); found {
			k.tick = k.tick || c.field == tickColumn
			k.position = k.position || c.field == field.Position
		}
		r.Skip()
	})
	k.whole = r.Close() == nil
	return k
}

// kind goes by the position first, so that no other field can change what a trace is.
func (k keys) kind() kind {
	switch {
	case k.position:
		return traceKind
	case k.ofQuanta:
		return quantaKind
	case k.outcome && (k.input || k.tick):
		return captureKind
	case k.tick && !k.ofFixture:
		return traceKind // and is told that it has no position
	}
	return otherKind
}

// mayBeFixture is true even of one with a stray tick, or with its position outside its body.
func (k keys) mayBeFixture() bool { return k.ofFixture && (!k.tick || !k.position) }

// HeadSize is how many bytes Sniff needs.
const HeadSize = 1 << 16

// Likeness is how much a file's first bytes look like a recording.
type Likeness int

const (
	// Unlike is a fixture, a name or a message.
	Unlike Likeness = iota
	// Perhaps is a recording unless it is a link or a location: it has separators, or one record
	// among words. The importer has the best message if it is nothing at all.
	Perhaps
	// Headed has the header of a CSV trace, but no row.
	Headed
	// Certain has records, good or bad, whatever else it mentions.
	Certain
)

// Sniff judges the start of a file by reading it.
func Sniff(head []byte) Likeness {
	if refusePacked(head) != nil {
		return Certain
	}
	var im Importer
	if _, err := im.Write(head); err == nil {
		_ = im.finishLines() // only what was read before a fault matters here
	}
	head = text.Decode(head)
	switch {
	case im.trace.spool.count > 1 || im.wrapper.found && (im.records > 0 || !im.mayBeFixture):
		return Certain
	case im.mayBeFixture:
		return Unlike
	case im.objects != nil && im.prefixed && im.records < 2:
		return Perhaps
	case im.objects != nil || im.records > 0:
		return Certain
	case im.table != nil:
		return Headed
	case hasRowsOfNumbers(head) || hasRowsOfObjects(head):
		return Certain
	case bytes.ContainsAny(head, ",;\t") && !bytes.ContainsRune(head, '{'):
		return Perhaps
	}
	return Unlike
}

// hasRowsOfNumbers finds a table whose header is wrong or missing.
func hasRowsOfNumbers(head []byte) bool {
	rows := 0
	for line := range bytes.Lines(head) {
		line = bytes.TrimSpace(line)
		if bytes.HasPrefix(line, []byte("{")) { // a broken fixture has rows of heights
			return false
		}
		separators := bytes.Count(line, []byte(",")) + bytes.Count(line, []byte(";")) + bytes.Count(line, []byte("\t"))
		if separators >= 2 && bytes.ContainsAny(line, "0123456789") && len(bytes.Trim(line, "0123456789+-.eE,;\t ")) == 0 {
			rows++
		}
	}
	return rows >= 2
}

// hasRowsOfObjects finds a log whose records are not JSON, or have no field that is known.
func hasRowsOfObjects(head []byte) bool {
	rows := 0
	for line := range bytes.Lines(head) {
		if line[0] == '{' && bytes.HasSuffix(bytes.TrimSpace(line), []byte("}")) {
			rows++
		}
	}
	return rows >= 3
}

// IsGzip reports whether a file must be unpacked before it is read.
func IsGzip(head []byte) bool { return bytes.HasPrefix(head, []byte("\x1f\x8b")) }

func refusePacked(head []byte) error {
	const zip, oldOffice = "PK\x03", "\xd0\xcf\x11"
	switch {
	case bytes.HasPrefix(head, []byte(zip)) || bytes.HasPrefix(head, []byte(oldOffice)):
		return errors.New("this is a spreadsheet, such as an .xlsx, or a zip archive; save the sheet as CSV, or unpack the archive")
	case IsGzip(head):
		return errors.New("this is packed with gzip; unpack it first")
	}
	return nil
}
