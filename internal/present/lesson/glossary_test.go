package lesson_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"slopelab/internal/present/lesson"
)

var update = flag.Bool("update", false, "write docs/glossary.md from glossary.json")

const glossaryHead = `# Glossary

<!-- Written from internal/present/lesson/glossary.json. docs/architecture.md says how to add a term. -->

Look up a term of the page or of this manual here. The page has the same list under **Lessons**. A name in brackets is the retail client's function.

| Term | Meaning |
| --- | --- |
`

func TestTheManualHasThePagesGlossary(t *testing.T) {
	const path = "../../../docs/glossary.md"
	terms, err := lesson.Glossary()
	if err != nil {
		t.Fatal(err)
	}
	want := glossaryHead
	for _, term := range terms {
		want += fmt.Sprintf("| %s | %s |\n", term.Name, term.Meaning)
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf(`docs/glossary.md is out of date (%v); run "go test ./internal/present/lesson -run Glossary -update"`, err)
	}
}
