package site

import (
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"time"
)

const gamePath = "/game/"

// Game is the game's files by their names. Only a server on the loopback address may offer them.
type Game map[string]*io.SectionReader

func serveGameFile(w http.ResponseWriter, r *http.Request, file *io.SectionReader) {
	header := w.Header()
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	if !isLoopbackName(r.Host) || !isFromOwnPage(r) {
		http.Error(w, "the game's files are only for this server's own page, at localhost or 127.0.0.1", http.StatusForbidden)
		return
	}
	header.Set("Content-Type", "application/octet-stream")
	// Each request has a position of its own in the file.
	http.ServeContent(w, r, "", time.Time{}, io.NewSectionReader(file, 0, file.Size()))
}

// isLoopbackName is false of another site's name that has been made to resolve to this computer.
func isLoopbackName(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && address.IsLoopback()
}

// isFromOwnPage goes by headers that a page cannot forge. Older browsers send fewer of them.
func isFromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	relation := r.Header.Get("Sec-Fetch-Site")
	return (origin == "" || origin == "http://"+r.Host) && (relation == "" || relation == "same-origin")
}
