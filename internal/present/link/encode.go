package link

import (
	"bytes"
	"fmt"
	"strings"

	"slopelab/fixture"
)

// Encoded is a fixture's part of a link, which is slow to make and seldom changes.
type Encoded struct {
	version               int
	rules, quirks, source string
}

// Encode names a preset if f is one, under whatever rules, and otherwise packs all of f.
func Encode(f *fixture.Fixture) Encoded {
	plain := *f
	plain.Rules = fixture.New().Rules
	plain.Quirks = 0
	e := Encoded{version: 1, quirks: strings.Join(f.Quirks.Names(), ",")}
	if f.Rules != plain.Rules {
		e.rules = f.Rules
	}
	if preset, found := PresetOf(f); found {
		e.source = "preset=" + preset.Name
		return e
	}
	if f.Plan != nil {
		e.version = newestVersion
	}
	e.source = "f=" + pack(plain.JSON(), e.version)
	return e
}

// PresetOf finds the preset that f is, rules aside.
func PresetOf(f *fixture.Fixture) (fixture.Preset, bool) {
	for _, preset := range fixture.Presets() {
		if preset.Name != f.Name {
			continue
		}
		if original, err := fixture.Load(preset.Name); err == nil {
			original.Rules = f.Rules
			original.Quirks = f.Quirks
			if bytes.Equal(original.JSON(), f.JSON()) {
				return preset, true
			}
		}
	}
	return fixture.Preset{}, false
}

// Fragment is the part of the link from the # on. It ends in a letter or digit.
func (e Encoded) Fragment(view View, hash string) string {
	parameters := []string{fmt.Sprintf("v=%d.%s", e.version, checksum(e.source))}
	parameters = append(parameters, view.Parameters()...)
	if e.rules != "" {
		parameters = append(parameters, "rules="+e.rules)
	}
	if e.quirks != "" {
		parameters = append(parameters, "quirks="+e.quirks)
	}
	if hash != "" {
		parameters = append(parameters, "hash="+hash)
	}
	return "#" + strings.Join(append(parameters, e.source), "&")
}
