// Package site serves the embedded page, and nothing else.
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
)

// The system's table of types is not to be trusted: Windows may call a script plain text.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".wasm": "application/wasm",
}

type file struct {
	data    []byte
	gzipped func() []byte
	kind    string
	tag     string
}

type site map[string]*file

// New serves files. base, if not empty, is what the page starts copied links with.
func New(files fs.FS, base string) (http.Handler, error) {
	s := site{}
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || types[path.Ext(name)] == "" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if name == "index.html" {
			const meta = `<meta name="slopelab-base" content="`
			data = bytes.Replace(data, []byte(meta), []byte(meta+html.EscapeString(base)), 1)
		}
		f := &file{data, sync.OnceValue(func() []byte { return compress(data) }), types[path.Ext(name)], fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))}
		s["/"+name] = f
		go f.gzipped() // ready by the time a browser asks
		return err
	})
	if err == nil && s["/built/slopelab.wasm"] == nil {
		err = errors.New(`this slopelab was built without the page's wasm; run "make build" in the checkout and use bin/slopelab`)
	}
	s["/"] = s["/index.html"]
	return s, err
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid, and a buffer does not fail
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); name == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f, header := s[r.URL.Path], w.Header()
	if f == nil {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "this site is static", http.StatusMethodNotAllowed)
		return
	}
	data, tag := f.data, f.tag
	if acceptsGzip(r) {
		data, tag = f.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.kind)
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	// The rest of the policy is in the page, so that any static host has it too.
	header.Set("Content-Security-Policy", "frame-ancestors 'none'")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}
