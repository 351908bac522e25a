package main

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/suite"
)

// addCaseFlags returns what gives every case there is, and those that the flags choose, under the flags' rules.
func addCaseFlags(cmd *cobra.Command) func() (all, chosen []*suite.Case, err error) {
	only := cmd.Flags().StringSlice("only", nil, "only these cases or groups, where * stands for anything; repeat it or use commas")
	folders := cmd.Flags().StringArray("cases", nil, "also run the fixtures (*.json) in this folder and below; repeat it for more")
	rules := addRulesFlags(cmd)
	addGameFlag(cmd)
	return func() (all, chosen []*suite.Case, err error) {
		if all, err = suite.BuiltIn(); err != nil {
			return nil, nil, err
		}
		for _, c := range all {
			if err := rules.applyToCase(cmd, c.Name, c.Fixture); err != nil {
				return nil, nil, err
			}
		}
		for _, folder := range *folders {
			if all, err = appendFolder(cmd, rules, all, folder); err != nil {
				return nil, nil, fmt.Errorf("--cases: %w", err)
			}
		}
		suite.Sort(all)
		chosen, err = suite.Choose(all, *only)
		return all, chosen, err
	}
}

// appendFolder names each case after its path, from the folder's own name on.
func appendFolder(cmd *cobra.Command, rules *rulesFlags, cases []*suite.Case, folder string) ([]*suite.Case, error) {
	before := len(cases)
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	err = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.EqualFold(filepath.Ext(path), ".json") {
			return err
		}
		inside, _ := filepath.Rel(folder, path) // it is inside
		name := filepath.ToSlash(filepath.Join(filepath.Base(absolute), strings.TrimSuffix(inside, filepath.Ext(path))))
		name = strings.ReplaceAll(name, "/", "-")
		if slices.ContainsFunc(cases, func(c *suite.Case) bool { return strings.EqualFold(c.Name, name) }) {
			return fmt.Errorf("%s would be the case %s, and there is one of that name already", path, name)
		}
		c, err := readCase(cmd, rules, path, name)
		cases = append(cases, c)
		return err
	})
	if err == nil && len(cases) == before {
		err = fmt.Errorf("there is no fixture (*.json) in %s", folder)
	}
	return cases, err
}

func readCase(cmd *cobra.Command, rules *rulesFlags, path, name string) (*suite.Case, error) {
	l, err := new(rulesFlags).fixture(cmd, path)
	if err != nil {
		return nil, err
	}
	if err := loadWorld(cmd, l.Fixture); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	warn(cmd, l.Fixture.FilesWarnings()...)
	if err := rules.applyToCase(cmd, name, l.Fixture); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	c, err := suite.NewCase(name, l.Fixture)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (r *rulesFlags) applyToCase(cmd *cobra.Command, name string, f *fixture.Fixture) error {
	if err := r.apply(&link.Link{Fixture: f}); err != nil {
		return err
	}
	why, err := suite.EndAtEdge(f)
	if why != "" {
		warn(cmd, "in the case "+name+", "+why)
	}
	return err
}
