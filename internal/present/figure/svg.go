// Package figure draws pictures for the command line: a moment as SVG, and a map as PNG.
package figure

import (
	"fmt"
	"html"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/present/scene"
	"slopelab/internal/present/share"
	"slopelab/internal/study/run"
)

// Sizes in pixels.
const (
	width, sceneHeight = 900, 520
	inset, lineHeight  = 16, 19
	letterWidth        = 7 // a generous mean, at 13 px
)

type svg struct {
	strings.Builder
	centre, right, up mgl32.Vec3
	perMetre          float32
	labels            []image.Rectangle
}

func (s *svg) put(format string, args ...any) { fmt.Fprintf(&s.Builder, format+"\n", args...) }

func escape(words string) string { return html.EscapeString(text.OneLine(words)) }

func style(name string) quantity.Style {
	return quantity.Styles[slices.Index(quantity.Names(), name)]
}

// SVG draws a tick of the first run from the top or the side, with its title, sentence and legend.
func SVG(runs []*run.Run, view link.View) string {
	stage := scene.NewStage(runs, nil)
	if view.View == "orbit" {
		view.View = stage.FlatView()
	}
	drawing, focus := stage.Moment(view, nil)
	summary := explain.Summarize(runs[0].Inspect(view.Tick))
	title := fmt.Sprintf("%s · tick %d · %s", text.Clip(share.Title(runs[0].Fixture), 60), view.Tick, summary.Headline)
	sentence := wrap(summary.Sentence.Plain())
	top := 2*inset + lineHeight*(1+len(sentence))

	s := &svg{centre: mgl32.Vec3(focus.Centre), perMetre: min(width/focus.Width, sceneHeight/focus.Height)}
	s.right, s.up = focus.Axes()
	s.put(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="13" role="img">`,
		width, top+sceneHeight+4*lineHeight)
	s.put(`<title>%s</title><desc>%s</desc><rect width="100%%" height="100%%" fill="#fff"/>`,
		escape(title), escape(text.Clip(runs[0].Fixture.Note, 2000)))
	s.put(`<text x="%d" y="%d" font-size="17" font-weight="bold">%s</text>`, inset, inset+12, escape(title))
	for i, line := range sentence {
		s.put(`<text x="%d" y="%d">%s</text>`, inset, inset+14+lineHeight*(i+1), escape(line))
	}
	s.put(`<pattern id="steep" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="9" height="9" fill="#f1e2cd"/><rect width="2" height="9" fill="#dcc29e"/></pattern>`)
	s.put(`<svg y="%d" width="%d" height="%d">`, top, width, sceneHeight)
	drawings := []*scene.Drawing{drawing}
	if view.View != "side" {
		drawings = []*scene.Drawing{stage.Scenery(), drawing}
	}
	var legend []string
	for _, d := range drawings {
		for _, item := range d.Items {
			if !slices.Contains(view.Hidden, item.Quantity) {
				s.item(item, d.PointsOf(item))
				legend = append(legend, item.Quantity)
			}
		}
	}
	for _, item := range drawing.Items {
		s.label(item, drawing.PointsOf(item))
	}
	s.ruler(view.View)
	s.put(`</svg>`)
	s.legend(legend, top+sceneHeight, append([]string{"Rules: " + runs[0].Label}, drawing.Scales...))
	s.put(`</svg>`)
	return s.String()
}

func wrap(sentence string) []string {
	lines := []string{""}
	for word := range strings.FieldsSeq(sentence) {
		if utf8.RuneCountInString(lines[len(lines)-1]+word)*letterWidth > width-2*inset {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += word + " "
	}
	return lines
}

func (s *svg) project(p mgl32.Vec3) mgl32.Vec2 {
	p = p.Sub(s.centre).Mul(s.perMetre)
	return mgl32.Vec2{width/2 + p.Dot(s.right), sceneHeight/2 - p.Dot(s.up)}
}

// path joins the points in groups of a size.
func (s *svg) path(points []mgl32.Vec3, group int, closing string) string {
	var b strings.Builder
	for chunk := range slices.Chunk(points, group) {
		for i, p := range chunk {
			at := s.project(p)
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

func (s *svg) item(item scene.Item, points []mgl32.Vec3) {
	colour := style(item.Quantity).Light
	dashes := ""
	if item.Dashed {
		dashes = ` stroke-dasharray="6 4"`
	}
	stroke := func(path string, width float32, more string) {
		s.put(`<path d="%s" fill="none" stroke="%s" stroke-width="%g"%s/>`, path, colour, width, more)
	}
	switch item.Kind {
	case scene.Ground, scene.Structure:
		fill := "#e3eae2"
		if item.Quantity == quantity.Steep {
			fill = "url(#steep)"
		}
		s.put(`<path d="%s" fill="%s"/>`, s.path(points, 3, "Z"), fill)
	case scene.Patch:
		s.put(`<path d="%s" fill="%s" fill-opacity=".15" stroke="%[2]s" stroke-width="2"/>`, s.path(points, len(points), "Z"), colour)
	case scene.Sphere:
		at := s.project(points[0])
		s.put(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s" fill-opacity=".06" stroke="%[4]s"%s/>`,
			at[0], at[1], item.Size*s.perMetre, colour, dashes)
	case scene.Dots:
		stroke(s.path(points, 1, "h0"), item.Size, ` stroke-linecap="round"`)
	case scene.Crosses:
		stroke(s.path(points, 1, "m-5 -5l10 10m0 -10l-10 10"), 2, "")
	case scene.Segments:
		stroke(s.path(points, 2, ""), item.Size, dashes)
	case scene.Line, scene.Thread:
		stroke(s.path(points, len(points), ""), item.Size, dashes)
	case scene.Arrow:
		tip := s.project(points[1])
		if along := tip.Sub(s.project(points[0])); along.Len() > 2 {
			back := along.Normalize().Mul(-min(12, along.Len()))
			stroke(s.path(points, 2, ""), item.Size-1, dashes)
			s.put(`<path d="M%.1f %.1fl%.1f %.1fl%.1f %.1fZ" fill="%s"/>`,
				tip[0], tip[1], back[0]-0.4*back[1], back[1]+0.4*back[0], 0.8*back[1], -0.8*back[0], colour)
		}
	}
}

// labelShifts are the places to try, in lines below the label's own.
var labelShifts = []int{0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6}

// label moves up or down until it covers no earlier one.
func (s *svg) label(item scene.Item, points []mgl32.Vec3) {
	first, last := s.project(points[0]), s.project(points[len(points)-1])
	if item.Label == "" || item.Kind == scene.Arrow && last.Sub(first).Len() <= 2 {
		return
	}
	at := first.Add(last.Sub(first).Mul(item.LabelAt))
	size := utf8.RuneCountInString(item.Label) * letterWidth
	x := int(at[0]) + 8
	if last[0] < first[0]-1 || item.LabelAt < 1 && item.Kind == scene.Arrow {
		x = int(at[0]) - 8 - size
	}
	x = min(max(x, 4), width-size)
	var box image.Rectangle
	for _, lines := range labelShifts {
		y := min(max(int(at[1])-4+lines*lineHeight, lineHeight), sceneHeight-4)
		box = image.Rect(x, y-14, x+size, y+3)
		if !slices.ContainsFunc(s.labels, box.Overlaps) {
			break
		}
	}
	s.labels = append(s.labels, box)
	s.put(`<text x="%d" y="%d" text-anchor="middle" fill="%s" stroke="#fff" stroke-width="3" paint-order="stroke">%s</text>`,
		box.Min.X+size/2, box.Max.Y-3, style(item.Quantity).Light, escape(item.Label))
}

func (s *svg) ruler(view string) {
	metres := text.RoundUp(80 / s.perMetre)
	caption := "side view"
	if view == "top" {
		caption = "top view, north is up"
	}
	s.put(`<path d="M%d %dv5h%.1fv-5" fill="none" stroke="#000"/><text x="%[1]d" y="%[4]d">%s · %s</text>`,
		inset, sceneHeight-inset, metres*s.perMetre, sceneHeight-inset-6, text.Length(metres), caption)
}

func (s *svg) legend(shown []string, top int, notes []string) {
	x, y := inset, top+lineHeight
	for _, entry := range quantity.Styles {
		if !slices.Contains(shown, entry.Name) {
			continue
		}
		size := (len(entry.Label) + 4) * letterWidth
		if x+size > width {
			x, y = inset, y+lineHeight
		}
		s.put(`<text x="%d" y="%d" fill="%s">%s %s</text>`, x, y, entry.Light, entry.Symbol, entry.Label)
		x += size
	}
	s.put(`<text x="%d" y="%d" fill="#555">%s</text>`, inset, y+lineHeight, escape(strings.Join(notes, " · ")))
}
