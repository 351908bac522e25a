package lesson

import (
	"embed"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/tagged"
)

//go:embed lessons glossary.json
var files embed.FS

func read(name string, into any) error {
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	format := tagged.New(tagged.Reads(func(written jsontext.Value) (setting, error) { return setting(strings.Trim(string(written), `"`)), nil }))
	if fault := format.Unmarshal(data, into); fault != nil {
		return fmt.Errorf("%s, line %d: %w", name, fault.Line, fault)
	}
	return nil
}

func readLessons() ([]Lesson, error) {
	entries, err := files.ReadDir("lessons")
	if err != nil {
		return nil, err
	}
	lessons := make([]Lesson, len(entries))
	for i, entry := range entries {
		if err := read("lessons/"+entry.Name(), &lessons[i]); err != nil {
			return nil, err
		}
	}
	return lessons, nil
}
