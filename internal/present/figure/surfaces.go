package figure

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// surfaces paints all that can hide something or be hidden.
func (c *canvas) surfaces(d *scene.Drawing, items []scene.Item) {
	var pieces []piece
	for i := range items {
		pieces = append(pieces, c.piecesOf(&items[i], d.PointsOf(items[i]))...)
	}
	pieces = slices.DeleteFunc(pieces, func(p piece) bool { return !c.shows(p) })
	for _, p := range backToFront(pieces, c.toViewer()) {
		if p.item.Kind == scene.Edges {
			c.stroke(*p.item, c.path(p.corners, 2, ""), p.item.Size, dashesOf(*p.item))
		} else {
			c.surface(p)
		}
	}
}

func (c *canvas) toViewer() mgl32.Vec3 { return c.right.Cross(c.up) }

func (c *canvas) piecesOf(item *scene.Item, points []mgl32.Vec3) (pieces []piece) {
	switch item.Kind {
	case scene.Ground, scene.Solid, scene.Lining, scene.Earth, scene.Veil:
		for corners := range slices.Chunk(points, 3) {
			pieces = append(pieces, triangle(item, corners))
		}
	case scene.Rounded:
		for six := range slices.Chunk(points, 6) {
			p := triangle(item, []mgl32.Vec3{six[0], six[2], six[4]})
			// Both halves of a face get one shade.
			if len(pieces) > 0 && pieces[len(pieces)-1].corners[0] == six[0] {
				p.normal = pieces[len(pieces)-1].normal
			}
			pieces = append(pieces, p)
		}
	case scene.Edges:
		// An edge is brought forward, so that the faces which meet at it leave its whole width.
		forward := c.toViewer().Mul(4 / c.perMetre)
		for ends := range slices.Chunk(points, 2) {
			pieces = append(pieces, piece{item: item, corners: []mgl32.Vec3{ends[0].Add(forward), ends[1].Add(forward)}})
		}
	}
	return pieces
}

func triangle(item *scene.Item, corners []mgl32.Vec3) piece {
	normal := run.Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
	plane := physics.Plane{Normal: normal, D: -normal.Dot(corners[0])}
	return piece{item, corners, plane, normal}
}

// shows is false of what is outside the picture, and of backs that are not drawn.
func (c *canvas) shows(p piece) bool {
	isOneSided := p.item.Kind == scene.Earth || p.item.Kind == scene.Lining || p.item.Kind == scene.Rounded
	if p.item.Kind != scene.Edges && !p.plane.Exists() || isOneSided && p.normal.Dot(c.toViewer()) < 0 {
		return false
	}
	low, high := c.project(p.corners[0]), c.project(p.corners[0])
	for _, corner := range p.corners {
		for axis, x := range c.project(corner) {
			low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
		}
	}
	return high[0] >= 0 && high[1] >= 0 && low[0] <= c.width && low[1] <= c.height
}

func (c *canvas) surface(p piece) {
	outline := c.path(p.corners, len(p.corners), "Z")
	light := run.Unit(mgl32.Vec3{0, 0, 0.85}.Sub(c.right.Mul(0.4)).Add(c.toViewer().Mul(0.25)))
	facing := p.normal.Dot(c.toViewer())
	fill := shade(p.item, p.normal.Dot(light), facing, c.depthOfFloor(p))
	switch {
	case p.item.Kind == scene.Veil:
		c.put(`<path d="%s" fill="%s" fill-opacity=".2"/>`, outline, style(p.item.Quantity).Light)
		return
	case facing < 0 && p.item.Kind == scene.Solid:
		c.put(`<path d="%s" fill="%s" fill-opacity=".3"/>`, outline, fill)
		return
	}
	// The stroke closes the hairlines between neighbours.
	c.put(`<path d="%s" fill="%s" stroke="%[2]s" stroke-linejoin="round"/>`, outline, fill)
	if p.item.Quantity == quantity.Steep && p.item.Kind != scene.Earth && p.item.Kind != scene.Rounded {
		c.put(`<path d="%s" fill="url(#steep)"/>`, outline)
	}
}

// depthOfFloor is how far a level piece is below the action. Floors would all look alike without it.
func (c *canvas) depthOfFloor(p piece) float32 {
	if p.normal[2] < 0.999 {
		return 0
	}
	return c.centre[2] - p.corners[0][2]
}

// shade takes the cosines of the angles to the light and to the viewer, and a floor's depth.
func shade(item *scene.Item, lit, facing, below float32) string {
	colour := mgl32.Vec3{225, 234, 225}
	switch item.Quantity {
	case quantity.Steep:
		colour = mgl32.Vec3{238, 222, 200}
	case quantity.LeftOut:
		colour = mgl32.Vec3{196, 196, 204}
	}
	brightness := 0.88 + 0.14*lit
	switch item.Kind {
	case scene.Earth:
		brightness *= 0.87
	case scene.Solid, scene.Lining:
		brightness *= 0.94 - 0.06*mgl32.Clamp(below-1, 0, 3)
	case scene.Rounded:
		brightness *= 0.78 + 0.2*facing
	}
	colour = colour.Mul(brightness)
	return fmt.Sprintf("#%02x%02x%02x", int(colour[0]), int(colour[1]), int(colour[2]))
}
