package records

// Details is a table of the meshes that stand in for one, by how far off it is seen.
type Details struct {
	Levels []Level // the nearest first
}

// Level is a mesh that stands in.
type Level struct {
	Mesh      uint32 // 0 for nothing at all
	Billboard bool   // it is drawn facing the viewer
}

func readDetails(r *reader) *Details {
	const levelSize = 20
	return &Details{several(r.count(levelSize), r.level)}
}

func (r *reader) level() Level {
	const fixed = 1
	level := Level{Mesh: r.u32(), Billboard: r.u32() != fixed}
	r.skip(12) // its distances
	return level
}
