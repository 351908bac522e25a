// Package site serves the embedded page, and the game's files to that page alone.
package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"html"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"slopelab/fixture"
)

// The system's table of types is not to be trusted: Windows may call a script plain text.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".wasm": "application/wasm",
	".dat": "application/octet-stream", ".json": "application/json",
}

type file struct {
	data    []byte
	gzipped func() []byte
	kind    string
	tag     string
}

type site struct {
	files map[string]*file // by path
	base  string
	game  Game
}

// New serves files and the fixtures' schema. base, if not empty, is what the page starts copied
// links with. game may be nil.
func New(files fs.FS, base string, game Game) (http.Handler, error) {
	s := site{files: map[string]*file{}, base: base, game: game}
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		kind := types[path.Ext(name)]
		if err != nil || kind == "" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if name == "index.html" {
			data = withMeta(data, "slopelab-base", base)
			if game != nil {
				data = withMeta(data, "slopelab-game", strings.TrimPrefix(gamePath, "/"))
			}
		}
		s.files["/"+name] = newFile(data, kind)
		return nil
	})
	if err == nil && s.files["/built/slopelab.wasm"] == nil {
		err = errors.New(`this slopelab was built without the page's wasm; run "make build" in the checkout and use bin/slopelab`)
	}
	s.files["/fixture.schema.json"] = newFile([]byte(fixture.Schema()), "application/json")
	s.files["/"] = s.files["/index.html"]
	return s, err
}

func withMeta(page []byte, name, content string) []byte {
	meta := `<meta name="` + name + `" content="`
	return bytes.Replace(page, []byte(meta), []byte(meta+html.EscapeString(content)), 1)
}

func newFile(data []byte, kind string) *file {
	f := &file{
		data:    data,
		gzipped: sync.OnceValue(func() []byte { return compress(data) }),
		kind:    kind,
		tag:     fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)),
	}
	go f.gzipped() // ready by the time a browser asks
	return f
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // a buffer does not fail
	_ = w.Close()
	return out.Bytes()
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if name == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}

// mayBeFramed is true of the page's embedded form, unless that could read the game's files for another site.
func (s site) mayBeFramed(r *http.Request) bool {
	return r.URL.Query().Has("embed") && s.game == nil
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	f := s.files[r.URL.Path]
	gameFile := s.game[strings.TrimPrefix(r.URL.Path, gamePath)]
	if f == nil && gameFile == nil {
		s.serveMissing(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "this site is static", http.StatusMethodNotAllowed)
		return
	}
	if gameFile != nil {
		serveGameFile(w, r, gameFile)
		return
	}
	data := f.data
	tag := f.tag
	if acceptsGzip(r) {
		data = f.gzipped()
		tag += "-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.kind)
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	// The rest of the policy is in the page, so that any static host has it too.
	if !s.mayBeFramed(r) {
		header.Set("Content-Security-Policy", "frame-ancestors 'none'")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}
