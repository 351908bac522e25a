package recording

import (
	"bytes"
	"fmt"
	"unicode"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/format/field"
)

// openObject is a JSON object whose closing brace has not come yet.
type openObject struct {
	text        []byte
	line, depth int
	isRecord    bool // it is known to be one, and so is no wrapper
}

// betweenObjects is what a JSON list has between its records.
const betweenObjects = " \t,[]"

// objectStart finds a brace that begins JSON, and not one in a log's prefix or in prose.
func objectStart(line []byte) int {
	for at := 0; ; at++ {
		brace := bytes.IndexByte(line[at:], '{')
		if brace < 0 {
			return -1
		}
		at += brace
		inside := bytes.TrimLeft(line[at+1:], " \t\u00a0")
		if len(inside) == 0 || inside[0] == '"' || inside[0] == '/' {
			return at
		}
	}
}

// readJSONLine spares the usual line, which is one object of strict JSON, a search for its end.
func (im *Importer) readJSONLine(line []byte) error {
	if line[0] == '{' && line[len(line)-1] == '}' {
		im.json.Reset(line)
		if im.objects.read(&im.json); im.json.Close() == nil {
			return im.record(im.line(), line, func([]byte) error { return im.objects.keep() })
		}
	}
	return im.readObjects(line)
}

// readObjects takes every object on a line, with whatever prefix each has.
func (im *Importer) readObjects(line []byte) error {
	for {
		line = bytes.TrimLeft(im.wrapper.passEnd(line), betweenObjects)
		if len(line) == 0 || bytes.HasPrefix(line, []byte("//")) {
			return nil
		}
		start := 0
		if line[0] != '{' || im.objects == nil {
			start = objectStart(line)
		}
		if start < 0 {
			return im.skipRest(line)
		}
		if _, inside := loosejson.ObjectEnd(line[:start], 0); inside > 0 || isPieceOfJSON(line[:start]) {
			return im.skip(im.line(), line)
		}
		im.prefixed = start > 0
		end, depth := loosejson.ObjectEnd(line[start:], 0)
		object := line[start : start+end]
		im.open = openObject{text: im.open.text[:0], line: im.line()}
		if first, found := im.unwrap(object); found {
			line = line[start+first:]
			continue
		}
		if depth > 0 {
			im.open.text = append(im.open.text, object...)
			im.open.depth = depth
			return nil
		}
		if err := im.readObject(im.line(), object); err != nil {
			return err
		}
		line = line[start+end:]
	}
}

func (im *Importer) skipRest(rest []byte) error {
	if len(bytes.Trim(loosejson.Tidy(rest), betweenObjects)) == 0 { // a comment
		return nil
	}
	return im.skip(im.line(), rest)
}

// continuesObject is false of the next record and of a crash's message, which follow a cut-off one.
func (im *Importer) continuesObject(line []byte) bool {
	// A brace at the end of a line of words may be a compiler quoting code.
	if content := bytes.TrimSpace(line); im.prefixed && len(content) > 0 && len(bytes.TrimSpace(im.open.text)) == 1 {
		return content[0] == '"' || content[0] == '/'
	}
	return len(line) == 0 || line[0] != '{' && !unicode.IsLetter(rune(line[0]))
}

func (im *Importer) continueObject(line []byte) error {
	end, depth := loosejson.ObjectEnd(line, im.open.depth)
	if first, found := im.unwrap(line[:end]); found {
		return im.readObjects(line[first:])
	}
	im.open.depth = depth
	im.open.text = append(append(im.open.text, '\n'), line[:end]...)
	if im.open.depth > 0 && len(im.open.text) <= maxLine {
		return nil
	}
	tooLong := im.open.depth > 0
	if err := im.closeObject(); err != nil {
		return err
	}
	if tooLong {
		return fmt.Errorf("line %d: the object is longer than 1 MiB; a trace has one object for each tick", im.open.line)
	}
	return im.readObjects(line[end:])
}

// closeObject reads the open object, whether or not it is whole.
func (im *Importer) closeObject() error {
	im.open.depth = 0
	return im.readObject(im.open.line, im.open.text)
}

// wholeObjects is the length of the start of a line that holds no part of an unfinished object.
func wholeObjects(line []byte) (size int) {
	for {
		start := objectStart(line[size:])
		if start < 0 {
			return size
		}
		end, depth := loosejson.ObjectEnd(line[size+start:], 0)
		if depth > 0 {
			return size
		}
		size += start + end
	}
}

// readObject chooses the kind of file at the first object that is a record.
func (im *Importer) readObject(line int, object []byte) error {
	if im.objects == nil {
		keys := keysOf(object)
		im.mayBeFixture = im.mayBeFixture || keys.mayBeFixture()
		switch keys.kind() {
		case traceKind:
			im.objects = &im.trace
		case quantaKind:
			im.objects = &quantaReader{builder: &im.trace}
		case captureKind:
			im.objects = &im.capture
		case otherKind:
			if !keys.whole {
				return im.skip(line, object)
			}
			im.skipped.add(line, object)
			return nil
		}
		if im.skipped.damage != nil {
			return im.skipped.damage
		}
	}
	return im.record(line, object, im.parseJSON)
}

// parseJSON tidies only an object that needs it, as that takes a second pass.
func (im *Importer) parseJSON(object []byte) error {
	im.json.Reset(object)
	im.objects.read(&im.json)
	if im.json.Close() != nil {
		im.json.Reset(loosejson.TidyLogged(object))
		im.objects.read(&im.json)
	}
	fault := im.json.Close()
	switch {
	case fault == nil:
		return im.objects.keep()
	case im.pending != nil && !mentionsRecord(object): // braces in a crash's message
		return errNoRecord
	case fault.CutOff || isUnclosed(object) && !mentionsRecord(im.json.Unread()):
		return cutOff{fault}
	default:
		return fault
	}
}

// isUnclosed is true of a record that runs into a crash's message.
func isUnclosed(object []byte) bool {
	_, depth := loosejson.ObjectEnd(object, 0)
	return depth > 0
}

// mentionsRecord looks in broken JSON for a key that names a tick or a position.
func mentionsRecord(broken []byte) bool {
	for {
		before, after, found := bytes.Cut(broken, []byte(`":`))
		if !found {
			return false
		}
		c, isColumn := columnNamed(string(before[bytes.LastIndexByte(before, '"')+1:]))
		if isColumn && (c.field == tickColumn || c.field == field.Position) {
			return true
		}
		broken = after
	}
}
