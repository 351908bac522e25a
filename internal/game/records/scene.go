package records

import "slopelab/physics"

const maxSceneItems = 256

// Scene is the scenery that may grow around one corner of terrain.
type Scene struct {
	Items []Item
}

// Item is a piece of scenery, and the rules by which it varies.
type Item struct {
	Model                     uint32
	Frame                     physics.Frame
	Chance                    float32
	SpreadX, SpreadY          float32
	LeastScale, GreatestScale float32
	GreatestTurn              float32 // in degrees
	LeastZ, GreatestZ         float32 // of the terrain's normal
	Align                     bool    // it turns to face up the slope
	ServerMade                bool    // the client does not place it, and its numbers are unchecked
}

func readScene(r *reader) *Scene {
	const itemSize = placedSize + 8*4 + 3*4
	return &Scene{Items: several(r.atMost(maxSceneItems, r.count(itemSize), "items"), r.item)}
}

func (r *reader) item() Item {
	item := Item{
		Model:         r.u32(),
		Frame:         r.frame(),
		Chance:        r.f32(),
		SpreadX:       r.f32(),
		SpreadY:       r.f32(),
		LeastScale:    r.f32(),
		GreatestScale: r.f32(),
		GreatestTurn:  r.f32(),
		LeastZ:        r.f32(),
		GreatestZ:     r.f32(),
		Align:         r.u32() != 0,
	}
	r.skip(4)
	item.ServerMade = r.u32() != 0
	if !item.ServerMade {
		r.checkFrame("an item's frame", item.Frame)
		r.check("an item", item.Chance, item.SpreadX, item.SpreadY, item.GreatestTurn, item.LeastZ, item.GreatestZ)
		r.checkScale(item.LeastScale)
		r.checkScale(item.GreatestScale)
	}
	return item
}
