package survey

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/order"
	"slopelab/physics"
)

// Kind is what was found.
type Kind string

// The kinds of finding.
const (
	// Trap can be entered and not left.
	Trap Kind = "trap"
	// NeedsJump is left only by a jump.
	NeedsJump Kind = "needs-jump"
	// FallsOut is where the body falls out of the world, or ends under the terrain.
	FallsOut Kind = "falls-out"
	// PassesThrough is where it goes through something that is drawn solid.
	PassesThrough Kind = "passes-through"
	// Departs is where the other rules take it somewhere else.
	Departs Kind = "departs"
)

// Kinds lists them all.
var Kinds = []Kind{Trap, NeedsJump, FallsOut, PassesThrough, Departs}

// Finding is all that was found of one cause in one neighbourhood. Its Position is an example.
type Finding struct {
	Kind     Kind
	Position mgl32.Vec3
	Cell     physics.CellID
	Facing   mgl32.Vec2 // the move that led there, or else north

	Spots   []mgl32.Vec3 // everywhere that it was met
	Width   float32      // of those, on the level
	Entries int          // how many of the moves met it
	OnFoot  bool         // it can be met without a jump
	ByJump  bool         // the example's last move is a jump
	AtStart bool         // the example needs no move at all

	// Of a Trap or a NeedsJump.
	IsRegion bool // the body can walk about in it
	// WalksOut and JumpsOut count the moves that were tried from inside.
	WalksOut, JumpsOut int

	IsUnderTerrain bool   // of a FallsOut
	Thing          *Thing // of a PassesThrough

	// Of a Departs. Quirks is empty if the constants are to blame.
	Quirks physics.Quirks
	Gap    float32

	stop int32 // of a Trap or a NeedsJump
	way  origin
	tick int32 // of the way's last move; 0 leaves it to the replay
	end  physics.State
}

// sameCause is the distance in metres within which findings are one. Open ground is searched more
// coarsely, so what happens there is met at wider intervals.
const (
	sameTrap     = 2.5
	sameIncident = 5
)

func (s *Survey) finish() {
	north := mgl32.Vec2{0, 1}
	s.isDone = true
	// A limit may have ended the search before a trap was tried hard enough.
	isUnproved := func(f Finding) bool { return !s.graph.stops[f.stop].given[wriggling] }
	s.findings = append(slices.DeleteFunc(s.trapFindings(s.strandedRegions()), isUnproved), s.incidentFindings()...)
	for i := range s.findings {
		f := &s.findings[i]
		f.Width = widthOf(f.Spots)
		f.Facing, f.ByJump, f.AtStart = cmp.Or(f.way.velocity, north), f.way.jump > 0, f.way.from == noStop
	}
	order.Stable(s.findings, func(a, b Finding) int {
		return cmp.Or(trueFirst(a.AtStart, b.AtStart), trueFirst(a.OnFoot, b.OnFoot), cmp.Compare(b.Entries, a.Entries))
	})
	s.wave = wave{}
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// trapFindings merges spots with whatever is stranded nearby. Two regions stay apart, and so does a
// trap in a region that a jump leaves.
func (s *Survey) trapFindings(stranded []*region) (findings []Finding) {
	var stops []int32
	var regionOf []*region
	for _, r := range stranded {
		stops = append(stops, r.stops...)
		regionOf = append(regionOf, slices.Repeat([]*region{r}, len(r.stops))...)
	}
	absorbs := func(a, b *region) bool {
		return b.width < spotSize && (a.kind == b.kind || a.kind == Trap)
	}
	sets := joinNearby(s.graph.positionsOf(stops), sameTrap, func(a, b int32) bool {
		return absorbs(regionOf[a], regionOf[b]) || absorbs(regionOf[b], regionOf[a])
	})
	for i := 1; i < len(stops); i++ {
		if regionOf[i] == regionOf[i-1] {
			sets.join(int32(i), int32(i-1))
		}
	}
	for _, set := range sets.members() {
		var regions []*region
		for _, i := range set {
			regions = append(regions, regionOf[i])
		}
		findings = append(findings, s.trapFinding(slices.Compact(regions)))
	}
	return findings
}

func (s *Survey) trapFinding(regions []*region) Finding {
	g := &s.graph
	f := Finding{Kind: NeedsJump}
	if slices.ContainsFunc(regions, func(r *region) bool { return r.kind == Trap }) {
		f.Kind = Trap
	}
	var firstSteps []int32 // the stops by which the search got in
	for _, r := range regions {
		f.Spots = append(f.Spots, g.positionsOf(r.stops)...)
		f.Entries += r.entries
		if r.kind != f.Kind {
			continue
		}
		f.IsRegion = f.IsRegion || r.width >= spotSize
		for _, number := range r.stops {
			f.WalksOut += int(g.stops[number].walks)
			f.JumpsOut += int(g.stops[number].jumps)
			if _, isInside := slices.BinarySearch(r.stops, g.stops[number].from); !isInside {
				firstSteps = append(firstSteps, number)
			}
		}
	}
	middle := middleOf(f.Spots)
	f.stop = slices.MinFunc(firstSteps, func(a, b int32) int {
		p, q := &g.stops[a], &g.stops[b]
		return cmp.Or(trueFirst(p.from == noStop, q.from == noStop), trueFirst(p.onFoot, q.onFoot), nearerTo(middle, p.state.Position, q.state.Position))
	})
	example := &g.stops[f.stop]
	f.Position, f.Cell, f.OnFoot = example.state.Position, example.state.Cell, example.onFoot
	f.way, f.end = example.origin, example.state
	return f
}

func nearerTo(middle, a, b mgl32.Vec3) int {
	return cmp.Compare(a.Sub(middle).LenSqr(), b.Sub(middle).LenSqr())
}

func (s *Survey) incidentFindings() (findings []Finding) {
	sites := s.incidents.sites
	var points []mgl32.Vec3
	for i := range sites {
		points = append(points, sites[i].position)
	}
	sets := joinNearby(points, sameIncident, func(a, b int32) bool { return sites[a].cause == sites[b].cause })
	// An object is one finding, however large it is.
	firstOf := map[*Thing]int32{}
	for i := range sites {
		if thing := sites[i].thing; thing != nil && thing.Placement != nil {
			firstOf[thing] = cmp.Or(firstOf[thing], int32(i)+1)
			sets.join(int32(i), firstOf[thing]-1)
		}
	}
	for _, set := range sets.members() {
		var f Finding
		for _, i := range set {
			f.Spots = append(f.Spots, points[i])
			f.Entries += sites[i].count
		}
		middle := middleOf(f.Spots)
		example := &sites[slices.MinFunc(set, func(a, b int32) int {
			return cmp.Or(trueFirst(sites[a].onFoot, sites[b].onFoot), nearerTo(middle, points[a], points[b]))
		})]
		f.Kind, f.Position, f.Cell, f.OnFoot = example.kind, example.position, example.cell, example.onFoot
		f.IsUnderTerrain, f.Thing, f.Quirks, f.Gap = example.isUnderTerrain, example.thing, example.quirks, example.gap
		f.way, f.tick, f.end = example.origin, example.tick, example.end
		findings = append(findings, f)
	}
	return findings
}
