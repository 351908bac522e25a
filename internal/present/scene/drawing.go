// Package scene decides what is drawn, as a list of primitives. The page and the SVG writer draw
// the same list.
package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// The kinds of primitive.
const (
	Arrow    = "arrow"    // from the first point to the second
	Line     = "line"     // through the points
	Thread   = "thread"   // a thin Line, cheap enough for 100,000 points
	Segments = "segments" // pairs of points
	Sphere   = "sphere"   // around one point
	Patch    = "patch"    // a translucent convex outline
	Dots     = "dots"
	Crosses  = "crosses"
	Ground   = "ground"  // shaded triangles with a metre grid
	Solid    = "solid"   // the same in a stronger colour, and translucent from behind
	Lining   = "lining"  // Solid, but not there from behind
	Rounded  = "rounded" // smooth triangles: each corner is followed by its normal
	Veil     = "veil"    // translucent triangles, which surfaces can hide
	Earth    = "earth"   // shaded triangles where the ground is cut away
	Edges    = "edges"   // Segments that surfaces can hide
	Shadow   = "shadow"  // a convex outline that darkens a surface
	Note     = "note"    // a label alone
	Handle   = "handle"  // points that can be dragged
)

// Item is one primitive. Its points are Count triples of Drawing.Points, from float Start.
type Item struct {
	Kind     string  `json:"kind"`
	Quantity string  `json:"quantity"`
	Start    int     `json:"start"`
	Count    int     `json:"count"`
	Size     float32 `json:"size"` // a sphere's radius in metres, or else a width in pixels
	Dashed   bool    `json:"dashed"`
	Label    string  `json:"label"`
	LabelAt  float32 `json:"labelAt"`  // from 0 at the first point to 1 at the last
	Optional bool    `json:"optional"` // the label gives way where there is little room
	ID       string  `json:"id"`       // of a handle
	Slides   string  `json:"slides"`   // how a handle moves
}

// Drawing is primitives, in the order they are drawn.
type Drawing struct {
	Items  []Item
	Points []float32
	// Scales says in words how arrows are scaled or magnified.
	Scales []string
	scaled []scaled
}

// scaled is a line for Scales, which stands while any of its quantities is drawn. A label may be
// out of the picture, so it is never the only word of a scale.
type scaled struct {
	words      string
	quantities []string
}

// hide takes layers out, and says the scales of what is left.
func (d *Drawing) hide(layers []string) {
	d.Items = slices.DeleteFunc(d.Items, func(item Item) bool { return slices.Contains(layers, item.Quantity) })
	for _, scale := range d.scaled {
		isDrawn := slices.ContainsFunc(d.Items, func(item Item) bool { return slices.Contains(scale.quantities, item.Quantity) })
		if isDrawn && !slices.Contains(d.Scales, scale.words) {
			d.Scales = append(d.Scales, scale.words)
		}
	}
}

// PointsOf is an item's points.
func (d *Drawing) PointsOf(item Item) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, item.Count)
	for i := range points {
		points[i] = mgl32.Vec3(d.Points[item.Start+3*i:][:3])
	}
	return points
}

// add returns the item for further settings, until the next is added.
func (d *Drawing) add(kind, quantity string, size float32, points ...mgl32.Vec3) *Item {
	if len(points) == 0 {
		return &Item{}
	}
	d.Items = append(d.Items, Item{Kind: kind, Quantity: quantity, Start: len(d.Points), Count: len(points), Size: size, LabelAt: 1})
	for _, p := range points {
		d.Points = append(d.Points, p[0], p[1], p[2])
	}
	return &d.Items[len(d.Items)-1]
}

// underlay puts another drawing's items before d's own.
func (d *Drawing) underlay(other *Drawing) {
	for i := range other.Items {
		other.Items[i].Start += len(d.Points)
	}
	d.Items = slices.Concat(other.Items, d.Items)
	d.Points = append(d.Points, other.Points...)
}

// arrow draws nothing for a vector too short to see.
func (d *Drawing) arrow(quantity string, from, along mgl32.Vec3, label string) *Item {
	if along.Len() < 1e-4 {
		return &Item{}
	}
	return d.add(Arrow, quantity, 3, from, from.Add(along)).labelled(label, 1)
}

func (item *Item) labelled(label string, at float32) *Item {
	item.Label, item.LabelAt = label, at
	return item
}

// secondary is for parts and constructions.
func (item *Item) secondary() *Item {
	item.Dashed = true
	if item.Kind != Sphere {
		item.Size = 2
	}
	return item
}

func (d *Drawing) disc(quantity string, centre, normal mgl32.Vec3, radius float32) {
	u, v := axesOf(normal)
	d.add(Patch, quantity, 2, ellipse(centre, u.Mul(radius), v.Mul(radius))...)
}
