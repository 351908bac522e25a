package figure

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"slopelab/internal/study/outcomemap"
)

// alignment is where text lies relative to its x.
type alignment int

const (
	startsAt alignment = iota
	centred
	endsAt
)

// HeatMap writes a finished map as a PNG with axes and a legend.
func HeatMap(w io.Writer, m *outcomemap.Map) error {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 14, DPI: 72})
	if err != nil {
		return err
	}
	const side = 600
	plot := image.Rect(0, 0, side, side).Add(image.Pt(70, 64))
	bar := image.Rect(plot.Max.X+20, plot.Min.Y, plot.Max.X+40, plot.Max.Y)
	picture := image.NewRGBA(image.Rect(0, 0, bar.Max.X+90, plot.Max.Y+76))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	write := func(words string, x, y int, align alignment) {
		pen := font.Drawer{Dst: picture, Src: image.NewUniform(color.Black), Face: face}
		length := pen.MeasureString(words).Round()
		switch align {
		case centred:
			x -= length / 2
		case endsAt:
			x -= length
		}
		pen.Dot = fixed.P(x, y)
		pen.DrawString(words)
	}

	cells := &image.RGBA{Pix: m.Pixels(), Stride: 4 * m.Size, Rect: image.Rect(0, 0, m.Size, m.Size)}
	draw.NearestNeighbor.Scale(picture, plot, cells, cells.Rect, draw.Src, nil)
	for y := range side {
		row := image.Rect(bar.Min.X, bar.Max.Y-y-1, bar.Max.X, bar.Max.Y-y)
		draw.Draw(picture, row, image.NewUniform(outcomemap.Colour(float32(y)/side)), image.Point{}, draw.Src)
	}
	xs, ys, scale := m.Labels()
	for i := range xs {
		along := side * i / (len(xs) - 1)
		write(xs[i], plot.Min.X+along, plot.Max.Y+20, centred)
		write(ys[i], plot.Min.X-8, plot.Max.Y-along+5, endsAt)
		write(scale[i], bar.Max.X+8, plot.Max.Y-along+5, startsAt)
	}
	write(m.Title(), plot.Min.X+side/2, 24, centred)
	write("↑ "+m.Y.Title(), 12, plot.Min.Y-16, startsAt)
	write(m.X.Title()+" →", plot.Min.X+side/2, plot.Max.Y+44, centred)
	write("Grey: no value", bar.Max.X+80, plot.Max.Y+64, endsAt)
	return png.Encode(w, picture)
}
