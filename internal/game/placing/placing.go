// Package placing turns the game's records into the landblocks that the engine takes.
//
// Every product that feeds a position is wrapped in float32() or float64(). That forbids fused
// multiply-adds, so scenery has the same bits on every platform.
package placing

import (
	"errors"
	"fmt"

	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// placer loads one place. It reads each shared record once, so objects share their models.
type placer struct {
	files    records.Files
	place    physics.CellID
	region   *records.Region
	warnings warnings

	meshes  cache[records.Mesh]
	details cache[records.Details]
	models  cache[model]
	layouts cache[records.Layout]
	scenes  cache[records.Scene]
}

// Around loads the landblock of a place and those of its eight neighbours that exist, in order of id.
//
// Damage is an error if it hits the region, the terrain or contents of the place's own landblock,
// or the place's own room. Any other costs only what depends on it, and gives a warning.
func Around(files records.Files, place physics.CellID) (landblocks []physics.Landblock, warnings []string, err error) {
	region, err := files.Region()
	if err != nil {
		return nil, nil, err
	}
	p := &placer{files: files, place: place, region: region}
	for _, id := range neighbourhood(place.Landblock()) {
		landblock, err := p.landblock(id)
		missing := errors.Is(err, archive.ErrMissing)
		own := id == place.Landblock()
		switch {
		case err == nil:
			landblocks = append(landblocks, landblock)
		case own && errors.As(err, new(MissingLandblock)):
			return nil, nil, err // the cell may be one that nobody typed
		case own:
			return nil, nil, fmt.Errorf("cannot open %v: %w", place, err)
		case !missing:
			p.warnings.add(err, fmt.Sprintf("landblock 0x%04X is left out", id))
		}
	}
	return landblocks, p.warnings.list(), nil
}

// neighbourhood does not wrap around the edges of the world.
func neighbourhood(centre uint16) []uint16 {
	const last = 0xFF
	centreX, centreY := int(centre>>8), int(centre&0xFF)
	var ids []uint16
	for x := max(centreX-1, 0); x <= min(centreX+1, last); x++ {
		for y := max(centreY-1, 0); y <= min(centreY+1, last); y++ {
			ids = append(ids, uint16(x<<8|y))
		}
	}
	return ids
}

// MissingLandblock is the error for files that do not have the landblock of a place.
type MissingLandblock struct{ error }

func (m MissingLandblock) Unwrap() error { return m.error }

func (p *placer) landblock(id uint16) (physics.Landblock, error) {
	landblock := physics.Landblock{ID: id}
	terrain, err := p.files.Terrain(id)
	if errors.Is(err, archive.ErrMissing) {
		return landblock, MissingLandblock{fmt.Errorf("there is no landblock 0x%04X (%w)", id, err)}
	}
	if err != nil {
		return landblock, err
	}
	for i := range 9 {
		for j := range 9 {
			landblock.Heights[i][j] = p.region.Heights[terrain.HeightCodes[i][j]]
			landblock.Wet[i][j] = terrain.Ground[i][j].Wet()
		}
	}

	contents, err := p.contents(id, terrain)
	if err != nil {
		return landblock, err
	}
	landblock.Rooms, err = p.rooms(id, contents)
	if err != nil {
		return landblock, err
	}
	landblock.Buildings = p.buildings(contents.Buildings)
	landblock.Objects = p.objects(contents.Objects)
	scenery, err := p.scenery(&landblock, terrain)
	landblock.Objects = append(landblock.Objects, scenery...)
	return landblock, err
}

func (p *placer) contents(landblock uint16, terrain *records.Terrain) (*records.Contents, error) {
	if !terrain.HasContents {
		return &records.Contents{}, nil
	}
	contents, err := p.files.Contents(landblock)
	if err != nil && landblock != p.place.Landblock() {
		p.warnings.add(err, fmt.Sprintf("landblock 0x%04X has only its terrain and scenery", landblock))
		return &records.Contents{}, nil
	}
	return contents, err
}

func (p *placer) buildings(listed []records.Building) []physics.Building {
	var buildings []physics.Building
	for _, b := range listed {
		m, isDamaged := p.model(b.Model)
		if isDamaged { // without its shell a building still has doors, so its rooms can be entered
			m = &model{Model: &physics.Model{ID: b.Model}}
		}
		if m != nil {
			buildings = append(buildings, physics.Building{Model: m.Model, Frame: b.Frame, Doors: b.Doors})
		}
	}
	return buildings
}

func (p *placer) objects(listed []records.Placed) []physics.Object {
	var objects []physics.Object
	for _, placed := range listed {
		if m, _ := p.model(placed.Model); m != nil {
			objects = append(objects, physics.Object{Model: m.Model, Frame: placed.Frame, Scale: 1})
		}
	}
	return objects
}
