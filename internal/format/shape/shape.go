// Package shape turns a kind and a few numbers into geometry. Links hold shapes in place of
// geometry, so a released kind's geometry and defaults must never change.
//
// Every shape has its feature at (Centre, Centre), met head-on by a body that moves east. The
// height at which it is met does not depend on the numbers, so a start stays good as they change.
package shape

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Centre is the middle of a landblock, in metres.
const Centre = centreColumn * physics.CellSize

const centreColumn = 4 // of the terrain's heights

const halfWidth = 20 // m: built things reach this far north and south of the centre

// Number is one of a kind's numbers. One with no Unit counts things, and must be whole.
type Number struct {
	Name, Label, Unit string
	Min, Max, Default float32
	Slope             bool // it is the angle of a surface, so the floor limit matters
}

// Kind is a family of geometry. It has a terrain profile, polygons or both.
type Kind struct {
	Name, Title string
	Numbers     []Number
	profile     func(numbers []float32, column int) float32 // terrain height at x = CellSize·column
	polygons    func(numbers []float32) [][]mgl32.Vec3
}

func angle(label string, low, high, usual float32) Number {
	return Number{Name: "angle", Label: label, Unit: "°", Min: low, Max: high, Default: usual, Slope: true}
}

func metres(name, label string, low, high, usual float32) Number {
	return Number{Name: name, Label: label, Unit: "m", Min: low, Max: high, Default: usual}
}

// Kinds lists every shape.
var Kinds = []Kind{
	{
		Name: "steep-face", Title: "Steep face", profile: steepFace,
		Numbers: []Number{angle("Face angle", 1, 88, 55)},
	},
	{
		Name: "slope", Title: "Slope", profile: slope,
		Numbers: []Number{angle("Slope angle", 0, 84, 30)},
	},
	{
		Name: "cliff-rim", Title: "Cliff rim", profile: cliffRim,
		Numbers: []Number{angle("Cliff angle", 1, 88, 60)},
	},
	{
		Name: "stairs", Title: "Stairs", polygons: stairs,
		Numbers: []Number{
			metres("rise", "Rise", 0.05, 2, 0.25),
			metres("run", "Run", 0.1, 2, 0.5),
			{Name: "steps", Label: "Steps", Min: 1, Max: 30, Default: 6},
		},
	},
	{
		Name: "ramp", Title: "Ramp", polygons: ramp,
		Numbers: []Number{
			angle("Ramp angle", 1, 85, 25),
			metres("length", "Length", 1, 30, 6),
		},
	},
	{
		Name: "gabled-roof", Title: "Gabled roof", polygons: roof,
		Numbers: []Number{
			angle("Roof angle", 1, 85, 55),
			metres("length", "Length of a side", 1, 9, 7),
		},
	},
	{
		Name: "wall", Title: "Wall", polygons: wall,
		Numbers: []Number{metres("height", "Height", 0.1, 10, 3)},
	},
	{
		Name: "corner", Title: "Corner", polygons: corner,
		Numbers: []Number{
			{Name: "opening", Label: "Opening", Unit: "°", Min: 20, Max: 170, Default: 90},
			metres("height", "Height", 0.1, 10, 3),
		},
	},
	{
		Name: "ledge", Title: "Ledge", profile: belowLedge, polygons: ledge,
		Numbers: []Number{metres("height", "Height", 0.05, 10, 2)},
	},
}

var kindNames = func() (names []string) {
	for _, k := range Kinds {
		names = append(names, k.Name)
	}
	return names
}()

// Find looks up a kind by name.
func Find(name string) (*Kind, error) {
	i, err := text.Choose("shape", name, kindNames)
	if err != nil {
		return nil, err
	}
	return &Kinds[i], nil
}

// NumberNames lists the names of the kind's numbers.
func (k *Kind) NumberNames() []string {
	names := make([]string, len(k.Numbers))
	for i, n := range k.Numbers {
		names[i] = n.Name
	}
	return names
}

// Values lists the kind's numbers in order, with defaults for those not given.
func (k *Kind) Values(given map[string]float32) []float32 {
	values := make([]float32, len(k.Numbers))
	for i, n := range k.Numbers {
		value, ok := given[n.Name]
		if !ok {
			value = n.Default
		}
		values[i] = value
	}
	return values
}

// Geometry gives the heights and the polygons.
func (k *Kind) Geometry(given map[string]float32) (heights [][]float32, polygons [][]mgl32.Vec3) {
	values := k.Values(given)
	if k.polygons != nil {
		polygons = k.polygons(values)
	}
	heights = Level(0)
	if k.profile == nil {
		return heights, polygons
	}
	for i := range heights {
		height := k.profile(values, i)
		for j := range heights[i] {
			heights[i][j] = height
		}
	}
	return heights, polygons
}

// Level is one landblock of level ground.
func Level(height float32) [][]float32 {
	const side = 9
	all := make([]float32, side*side)
	heights := make([][]float32, side)
	for i := range all {
		all[i] = height
	}
	for i := range heights {
		heights[i] = all[i*side:][:side:side]
	}
	return heights
}
