package plan

import (
	"slopelab/internal/base/loosejson"
	"slopelab/physics"
)

func (w writer) building(b Building) {
	w.BeginObject()
	w.textIfAny("name", b.Name)
	w.pose(b.Pose)
	w.shape(b.Shape)
	listIfAny(w, "doors", b.Doors, w.door)
	w.EndObject()
}

func (w writer) door(d physics.Door) {
	w.BeginObject()
	w.key("room").shortID(d.Room)
	w.Key("portal").Int(d.Portal)
	w.EndObject()
}

func (w writer) destination(to uint16) {
	if to == physics.Outside {
		w.Key("to").String(outside)
	} else {
		w.key("to").shortID(to)
	}
}

func (w writer) room(r Room) {
	w.BeginObject()
	w.key("id").shortID(r.Number)
	w.pose(r.Pose)
	w.shape(r.Shape)
	if len(r.Openings) > 0 {
		loosejson.WriteList(w.Key("openings"), r.Openings, w.opening)
	}
	if r.Box == nil || len(r.Hull) > 0 {
		loosejson.WriteList(w.Key("hull"), r.Hull, w.plane)
	}
	listIfAny(w, "portals", r.Portals, w.portal)
	if w.full && r.Sees == nil {
		r.Sees = append([]uint16{}, neighbours(r.portals())...)
	}
	if r.Sees != nil {
		loosejson.WriteList(w.Key("sees"), r.Sees, w.shortID)
	}
	w.EndObject()
}

func (w writer) opening(o Opening) {
	w.BeginObject()
	w.Key("side").String(sides[o.Side])
	w.Key("width").Float(o.Width)
	w.Key("height").Float(o.Height)
	w.numberIfAny("offset", o.Offset)
	w.numberIfAny("sill", o.Sill)
	w.destination(o.To)
	w.EndObject()
}

func (w writer) portal(p physics.Portal) {
	w.BeginObject()
	w.destination(p.To)
	w.key("corners").polygon(p.Corners)
	w.EndObject()
}
