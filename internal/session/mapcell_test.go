package session

import (
	"strings"
	"testing"

	"slopelab/internal/reference"
	"slopelab/internal/study/outcomemap"
)

func (p *page) cellRequest(cell *Cell) CellRequest {
	return CellRequest{p.runs, p.view.Map, p.view.MapCell, cell}
}

func (p *page) readCell(cell *Cell) (reply *ReadingReply) {
	p.t.Helper()
	for reply == nil || reply.IsMeasuring {
		reply = call[ReadingReply](p, "describeCell", p.cellRequest(cell))
	}
	return reply
}

// chooseCell opens a cell, and checks that the map stays and that the run has the value which was read.
func (p *page) chooseCell(cell Cell) *CellReply {
	p.t.Helper()
	p.finishMap()
	m := p.mapInHand
	read := p.readCell(&cell)
	opened := call[CellReply](p, "openCell", p.cellRequest(&cell))
	var trace *Shown
	if opened.KeepsTrace {
		trace = p.held[p.runs].shown
	}
	p.view.MapCell = opened.Chosen
	p.view.Compare = opened.Compare
	p.show(opened.Fixture, trace)

	equal(p.t, p.readCell(nil), read)
	equal(p.t, opened.Ticks, p.shown.Last)
	if p.finishMap(); p.mapInHand != m {
		p.t.Error("the map was begun again")
	}
	runs := p.held[p.runs].runs
	equal(p.t, m.Measure.Of(runs[0], runs[len(runs)-1]), m.Values[cell.Row*m.Size+cell.Column])
	return opened
}

func testDescribeCellCall(t *testing.T, p *page) {
	p.view.Map = smallMap
	for _, rules := range [][2]string{{"retail", "0.5"}, {"ace", "0"}} {
		p.setRules(rules[0])
		equal(t, p.readCell(&Cell{2, 2}).Text, "Delivered ÷ requested along the crease: "+rules[1]+" · Held speed 6.9 m/s · Heading 90°")
	}
	equal(t, p.readCell(nil), &ReadingReply{})
}

func testOpenCellCall(t *testing.T, p *page) {
	equal(t, p.chooseCell(Cell{0, 2}).Compare, "")
	contains(t, p.fixture, `"move": [0, 5.9]`)
	p.view.Map = "speed,1,2,heading,0,9,gap,2,ace"
	equal(t, p.chooseCell(Cell{0, 0}).Compare, "ace")
}

func TestACellOpensWithTheTickLengthsThatItWasMeasuredWith(t *testing.T) {
	for spec, keepsTrace := range map[string]bool{
		smallMap:                             true,
		"jump,0,5,speed,1,8,distance,3":      true,
		"speed,5,8,heading,80,100,gap,3,ace": false,
		"ticks,5,15,speed,1,8,distance,3":    false,
	} {
		p := visit(t, "glide-45")
		p.bring(unevenTrace(t))
		p.view.Map = spec
		for _, cell := range []Cell{{0, 0}, {2, 1}} {
			p.chooseCell(cell)
			equal(t, p.held[p.runs].recording != nil, keepsTrace)
			equal(t, strings.Contains(p.fixture, `"dt"`), !keepsTrace)
		}
	}
}

func TestTheChosenCellTravelsInTheLinkUntilAnEditLeavesIt(t *testing.T) {
	p := visit(t, "glide-45")
	p.set("shape", "gabled-roof")
	equal(t, p.mapReading(p.runs, p.view), "")
	p.view.Map = "angle,10,80,footRadius,0.2,2,distance,4"
	picture := p.finishMap().Bytes()
	equal(t, p.mapReading(p.runs, p.view), "The map shows “Distance travelled (retail)”.")
	p.chooseCell(Cell{3, 3})
	words := p.mapReading(p.runs, p.view)
	contains(t, words, "This run is its cell “"+p.readCell(&Cell{3, 3}).Text+"”.")

	reader := visit(t, p.moment().Fragment)
	equal(t, reader.mapReading(reader.runs, reader.view), words)
	equal(t, reader.finishMap().Bytes(), picture)

	p.setRules("ace")
	equal(t, p.readCell(nil).Cell, &Cell{3, 3})
	p.set("angle", "70")
	equal(t, p.readCell(nil), &ReadingReply{})
}

func TestTheChosenCellOfAPlaceTravelsInItsCutOut(t *testing.T) {
	p := visit(t, "glide-45")
	opening := OpenRequest{upload: upload{[]byte("0x01B50100 [33 -59 0.005] 0.707 0 0 0.707")}, IslandInUse: true}
	p.show(call[OpenReply](p, "open", opening).Fixture, nil)
	p.set("add.box", "")
	sent := p.held[p.runs].fixture
	p.view.Map = "speed,0,4,object1-turn,0,50,distance,3"
	p.chooseCell(Cell{0, 1})
	shared, opened := p.share(false)
	reader := visit(t, shared.Link)
	equal(t, reader.readCell(nil), p.readCell(nil))
	base, _ := outcomemap.BaseOf(opened.Fixture, opened.View.Map, opened.View.MapCell.Choice())
	equal(t, base.Inputs, sent.Inputs)
}

func TestACellWhoseRunEndsAtTheEdgeOfACutOutHasNoValue(t *testing.T) {
	piece, _ := cutOutOfTheDungeon(t)
	m, err := outcomemap.NewMap(reference.Parse(t, piece), "speed,1,9,heading,90,180,distance,2")
	if err != nil {
		t.Fatal(err)
	}
	for m.Next() {
	}
	contains(t, m.Reading(0), "Distance travelled: 93.3 cm ·")
	contains(t, m.Reading(1), "none, as the body would pass the edge of this cut-out on tick")
	contains(t, m.EndingWarning(), "1 of 4 runs")
}
