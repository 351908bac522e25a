package event_test

import (
	"os"
	"strings"
	"testing"

	"slopelab/internal/base/event"
)

func TestTheManualExplainsEveryKindOnce(t *testing.T) {
	page, err := os.ReadFile("../../../docs/steps.md")
	if err != nil {
		t.Fatal(err)
	}
	for kind := range event.Kinds {
		if count := strings.Count(string(page), "`"+kind.String()+"`"); count != 1 {
			t.Errorf("docs/steps.md names %s %d times", kind, count)
		}
	}
}
