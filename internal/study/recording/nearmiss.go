package recording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"slopelab/internal/base/text"
)

// nearMiss is a name that was probably meant for a field. Beside that field, it is the client's own.
type nearMiss struct {
	written string
	meant   column
}

var foldedNames = slices.Sorted(maps.Keys(columns))

// nearMissOf is nil for a name that is plainly the client's own.
func nearMissOf(written string) (miss *nearMiss) {
	if strings.HasPrefix(written, "@") {
		return nil
	}
	name := text.Clip(written, 64)
	if bracket := strings.IndexAny(name, "(["); bracket > 0 { // a unit or an index
		name = name[:bracket]
	}
	name = text.Fold(name)
	fewest := 0
	for _, known := range foldedNames {
		isItsCount := columns[known].field.IsCount() && name == known+"count"
		if !isItsCount && !resembles(name, known) {
			continue
		}
		if edits := levenshtein.ComputeDistance(name, known); miss == nil || edits < fewest {
			miss = &nearMiss{written, columns[known]}
			fewest = edits
		}
	}
	return miss
}

// resembles takes folded names. It asks more of short ones, where one other letter makes another
// word: "steep" is no slip for "sweep".
func resembles(name, known string) bool {
	const shortest, shortestWithATypo = 4, 6
	if len(known) < shortest {
		return name == known
	}
	edits := levenshtein.ComputeDistance(name, known)
	switch {
	case slices.Contains([]string{"is" + known, "in" + known, "has" + known, known + "s"}, name):
		return true
	case edits <= 2 && strings.Trim(name, known) == "" && strings.Trim(known, name) == "": // letters swapped or doubled
		return true
	case len(known) < shortestWithATypo:
		return edits <= 1 && len(name) <= len(known)-edits
	}
	return edits <= len(known)/4
}

func (m *nearMiss) refusal() error { return misspelt(m.written, m.meant.fieldName()) }

func misspelt(written, meant string) error {
	return fmt.Errorf("%s is not a trace field; did you mean %q? If it is a field of your own, give it a name less like that", text.Quote(written), meant)
}
