package source_test

import (
	"testing"

	"slopelab/internal/present/source"
)

func TestALogsLineIsALocationAndNoDamagedLink(t *testing.T) {
	const where = " pos=(108.0000,12.5000,15.0050) cell=0x67460021"
	for before, want := range map[string]bool{
		"tick=7":                          true,
		"f=12 v=4.0":                      true,
		"#7":                              true,
		"https://example.org/issues/1#c2": true,
		"preset=glide-45":                 false,
		"https://example.org/#v=1.abc&f=": false,
	} {
		if text := []byte(before + where); source.IsLocation(text) != want || source.IsRecording(text) {
			t.Errorf("%s: a location is %v, and a recording %v", text, source.IsLocation(text), source.IsRecording(text))
		}
	}
}
