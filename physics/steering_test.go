//go:build !js

package physics

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"

	"slopelab/internal/base/checkout"
)

// The solver decides by its own values and then says so. Were it to read an event's kind, a change
// to the explanations could change the motion.
func TestNoEventSteersTheSolver(t *testing.T) {
	positions := token.NewFileSet()
	files := parseSolver(t, positions)
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	config := types.Config{Importer: checkout.Importer()}
	if _, err := config.Check("physics", positions, files, info); err != nil {
		t.Fatal(err)
	}

	kinds := 0
	isKind := func(e ast.Expr) bool {
		typ := info.TypeOf(e)
		return typ != nil && typ.String() == "slopelab/internal/base/event.Kind"
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if e, isExpr := node.(ast.Expr); isExpr && isKind(e) {
				kinds++
			}
			if e := examined(node, info); e != nil && isKind(e) {
				t.Errorf("%s: the solver examines the event kind %s", positions.Position(e.Pos()), types.ExprString(e))
			}
		}
	}
	if kinds == 0 {
		t.Error("no event.Kind was found, so nothing was checked")
	}
}

// examined is the value that a node compares, switches on, indexes by or converts, if any.
func examined(node ast.Node, info *types.Info) ast.Expr {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		return node.X
	case *ast.SwitchStmt:
		return node.Tag
	case *ast.IndexExpr:
		return node.Index
	case *ast.CallExpr:
		if info.Types[node.Fun].IsType() {
			return node.Args[0]
		}
	}
	return nil
}

func parseSolver(t *testing.T, positions *token.FileSet) (files []*ast.File) {
	t.Helper()
	names, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}
