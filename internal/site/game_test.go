package site_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"slopelab/internal/site"
)

const cellPath = "/game/client_cell_1.dat"

var game = site.Game{"client_cell_1.dat": io.NewSectionReader(strings.NewReader("0123456789"), 0, 10)}

func askFor(t *testing.T, game site.Game, host, path string, headers map[string]string) *httptest.ResponseRecorder {
	handler, err := site.New(files, "", game)
	if err != nil {
		t.Fatal(err)
	}
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Host = host
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func TestItsOwnPageGetsRangesOfTheGamesFiles(t *testing.T) {
	for _, host := range []string{"127.0.0.1:8080", "localhost:8080", "[::1]:8080", "localhost"} {
		got := askFor(t, game, host, cellPath, map[string]string{"Range": "bytes=2-4", "Origin": "http://" + host, "Sec-Fetch-Site": "same-origin"})
		if got.Code != http.StatusPartialContent || got.Body.String() != "234" {
			t.Errorf("%s: %d %s", host, got.Code, got.Body)
		}
		if got.Header().Get("Cross-Origin-Resource-Policy") != "same-origin" || got.Header().Get("Access-Control-Allow-Origin") != "" {
			t.Error(got.Header())
		}
	}
}

func TestNoOtherPageGetsThem(t *testing.T) {
	for _, c := range []struct{ host, header, value string }{
		{"example.org:8080", "Sec-Fetch-Site", "same-origin"},
		{"localhost.example.org", "Origin", "http://localhost.example.org"},
		{"127.0.0.1.example.org", "Origin", ""},
		{"localhost:8080", "Origin", "https://example.org"},
		{"localhost:8080", "Origin", "http://localhost:9000"},
		{"localhost:8080", "Origin", "null"},
		{"localhost:8080", "Sec-Fetch-Site", "cross-site"},
		{"localhost:8080", "Sec-Fetch-Site", "same-site"},
	} {
		if got := askFor(t, game, c.host, cellPath, map[string]string{c.header: c.value}); got.Code != http.StatusForbidden {
			t.Errorf("%v: %d", c, got.Code)
		}
	}
}

func TestOnlyTheGivenFilesAreOfferedAndThePageIsTold(t *testing.T) {
	for _, path := range []string{"/game/", "/game/acclient.exe", "/game/../game/client_cell_1.dat"} {
		if got := askFor(t, game, "localhost", path, nil); got.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, got.Code)
		}
	}
	if got := askFor(t, nil, "localhost", cellPath, nil); got.Code != http.StatusNotFound {
		t.Error(got.Code)
	}
	const told = `<meta name="slopelab-game" content="game/">`
	with := askFor(t, game, "localhost", "/", nil).Body.String()
	without := askFor(t, nil, "localhost", "/", nil).Body.String()
	if !strings.Contains(with, told) || strings.Contains(without, told) {
		t.Error(with, without)
	}
}

func TestOnlyTheEmbeddedPageWithoutGameFilesMayBeFramed(t *testing.T) {
	const refusal = "frame-ancestors 'none'"
	for _, c := range []struct {
		game         site.Game
		path, policy string
	}{
		{nil, "/?embed=1", ""},
		{nil, "/", refusal},
		{game, "/?embed=1", refusal},
	} {
		if got := askFor(t, c.game, "localhost", c.path, nil).Header().Get("Content-Security-Policy"); got != c.policy {
			t.Errorf("%s with %d game files has the policy %q, want %q", c.path, len(c.game), got, c.policy)
		}
	}
}
