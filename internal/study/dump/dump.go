// Package dump reads the files in which OpenAC writes out one mesh or one room.
package dump

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Dump has a Mesh or a Cell, and polygons in its own frame.
type Dump struct {
	Mesh     uint32
	Cell     physics.CellID
	Frame    physics.Frame // only a room has one
	Polygons [][]mgl32.Vec3
}

// Name is such as "mesh 0x01000001".
func (d *Dump) Name() string {
	if d.Cell != 0 {
		return "room " + d.Cell.String()
	}
	return fmt.Sprintf("mesh 0x%08X", d.Mesh)
}

// Is tells a dump by the head of its file. It goes by the outermost keys, so a fixture or a trace
// that only quotes one is none.
func Is(head []byte) (found bool) {
	const enough = 1 << 16 // bytes; only a few numbers come before the polygons
	var r loosejson.Reader
	r.Reset(tidy(head[:min(len(head), enough)]))
	r.Members(func(key string) {
		found = found || text.Fold(key) == "resolvedpolygons"
		r.Skip()
	})
	return found
}

// tidy lets a bare NaN pass as a word, so that it is an error only where a number is needed.
func tidy(data []byte) []byte { return loosejson.TidyLogged(text.Unfence(text.Decode(data))) }

type reader struct{ loosejson.Reader }

// members calls each with keys in lower case, and passes over the values that it does not read.
func (r *reader) members(each func(key string) (read bool)) {
	r.Members(func(key string) {
		if !r.Null() && !each(text.Fold(key)) {
			r.Skip()
		}
	})
}

// Parse passes over the fields that it does not need.
func Parse(data []byte) (*Dump, error) {
	const mostPolygons = 20_000
	d := &Dump{Frame: physics.Frame{Rotation: mgl32.QuatIdent()}}
	var r reader
	r.Reset(tidy(data))
	r.members(func(key string) bool {
		switch key {
		case "gfxobjid":
			d.Mesh = uint32(r.Int())
		case "cellid":
			d.Cell = physics.CellID(r.Int())
		case "worldtransform":
			d.Frame = r.frame()
		case "resolvedpolygons":
			r.Array(mostPolygons, func(int) { d.Polygons = append(d.Polygons, r.polygon()) })
		default:
			return false
		}
		return true
	})
	if fault := r.Close(); fault != nil {
		return nil, fmt.Errorf("%w (line %d of the dump)", fault, fault.Line)
	}
	if len(d.Polygons) == 0 {
		return nil, errors.New("the dump has no ResolvedPolygons, so there is nothing to add")
	}
	return d, nil
}

// frame reads a matrix of .NET's, whose rows are the axes and the origin. That is the order in which
// mgl32 keeps its columns.
func (r *reader) frame() physics.Frame {
	m := mgl32.Ident4()
	r.members(func(key string) bool {
		var row, column int
		if n, _ := fmt.Sscanf(key, "m%1d%1d", &row, &column); n != 2 || min(row, column) < 1 || max(row, column) > 4 {
			return false
		}
		m[4*(row-1)+column-1] = r.Float()
		return true
	})
	axes := m.Mat3()
	if !axes.Mul3(axes.Transpose()).ApproxFuncEqual(mgl32.Ident3(), isNear) || axes.Det() < 0 {
		r.Fail("it is scaled or mirrored, which a room never is")
	}
	return physics.Frame{Origin: m.Col(3).Vec3(), Rotation: mgl32.Mat4ToQuat(m)}
}

func isNear(a, b float32) bool { return mgl32.Abs(a-b) < 0.01 }

// polygon faces the way that its plane does.
func (r *reader) polygon() (corners []mgl32.Vec3) {
	const mostCorners = 255
	var normal mgl32.Vec3
	r.members(func(key string) bool {
		switch key {
		case "vertices":
			r.Array(mostCorners, func(int) { corners = append(corners, r.vector()) })
		case "plane":
			r.members(func(key string) bool {
				if key == "normal" {
					normal = r.vector()
				}
				return key == "normal"
			})
		default:
			return false
		}
		return true
	})
	if len(corners) < 3 {
		r.Fail("has %d Vertices; it must have at least 3", len(corners))
	}
	if geometry.Normal(corners).Dot(normal) < 0 {
		slices.Reverse(corners)
	}
	return corners
}

func (r *reader) vector() (v mgl32.Vec3) {
	r.Vector(v[:])
	return v
}
