package records

// Region is the tables that all landblocks share.
type Region struct {
	Heights [256]float32 // by height code

	sceneGroups [][]uint32 // the ids of each group's scenes
	groundTypes [][]uint32 // each type's scene groups, by scenery slot
}

// Scenes lists the ids of the scenes that can grow on some ground.
func (r *Region) Scenes(ground Ground) []uint32 {
	if ground.groundType() >= len(r.groundTypes) {
		return nil
	}
	groups := r.groundTypes[ground.groundType()]
	if ground.scenerySlot() >= len(groups) {
		return nil
	}
	group := groups[ground.scenerySlot()]
	if int64(group) >= int64(len(r.sceneGroups)) {
		return nil
	}
	return r.sceneGroups[group]
}

func readRegion(r *reader) *Region {
	const (
		hasSounds = 1
		hasScenes = 2
		hasSky    = 0x10
	)
	region := &Region{}
	r.skip(8)
	r.skipText()
	r.skip(32)
	for code := range region.Heights {
		region.Heights[code] = r.f32()
	}
	r.check("the height table", region.Heights[:]...)
	r.skipCalendar()

	flags := r.u32()
	if flags&hasSky != 0 {
		r.skipSky()
	}
	if flags&hasSounds != 0 {
		r.skipListOfLists(4, 20)
	}
	if flags&hasScenes != 0 {
		region.sceneGroups = several(r.count(8), r.numbersAfterWord)
	}
	region.groundTypes = several(r.count(12), func() []uint32 {
		r.skipText()
		return r.numbersAfterWord()
	})
	return region
}

func (r *reader) numbersAfterWord() []uint32 {
	r.skip(4)
	return several(r.count(4), r.u32)
}

func (r *reader) skipCalendar() {
	r.skip(20)
	r.skipText()
	r.skipListOfTexts(8)
	r.skipListOfTexts(0)
	r.skipListOfTexts(4)
}

func (r *reader) skipSky() {
	r.skip(16)
	for range r.count(16) {
		r.skip(4)
		r.skipText()
		r.skipList(36)
		r.skipListOfLists(44, 24)
	}
}

// skipListOfTexts passes over items that are each headSize bytes and a text.
func (r *reader) skipListOfTexts(headSize int) {
	for range r.count(headSize + 2) {
		r.skip(headSize)
		r.skipText()
	}
}

// skipListOfLists passes over items that are each headSize bytes and a list.
func (r *reader) skipListOfLists(headSize, innerSize int) {
	for range r.count(headSize + 4) {
		r.skip(headSize)
		r.skipList(innerSize)
	}
}
