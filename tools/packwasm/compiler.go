package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"slices"
	"strings"
)

// testedWith is the releases of Go whose way of jumping and resuming is the one that straighten
// describes. Add one when "make test" passes with it here.
var testedWith = []string{"go1.26"}

// producedByGo is how Go's linker starts the section that names the compiler, up to its version.
const producedByGo = "\x09producers\x02\x08language\x01\x02Go"

// checkCompiler asks the module, which need not come from the Go that built this program.
func checkCompiler(sections []section) error {
	for _, s := range sections {
		rest, found := bytes.CutPrefix(s.body, []byte(producedByGo))
		if s.id != customSection || !found {
			continue
		}
		name, err := sized(bytes.NewBuffer(rest))
		if err != nil {
			return err
		}
		if !slices.Contains(testedWith, version.Lang(string(name))) {
			return fmt.Errorf("it was built with %q, and packwasm has been tested only with %s", name, strings.Join(testedWith, ", "))
		}
		return nil
	}
	return errors.New("it does not say which Go built it")
}
