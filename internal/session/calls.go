package session

import "reflect"

// Call is one thing that the page can ask. web/core/types.d.ts is generated from Calls.
type Call struct {
	Name           string
	Request, Reply reflect.Type
	do             func(s *Session, request any) (any, error)
}

// Calls lists them all.
var Calls = []Call{
	define("catalogue", (*Session).catalogue),
	define("syllabus", (*Session).syllabus),

	define("open", (*Session).open),
	define("openStart", (*Session).openStart),
	define("addPlace", (*Session).addPlace),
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

	define("share", (*Session).share),
	define("export", (*Session).export),
	define("location", (*Session).location),
	define("wholePlace", (*Session).wholePlace),
}

func define[Request, Reply any](name string, do func(*Session, *Request) (*Reply, error)) Call {
	return Call{
		Name:    name,
		Request: reflect.TypeFor[Request](),
		Reply:   reflect.TypeFor[Reply](),
		do:      func(s *Session, request any) (any, error) { return do(s, request.(*Request)) },
	}
}

// Do takes a pointer to the call's Request, and returns a pointer to its Reply.
func (c Call) Do(s *Session, request any) (any, error) {
	reply, err := c.do(s, request)
	if err != nil {
		return nil, err
	}
	fillLists(reflect.ValueOf(reply))
	return reply, nil
}

// fillLists makes every nil slice an empty one, so that the page never meets null in place of a list.
func fillLists(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fillLists(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				fillLists(v.Field(i))
			}
		}
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for i := range v.Len() {
			fillLists(v.Index(i))
		}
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
