package recording

import (
	"bytes"
	"slices"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// A wrapper is an object around the list of records, as in {"client": "mine", "frames": [{…}, …]}.
// It may be as large as the file, so it is never held whole. Its other members are passed over.
type wrapper struct {
	found     bool
	inList    bool
	openAfter int // the braces that are still open once the list has ended
}

var listNames = []string{"frames", "ticks", "records", "trace"}

// unwrap takes the part of an object that is on the line in hand, while im.open has the lines above.
// If the object proves to be a wrapper, it gives the offset in that part at which the records start.
func (im *Importer) unwrap(part []byte) (start int, found bool) {
	above := &im.open
	if im.objects != nil || im.wrapper.inList || above.isRecord {
		return 0, false
	}
	if start, found = listStart(part, above.depth); !found {
		return 0, false
	}
	keys := keysOf(slices.Concat(above.text, []byte{'\n'}, part))
	if keys.kind() != otherKind {
		above.isRecord = true
		return 0, false
	}
	above.depth = 0
	im.mayBeFixture = im.mayBeFixture || keys.mayBeFixture()
	im.wrapper = wrapper{found: true, inList: true}
	return start, true
}

// listStart finds a list of objects that is a member of the outermost object, under one of listNames.
func listStart(part []byte, depth int) (start int, found bool) {
	followed := 0 // depth is as far as this
	for at, c := range part {
		if c != '[' || !endsInListName(part[:at]) {
			continue
		}
		_, depth = loosejson.ObjectEnd(part[followed:at], depth)
		followed = at
		if inside := bytes.TrimSpace(part[at+1:]); depth == 1 && (len(inside) == 0 || inside[0] == '{' || inside[0] == ']') {
			return at + 1, true
		}
	}
	return 0, false
}

// endsInListName looks for a key and its colon. A key that is quoted inside a string does not count.
func endsInListName(before []byte) bool {
	before, hasColon := bytes.CutSuffix(bytes.TrimSpace(before), []byte{':'})
	before, hasQuote := bytes.CutSuffix(bytes.TrimSpace(before), []byte{'"'})
	if !hasColon || !hasQuote || bytes.HasSuffix(before, []byte{'\\'}) {
		return false
	}
	return text.Find(string(before[bytes.LastIndexByte(before, '"')+1:]), listNames) >= 0
}

// passEnd drops the bracket that ends the list, and what follows it inside the wrapper.
func (w *wrapper) passEnd(line []byte) (rest []byte) {
	if w.inList && bytes.HasPrefix(bytes.TrimLeft(line, " \t,"), []byte{']'}) {
		w.inList, w.openAfter = false, 1
	}
	if w.openAfter == 0 {
		return line
	}
	var end int
	end, w.openAfter = loosejson.ObjectEnd(line, w.openAfter)
	return line[end:]
}
