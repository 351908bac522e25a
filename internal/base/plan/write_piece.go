package plan

import (
	"bytes"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
)

// JSON is the piece on one line.
func (p *Piece) JSON() []byte {
	var out bytes.Buffer
	w := writer{Writer: loosejson.NewWriter(&out)}
	w.BeginObject()
	w.piece(p)
	w.EndObject()
	return out.Bytes()
}

func (w writer) piece(p *Piece) {
	loosejson.WriteList(w.Key("landblocks"), p.Landblocks, w.landblock)
	w.models(p.Models)
}

func (w writer) cutOut(c *CutOut) {
	w.BeginObject()
	w.Key("reach").Float(c.Reach)
	loosejson.WriteList(w.Key("paths"), c.Paths, func(path []mgl32.Vec3) { loosejson.WriteList(w.Writer, path, w.vector) })
	listIfAny(w, "warnings", c.Warnings, w.String)
	w.piece(c.Piece)
	w.EndObject()
}

func (w writer) landblock(l Landblock) {
	w.BeginObject()
	w.key("id").shortID(l.ID)
	if w.full || l.Known != [9][9]bool{} {
		w.key("heights").grid(func(i, j int) {
			if l.Known[i][j] {
				w.Float(l.Heights[i][j])
			} else {
				w.Null()
			}
		})
	}
	if w.full || l.Wet != [9][9]bool{} {
		w.key("water").grid(func(i, j int) { w.wet(l.Wet[i][j]) })
	}
	w.things(&l.Things)
	w.EndObject()
}

// grid writes a value for each corner of a landblock.
func (w writer) grid(each func(i, j int)) {
	side := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	loosejson.WriteList(w.Writer, side, func(i int) {
		loosejson.WriteList(w.Writer, side, func(j int) { each(i, j) })
	})
}

func (w writer) wet(wet bool) {
	if wet {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// WriteWater writes the terrain's water, if it has any, into an open object.
func (p *Plan) WriteWater(to loosejson.Writer) {
	w := writer{Writer: to}
	listIfAny(w, "water", p.Water, func(column []bool) { loosejson.WriteList(to, column, w.wet) })
}
