package text

import (
	"math"
	"strings"
)

// NonFinite reads NaN or an infinity as C, C#, Go, JavaScript, Python or Rust print it.
func NonFinite(word string) (x float32, ok bool) {
	unsigned := strings.TrimLeft(word, "+-−")
	switch strings.ToLower(unsigned) {
	case "nan", "nan(ind)", "1.#ind", "1.#qnan":
		return float32(math.NaN()), true
	case "inf", "infinity", "∞", "1.#inf":
		if strings.ContainsAny(word, "-−") {
			return float32(math.Inf(-1)), true
		}
		return float32(math.Inf(1)), true
	}
	return 0, false
}
