// Package testdata holds what "slopelab check" ships of this folder. It is for slopelab's own use.
package testdata

import "embed"

// Shipped has the fixtures of the reference and of the island, and the island's files.
//
//go:embed reference/*/*.json island/cases/*/*.json island/*.dat island/placed.jsonl
var Shipped embed.FS
