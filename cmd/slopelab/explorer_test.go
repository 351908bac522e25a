package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"slopelab/internal/reference"
)

var smallPage = fstest.MapFS{"index.html": {}, "built/slopelab.wasm": {}}

// doubleClick starts the program as Explorer does. Its browser asks for one path, and then the program is stopped.
func doubleClick(t *testing.T, start explorerStart, path string) (got outcomeOfRun, opened string, answer int) {
	t.Helper()
	lifetime, stop := context.WithCancel(t.Context())
	start.lifetime = lifetime
	start.page = smallPage
	start.openBrowser = func(url string) error {
		opened = url
		go func() {
			defer stop()
			if response, err := http.Head(url + path); err == nil {
				answer = response.StatusCode
			}
		}()
		return nil
	}
	defer stop()
	got = startWith(start, strings.NewReader(""))
	return got, opened, answer
}

func startWith(start explorerStart, keys *strings.Reader, args ...string) outcomeOfRun {
	var stdout, stderr strings.Builder
	status := start.execute(append([]string{}, args...), keys, &stdout, &stderr)
	return outcomeOfRun{status, stdout.String(), stderr.String()}
}

func TestFromExplorerABusyPortGivesWayToAFreeOne(t *testing.T) {
	busy, err := net.Listen("tcp", anyFreePort)
	if err != nil {
		t.Fatal(err)
	}
	start := explorerStart{address: busy.Addr().String()}
	got, opened, answer := doubleClick(t, start, "")
	expectOutcome(t, got, 0, "slopelab is at "+opened, "Keep this window open")
	if opened == addressOf(busy) || answer != http.StatusOK {
		t.Errorf("%s answered %d", opened, answer)
	}
	if err := busy.Close(); err != nil {
		t.Fatal(err)
	}
}

func TestFromExplorerTheGameIsLookedForInItsUsualFolder(t *testing.T) {
	absent := filepath.Join(t.TempDir(), "absent")
	for _, c := range []struct {
		usual, variable, says string
		answer                int
	}{
		{usual: reference.Island(), says: "can read the game's files", answer: http.StatusOK},
		{usual: absent, variable: reference.Island(), says: "can read the game's files", answer: http.StatusOK},
		{usual: absent, says: "The game is not in " + absent, answer: http.StatusNotFound},
		{usual: t.TempDir(), says: "lacks client_cell_1.dat", answer: http.StatusNotFound},
	} {
		t.Setenv(gameVariable, c.variable)
		got, _, answer := doubleClick(t, explorerStart{address: anyFreePort, gameFolder: c.usual}, "game/client_cell_1.dat")
		expectOutcome(t, got, 0, c.says)
		if answer != c.answer {
			t.Errorf("%+v: %d", c, answer)
		}
	}
}

func TestFromExplorerAMissingBrowserOnlyWarns(t *testing.T) {
	lifetime, stop := context.WithCancel(t.Context())
	stop()
	start := explorerStart{lifetime: lifetime, page: smallPage, address: anyFreePort, openBrowser: func(string) error { return errors.New("there is none") }}
	expectOutcome(t, startWith(start, strings.NewReader("")), 0, "slopelab is at http://127.0.0.1:", "cannot open your browser (there is none)")
}

func TestFromExplorerOnlyAFailureWaitsForEnter(t *testing.T) {
	start := explorerStart{page: fstest.MapFS{}}
	keys := strings.NewReader("\n")
	expectOutcome(t, startWith(start, keys, "version"), 0, "fixture format")
	if keys.Len() == 0 {
		t.Error("it waited after a success")
	}
	expectOutcome(t, startWith(start, keys), 2, "built without the page's wasm", "Press Enter")
	if keys.Len() != 0 {
		t.Error("it did not wait after a failure")
	}
}

func TestInATerminalNoArgumentsPrintHelp(t *testing.T) {
	expectOutcome(t, slopelab("", []string{}...), 0, "Available Commands:")
}
