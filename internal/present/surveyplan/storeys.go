package surveyplan

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/study/survey"
	"slopelab/physics"
)

const (
	storeyHeight = 2.8 // m
	mostStoreys  = 6
)

// column is a square metre of the plan.
type column [2]int

func columnOf(p mgl32.Vec3) column {
	return column{int(math.Floor(float64(p[0]))), int(math.Floor(float64(p[1])))}
}

// storey is ground that can be drawn in one plan, as hardly any of it lies over the rest.
type storey struct {
	patches []survey.Patch
	heights map[column][2]float32 // the least and the greatest at which the body stood
	levels  []int
}

func (st *storey) add(patches []survey.Patch) {
	st.patches = append(st.patches, patches...)
	for _, patch := range patches {
		z := patch.Position[2]
		heights, isKnown := st.heights[columnOf(patch.Position)]
		if !isKnown {
			heights = [2]float32{z, z}
		}
		st.heights[columnOf(patch.Position)] = [2]float32{min(heights[0], z), max(heights[1], z)}
	}
}

// hasRoomFor lets a few patches overlap, such as those on a lintel.
func (st *storey) hasRoomFor(patches []survey.Patch) bool {
	const few = 24
	overlaps := 0
	for _, patch := range patches {
		heights, isKnown := st.heights[columnOf(patch.Position)]
		const headroom = 1.8 // m
		if z := patch.Position[2]; isKnown && max(z-heights[0], heights[1]-z) > headroom {
			overlaps++
		}
	}
	return overlaps <= few
}

// levelOf counts storeys from the terrain, or in a dungeon from where the search began.
func levelOf(s *survey.Survey, p mgl32.Vec3, base float32, isOutdoorsToo bool) int {
	if terrain := s.World.TerrainAt(p[0], p[1]); isOutdoorsToo && terrain.Exists() {
		base = terrain.HeightAt(p[0], p[1])
	}
	return int(math.Round(float64(p[2]-base) / storeyHeight))
}

// storeysOf puts the largest first. level gives the level of any point.
func storeysOf(s *survey.Survey) (storeys []*storey, level func(mgl32.Vec3) int) {
	ground := s.Ground()
	isOutdoorsToo := slices.ContainsFunc(ground, func(p survey.Patch) bool { return !p.Cell.IsRoom() })
	var base float32
	if len(ground) > 0 {
		base = ground[0].Position[2]
	}
	level = func(p mgl32.Vec3) int { return levelOf(s, p, base, isOutdoorsToo) }
	byLevel := map[int][]survey.Patch{}
	for _, patch := range ground {
		byLevel[level(patch.Position)] = append(byLevel[level(patch.Position)], patch)
	}
	largestFirst := func(a, b int) int { return cmp.Or(len(byLevel[b])-len(byLevel[a]), a-b) }
	storeys = []*storey{{heights: map[column][2]float32{}}}
	for _, l := range slices.SortedFunc(maps.Keys(byLevel), largestFirst) {
		i := slices.IndexFunc(storeys, func(st *storey) bool { return st.hasRoomFor(byLevel[l]) })
		if i < 0 && len(storeys) < mostStoreys {
			storeys = append(storeys, &storey{heights: map[column][2]float32{}})
		}
		if i < 0 {
			i = len(storeys) - 1
		}
		storeys[i].add(byLevel[l])
		storeys[i].levels = append(storeys[i].levels, l)
	}
	return storeys, level
}

func (st *storey) title() string {
	if len(st.patches) == 0 {
		return "No ground was reached"
	}
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for _, patch := range st.patches {
		low, high = min(low, patch.Position[2]), max(high, patch.Position[2])
	}
	if high-low < 0.1 {
		return "Ground at z = " + text.Short(low, 1)
	}
	return "Ground from z = " + text.Short(low, 1) + " to " + text.Short(high, 1)
}

// isBeside reports whether something in a box is in the way of a body that stood near it.
func (st *storey) isBeside(low, high mgl32.Vec3, body physics.Body) bool {
	const (
		reach = 1    // m
		ankle = 0.15 // m
	)
	tall := max(body.Foot.Z, body.Head.Z)
	meets := func(heights [2]float32) bool { return high[2] > heights[0]+ankle && low[2] < heights[1]+tall }
	from, to := columnOf(low), columnOf(high)
	if (to[0]-from[0])*(to[1]-from[1]) > len(st.heights) {
		return slices.ContainsFunc(slices.Collect(maps.Values(st.heights)), meets)
	}
	for x := from[0] - reach; x <= to[0]+reach; x++ {
		for y := from[1] - reach; y <= to[1]+reach; y++ {
			if heights, isKnown := st.heights[column{x, y}]; isKnown && meets(heights) {
				return true
			}
		}
	}
	return false
}
