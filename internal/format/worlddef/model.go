package worlddef

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// ModelName spells a model's id.
func ModelName(id uint32) string { return fmt.Sprintf("0x%08X", id) }

// ModelID is 0 for a name that is not an id.
func ModelID(name string) uint32 {
	digits, prefixed := strings.CutPrefix(name, "0x")
	id, err := strconv.ParseUint(digits, 16, 32)
	if !prefixed || err != nil {
		return 0
	}
	return uint32(id)
}

// ModelOf describes one of the engine's models.
func ModelOf(m *physics.Model) Model {
	s := Collider{Parts: m.Parts, Rounds: RoundsOf(m)}
	if len(m.Parts) == 1 && isPlain(m.Parts[0]) {
		s.Mesh = (*Mesh)(m.Parts[0].Mesh)
		s.Parts = nil
	}
	return Model{ModelName(m.ID), s}
}

// isPlain is true of a part that is only a mesh.
func isPlain(part physics.Part) bool {
	unmoved := poseOf(part.Frame) == Pose{} && (part.Scale == 0 || part.Scale == 1)
	return part.Mesh != nil && unmoved && part.Low == part.High && !part.Billboard
}

// library gives things the engine's models, one for each name.
type library map[string]*physics.Model

func libraryOf(models []Model) library {
	l := library{}
	for _, m := range models {
		l[m.Name] = l.model(m.Collider)
		l[m.Name].ID = ModelID(m.Name)
	}
	return l
}

func (l library) model(s Collider) *physics.Model {
	if s.Model != "" {
		return l[s.Model]
	}
	m := s.AsModel()
	m.Parts = s.Parts
	mesh := (*physics.Mesh)(s.Mesh)
	if s.Box != nil {
		mesh = withPolygons(outsideOf(boxPolygons(*s.Box, nil)), mesh)
	}
	if mesh != nil {
		m.Parts = slices.Concat([]physics.Part{{Mesh: mesh}}, s.Parts)
	}
	return m
}

// withPolygons is some polygons, followed by those of a mesh that may be nil.
func withPolygons(polygons [][]mgl32.Vec3, mesh *physics.Mesh) *physics.Mesh {
	if mesh != nil {
		polygons = append(polygons, mesh.Polygons...)
	}
	return &physics.Mesh{Polygons: polygons}
}

// label is what explanations call the nth thing of a list. It is empty where they give its model's id.
func label(name string, s Collider, n int) string {
	switch {
	case name != "":
		return name
	case s.Model == "":
		return "unnamed " + strconv.Itoa(n+1)
	case ModelID(s.Model) == 0:
		return s.Model
	}
	return ""
}
