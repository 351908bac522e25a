package survey

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
)

// spotSize is the width, in metres, under which stranded stops are a spot and not a region.
const spotSize = 1

// region is stops that are stranded together.
type region struct {
	kind  Kind
	stops []int32

	entries       int // moves that lead in
	walksIn       int // of those, with no jump on the way
	jumpsOut      int // from its lowest part
	jumpsDown     int // of those
	jumpsLevel    int
	holdsAStart   bool
	lowest, width float32 // m
	square        float32 // m²
}

// strandedRegions are those that deserve a finding, if trying harder does not help.
func (s *Survey) strandedRegions() []*region {
	g := &s.graph
	kinds := s.strandings()
	sets := newGroups(len(g.stops))
	for _, e := range g.edges {
		if e.to >= 0 && kinds[e.from] != "" && kinds[e.from] == kinds[e.to] && (kinds[e.from] == Trap || !e.isJump) {
			sets.join(e.from, e.to)
		}
	}
	var regions []*region
	regionOf := make([]*region, len(g.stops))
	var allGround float32
	for i := range g.stops {
		number, size := int32(i), g.squareSize(g.stops[i].isFine)
		allGround += size * size
		if kinds[i] == "" {
			continue
		}
		if sets.of(number) == number {
			regionOf[i] = &region{kind: kinds[i], lowest: math.MaxFloat32}
			regions = append(regions, regionOf[i])
		}
		r := regionOf[sets.of(number)]
		regionOf[i] = r
		r.stops = append(r.stops, number)
		r.lowest = min(r.lowest, g.stops[i].state.Position[2])
		r.square += size * size
		r.holdsAStart = r.holdsAStart || g.stops[i].from == noStop
	}
	for _, e := range g.edges {
		s.count(e, regionOf)
	}
	return slices.DeleteFunc(regions, func(r *region) bool {
		r.width = widthOf(g.positionsOf(r.stops))
		return r.isPerch() || s.isOnRim(r) || r.isOwnYard() || !s.Tried.ReachesEdge && r.isMostOf(allGround)
	})
}

func (s *Survey) count(e edge, regionOf []*region) {
	from, to := regionOf[e.from], (*region)(nil)
	if e.to != beyond {
		to = regionOf[e.to]
	}
	if from == to {
		return
	}
	if to != nil {
		to.entries++
		if !e.isJump && s.graph.stops[e.from].onFoot {
			to.walksIn++
		}
	}
	isFromFloor := from != nil && s.graph.stops[e.from].state.Position[2] < from.lowest+s.Fixture.Body.StepUp
	if isFromFloor && to == nil && e.isJump {
		from.jumpsOut++
		if step := s.Fixture.Body.StepUp; e.rise < -step {
			from.jumpsDown++
		} else if e.rise <= step {
			from.jumpsLevel++
		}
	}
}

// isPerch is true of a roof or a wall's top: whoever has jumped up there can jump down again.
func (r *region) isPerch() bool {
	return r.kind == NeedsJump && r.walksIn == 0 && 2*r.jumpsDown > r.jumpsOut
}

// isOnRim is true where a jump has landed so far over an edge that no walk is supported. That can
// happen on every edge of every world, and one more jump mends it.
func (s *Survey) isOnRim(r *region) bool {
	if r.kind != NeedsJump || r.walksIn > 0 || r.width >= spotSize {
		return false
	}
	return slices.ContainsFunc(r.stops, func(number int32) bool {
		clearance, below := s.runner.Mover.Clearance(s.graph.stops[number].state.Position)
		return !below.Exists() || clearance > s.Fixture.Body.StepUp
	})
}

// isOwnYard is true if the search starts within a low fence. A start in a pit is still a finding.
func (r *region) isOwnYard() bool {
	return r.holdsAStart && r.walksIn == 0 && r.width >= spotSize && 2*r.jumpsLevel > r.jumpsOut
}

// isMostOf is true of the main part of a dungeon, which its entrance drops into.
func (r *region) isMostOf(allGround float32) bool {
	const hall = 400 // m²
	return r.square > hall && 2*r.square > allGround
}

func (g *graph) positionsOf(stops []int32) (positions []mgl32.Vec3) {
	for _, number := range stops {
		positions = append(positions, g.stops[number].state.Position)
	}
	return positions
}

func widthOf(points []mgl32.Vec3) float32 {
	low, high := geometry.BoxAround(points)
	return max(high[0]-low[0], high[1]-low[1])
}

// strandings is Trap or NeedsJump for each stop that cannot get back, and empty for the others.
// Back is to the edge of the search, or else to where the search began.
func (s *Survey) strandings() []Kind {
	g := &s.graph
	backByWalks := g.neighboursBy(func(e edge) (int32, int32) {
		if e.isJump {
			return noStop, noStop
		}
		return e.to, e.from
	})
	back := g.neighboursBy(func(e edge) (int32, int32) { return e.to, e.from })
	walksBack, getsBack := make([]bool, len(g.stops)), make([]bool, len(g.stops))
	arrive := func(number int32) {
		backByWalks.spread(number, walksBack)
		back.spread(number, getsBack)
	}
	for _, e := range g.edges {
		if e.to == beyond && !e.isJump {
			arrive(e.from)
		}
	}
	// What a limit has kept from being tried is an edge of the search too.
	for _, stops := range s.waiting {
		for _, number := range stops {
			arrive(number)
		}
	}
	for _, home := range g.homes() {
		if !getsBack[home] {
			arrive(home)
		}
	}
	for _, e := range g.edges {
		if e.to == beyond {
			back.spread(e.from, getsBack)
		}
	}
	kinds := make([]Kind, len(g.stops))
	for i := range kinds {
		if !getsBack[i] {
			kinds[i] = Trap
		} else if !walksBack[i] {
			kinds[i] = NeedsJump
		}
	}
	return kinds
}

// homes has, for each start, the stop that stands for it. That is the first on the way from the
// start to more than a spot's width away. So a start that is wedged is no home itself.
func (g *graph) homes() (homes []int32) {
	startOf := make([]int32, len(g.stops))
	hasHome := map[int32]bool{}
	for i := range g.stops {
		number := int32(i)
		if startOf[i] = number; g.stops[i].from != noStop {
			startOf[i] = startOf[g.stops[i].from]
		}
		start := startOf[i]
		if hasHome[start] || g.stops[i].state.Position.Sub(g.stops[start].state.Position).Vec2().Len() < spotSize/2.0 {
			continue
		}
		hasHome[start] = true
		if g.stops[i].onFoot {
			number = start
		}
		homes = append(homes, number)
	}
	return homes
}

// tryHarder gives stranded stops more walks, and then more jumps if they have no way out at all.
func (s *Survey) tryHarder() (isTrying bool) {
	regions := s.strandedRegions()
	for _, e := range []effort{walkingHarder, jumpingHarder} {
		for _, r := range regions {
			for _, number := range r.stops {
				// Open ground has nothing that another heading would get past.
				isWorthIt := s.graph.stops[number].isFine || r.width < spotSize
				if isWorthIt && (e == walkingHarder || r.kind == Trap) && s.give(number, e) {
					isTrying = true
				}
			}
		}
		if isTrying {
			return true
		}
	}
	// Wriggling costs too much for any but the stops that would be shown.
	for _, f := range s.trapFindings(regions) {
		isTrying = s.give(f.stop, wriggling) || isTrying
	}
	return isTrying
}
