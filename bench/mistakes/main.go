// Command mistakes measures "slopelab check". It builds a copy of the engine with one porting mistake
// after another, and prints whether each is caught, and whether its true cause comes first.
//
// Run it in the checkout. Arguments choose mistakes by name, and * stands for anything.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"time"
)

func main() {
	folder := flag.String("keep", filepath.Join(".tools", "mistakes"), "the folder for the mistaken clients and their reports")
	reuse := flag.Bool("reuse", false, "do not build a client that is in the folder already")
	flag.Parse()
	if err := run(*folder, *reuse, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(folder string, reuse bool, patterns []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	slopelab := filepath.Join(folder, "slopelab")
	if err := goBuild("-o", slopelab, "./cmd/slopelab"); err != nil {
		return err
	}
	var all []verdict
	for _, m := range mistakes {
		isChosen := func(pattern string) bool { matches, _ := path.Match(pattern, m.name); return matches }
		if len(patterns) > 0 && !slices.ContainsFunc(patterns, isChosen) {
			continue
		}
		client := filepath.Join(folder, m.name)
		if _, err := os.Stat(client); err != nil || !reuse {
			if err := m.build(client); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
		v, err := try(slopelab, client, m)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		fmt.Printf("%-28s %-11s %4.1f s  %.150s\n", m.name, v.word(), v.took.Seconds(), v.headline)
		all = append(all, v)
	}
	fmt.Println(summary(all))
	return nil
}

func try(slopelab, client string, m mistake) (verdict, error) {
	began := time.Now()
	report, err := exec.Command(slopelab, "check", "--", client).Output()
	var exit *exec.ExitError
	isCaught := errors.As(err, &exit) && exit.ExitCode() == 1
	if err != nil && !isCaught {
		return verdict{}, err
	}
	v := m.judge(string(report))
	v.isCaught, v.took = isCaught, time.Since(began)
	return v, os.WriteFile(client+".txt", report, 0o644)
}
