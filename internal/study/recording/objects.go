package recording

import (
	"bytes"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

var logFormat = tagged.New(tagged.Foreign, tagged.Vector(mgl32.Vec3{}, "x", "y", "z"), tagged.Within(maxNumber))

// jsonFile is what is known of a file of JSON objects.
type jsonFile struct {
	records    objectReader // nil until the first record tells the kind of file
	needsTidy  bool         // a record was not strict JSON, so the others will not be either
	inWrapper  bool         // the records are in a list, as in {"client": "mine", "frames": [{…}, …]}
	hadWrapper bool
	isDoubtful bool // the last record or wrapper might be part of a message or a fixture
}

// objectReader reads the records of one kind of file.
type objectReader interface {
	parse(object []byte) (isRecord bool, fault *tagged.Error)
	// keep is called once the object that was last parsed has proved to be a record.
	keep() error
}

// readJSON reads an object that has no prefix, or the end of a wrapper.
func (im *Importer) readJSON(next []byte) (size int, isJSON bool, err error) {
	const joinedFile = "\ufeff"
	if bytes.HasPrefix(next, []byte(joinedFile)) {
		return len(joinedFile), true, nil
	}
	if im.json.inWrapper && bytes.HasPrefix(bytes.TrimLeft(next, " \t,"), []byte{']'}) {
		im.json.inWrapper = false
		size, _ = loosejson.ObjectEnd(next, 1)
		return size, true, nil
	}
	object := bytes.TrimLeft(next, " \t,[]")
	if objectStart(object, 1) != 0 {
		return 0, false, nil
	}
	size, err = im.readObject(object, false)
	return len(next) - len(object) + size, true, err
}

// objectStart finds a brace before a quoted name, among the first bytes of a text, or else is -1.
func objectStart(next []byte, within int) int {
	const farthest = 4096 // from the brace to the name
	for at, c := range next[:min(within, len(next))] {
		if c == '{' && bytes.HasPrefix(loosejson.TrimBlanks(next[at+1:min(at+farthest, len(next))]), []byte{'"'}) {
			return at
		}
	}
	return -1
}

// readObject reads a record, enters a wrapper, or skips any other object.
func (im *Importer) readObject(next []byte, hasPrefix bool) (size int, err error) {
	size, isClosed := loosejson.ObjectEnd(next, 0)
	object := next[:size]
	isTooLong := !isClosed && im.unread.Len() > maxRecord && size == len(next)
	if im.json.records != nil && !isTooLong {
		if isRecord, err := im.json.readRecord(object, isClosed); isRecord {
			return size, im.count(err)
		}
	}
	keys := keysOf(object)
	records := im.readerOf(keys)
	switch {
	case keys.list > 0 && !keys.position:
		im.json.inWrapper, im.json.hadWrapper = true, true
		im.json.isDoubtful = keys.ofFixture
		return keys.list, nil
	case isTooLong:
		return size, im.tooLong()
	case records != nil && im.json.records == nil:
		if !im.hasRows { // what looked like a header was only a message
			im.table, im.trace = nil, traceBuilder{}
		}
		im.json.records = records
		im.json.isDoubtful = hasPrefix || keys.ofFixture && !keys.tick
		_, err := im.json.readRecord(object, isClosed)
		return size, im.count(err)
	case isClosed:
		im.skipped.add(im.line(), object)
	default:
		im.skipped.addText(im.line(), object)
	}
	return size, nil
}

func (f *jsonFile) readRecord(object []byte, isClosed bool) (isRecord bool, err error) {
	if f.needsTidy {
		object = loosejson.TidyLogged(object)
	}
	isRecord, fault := f.records.parse(object)
	switch {
	case fault != nil && !f.needsTidy:
		f.needsTidy = true
		return f.readRecord(object, isClosed)
	case fault != nil && !isClosed && !isPieceOfJSON(object[fault.Offset:]): // or it has swallowed the next record
		return true, unfinished{fault}
	case fault != nil:
		return true, fault
	case isRecord:
		return true, f.records.keep()
	}
	return false, nil
}

// isPieceOfJSON looks for the end of a name and the start of its value.
func isPieceOfJSON(content []byte) bool {
	for {
		_, after, found := bytes.Cut(content, []byte(`":`))
		content = bytes.TrimLeft(after, " ")
		if !found || len(content) == 0 {
			return false
		}
		if strings.IndexByte(`[{"-0123456789`, content[0]) >= 0 {
			return true
		}
	}
}

// keys is what an object has that tells its kind.
type keys struct {
	tick, position bool
	ofFixture      bool
	ofQuanta       bool
	input, outcome bool // the parts of a sweep
	list           int  // where a wrapper's records start, or 0
}

func keysOf(object []byte) (k keys) {
	for name, value := range loosejson.Members(object) {
		isObject := bytes.HasPrefix(value, []byte{'{'})
		folded := text.Fold(name)
		switch folded {
		case "ticks", "body", "terrain", "polygons", "inputs", "shape":
			k.ofFixture = true
		case "quantumstart", "postcommit":
			k.ofQuanta = k.ofQuanta || isObject
		case "input":
			k.input = isObject
		case "result", "bodybefore":
			k.outcome = k.outcome || isObject
		}
		switch folded {
		case "frames", "ticks", "records", "trace":
			if k.list == 0 && isListOfObjects(value) {
				k.list = len(object) - len(value) + len("[")
			}
		}
		if c, found := columnNamed(name); found {
			k.tick = k.tick || c.field == tickColumn
			k.position = k.position || c.field == field.Position
		}
	}
	return k
}

func isListOfObjects(value []byte) bool {
	inside, isList := bytes.CutPrefix(value, []byte{'['})
	inside = loosejson.TrimBlanks(inside)
	return isList && (len(inside) == 0 || inside[0] == '{' || inside[0] == ']')
}

// readerOf is nil for an object that is no record. It goes by the position first, so that no other
// field can change what a trace is.
func (im *Importer) readerOf(k keys) objectReader {
	switch {
	case k.position:
		return &im.trace
	case k.ofQuanta:
		return &quantaReader{builder: &im.trace}
	case k.outcome && (k.input || k.tick):
		return &im.capture
	case k.tick && !k.ofFixture:
		return &im.trace // which says that it has no position
	}
	return nil
}
