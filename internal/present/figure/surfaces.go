package figure

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/run"
)

type triangle struct {
	scene.Item
	corners []mgl32.Vec3
}

// surfaces paints the triangles from the farthest to the nearest, as SVG knows no depth.
func (c *canvas) surfaces(d *scene.Drawing, items []scene.Item) {
	var triangles []triangle
	for _, item := range items {
		if item.Kind == scene.Ground || item.Kind == scene.Structure || item.Kind == scene.Earth {
			for corners := range slices.Chunk(d.PointsOf(item), 3) {
				triangles = append(triangles, triangle{item, corners})
			}
		}
	}
	toViewer := c.right.Cross(c.up)
	nearness := func(t triangle) float32 { return t.corners[0].Add(t.corners[1]).Add(t.corners[2]).Dot(toViewer) }
	// What is built stands on the terrain, and the cut sides that face the viewer are before it all.
	layers := []string{scene.Ground, scene.Structure, scene.Earth}
	slices.SortStableFunc(triangles, func(a, b triangle) int {
		return cmp.Or(slices.Index(layers, a.Kind)-slices.Index(layers, b.Kind), cmp.Compare(nearness(a), nearness(b)))
	})
	for _, t := range triangles {
		c.triangle(t, toViewer)
	}
}

func (c *canvas) triangle(t triangle, toViewer mgl32.Vec3) {
	normal := run.Unit(t.corners[1].Sub(t.corners[0]).Cross(t.corners[2].Sub(t.corners[0])))
	facing := normal.Dot(toViewer)
	outline := c.path(t.corners, 3, "Z")
	fill := shade(t.Item, normal.Dot(run.Unit(mgl32.Vec3{0, 0, 0.85}.Sub(c.right.Mul(0.4)).Add(toViewer.Mul(0.25)))))
	switch {
	case facing < 0 && t.Kind == scene.Earth:
		return
	case facing < 0 && t.Kind == scene.Structure:
		c.put(`<path d="%s" fill="%s" fill-opacity=".3"/>`, outline, fill)
		return
	}
	// The stroke closes the hairlines between neighbours.
	c.put(`<path d="%s" fill="%s" stroke="%[2]s" stroke-linejoin="round"/>`, outline, fill)
	if t.Quantity == quantity.Steep && t.Kind != scene.Earth {
		c.put(`<path d="%s" fill="url(#steep)"/>`, outline)
	}
}

// shade takes the cosine of the angle to the light.
func shade(item scene.Item, lit float32) string {
	colour := mgl32.Vec3{225, 234, 225}
	if item.Quantity == quantity.Steep {
		colour = mgl32.Vec3{238, 222, 200}
	}
	brightness := 0.88 + 0.14*lit
	if item.Kind == scene.Earth {
		brightness *= 0.87
	}
	colour = colour.Mul(brightness)
	return fmt.Sprintf("#%02x%02x%02x", int(colour[0]), int(colour[1]), int(colour[2]))
}
