// Package testdata holds what "slopelab check" ships of this folder. It is for slopelab's own use.
package testdata

import "embed"

// Shipped has the fixtures of the reference, the island, the rare rules and slopelab's own cases, and the files that they need.
//
//go:embed reference/*/*.json island/cases/*/*.json island/*.dat island/placed.jsonl
//go:embed own/*.json corrections/cases/*.json corrections/detail-isle/*.dat
var Shipped embed.FS
