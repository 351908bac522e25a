package site_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"slopelab/internal/site"
)

var files = fstest.MapFS{
	"index.html":            {Data: []byte(`<meta name="slopelab-base" content=""><meta name="slopelab-game" content="">`)},
	"built/slopelab.wasm":   {Data: []byte("core")},
	"built/placeholder.txt": {},
}

func get(t *testing.T, method, path, encoding string) *httptest.ResponseRecorder {
	handler, err := site.New(files, "https://example.org/?a&b", nil)
	if err != nil {
		t.Fatal(err)
	}
	request, response := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", encoding)
	handler.ServeHTTP(response, request)
	return response
}

func TestServesOnlyTheSite(t *testing.T) {
	for _, path := range []string{"/built/", "/built/placeholder.txt", "/../go.mod", "/%2e%2e/go.mod"} {
		if code := get(t, http.MethodGet, path, "").Code; code != http.StatusNotFound {
			t.Errorf("%s: %d", path, code)
		}
	}
	if code := get(t, http.MethodPost, "/", "").Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d", code)
	}
	if page := get(t, http.MethodGet, "/", "gzip;q=0").Body.String(); !strings.Contains(page, `content="https://example.org/?a&amp;b"`) {
		t.Error(page)
	}
}

func TestServesTheSchemaAsAHostedSiteDoes(t *testing.T) {
	response := get(t, http.MethodGet, "/fixture.schema.json", "")
	var schema struct{ Properties map[string]any }
	err := json.Unmarshal(response.Body.Bytes(), &schema)
	if err != nil || schema.Properties["ticks"] == nil || response.Header().Get("Content-Type") != "application/json" {
		t.Errorf("%v, %v", err, response.Header())
	}
}

func TestCompresses(t *testing.T) {
	response := get(t, http.MethodGet, "/built/slopelab.wasm", "br, gzip")
	unzipped, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(unzipped); string(body) != "core" || response.Header().Get("Content-Type") != "application/wasm" {
		t.Errorf("%q, %v", body, response.Header())
	}
}

func TestWithoutTheWasmItSaysToRunMakeBuild(t *testing.T) {
	if _, err := site.New(fstest.MapFS{"index.html": {}}, "", nil); err == nil || !strings.Contains(err.Error(), "make build") {
		t.Error(err)
	}
}
