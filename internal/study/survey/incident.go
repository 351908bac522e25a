package survey

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// cause is what incidents must share to be one finding.
type cause struct {
	kind           Kind
	thing          *Thing
	quirks         physics.Quirks
	isUnderTerrain bool
}

// incident is something that happened on a tick of a move.
type incident struct {
	cause
	place
	tick int32
	gap  float32
}

// site is the incidents of one cause in one cubic metre.
type site struct {
	incident // the first
	origin   origin
	end      physics.State
	onFoot   bool
	count    int
}

type siteKey struct {
	cause
	x, y, z int32
}

// mostSites bounds their memory. By then there is enough to mend.
const mostSites = 200_000

type incidents struct {
	sites   []site
	indexes map[siteKey]int
}

func (all *incidents) add(in incident, t *trial, onFoot bool) {
	key := siteKey{in.cause, floor(in.position[0]), floor(in.position[1]), floor(in.position[2])}
	if i, isKnown := all.indexes[key]; isKnown {
		all.sites[i].count++
	} else if len(all.sites) < mostSites {
		if all.indexes == nil {
			all.indexes = map[siteKey]int{}
		}
		all.indexes[key] = len(all.sites)
		all.sites = append(all.sites, site{in, t.origin, t.state, onFoot, 1})
	}
}

// joinNearby joins the points that are within a distance of each other, if mayJoin allows it.
func joinNearby(points []mgl32.Vec3, distance float32, mayJoin func(a, b int32) bool) groups {
	sets := newGroups(len(points))
	buckets := map[[2]int32][]int32{}
	for i, p := range points {
		a := int32(i)
		x, y := floor(p[0]/distance), floor(p[1]/distance)
		for n := range int32(9) {
			for _, b := range buckets[[2]int32{x + n/3 - 1, y + n%3 - 1}] {
				gap := p.Sub(points[b])
				const storey = 2 // m
				if gap.Vec2().Len() <= distance && mgl32.Abs(gap[2]) <= storey && mayJoin(a, b) {
					sets.join(a, b)
				}
			}
		}
		buckets[[2]int32{x, y}] = append(buckets[[2]int32{x, y}], a)
	}
	return sets
}

// members lists each set, in the order of their least numbers.
func (g groups) members() (sets [][]int32) {
	index := map[int32]int{}
	for i := range g {
		least := g.of(int32(i))
		if least == int32(i) {
			index[least] = len(sets)
			sets = append(sets, nil)
		}
		sets[index[least]] = append(sets[index[least]], int32(i))
	}
	return sets
}
