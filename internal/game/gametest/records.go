package gametest

// The helpers here give pieces of records, and whole records but for their leading id.

// Floats is a run of f32.
func Floats(numbers ...float32) []float32 { return numbers }

// Shorts is a run of u16.
func Shorts(numbers ...uint16) []uint16 { return numbers }

// At is a frame with no rotation.
func At(x, y, z float32) []float32 { return Floats(x, y, z, 1, 0, 0, 0) }

// Vertex has no usable normal or texture.
func Vertex(key uint16, x, y, z float32) Fields {
	return Fields{Shorts(key, 1), Floats(x, y, z), Rubbish(12 + 8)}
}

// Corners is the vertices 5, 6 and 7 of a level triangle, and 9 beyond it.
func Corners() Fields {
	return Fields{1, List{Vertex(5, 0, 0, 0), Vertex(6, 1, 0, 0), Vertex(7, 0, 1, 0), Vertex(9, -2, 3, 4)}}
}

// Polygon has one side and no texture.
func Polygon(key uint16, vertices ...uint16) Fields {
	return Fields{key, uint8(len(vertices)), uint8(4), 0, Rubbish(4), vertices}
}

// Leaf is a solid leaf of a physics tree, in a sphere of radius 2 around the origin.
func Leaf(polygons ...uint16) Fields {
	return Fields{Tag("LEAF"), 0, 1, Floats(0, 0, 0, 2), len(polygons), polygons}
}

// BareLeaf is a leaf of a hull or of a drawing tree.
func BareLeaf() Fields { return Fields{Tag("LEAF"), 0} }

// Mesh is solid, with one polygon whose key is 3.
func Mesh(polygon, tree any) Fields {
	return Fields{1, uint8(0), Corners(), uint8(1), polygon, tree, Rubbish(12)}
}

// SolidMesh is one triangle.
func SolidMesh() Fields { return Mesh(Polygon(3, 5, 6, 7), Leaf(3)) }

// DrawnMesh is not solid.
func DrawnMesh(tree any) Fields {
	return Fields{2, uint8(0), Corners(), Rubbish(12), uint8(1), Polygon(3, 5, 6, 7), tree}
}

// Setup describes a model of several parts.
type Setup struct {
	Meshes           List
	Scales           []float32 // one for each part, or none
	Poses            List
	Cylinders, Balls List
	Sorting          [4]float32
}

// Fields gives the record.
func (s Setup) Fields() Fields {
	flags := 1
	var scales Fields
	for _, z := range s.Scales {
		flags = 3
		scales = append(scales, Rubbish(8), z)
	}
	return Fields{
		flags, s.Meshes, Rubbish(4 * len(s.Meshes)), scales, List{Rubbish(36)}, List{Rubbish(36), Rubbish(36)},
		s.Poses, s.Cylinders, s.Balls, Rubbish(16), s.Sorting, Rubbish(7),
	}
}

// Geometry has the drawn polygon 8, a hull of one plane, and one solid triangle.
func Geometry(key int) Fields {
	return Fields{
		key, 1, 1, 1, Corners(), Polygon(8, 5, 6, 7, 9), Shorts(8), Align{},
		Tag("BPnn"), Floats(0, 0, 1, 0), BareLeaf(),
		Polygon(3, 5, 6, 7), Leaf(3), 0, Align{},
	}
}

// Room uses a geometry of layout 0x0D000001. Each portal is its flags, polygon, room and way back.
func Room(geometry uint16, furniture List, portals ...[4]uint16) Fields {
	return Fields{
		2 | 8, 0, uint8(1), uint8(len(portals)), uint16(2), Rubbish(2), Shorts(1, geometry), At(10, 20, 30),
		portals, Shorts(0x101, 0x102), furniture, Rubbish(4),
	}
}

// Contents has no flags.
func Contents(rooms int, objects List, buildings ...any) Fields {
	return Fields{rooms, objects, uint16(len(buildings)), uint16(0), Fields(buildings), Rubbish(5)}
}

// Item is an item of a scene, laid out as in the record.
type Item struct {
	Model                     uint32
	Frame                     [7]float32
	Chance, SpreadX, SpreadY  float32
	Least, Greatest, Turn     float32
	LeastZ, GreatestZ         float32
	Align, Unused, ServerMade uint32
}

// Region has heights that equal their codes, and none of the optional sections but the scene groups.
// Each group is a List of scene ids, and each ground type is a List of groups.
func Region(groups, types []List) Fields {
	var heights [256]float32
	for code := range heights {
		heights[code] = float32(code)
	}
	var groupList, typeList List
	for _, scenes := range groups {
		groupList = append(groupList, Fields{Rubbish(4), scenes})
	}
	for _, slots := range types {
		typeList = append(typeList, Fields{Text("grass"), Rubbish(4), slots})
	}
	return Fields{Rubbish(8), Text("isle"), Rubbish(32), heights, Rubbish(20), Text(""), List{}, List{}, List{}, 2, groupList, typeList}
}
