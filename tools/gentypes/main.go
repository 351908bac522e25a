// Command gentypes prints the TypeScript types of the core's calls, for web/core/types.d.ts.
package main

import (
	"fmt"
	"log"
	"maps"
	"reflect"
	"slices"
	"strings"

	"slopelab/internal/session"
)

func main() {
	types, err := generate(session.Calls)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(types)
}

// generator collects the structs that it meets, and the first thing that could not be converted.
type generator struct {
	structs      map[string]reflect.Type
	declarations map[string]string
	fault        error
}

func generate(calls []session.Call) (string, error) {
	g := generator{structs: map[string]reflect.Type{}, declarations: map[string]string{}}
	var out strings.Builder
	out.WriteString("// Code generated from internal/session by \"make types\". DO NOT EDIT.\n\nexport interface Calls {\n")
	for _, call := range calls {
		fmt.Fprintf(&out, "  %s: { request: %s; reply: %s };\n", call.Name, g.spell(call.Request), g.spell(call.Reply))
	}
	out.WriteString("}\n")
	for _, name := range slices.Sorted(maps.Keys(g.declarations)) {
		out.WriteString("\n" + g.declarations[name])
	}
	return out.String(), g.fault
}

func (g *generator) fail(format string, args ...any) {
	if g.fault == nil {
		g.fault = fmt.Errorf(format, args...)
	}
}

func (g *generator) spell(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return g.spell(t.Elem()) + " | null"
	case reflect.Slice:
		return g.spell(t.Elem()) + "[]"
	case reflect.Struct:
		g.declare(t)
		return t.Name()
	}
	// Going by the whole name leaves out arrays and named scalars, on which vert panics.
	switch t.String() {
	case "bool":
		return "boolean"
	case "string":
		return "string"
	case "int", "int64", "float32", "float64":
		return "number"
	}
	g.fail("%s cannot be sent to the page", t)
	return "never"
}

func (g *generator) declare(t reflect.Type) {
	if known, seen := g.structs[t.Name()]; seen {
		if known != t {
			g.fail("%s and %s have the same name", known, t)
		}
		return
	}
	g.structs[t.Name()] = t
	members := g.members(t)
	if len(members) == 0 {
		g.declarations[t.Name()] = fmt.Sprintf("export type %s = Record<string, never>;\n", t.Name())
		return
	}
	g.declarations[t.Name()] = fmt.Sprintf("export interface %s {\n  %s;\n}\n", t.Name(), strings.Join(members, ";\n  "))
}

func (g *generator) members(t reflect.Type) (members []string) {
	for field := range t.Fields() {
		if !field.IsExported() {
			continue
		}
		key := field.Tag.Get("json")
		if key == "" {
			g.fail("%s.%s has no json tag", t, field.Name)
		}
		members = append(members, key+": "+g.spell(field.Type))
	}
	switch reflect.New(t).Interface().(type) {
	case session.WithFloats:
		members = append(members, "floats: Float32Array")
	case session.WithBytes, session.Uploading:
		members = append(members, "bytes: Uint8Array<ArrayBuffer>")
	}
	return members
}
