package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/tagged"
	"slopelab/physics"
)

// The engine's own types have no tags, so each has a record that stands for it in JSON.

var recordRules = []tagged.Rule{
	tagged.Reads(readPart),
	tagged.Writes(writePart),

	tagged.Reads(func(d door) (physics.Door, error) {
		return physics.Door{Room: d.Room, Portal: *cmp.Or(d.Portal, new(0))}, nil
	}),
	tagged.Writes(func(d physics.Door) door { return door{d.Room, &d.Portal} }),

	tagged.Default(Opening{To: physics.Outside}),
	tagged.Default(portal{To: physics.Outside}),
	tagged.Reads(func(p portal) (physics.Portal, error) {
		return physics.Portal{To: uint16(p.To), Corners: p.Corners}, nil
	}),
	tagged.Writes(func(p physics.Portal) portal { return portal{Destination(p.To), p.Corners} }),

	tagged.Reads(readModels),
	tagged.Writes(writeModels),
	tagged.Writes(writePolygons),
}

type door struct {
	Room   uint16 `json:"room" required:"true"`
	Portal *int   `json:"portal"`
}

type portal struct {
	To      Destination  `json:"to,omitzero"`
	Corners []mgl32.Vec3 `json:"corners" required:"true"`
}

type part struct {
	Position mgl32.Vec3  `json:"position"`
	Rotation mgl32.Quat  `json:"rotation"`
	Scale    Scale       `json:"scale"`
	Mesh     *Mesh       `json:",embed"`
	Low      *mgl32.Vec3 `json:"low,omitzero"`
	High     *mgl32.Vec3 `json:"high,omitzero"`
	Bounds   *bounds     `json:"bounds,omitzero"`

	Billboard bool `json:"billboard,omitzero"`
}

func readPart(p part) (physics.Part, error) {
	built := physics.Part{
		Frame: physics.Frame{Origin: p.Position, Rotation: p.Rotation},
		Scale: float32(p.Scale),
		Mesh:  (*physics.Mesh)(p.Mesh),
		Low:   *cmp.Or(p.Low, &mgl32.Vec3{}),
		High:  *cmp.Or(p.High, &mgl32.Vec3{}),

		Billboard: p.Billboard,
	}
	if p.Bounds != nil {
		built.Bounds = new(p.Bounds.ball())
	}
	return built, nil
}

func writePart(p physics.Part) part {
	record := part{Position: p.Frame.Origin, Rotation: p.Frame.Rotation, Scale: Scale(p.Scale), Mesh: (*Mesh)(p.Mesh)}
	record.Billboard = p.Billboard
	if p.Low != p.High || p.Low != (mgl32.Vec3{}) {
		record.Low = &p.Low
		record.High = &p.High
	}
	if p.Bounds != nil {
		record.Bounds = boundsOf(*p.Bounds)
	}
	return record
}

// writePolygons gives null for each that the engine would pass over, so that the others keep their numbers.
func writePolygons(polygons [][]mgl32.Vec3) []*[]mgl32.Vec3 {
	written := make([]*[]mgl32.Vec3, len(polygons))
	for i := range polygons {
		if len(polygons[i]) >= leastCorners {
			written[i] = &polygons[i]
		}
	}
	return written
}

func readModels(members tagged.Members[Collider]) (models []Model, err error) {
	for _, m := range members {
		models = append(models, Model{m.Name, m.Value})
	}
	return models, nil
}

func writeModels(models []Model) (members tagged.Members[Collider]) {
	for _, m := range models {
		members = append(members, tagged.Member[Collider]{Name: m.Name, Value: m.Collider})
	}
	return members
}

// spellOutModels gives each mesh as a part, so that there is only one way to give one.
func spellOutModels(models []Model) tagged.Members[Collider] {
	members := writeModels(models)
	for i := range members {
		if s := &members[i].Value; s.Mesh != nil {
			s.Parts = slices.Concat([]physics.Part{{Mesh: (*physics.Mesh)(s.Mesh)}}, s.Parts)
			s.Mesh = nil
		}
	}
	return members
}

type speltOutRoom Room

func spellOutRoom(r Room) speltOutRoom {
	if r.Sees == nil {
		r.Sees = append([]uint16{}, neighbours(r.portals())...)
	}
	return speltOutRoom(r)
}
