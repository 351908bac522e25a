package surveyplan

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"slopelab/internal/study/survey"
)

// alignment is the share of a text's length that lies before its point.
type alignment float32

const (
	startsAt alignment = 0
	centred  alignment = 0.5
	endsAt   alignment = 1
)

const (
	fontSize = 14
	baseline = 5 // pixels below the middle of a line
)

// surface is what a plan is drawn on, in pixels.
type surface interface {
	fill(corners []mgl32.Vec2, colour color.RGBA)
	write(words string, at mgl32.Vec2, align alignment, colour color.RGBA)
	// clip keeps later fills within a square.
	clip(corner mgl32.Vec2, side float32)
}

// SVG writes the plan of a finished survey.
func SVG(w io.Writer, s *survey.Survey) error {
	p := layOut(s)
	var to markup
	to.put(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="%d">`+"\n<svg>\n",
		p.width, p.height, fontSize)
	p.draw(&to)
	to.put("</svg>\n</svg>\n")
	_, err := w.Write(to.text)
	return err
}

type markup struct{ text []byte }

func (m *markup) put(format string, values ...any) { m.text = fmt.Appendf(m.text, format, values...) }

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (m *markup) fill(corners []mgl32.Vec2, colour color.RGBA) {
	if len(corners) == 0 {
		return
	}
	m.put(`<polygon points="`)
	for _, corner := range corners {
		m.put("%.1f,%.1f ", corner[0], corner[1])
	}
	m.put(`" fill="%s"/>`+"\n", hex(colour))
}

func (m *markup) write(words string, at mgl32.Vec2, align alignment, colour color.RGBA) {
	anchor := map[alignment]string{startsAt: "start", centred: "middle", endsAt: "end"}[align]
	m.put(`<text x="%.0f" y="%.0f" text-anchor="%s" fill="%s">%s</text>`+"\n", at[0], at[1]+baseline, anchor, hex(colour), html.EscapeString(words))
}

func (m *markup) clip(corner mgl32.Vec2, side float32) {
	m.put("</svg>\n"+`<svg x="%g" y="%g" width="%g" height="%[3]g" viewBox="%[1]g %[2]g %[3]g %[3]g">`+"\n", corner[0], corner[1], side)
}

// PNG writes the same picture as SVG.
func PNG(w io.Writer, s *survey.Survey) error {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	if err != nil {
		return err
	}
	p := layOut(s)
	whole := image.Rect(0, 0, p.width, p.height)
	to := &pixels{picture: image.NewRGBA(whole), within: whole, face: face}
	p.draw(to)
	return png.Encode(w, to.picture)
}

type pixels struct {
	picture    *image.RGBA
	within     image.Rectangle
	face       font.Face
	rasterizer vector.Rasterizer
}

func (p *pixels) fill(corners []mgl32.Vec2, colour color.RGBA) {
	var around image.Rectangle
	for _, corner := range corners {
		x, y := int(math.Floor(float64(corner[0]))), int(math.Floor(float64(corner[1])))
		around = around.Union(image.Rect(x, y, x+1, y+1))
	}
	if around = around.Intersect(p.within); around.Empty() {
		return
	}
	r := &p.rasterizer
	r.Reset(around.Dx(), around.Dy())
	origin := mgl32.Vec2{float32(around.Min.X), float32(around.Min.Y)}
	r.MoveTo(corners[0].Sub(origin).Elem())
	for _, corner := range corners[1:] {
		r.LineTo(corner.Sub(origin).Elem())
	}
	r.ClosePath()
	r.Draw(p.picture, around, image.NewUniform(colour), image.Point{})
}

func (p *pixels) write(words string, at mgl32.Vec2, align alignment, colour color.RGBA) {
	pen := font.Drawer{Dst: p.picture, Src: image.NewUniform(colour), Face: p.face}
	length := float32(pen.MeasureString(words).Round())
	pen.Dot = fixed.P(int(at[0]-length*float32(align)+0.5), int(at[1]+0.5)+baseline)
	pen.DrawString(words)
}

func (p *pixels) clip(corner mgl32.Vec2, side float32) {
	p.within = image.Rect(0, 0, int(side), int(side)).Add(image.Pt(int(corner[0]), int(corner[1]))).Intersect(p.picture.Rect)
}
