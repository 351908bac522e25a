package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
)

// Grip is points that can be dragged.
type Grip struct {
	ID, Label string
	At        []mgl32.Vec3
	From      *mgl32.Vec3 // where its arrow starts, if it has one
	Slides    string
}

func (p painter) handles(grips []Grip, isCutAway bool) {
	for _, h := range grips {
		if isCutAway && len(h.At) > 1 {
			continue // the terrain's corners would hang in the air
		}
		if h.From != nil {
			p.add(Line, quantity.Handle, 2, *h.From, h.At[0]).Dashed = true
		}
		item := p.add(Handle, quantity.Handle, 0, h.At...).labelled(h.Label, 1)
		item.ID, item.Slides = h.ID, h.Slides
	}
}
