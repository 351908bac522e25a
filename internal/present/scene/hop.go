package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

const longestHop = 20 // ticks

// hop draws a small bounce near the cursor with its height magnified, as 2 cm would be 4 pixels.
func (p painter) hop(r *run.Run, tick int) {
	start := tick
	for start > max(tick-longestHop, 0) && !bouncesOff(r, start) {
		start--
	}
	if !r.Frames[start].Reflected {
		return
	}
	heights, peak := hopHeights(r, start)
	factor := p.magnification(heights[peak], 0.2*p.unit)
	if factor < 5 || tick > start+len(heights)+2 {
		return
	}
	var arc, stems []mgl32.Vec3
	for i, height := range heights {
		ground := raised(r.Frames[start+i].Position, -height)
		top := raised(ground, height*factor)
		arc = append(arc, top)
		stems = append(stems, ground, top)
	}
	note := p.magnified("Hop's height", factor, quantity.Height)
	p.add(Segments, quantity.Height, 1.5, stems...)
	p.add(Line, quantity.Height, 2, arc...)
	p.add(Dots, quantity.Height, 6, arc...)
	p.add(Note, quantity.Height, 0, arc[peak]).Label = "hop of " + text.Length(heights[peak]) + note
}

// bouncesOff reports whether the body reflects on a tick and is in the air on the next.
func bouncesOff(r *run.Run, tick int) bool {
	return r.Frames[tick].Reflected && tick != r.Last() && !r.Frames[tick+1].Contact.Exists()
}

// hopHeights lists the heights from a bounce until the body is down again, and finds the greatest.
func hopHeights(r *run.Run, start int) (heights []float32, peak int) {
	heights = []float32{0}
	for tick := start + 1; tick <= min(r.Last(), start+longestHop); tick++ {
		height := r.Height(tick)
		heights = append(heights, height)
		if height > heights[peak] {
			peak = tick - start
		}
		if height <= 0 {
			break
		}
	}
	return heights, peak
}
