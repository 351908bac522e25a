// Package checkout finds the project's own files, for tests and benchmarks.
package checkout

import (
	"os"
	"path/filepath"
)

// root is found at the start, as a test may change its folder.
var root = findRoot()

func findRoot() string {
	folder, _ := os.Getwd() // without one, opening a file fails and names it
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}

// Path is that of something in the checkout.
func Path(names ...string) string { return filepath.Join(root, filepath.Join(names...)) }
