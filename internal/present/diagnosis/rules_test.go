package diagnosis

import (
	"os"
	"strings"
	"testing"

	"slopelab/internal/base/event"
)

func TestEveryKindOfStepHasANameAndASectionOfTheManual(t *testing.T) {
	for kind := range event.Kinds {
		path, anchor, _ := strings.Cut(Manual(kind), "#")
		page, err := os.ReadFile("../../../" + path)
		heading := "\n## " + strings.ReplaceAll(anchor, "-", " ") + "\n"
		if err != nil || plainName(kind) == "" || !strings.Contains(strings.ToLower(string(page)), heading) {
			t.Errorf("%s is named %q, and sent to %q", kind, plainName(kind), Manual(kind))
		}
	}
}
