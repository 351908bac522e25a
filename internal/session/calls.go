package session

import "reflect"

// Call is one thing that the page can ask. web/core/types.d.ts is generated from Calls.
type Call struct {
	Name           string
	Request, Reply reflect.Type
	// Do takes a pointer to a Request, and returns a pointer to a Reply.
	Do func(s *Session, request any) (any, error)
}

// Calls lists them all.
var Calls = []Call{
	define("catalogue", (*Session).catalogue),
	define("syllabus", (*Session).syllabus),

	define("open", (*Session).open),
	define("openStart", (*Session).openStart),
	define("readGame", (*Session).readGame),
	define("giveBlock", (*Session).giveBlock),
	define("forgetPlaces", (*Session).forgetPlaces),
	define("sniff", (*Session).sniff),
	define("read", (*Session).read),
	define("finishReading", (*Session).finishReading),

	define("load", (*Session).load),
	define("resume", (*Session).resume),
	define("release", (*Session).release),

	define("moment", (*Session).moment),
	define("pick", (*Session).pick),
	define("values", (*Session).values),
	define("counters", (*Session).counters),
	define("steps", (*Session).steps),
	define("lesson", (*Session).lesson),
	define("blame", (*Session).blame),
	define("sweeps", (*Session).sweeps),

	define("form", (*Session).form),
	define("edit", (*Session).edit),
	define("findModel", (*Session).findModel),
	define("parse", (*Session).parseText),
	define("startFrom", (*Session).startFrom),
	define("rebuild", (*Session).rebuild),
	define("startDrive", (*Session).startDrive),
	define("drive", (*Session).drive),

	define("readyMap", (*Session).readyMap),
	define("mapForm", (*Session).mapForm),
	define("mapSpec", (*Session).mapSpec),
	define("map", (*Session).mapSlice),
	define("describeCell", (*Session).describeCell),
	define("openCell", (*Session).openCell),

	define("survey", (*Session).survey),
	define("openFinding", (*Session).openFinding),

	define("share", (*Session).share),
	define("export", (*Session).export),
	define("location", (*Session).location),
	define("wholePlace", (*Session).wholePlace),
	define("goOn", (*Session).goOn),
}

func define[Request, Reply any](name string, do func(*Session, *Request) (*Reply, error)) Call {
	signature := reflect.TypeOf(do) // TypeFor would be compiled anew for each type, as the page starts
	return Call{
		Name:    name,
		Request: signature.In(1).Elem(),
		Reply:   signature.Out(0).Elem(),
		Do:      func(s *Session, request any) (any, error) { return do(s, request.(*Request)) },
	}
}

// Nothing is the request or the reply of a call that has none.
type Nothing struct{}

// Uploading is a request that comes with bytes of a file.
type Uploading interface{ SetBytes([]byte) }

type upload struct{ bytes []byte }

func (u *upload) SetBytes(bytes []byte) { u.bytes = bytes }

// WithFloats is a reply with numbers that are copied in one piece, as there are too many to convert.
type WithFloats interface{ Floats() []float32 }

type floats []float32

func (f floats) Floats() []float32 { return f }

// WithBytes is a reply with bytes that are copied in one piece.
type WithBytes interface{ Bytes() []byte }

type download []byte

func (d download) Bytes() []byte { return d }
