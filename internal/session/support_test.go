package session

import (
	"reflect"
	"slices"
	"testing"

	"slopelab/internal/present/link"
)

// try makes a call as the page does: by name, through the table.
func try[Reply any](s *Session, name string, request any) (*Reply, error) {
	i := slices.IndexFunc(Calls, func(c Call) bool { return c.Name == name })
	pointer := reflect.New(Calls[i].Request)
	pointer.Elem().Set(reflect.ValueOf(request))
	reply, err := Calls[i].Do(s, pointer.Interface())
	if err != nil {
		return nil, err
	}
	_, err = ReplyJSON(reply)
	return reply.(*Reply), err
}

// page stands in for the page: a state, and the runs that are shown for it.
type page struct {
	*Session
	t       *testing.T
	fixture string
	view    link.View
	runs    int
	shown   *Description
	own     string // the folder of the user's own files within the island's, if there is one
}

func call[Reply any](p *page, name string, request any) *Reply {
	p.t.Helper()
	reply, err := tryWithFiles[Reply](p, name, request)
	if err != nil {
		p.t.Fatalf("%s: %v", name, err)
	}
	return reply
}

func visit(t *testing.T, source string) *page {
	t.Helper()
	p := &page{Session: New(), t: t}
	opened := call[OpenReply](p, "open", OpenRequest{upload: upload{[]byte(source)}})
	p.view = opened.View
	p.show(opened.Fixture, nil)
	return p
}

func (p *page) show(fixture string, recording *Shown) {
	p.t.Helper()
	p.fixture = fixture
	p.runs++
	reply := call[LoadReply](p, "load", LoadRequest{Runs: p.runs, Fixture: fixture, Compare: p.view.Compare, EachTick: p.view.EachTick, Recording: recording})
	for reply.Runs == nil {
		reply = call[LoadReply](p, "resume", ResumeRequest{p.runs})
	}
	p.shown = reply.Runs
}

func (p *page) set(id, value string) {
	p.t.Helper()
	p.show(call[FixtureReply](p, "edit", EditRequest{Fixture: p.fixture, ID: id, Value: value}).Fixture, nil)
}

func (p *page) setRules(rules string) { p.set("rules", rules) }

func (p *page) moment() *MomentReply {
	p.t.Helper()
	return call[MomentReply](p, "moment", MomentRequest{Runs: p.runs, View: p.view})
}

// bring reads a recording under the id "file", and shows it.
func (p *page) bring(file []byte) {
	p.t.Helper()
	call[Nothing](p, "read", ReadRequest{upload{file}, 1, true})
	call[FinishReadingReply](p, "finishReading", FinishReadingRequest{1, "file", &p.fixture})
	p.show(p.fixture, &Shown{ID: "file", Name: "mine.jsonl"})
}
