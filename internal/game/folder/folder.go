// Package folder finds and opens the game's two files on a disk.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
)

// Folder is the game's files, open for reading only.
type Folder struct {
	records.Files
	opened []*os.File
}

var (
	cellName   = archive.Cell.FileName()
	portalName = archive.Portal.FileName()
	needed     = cellName + " and " + portalName
)

// Open takes the folder, or the path of one of the two files in it.
func Open(path string) (*Folder, error) {
	directory, err := directoryOf(path)
	if err != nil {
		return nil, err
	}
	cell, portal, err := findFiles(directory)
	if err != nil {
		return nil, err
	}
	f := &Folder{}
	f.Cell, err = f.open(cell, archive.Cell)
	if err == nil {
		f.Portal, err = f.open(portal, archive.Portal)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// Close closes both files.
func (f *Folder) Close() error {
	var err error
	for _, file := range f.opened {
		err = errors.Join(err, file.Close())
	}
	return err
}

func directoryOf(path string) (string, error) {
	if path == "" {
		return "", fmt.Errorf("no game folder was given; it is the one with %s", needed)
	}
	info, err := os.Stat(path)
	name := filepath.Base(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no folder %s; the game folder is the one with %s", path, needed)
	case err != nil:
		return "", err
	case info.IsDir():
		return path, nil
	case strings.EqualFold(name, cellName), strings.EqualFold(name, portalName):
		return filepath.Dir(path), nil
	default:
		return "", fmt.Errorf("%s is not a folder; the game folder is the one with %s", path, needed)
	}
}

func findFiles(directory string) (cell, portal string, err error) {
	entries, err := os.ReadDir(directory)
	if err != nil {
		return "", "", err
	}
	var missing []string
	find := func(name string) string {
		found := inAnyCase(entries, name)
		if found == "" {
			missing = append(missing, name)
		}
		return filepath.Join(directory, found)
	}
	cell = find(cellName)
	portal = find(portalName)
	if len(missing) == 0 {
		return cell, portal, nil
	}
	hint := ""
	if inAnyCase(entries, "portal.dat") != "" {
		hint = "; its portal.dat may be from before 2005, and that format cannot be read"
	}
	return "", "", fmt.Errorf("the folder %s lacks %s%s", directory, text.List(missing), hint)
}

// inAnyCase prefers the name exactly as it is given.
func inAnyCase(entries []fs.DirEntry, name string) string {
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name })
	if i < 0 {
		i = slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), name) })
	}
	if i < 0 {
		return ""
	}
	return entries[i].Name()
}

func (f *Folder) open(path string, kind archive.Kind) (*archive.Archive, error) {
	// This comes first because opening a pipe would wait for ever.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f.opened = append(f.opened, file)
	// The bare name keeps a player's own paths out of the reports that they paste.
	opened, err := archive.Open(filepath.Base(path), file, info.Size(), kind)
	if err != nil {
		return nil, fmt.Errorf("in %s, %w", filepath.Dir(path), err)
	}
	return opened, nil
}
