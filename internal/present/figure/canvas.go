package figure

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/scene"
)

// canvas draws the scene's primitives in a part of an SVG.
type canvas struct {
	*svg
	width, height     float32 // in pixels
	centre, right, up mgl32.Vec3
	perMetre          float32
	labels            []image.Rectangle
}

func (s *svg) canvas(focus scene.Focus, width, height float32) *canvas {
	c := &canvas{svg: s, width: width, height: height, centre: mgl32.Vec3(focus.Centre)}
	c.perMetre = min(width/focus.Width, height/focus.Height)
	c.right, c.up = focus.Axes()
	return c
}

// draw returns the quantities that it has drawn.
func (c *canvas) draw(d *scene.Drawing, hidden []string) (shown []string) {
	items := slices.DeleteFunc(slices.Clone(d.Items), func(item scene.Item) bool { return slices.Contains(hidden, item.Quantity) })
	c.surfaces(d, items)
	for _, item := range items {
		c.item(item, d.PointsOf(item))
		shown = append(shown, item.Quantity)
	}
	return shown
}

func (c *canvas) project(p mgl32.Vec3) mgl32.Vec2 {
	p = p.Sub(c.centre).Mul(c.perMetre)
	return mgl32.Vec2{c.width/2 + p.Dot(c.right), c.height/2 - p.Dot(c.up)}
}

// path joins the points in groups of a size.
func (c *canvas) path(points []mgl32.Vec3, group int, closing string) string {
	var b strings.Builder
	for chunk := range slices.Chunk(points, group) {
		for i, p := range chunk {
			at := c.project(p)
			command := "L"
			if i == 0 {
				command = "M"
			}
			fmt.Fprintf(&b, "%s%.1f %.1f", command, at[0], at[1])
		}
		b.WriteString(closing)
	}
	return b.String()
}

func dashesOf(item scene.Item) string {
	if item.Dashed {
		return ` stroke-dasharray="6 4"`
	}
	return ""
}

func (c *canvas) stroke(item scene.Item, path string, width float32, more string) {
	c.put(`<path d="%s" fill="none" stroke="%s" stroke-width="%g"%s/>`, path, style(item.Quantity).Light, width, more)
}

// item draws what goes over the surfaces.
func (c *canvas) item(item scene.Item, points []mgl32.Vec3) {
	colour := style(item.Quantity).Light
	dashes := dashesOf(item)
	switch item.Kind {
	case scene.Shadow:
		c.put(`<path d="%s" fill-opacity=".18"/>`, c.path(points, len(points), "Z"))
	case scene.Patch:
		c.put(`<path d="%s" fill="%s" fill-opacity=".15" stroke="%[2]s" stroke-width="2"/>`, c.path(points, len(points), "Z"), colour)
	case scene.Sphere:
		at := c.project(points[0])
		fill := `fill="url(#sphere)" fill-opacity=".55"`
		if item.Dashed {
			fill = `fill="` + colour + `" fill-opacity=".06"`
		}
		c.put(`<circle cx="%.1f" cy="%.1f" r="%.1f" %s stroke="%s"%s/>`, at[0], at[1], item.Size*c.perMetre, fill, colour, dashes)
	case scene.Dots:
		c.stroke(item, c.path(points, 1, "h0"), item.Size, ` stroke-linecap="round"`)
	case scene.Crosses:
		c.stroke(item, c.path(points, 1, "m-5 -5l10 10m0 -10l-10 10"), 2, "")
	case scene.Segments:
		c.stroke(item, c.path(points, 2, ""), item.Size, dashes)
	case scene.Line, scene.Thread:
		c.stroke(item, c.path(points, len(points), ""), item.Size, dashes)
	case scene.Arrow:
		tip := c.project(points[1])
		if along := tip.Sub(c.project(points[0])); along.Len() > 2 {
			back := along.Normalize().Mul(-min(12, along.Len()))
			c.stroke(item, c.path(points, 2, ""), item.Size-1, dashes)
			c.put(`<path d="M%.1f %.1fl%.1f %.1fl%.1f %.1fZ" fill="%s"/>`,
				tip[0], tip[1], back[0]-0.4*back[1], back[1]+0.4*back[0], 0.8*back[1], -0.8*back[0], colour)
		}
	}
}
