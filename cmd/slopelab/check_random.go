package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/suite"
)

const (
	mostVariations = 100_000
	mostShrunk     = 5
)

// randomFlags are those of the cases that check makes up.
type randomFlags struct {
	count  int
	seed   uint64
	folder string

	isVariation map[*suite.Case]bool
}

func addRandomFlags(cmd *cobra.Command) *randomFlags {
	r := &randomFlags{isVariation: map[*suite.Case]bool{}}
	cmd.Flags().IntVar(&r.count, "random", 0, "also run so many variations of the cases, and shrink and save the first few that fail")
	cmd.Flags().Uint64Var(&r.seed, "seed", 1, "which variations --random makes")
	cmd.Flags().StringVar(&r.folder, "shrunk", "slopelab-failures", "the folder in which --random saves the failures that it has shrunk")
	return r
}

func (r *randomFlags) variationsOf(cases []*suite.Case) ([]*suite.Case, error) {
	if r.count < 0 || r.count > mostVariations {
		return nil, fmt.Errorf("--random %d is out of range; it must be from 0 to %s", r.count, text.Grouped(mostVariations))
	}
	variations := suite.Variations(cases, r.count, r.seed)
	if len(variations) < r.count {
		return nil, fmt.Errorf("--random: the chosen cases gave only %s that a right client is sure to pass; choose more with --only",
			text.Count(len(variations), "variation"))
	}
	for _, c := range variations {
		r.isVariation[c] = true
	}
	return variations, nil
}

// shrink replaces the first few failures of variations with smaller ones, and saves their fixtures.
func (r *randomFlags) shrink(ctx context.Context, cmd *cobra.Command, check suite.Check, results []*suite.Result) (err error) {
	shrunk := 0
	for i, result := range results {
		if !r.isVariation[result.Case] || result.Passed() || shrunk == mostShrunk {
			continue
		}
		shrunk++
		if results[i], err = check.Shrink(ctx, result); err != nil {
			return err
		}
		if err := os.MkdirAll(r.folder, 0o755); err != nil {
			return fmt.Errorf("--shrunk: %w", err)
		}
		f, path := results[i].Fixture, filepath.Join(r.folder, result.Name+".json")
		if err := save(path, f.FullJSON()); err != nil {
			return err
		}
		cmd.PrintErrf("slopelab: %s still fails with %s and %s, and is saved as %s\n",
			result.Name, text.Count(f.Ticks, "tick"), text.Count(suite.CountPieces(f), "piece")+" of geometry", path)
	}
	return nil
}
