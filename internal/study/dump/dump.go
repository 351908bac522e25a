// Package dump reads the files in which OpenAC writes out one mesh or one room.
package dump

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Dump has a Mesh or a Cell, and polygons in its own frame.
type Dump struct {
	Mesh     uint32         `json:"GfxObjId"`
	Cell     physics.CellID `json:"CellId"`
	Frame    physics.Frame  `json:"WorldTransform"` // only a room has one
	Polygons [][]mgl32.Vec3 `json:"ResolvedPolygons" most:"20000"`
}

var format = tagged.New(
	tagged.Foreign,
	tagged.Vector(mgl32.Vec3{}, "x", "y", "z"),
	tagged.Default(Dump{Frame: physics.Frame{Rotation: mgl32.QuatIdent()}}),
	tagged.Default(matrix{M11: 1, M22: 1, M33: 1}),
	tagged.Reads(matrix.frame),
	tagged.Reads(polygon.corners),
)

// Name is such as "mesh 0x01000001".
func (d *Dump) Name() string {
	if d.Cell != 0 {
		return "room " + d.Cell.String()
	}
	return fmt.Sprintf("mesh 0x%08X", d.Mesh)
}

// Is tells a dump by the head of its file. It goes by the outermost keys, so a fixture or a trace
// that only quotes one is none.
func Is(head []byte) bool {
	const enough = 1 << 16 // bytes; only a few numbers come before the polygons
	for name := range loosejson.Members(text.Unfence(text.Decode(head[:min(len(head), enough)]))) {
		if text.Fold(name) == "resolvedpolygons" {
			return true
		}
	}
	return false
}

// Parse passes over the fields that it does not need, even if they hold a bare NaN.
func Parse(data []byte) (*Dump, error) {
	d := &Dump{}
	if fault := format.Unmarshal(loosejson.TidyLogged(text.Unfence(text.Decode(data))), d); fault != nil {
		return nil, fmt.Errorf("%w (line %d of the dump)", fault, fault.Line)
	}
	if len(d.Polygons) == 0 {
		return nil, errors.New("the dump has no ResolvedPolygons, so there is nothing to add")
	}
	return d, nil
}

// matrix is .NET's, whose rows are the axes and the origin.
type matrix struct {
	M11, M12, M13 float32
	M21, M22, M23 float32
	M31, M32, M33 float32
	M41, M42, M43 float32
}

func (m matrix) frame() (physics.Frame, error) {
	axes := mgl32.Mat3{m.M11, m.M12, m.M13, m.M21, m.M22, m.M23, m.M31, m.M32, m.M33}
	if !axes.Mul3(axes.Transpose()).ApproxFuncEqual(mgl32.Ident3(), isNear) || axes.Det() < 0 {
		return physics.Frame{}, errors.New("it is scaled or mirrored, which a room never is")
	}
	return physics.Frame{Origin: mgl32.Vec3{m.M41, m.M42, m.M43}, Rotation: mgl32.Mat4ToQuat(axes.Mat4())}, nil
}

func isNear(a, b float32) bool { return mgl32.Abs(a-b) < 0.01 }

type polygon struct {
	Plane    struct{ Normal mgl32.Vec3 }
	Vertices vertices `json:"Vertices" most:"255"`
}

// vertices has a name of its own, as the format reads a []mgl32.Vec3 from a whole polygon.
type vertices []mgl32.Vec3

// corners face the way that the plane does.
func (p polygon) corners() ([]mgl32.Vec3, error) {
	if len(p.Vertices) < 3 {
		return nil, fmt.Errorf("has %d Vertices; it must have at least 3", len(p.Vertices))
	}
	if geometry.Normal(p.Vertices).Dot(p.Plane.Normal) < 0 {
		slices.Reverse(p.Vertices)
	}
	return p.Vertices, nil
}
