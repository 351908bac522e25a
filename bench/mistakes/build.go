package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// mistake replaces some text in a file of the engine.
type mistake struct {
	name, file   string
	right, wrong string
	cause
}

// applied is the file with the mistake in it.
func (m mistake) applied(engine string) (string, error) {
	source, err := os.ReadFile(filepath.Join(engine, m.file))
	if err != nil {
		return "", err
	}
	if n := strings.Count(string(source), m.right); n != 1 {
		return "", fmt.Errorf("%s has %q %d times, and not once", m.file, m.right, n)
	}
	return strings.Replace(string(source), m.right, m.wrong, 1), nil
}

// build has the compiler read the mistaken file in place of the engine's, which stays as it is.
func (m mistake) build(client string) error {
	source, err := m.applied("physics")
	if err != nil {
		return err
	}
	copied, overlay := client+".go.txt", client+".overlay.json"
	replacing, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Join("physics", m.file): copied}})
	if err != nil {
		return err
	}
	for path, content := range map[string][]byte{copied: []byte(source), overlay: replacing} {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return goBuild("-overlay", overlay, "-ldflags", "-s -w", "-o", client, "./bench/mistakes/client")
}

func goBuild(args ...string) error {
	if output, err := exec.Command("go", append([]string{"build"}, args...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}
