package worlddef

import "slices"

// Thin asks of each object, and then of each polygon, whether to leave it out. Models that nothing
// uses any more go too. It changes the piece in place, so that must be written and read again for a run.
func (p *Piece) Thin(drops func() bool) {
	isUsed := map[string]bool{}
	for i := range p.Landblocks {
		block := &p.Landblocks[i]
		block.Objects = slices.DeleteFunc(block.Objects, func(Object) bool { return drops() })
		for _, s := range block.shapes() {
			isUsed[s.Model] = true
		}
	}
	for _, m := range p.Models {
		for _, mesh := range m.meshes() {
			for i := range mesh.Polygons {
				if mesh.Polygons[i] != nil && drops() {
					mesh.Polygons[i] = nil
				}
			}
		}
	}
	p.Models = slices.DeleteFunc(p.Models, func(m Model) bool { return !isUsed[m.Name] })
}
