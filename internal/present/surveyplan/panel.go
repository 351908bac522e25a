package surveyplan

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
)

// panel is one storey's part of the picture.
type panel struct {
	*plan
	*storey
	to     surface
	corner mgl32.Vec2 // in the picture
	low    mgl32.Vec2 // the south-west corner, in the world
	metres float32    // along a side
}

func (p *panel) project(at mgl32.Vec3) mgl32.Vec2 {
	inside := at.Vec2().Sub(p.low).Mul(p.side / p.metres)
	return p.corner.Add(mgl32.Vec2{inside[0], p.side - inside[1]})
}

func (p *panel) draw() {
	p.to.write(p.title(), p.corner.Sub(mgl32.Vec2{0, caption / 2}), startsAt, ink)
	p.drawAxes()
	p.to.clip(p.corner, p.side)
	p.to.fill(box(p.corner, p.side), unreached)
	p.drawGround()
	p.drawThings()
	p.to.clip(mgl32.Vec2{}, float32(max(p.width, p.height)))
	if p.Area.Radius > 0 && p.shows(p.storey, p.Area.Centre) {
		p.to.fill(startMark(p.project(p.Area.Centre)), ink)
	}
	p.drawFindings()
}

// drawFindings moves a mark that would hide an earlier one, and gives it a leader line.
func (p *panel) drawFindings() {
	const radius = 12
	marks := map[int]mgl32.Vec2{}
	for i, f := range p.Findings() {
		for _, spot := range f.Spots {
			if p.shows(p.storey, spot) {
				p.to.fill(disc(p.project(spot), 2), kindColours[f.Kind])
			}
		}
		if p.shows(p.storey, f.Position) {
			marks[i] = freeSpot(p.project(f.Position), 2.6*radius, marks)
			p.to.fill(line(p.project(f.Position), marks[i], 1.5), kindColours[f.Kind])
		}
	}
	for i, f := range slices.Backward(p.Findings()) {
		if at, isShown := marks[i]; isShown {
			p.to.fill(markOf(f.Kind, at, radius+2), white)
			p.to.fill(markOf(f.Kind, at, radius), kindColours[f.Kind])
			p.to.write(strconv.Itoa(i+1), at, centred, white)
		}
	}
}

// freeSpot is the wanted point, or one round it that is a gap away from all that are taken.
func freeSpot(wanted mgl32.Vec2, gap float32, taken map[int]mgl32.Vec2) mgl32.Vec2 {
	for _, at := range append([]mgl32.Vec2{wanted}, regular(wanted, 1.5*gap, 8, 0)...) {
		isFree := true
		for _, other := range taken {
			isFree = isFree && at.Sub(other).Len() >= gap
		}
		if isFree {
			return at
		}
	}
	return wanted
}

func (p *panel) drawAxes() {
	steps := []float32{1, 2, 5, 10, 24, 48, 96, 192, 960}
	const mostLabels = 10
	step := steps[slices.IndexFunc(steps, func(step float32) bool { return p.metres/step <= mostLabels })]
	for axis := range 2 {
		for x := step * float32(math.Ceil(float64(p.low[axis]/step))); x < p.low[axis]+p.metres; x += step {
			point := p.low.Vec3(0)
			point[axis] = x
			at, label := p.project(point), strconv.Itoa(int(x))
			if axis == 0 {
				p.to.fill(line(at, at.Add(mgl32.Vec2{0, 5}), 1), ink)
				p.to.write(label, at.Add(mgl32.Vec2{0, 15}), centred, ink)
			} else {
				p.to.fill(line(at, at.Sub(mgl32.Vec2{5, 0}), 1), ink)
				p.to.write(label, at.Sub(mgl32.Vec2{8, 0}), endsAt, ink)
			}
		}
	}
}

// drawGround puts what was walked to on top, as a jump may have been the first to land in a square beside it.
func (p *panel) drawGround() {
	for _, colour := range []color.RGBA{byJump, onFoot} {
		for _, patch := range p.patches {
			if patch.OnFoot == (colour == onFoot) {
				northWest := p.project(patch.Corner().Add(mgl32.Vec2{0, patch.Size}).Vec3(0))
				const overlap = 0.7 // pixels, so that no seam shows
				p.to.fill(box(northWest, patch.Size*p.side/p.metres+overlap), colour)
			}
		}
	}
}

func (p *panel) drawThings() {
	body := p.Fixture.Body.Body
	cylinders, balls := p.World.Rounds()
	drawRound := func(low, high mgl32.Vec3) {
		if p.isBeside(low, high, body) {
			p.to.fill(disc(p.project(low.Add(high).Mul(0.5)), max(1.5, (high[0]-low[0])/2*p.side/p.metres)), round)
		}
	}
	for _, c := range cylinders {
		drawRound(c.Base.Sub(mgl32.Vec3{c.Radius, c.Radius, 0}), c.Base.Add(mgl32.Vec3{c.Radius, c.Radius, c.Height}))
	}
	for _, b := range balls {
		half := mgl32.Vec3{b.Radius, b.Radius, b.Radius}
		drawRound(b.Centre.Sub(half), b.Centre.Add(half))
	}
	for face := range p.World.Faces() {
		low, high := geometry.BoxAround(face.Corners)
		const ceiling = -0.5 // the normal's z
		if face.Plane.Walkable() || face.Plane.Normal[2] < ceiling || !p.isBeside(low, high, body) {
			continue
		}
		for i, from := range face.Corners {
			to := face.Corners[(i+1)%len(face.Corners)]
			p.to.fill(line(p.project(from), p.project(to), 1.2), round)
		}
	}
}
