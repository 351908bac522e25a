// Package surveyplan draws a survey from above: the ground that was reached, what stands on it, and
// the findings by their numbers. Storeys that lie over each other get a panel each.
package surveyplan

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/present/findings"
	"slopelab/internal/study/survey"
)

// In pixels.
const (
	leftMargin = 56
	header     = 44
	caption    = 28
	footer     = 32
	legend     = 60
)

var (
	white     = color.RGBA{255, 255, 255, 255}
	ink       = color.RGBA{43, 52, 64, 255}
	unreached = color.RGBA{241, 242, 244, 255}
	onFoot    = color.RGBA{186, 219, 190, 255}
	byJump    = color.RGBA{246, 226, 160, 255}
	round     = color.RGBA{120, 130, 144, 255}

	kindColours = map[survey.Kind]color.RGBA{
		survey.Trap:          {189, 30, 30, 255},
		survey.NeedsJump:     {184, 96, 0, 255},
		survey.FallsOut:      {30, 30, 30, 255},
		survey.PassesThrough: {168, 31, 160, 255},
		survey.Departs:       {0, 98, 163, 255},
	}
)

// plan is a finished survey, laid out.
type plan struct {
	*survey.Survey
	storeys       []*storey
	level         func(mgl32.Vec3) int
	side          float32
	columns       int
	width, height int
}

func layOut(s *survey.Survey) *plan {
	p := &plan{Survey: s, side: 640}
	p.storeys, p.level = storeysOf(s)
	const wide = 80 // m
	if _, metres := p.extentOf(p.storeys[0]); metres > wide {
		p.side = 1200
	}
	p.columns = min(len(p.storeys), 2)
	rows := (len(p.storeys) + p.columns - 1) / p.columns
	p.width = p.columns*(leftMargin+int(p.side)) + leftMargin/2
	p.height = header + rows*(caption+int(p.side)+footer) + legend
	return p
}

// shows gives the first storey whatever is on no storey's level.
func (p *plan) shows(st *storey, at mgl32.Vec3) bool {
	hasLevel := func(st *storey) bool { return slices.Contains(st.levels, p.level(at)) }
	return hasLevel(st) || st == p.storeys[0] && !slices.ContainsFunc(p.storeys, hasLevel)
}

// extentOf is the south-west corner and the side of a square round a storey.
func (p *plan) extentOf(st *storey) (corner mgl32.Vec2, metres float32) {
	var points []mgl32.Vec3
	for _, patch := range st.patches {
		points = append(points, patch.Position)
	}
	for _, f := range p.Findings() {
		if p.shows(st, f.Position) {
			points = append(points, f.Position)
		}
	}
	if len(points) == 0 {
		points = append(points, p.Area.Centre)
	}
	low, high := geometry.BoxAround(points)
	const margin = 3 // m
	metres = max(high[0]-low[0], high[1]-low[1]) + 2*margin
	return low.Add(high).Vec2().Sub(mgl32.Vec2{metres, metres}).Mul(0.5), metres
}

func (p *plan) draw(to surface) {
	to.fill(box(mgl32.Vec2{}, float32(max(p.width, p.height))), white)
	const fromItsOwnStart = 0 // which the plan marks
	to.write(findings.Headline(p.Survey, fromItsOwnStart)+" North is up, and lengths are in metres.", mgl32.Vec2{leftMargin, header / 2}, startsAt, ink)
	for i, st := range p.storeys {
		column, row := float32(i%p.columns), float32(i/p.columns)
		corner := mgl32.Vec2{leftMargin + column*(leftMargin+p.side), header + caption + row*(caption+p.side+footer)}
		low, metres := p.extentOf(st)
		(&panel{p, st, to, corner, low, metres}).draw()
	}
	p.drawLegend(to)
}

func (p *plan) drawLegend(to surface) {
	const (
		swatch = 14
		pitch  = 136
	)
	entry := func(column, row int, name string, shape func(mgl32.Vec2) []mgl32.Vec2, colour color.RGBA) {
		at := mgl32.Vec2{float32(leftMargin + swatch/2 + column*pitch), float32(p.height - legend + 12 + row*26)}
		to.fill(shape(at), colour)
		to.write(name, at.Add(mgl32.Vec2{swatch, 0}), startsAt, ink)
	}
	square := func(at mgl32.Vec2) []mgl32.Vec2 { return box(at.Sub(mgl32.Vec2{swatch / 2, swatch / 2}), swatch) }
	entry(0, 0, "walked to", square, onFoot)
	entry(1, 0, "jumped to", square, byJump)
	entry(2, 0, "not reached", square, unreached)
	entry(3, 0, "in the way", square, round)
	if p.Area.Radius > 0 {
		entry(4, 0, "start", startMark, ink)
	}
	for i, kind := range survey.Kinds {
		entry(i, 1, string(kind), func(at mgl32.Vec2) []mgl32.Vec2 { return markOf(kind, at, swatch/2+1) }, kindColours[kind])
	}
}
