package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slopelab/internal/base/checkout"
	"slopelab/internal/present/source"
)

// Each link, and the fixture beside it, is as a release wrote it.
func TestWhatWasSavedInVersion2OpensWhole(t *testing.T) {
	links, _ := filepath.Glob(checkout.Path("testdata", "released", "version-2", "*.link"))
	if len(links) == 0 {
		t.Fatal("nothing is pinned")
	}
	for _, link := range links {
		t.Run(filepath.Base(link), func(t *testing.T) {
			file := strings.TrimSuffix(link, ".link") + ".json"
			for _, saved := range []string{link, file} {
				if got := slopelab("", "show", saved).stdout; got != contentsOf(t, file) {
					t.Errorf("%s opens as %s", saved, got)
				}
			}
			released := strings.TrimSpace(contentsOf(t, link))
			opened, err := source.Open([]byte(released), false)
			if err != nil {
				t.Fatal(err)
			}
			// A link has the view and the trace's hash before its fixture.
			viewAndHash := released[strings.Index(released, "&"):strings.Index(released, "&f=")]
			args := []string{"link", link, "--game", checkout.Path("testdata", "island")}
			if opened.Fixture.NeedsGameFiles() {
				args = append(args, "--by-reference")
			}
			expectOutcome(t, slopelab("", args...), 0, viewAndHash)
		})
	}
}

func contentsOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
