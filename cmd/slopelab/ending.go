package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// formatEndings are those by which other programs would take a file for something. Any other, such
// as .txt or .log, promises nothing.
var formatEndings = strings.Fields(`json jsonl csv svg png xml
	tsv xls xlsx ods parquet yaml yml toml md htm html doc docx pdf eps
	jpg jpeg gif webp avif bmp tif tiff ico svgz mp4 webm gz zip 7z xz bz2 zst tar`)

// onlyFormat is what each command writes that has --output but no --format.
var onlyFormat = map[string]string{"show": "json", "cut": "json", "figure": "svg"}

func endingOf(path string) string {
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if ending == "ndjson" {
		return "jsonl"
	}
	return ending
}

// settleFormat lets a file's ending choose the format, unless --format has, and refuses one that names another.
func settleFormat(cmd *cobra.Command, path string) error {
	flag := cmd.Flags().Lookup("format")
	if flag == nil {
		return checkEnding(path, cmd.Name()+" writes", onlyFormat[cmd.Name()])
	}
	if flag.Changed {
		return checkEnding(path, "--format asks for", flag.Value.String())
	}
	_ = flag.Value.Set(endingOf(path)) // any other ending leaves the default
	return checkEnding(path, cmd.Name()+" writes", strings.Split(flag.Value.Type(), "|")...)
}

// checkEnding refuses a file whose ending names a format other than these.
func checkEnding(path, writer string, formats ...string) error {
	ending := endingOf(path)
	if slices.Contains(formats, ending) || !slices.Contains(formatEndings, ending) {
		return nil
	}
	return fmt.Errorf("cannot write %s: its ending says %s, but %s %s; choose another ending", path, ending, writer, strings.Join(formats, " or "))
}
