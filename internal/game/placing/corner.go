package placing

// corner is a terrain corner, counted in cells from the south-west of the world. All that seems
// random about scenery is a hash of it, in wrapping arithmetic.
type corner struct{ x, y uint32 }

// Each property of an item has its own stream of noise.
const (
	chanceNoise  = 23399
	spreadXNoise = 45773
	spreadYNoise = 72719
	turnNoise    = 63127
	scaleNoise   = 32593
)

// fraction is from 0 to just under 1.
func fraction(hash uint32) float64 { return float64(float64(hash) * 2.3283064e-10) }

func (c corner) noise(stream uint32, item int) float64 {
	k := stream + uint32(item)
	return fraction(1813693831*c.y - 1109124029*c.x - k*(1360117743*c.x*c.y+1888038839))
}

// pick chooses one of count scenes.
func (c corner) pick(count int) int {
	hash := c.y*(712977289*c.x+1813693831) - 1109124029*c.x + 2139937281
	picked := int(float64(count) * fraction(hash))
	if picked >= count {
		return 0
	}
	return picked
}

// turned gives an offset the corner's own number of quarter turns.
func (c corner) turned(x, y float32) (east, north float32) {
	switch w := fraction(1813693831*c.y - c.x*(1870387557*c.y+1109124029) - 402451965); {
	case w < 0.25:
		return x, y
	case w < 0.5:
		return -y, x
	case w < 0.75:
		return -x, -y
	default:
		return y, -x
	}
}
