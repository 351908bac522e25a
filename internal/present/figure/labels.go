package figure

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/scene"
)

// A label tries its own line, and then those above and below it in turn. An optional one soon gives up.
const mostTries, optionalTries = 2 * sceneHeight / lineHeight, 7

// labelAll gives the best places to the labels that the sentence mentions.
func (c *canvas) labelAll(d *scene.Drawing) {
	for _, optional := range []bool{false, true} {
		for _, item := range d.Items {
			if item.Label != "" && item.Optional == optional {
				c.label(item, d.PointsOf(item))
			}
		}
	}
}

// label moves up or down until it covers no earlier one, and then has a leader line.
func (c *canvas) label(item scene.Item, points []mgl32.Vec3) {
	first, last := c.project(points[0]), c.project(points[len(points)-1])
	if item.Optional && item.Kind == scene.Arrow && last.Sub(first).Len() <= 2 {
		return
	}
	exactly := first.Add(last.Sub(first).Mul(item.LabelAt))
	at := image.Pt(int(exactly[0]), int(exactly[1]))
	onTheLeft := last[0] < first[0]-1 || item.LabelAt < 1 && item.Kind == scene.Arrow
	box, found := c.placeFor(item, at, onTheLeft)
	if !found {
		return
	}
	c.labels = append(c.labels, box)
	colour := style(item.Quantity).Light
	const touching = 6 // px
	if !at.In(box.Inset(-touching)) {
		c.put(`<path d="M%d %dL%d %d" stroke="%s" stroke-opacity=".7"/>`,
			at.X, at.Y, min(max(at.X, box.Min.X), box.Max.X), box.Min.Y+box.Dy()/2, colour)
	}
	// textLength keeps it inside its box in any font.
	c.put(`<text x="%d" y="%d" textLength="%d" lengthAdjust="spacingAndGlyphs" fill="%s" stroke="#fff" stroke-width="3" paint-order="stroke">%s</text>`,
		box.Min.X, box.Max.Y-3, box.Dx(), colour, escape(item.Label))
}

func (c *canvas) placeFor(item scene.Item, at image.Point, onTheLeft bool) (box image.Rectangle, found bool) {
	const gap = 5 // px
	size := utf8.RuneCountInString(item.Label) * (2*letterWidth - 1) / 2
	x := at.X + gap
	if onTheLeft {
		x = at.X - gap - size
	}
	x = min(max(x, 4), width-size)
	tries := mostTries
	if item.Optional {
		tries = optionalTries
	}
	for try := range tries {
		lines := try / 2
		if try%2 == 1 {
			lines = -lines - 1
		}
		y := min(max(at.Y-4+lines*lineHeight, lineHeight), sceneHeight-4)
		box = image.Rect(x, y-14, x+size, y+3)
		if !slices.ContainsFunc(c.labels, box.Overlaps) {
			return box, true
		}
	}
	return box, false
}
