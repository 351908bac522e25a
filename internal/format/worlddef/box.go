package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/order"
	"slopelab/physics"
)

// Opening is a doorway in a wall of a box room.
type Opening struct {
	Side   Side        `json:"side" required:"true"`
	Width  float32     `json:"width" required:"true"`
	Height float32     `json:"height" required:"true"`
	Offset float32     `json:"offset,omitzero"` // of its middle from the wall's, eastward or northward
	Sill   float32     `json:"sill,omitzero"`   // above the floor
	To     Destination `json:"to,omitzero"`
}

// Side is an index in sides.
type Side int

var sides = []string{"west", "east", "south", "north"}

// wall is a side of a box.
type wall struct {
	side         Side
	across       int     // the axis that it is square to
	at           float32 // on that axis
	half, height float32
}

func wallOf(size mgl32.Vec3, side Side) wall {
	across := int(side / 2)
	w := wall{side: side, across: across, at: size[across] / 2, half: size[1-across] / 2, height: size[2]}
	if side%2 == 0 {
		w.at = -w.at
	}
	return w
}

// rectangle faces into the box.
func (w wall) rectangle(from, to, bottom, top float32) []mgl32.Vec3 {
	point := func(along, z float32) mgl32.Vec3 {
		p := mgl32.Vec3{along, along, z}
		p[w.across] = w.at
		return p
	}
	corners := []mgl32.Vec3{point(from, bottom), point(to, bottom), point(to, top), point(from, top)}
	if name := sides[w.side]; name == "east" || name == "south" {
		slices.Reverse(corners)
	}
	return corners
}

func (o Opening) ends() (from, to float32) {
	half := float32(o.Width / 2)
	return o.Offset - half, o.Offset + half
}

// openingsIn lists a wall's own, in order along it.
func (w wall) openingsIn(all []Opening) []Opening {
	own := slices.DeleteFunc(slices.Clone(all), func(o Opening) bool { return o.Side != w.side })
	order.Stable(own, func(a, b Opening) int { return cmp.Compare(a.Offset, b.Offset) })
	return own
}

// sliver is the least width or height of a piece of wall, in metres.
const sliver = 0.001

// pieces is what its openings leave of a wall.
func (w wall) pieces(openings []Opening) (polygons [][]mgl32.Vec3) {
	add := func(from, to, bottom, top float32) {
		if to-from > sliver && top-bottom > sliver {
			polygons = append(polygons, w.rectangle(from, to, bottom, top))
		}
	}
	done := -w.half
	for _, o := range w.openingsIn(openings) {
		from, to := o.ends()
		add(done, from, 0, w.height)
		add(from, to, 0, o.Sill)
		add(from, to, o.Sill+o.Height, w.height)
		done = to
	}
	add(done, w.half, 0, w.height)
	return polygons
}

// boxPolygons is the floor, the ceiling and the walls, which all face in.
func boxPolygons(size mgl32.Vec3, openings []Opening) [][]mgl32.Vec3 {
	x, y, z := size[0]/2, size[1]/2, size[2]
	polygons := [][]mgl32.Vec3{
		{{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}},
		{{-x, -y, z}, {-x, y, z}, {x, y, z}, {x, -y, z}},
	}
	for side := range Side(len(sides)) {
		polygons = append(polygons, wallOf(size, side).pieces(openings)...)
	}
	return polygons
}

// outsideOf turns polygons over, in place.
func outsideOf(polygons [][]mgl32.Vec3) [][]mgl32.Vec3 {
	for _, corners := range polygons {
		slices.Reverse(corners)
	}
	return polygons
}

func boxHull(size mgl32.Vec3) []physics.Plane {
	return []physics.Plane{
		{Normal: mgl32.Vec3{1, 0, 0}, D: size[0] / 2}, {Normal: mgl32.Vec3{-1, 0, 0}, D: size[0] / 2},
		{Normal: mgl32.Vec3{0, 1, 0}, D: size[1] / 2}, {Normal: mgl32.Vec3{0, -1, 0}, D: size[1] / 2},
		{Normal: mgl32.Vec3{0, 0, 1}}, {Normal: mgl32.Vec3{0, 0, -1}, D: size[2]},
	}
}

func (o Opening) portal(size mgl32.Vec3) physics.Portal {
	from, to := o.ends()
	corners := wallOf(size, o.Side).rectangle(from, to, o.Sill, o.Sill+o.Height)
	slices.Reverse(corners)
	return physics.Portal{Corners: corners, To: uint16(o.To)}
}
