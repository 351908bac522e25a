// Package web holds the page's files, for "slopelab serve".
package web

import "embed"

// Files is the static site. Its folder built lacks the core until "make build" has run.
//
//go:embed index.html *.js base core/*.js state/*.js game/*.js scene panels styles built
var Files embed.FS
