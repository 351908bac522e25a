package session

import (
	"bytes"
	"cmp"
	"testing"

	"slopelab/internal/format/shape"
	"slopelab/internal/study/outcomemap"
)

const smallMap = "speed,5.9,7.9,heading,80,100,glide-rate,5"

func (p *page) finishMap() (reply *MapReply) {
	p.t.Helper()
	p.view.Tab = "map"
	p.view.Map = cmp.Or(p.view.Map, smallMap)
	for reply == nil || reply.Progress < 1 {
		reply = call[MapReply](p, "map", MapRequest{p.runs, p.view.Map, p.view.MapCell})
	}
	return reply
}

func testReadyMapCall(t *testing.T, p *page) {
	p.setRules("ace")
	ready := call[ReadyMapReply](p, "readyMap", ReadyMapRequest{"glide-rate", p.fixture})
	equal(t, ready.Spec, "speed,1,18,heading,5,85,glide-rate,100")
	contains(t, ready.Fixture, `"rules": "ace"`)
	contains(t, ready.Notice, "under your rules, ace")
}

func testMapFormCall(t *testing.T, p *page) {
	equal(t, call[MapFormReply](p, "mapForm", MapFormRequest{p.fixture, ""}).Form.X, outcomemap.AxisForm{Knob: "speed"})
	equal(t, call[MapFormReply](p, "mapForm", MapFormRequest{p.fixture, smallMap}).Form.Y, outcomemap.AxisForm{Knob: "heading", From: "80", To: "100"})
}

func testMapSpecCall(t *testing.T, p *page) {
	form := outcomemap.Form{X: outcomemap.AxisForm{Knob: "speed"}, Y: outcomemap.AxisForm{Knob: "heading", From: "+5", To: "45°"}, Measure: "stuck", Size: "9"}
	equal(t, call[MapSpecReply](p, "mapSpec", MapSpecRequest{p.fixture, form}).Spec, "speed,0.1,20,heading,5,45,stuck,9")
}

func testMapCall(t *testing.T, p *page) {
	retail := p.finishMap()
	equal(t, len(retail.Bytes()), 4*5*5)
	equal(t, retail.X, []string{"5.9", "6.4", "6.9", "7.4", "7.9"})
	p.setRules("ace")
	equal(t, bytes.Equal(p.finishMap().Bytes(), retail.Bytes()), false)
}

func TestTheFormTakesThePairThatItOffers(t *testing.T) {
	p := visit(t, "glide-45")
	fixtures := []string{p.fixture}
	for _, kind := range shape.Kinds {
		p.set("shape", kind.Name)
		fixtures = append(fixtures, p.fixture)
	}
	for _, f := range fixtures {
		form := call[MapFormReply](p, "mapForm", MapFormRequest{f, ""}).Form
		contains(t, call[MapSpecReply](p, "mapSpec", MapSpecRequest{f, form}).Spec, form.X.Knob)
	}
}
