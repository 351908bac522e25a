package main

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"slopelab/internal/base/checkout"
	"slopelab/internal/reference"
)

func TestTheReleasedGoAPIHolds(t *testing.T) {
	compiled := checkout.Importer()
	var lines []string
	for _, path := range []string{"slopelab/physics", "slopelab/fixture", "slopelab/trace", "slopelab/web", "slopelab/game", "slopelab/lab"} {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, declarations(object)...)
			}
		}
	}
	reference.KeepsPromises(t, "api.txt", lines)
}

// spell leaves out the names of parameters and the paths of packages, which no caller depends on.
func spell(t types.Type) string {
	signature, isFunction := t.(*types.Signature)
	if !isFunction {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	spelt := list(signature.Params()) + " " + list(signature.Results())
	if signature.Variadic() {
		spelt += " variadic"
	}
	return spelt
}

func declarations(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val())}
	case *types.Func:
		return []string{"func " + name + spell(object.Type())}
	case *types.TypeName:
		return members(name, object.Type())
	}
	return []string{"var " + name + " " + spell(object.Type())}
}

func members(name string, t types.Type) (lines []string) {
	if record, isStruct := t.Underlying().(*types.Struct); isStruct {
		lines = append(lines, "type "+name+" struct")
		for field := range record.Fields() {
			switch {
			case field.Exported() && field.Embedded():
				lines = append(lines, fmt.Sprintf("embedded %s.%s %s", name, field.Name(), spell(field.Type())))
			case field.Exported():
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
		if types.Comparable(t) {
			lines = append(lines, "comparable "+name)
		}
	} else {
		lines = append(lines, "type "+name+" "+spell(t.Underlying()))
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, fmt.Sprintf("method (%s).%s%s", spell(receiver), method.Obj().Name(), spell(method.Type())))
			}
		}
	}
	return lines
}
