// Package figure draws pictures for the command line: a moment as SVG, and a map as PNG.
package figure

import (
	"fmt"
	"html"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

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
	width, sceneHeight          = 900, 520
	profileWidth, profileHeight = 220, 160
	inset, lineHeight           = 16, 19
	letterWidth                 = 7 // a generous mean, at 13 px
)

type svg struct{ strings.Builder }

func (s *svg) put(format string, args ...any) { fmt.Fprintf(&s.Builder, format+"\n", args...) }

func escape(words string) string { return html.EscapeString(text.OneLine(words)) }

func style(name string) quantity.Style {
	return quantity.Styles[slices.Index(quantity.Names(), name)]
}

const definitions = `<pattern id="steep" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">` +
	`<rect width="2" height="9" fill="#875a26" fill-opacity=".12"/></pattern>` +
	`<radialGradient id="sphere" cx=".35" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset="1" stop-color="#8793a3"/></radialGradient>`

// SVG draws a tick of the first run, with its title, sentence and legend. With flat, the orbit view
// gives way to the top or the side.
func SVG(runs []*run.Run, view link.View, flat bool) string {
	stage := scene.NewStage(runs, nil)
	if view.View == "orbit" && flat {
		view.View = stage.FlatView()
	}
	view.Camera = nil
	drawing, focus := stage.Moment(view, nil)
	summary := explain.Summarize(runs[0].Inspect(view.Tick))
	title := fmt.Sprintf("%s · tick %d · %s", text.Clip(share.Title(runs[0].Fixture), 60), view.Tick, summary.Headline)
	sentence := wrap(summary.Sentence.Plain())
	top := 2*inset + lineHeight*(1+len(sentence))
	notes := wrap(strings.Join(append([]string{"Rules: " + runs[0].Label}, drawing.Scales...), " · "))
	picture := &svg{}
	shown := picture.scene(stage, view, drawing, focus)
	legend := &svg{}
	bottom := legend.legend(shown, top+sceneHeight, notes)

	s := &svg{}
	s.put(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="13" role="img">`,
		width, bottom+inset)
	s.put(`<title>%s</title><desc>%s</desc><rect width="100%%" height="100%%" fill="#fff"/>`,
		escape(title), escape(text.Clip(runs[0].Fixture.Note, 2000)))
	s.put(`<text x="%d" y="%d" font-size="17" font-weight="bold">%s</text>`, inset, inset+12, escape(title))
	for i, line := range sentence {
		s.put(`<text x="%d" y="%d">%s</text>`, inset, inset+14+lineHeight*(i+1), escape(line))
	}
	s.put("%s", definitions)
	s.put("<svg y=\"%d\" width=\"%d\" height=\"%d\">\n%s</svg>", top, width, sceneHeight, picture)
	s.put("%s</svg>", legend)
	return s.String()
}

// scene returns the quantities that it has drawn.
func (s *svg) scene(stage *scene.Stage, view link.View, drawing *scene.Drawing, focus scene.Focus) (shown []string) {
	c := s.canvas(focus, width, sceneHeight)
	shown = slices.Concat(c.draw(drawing, nil), c.draw(stage.LongPaths(), view.Hidden))
	if view.View == "top" {
		c.labels = append(c.labels, s.profile(stage, view))
	}
	c.labelAll(drawing)
	c.ruler(view.View)
	return shown
}

// profile is a small orbit view in the corner, as a view from the top cannot show a slope.
func (s *svg) profile(stage *scene.Stage, view link.View) image.Rectangle {
	box := image.Rect(inset, 1, inset+profileWidth, profileHeight)
	view.View = "orbit"
	view.Frame = "body"
	drawing, focus := stage.Moment(view, nil)
	focus.Height *= 1.3 // so that more of the slope is in it
	kept := []string{quantity.Ground, quantity.Steep, quantity.Water, quantity.Seam, quantity.Body}
	drawing.Items = slices.DeleteFunc(drawing.Items, func(item scene.Item) bool {
		return item.Kind == scene.Arrow || !slices.Contains(kept, item.Quantity)
	})

	s.put(`<rect x="%d" y="%d" width="%d" height="%d" fill="#fff" stroke="#777" stroke-width="2"/>`, box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	s.put(`<svg x="%d" y="%d" width="%d" height="%d">`, box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	s.canvas(focus, float32(box.Dx()), float32(box.Dy())).draw(drawing, nil)
	s.put(`</svg>`)
	return box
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

func (c *canvas) ruler(view string) {
	metres := text.RoundUp(80 / c.perMetre)
	caption := view + " view"
	if view == "top" {
		caption += ", north is up"
	}
	c.put(`<path d="M%d %dv5h%.1fv-5" fill="none" stroke="#000"/><text x="%[1]d" y="%[4]d">%s · %s</text>`,
		inset, sceneHeight-inset, metres*c.perMetre, sceneHeight-inset-6, text.Length(metres), caption)
}

// legend returns the baseline of its last line.
func (s *svg) legend(shown []string, top int, notes []string) (bottom int) {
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
	for i, line := range notes {
		s.put(`<text x="%d" y="%d" fill="#555">%s</text>`, inset, y+lineHeight*(i+1), escape(line))
	}
	return y + lineHeight*len(notes)
}
