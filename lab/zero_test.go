package lab_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/lab"
	"slopelab/physics"
	"slopelab/trace"
)

// This package is above the other public ones, so the tests of the whole library are here.

var functions = []any{
	physics.Human, physics.NewMover, physics.AllQuirks, physics.Airborne, physics.NewPlace, physics.NewWorld, physics.RetailConstants,
	fixture.ParseLandblock, fixture.ParseQuirks, fixture.Load, fixture.New, fixture.Parse, fixture.NewPlayer,
	fixture.Presets, fixture.ParseRules, fixture.RuleSets, fixture.Schema, fixture.Constants, fixture.FindConstant,
	trace.Hash, trace.WriteCSV, trace.WriteJSONL, trace.Run, trace.NewRunner,
	game.Open,
	lab.Simulate, lab.ReadTrace, lab.Compare, lab.Link,
}

var receivers = []any{
	physics.Body{}, physics.CellID(0), physics.Frame{}, &physics.Mover{}, &physics.Placement{}, physics.Plane{},
	physics.Quirks(0), physics.State{}, &physics.World{}, physics.Terrain{},
	fixture.Constant{}, &fixture.Body{}, &fixture.Error{}, &fixture.Files{}, &fixture.Fixture{},
	&trace.Runner{}, trace.Ending(0), &game.Files{}, &lab.Trace{},
}

// library has every function and method by its name, such as physics.Mover.Tick.
func library() map[string]reflect.Value {
	all := map[string]reflect.Value{}
	for _, function := range functions {
		v := reflect.ValueOf(function)
		all[filepath.Base(runtime.FuncForPC(v.Pointer()).Name())] = v
	}
	for _, receiver := range receivers {
		typ := reflect.TypeOf(receiver)
		for method := range typ.Methods() {
			all[strings.TrimPrefix(typ.String(), "*")+"."+method.Name] = method.Func
		}
	}
	// Go itself follows the pointer to reach a method of the physics.Body inside.
	delete(all, "fixture.Body.LowestPoint")
	return all
}

// hollowFixtures are valid but for one part that is there and empty.
func hollowFixtures() (fixtures []any) {
	for _, hollow := range []func(*fixture.Fixture){
		func(f *fixture.Fixture) { f.Shape = &fixture.Shape{} },
		func(f *fixture.Fixture) { f.Shape = &fixture.Shape{Kind: "stairs"} },
		func(f *fixture.Fixture) { f.Terrain.Heights = [][]float32{} },
		func(f *fixture.Fixture) { f.Terrain.Heights = make([][]float32, 9) },
		func(f *fixture.Fixture) { f.Polygons = [][]mgl32.Vec3{nil} },
		func(f *fixture.Fixture) { f.Inputs = []fixture.Input{{}} },
		func(f *fixture.Fixture) { f.Player = &fixture.Player{} },
		func(f *fixture.Fixture) { f.Files = &fixture.Files{} },
		func(f *fixture.Fixture) { f.Body.ContactPlane = &physics.Plane{} },
		func(f *fixture.Fixture) { f.Body.SlidingNormal = &mgl32.Vec3{} },
		func(f *fixture.Fixture) { f.Place = 0x00000001 },
		func(f *fixture.Fixture) { f.Place, f.World = 0x00000001, &physics.World{} },
	} {
		f := fixture.New()
		f.Ticks = 1
		hollow(f)
		fixtures = append(fixtures, f)
	}
	return fixtures
}

func hollowLandblocks() (landblocks []any) {
	models := []*physics.Model{
		nil, {}, {Parts: []physics.Part{{}}}, {Cylinders: []physics.Cylinder{{}}}, {Balls: []physics.Ball{{}}},
		{Parts: []physics.Part{{Bounds: &physics.Ball{}}}},
	}
	rooms := []physics.Room{{}, {Number: physics.FirstRoom, Hull: []physics.Plane{{}}}, {Number: physics.FirstRoom, Portals: []physics.Portal{{To: physics.Outside}}}}
	for _, mesh := range []*physics.Mesh{{}, {Tree: &physics.Node{}}, {Polygons: [][]mgl32.Vec3{nil}}, {Polygons: [][]mgl32.Vec3{make([]mgl32.Vec3, 3)}}} {
		models = append(models, &physics.Model{Parts: []physics.Part{{Mesh: mesh}}})
		rooms = append(rooms, physics.Room{Number: physics.FirstRoom, Mesh: mesh, Furniture: []physics.Object{{}}})
	}
	for _, model := range models {
		landblocks = append(landblocks,
			[]physics.Landblock{{Objects: []physics.Object{{Model: model}}}},
			[]physics.Landblock{{Buildings: []physics.Building{{Model: model, Doors: []physics.Door{{}}}}}})
	}
	for _, room := range rooms {
		landblocks = append(landblocks, []physics.Landblock{{Rooms: []physics.Room{room}}})
	}
	return landblocks
}

// samples go beside nil and zero, so that one argument's check cannot hide another's.
func samples(t *testing.T) []any {
	files := must(game.Open("../testdata/island"))
	t.Cleanup(func() { _ = files.Close() })
	runner := must(trace.NewRunner(glide()))
	all := []any{
		glide(), runner, runner.World, runner.Mover, physics.Human(), files, must(lab.Simulate(glide())),
		physics.Input{Dt: 0.1}, physics.Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}, physics.CellID(1), io.Discard,
	}
	for _, landblocks := range hollowLandblocks() {
		if world, err := physics.NewPlace(0, landblocks.([]physics.Landblock)); err == nil {
			all = append(all, world, physics.NewMover(world, physics.Human(), physics.Retail))
		}
	}
	return slices.Concat(all, hollowFixtures())
}

// blanks is the zero value, and for a pointer or a list also one that holds a zero value.
func blanks(typ reflect.Type) []reflect.Value {
	switch typ.Kind() {
	case reflect.Pointer:
		return []reflect.Value{reflect.Zero(typ), reflect.New(typ.Elem())}
	case reflect.Slice:
		return []reflect.Value{reflect.Zero(typ), reflect.MakeSlice(typ, 1, 1)}
	}
	return []reflect.Value{reflect.Zero(typ)}
}

// argumentLists is every combination of blanks and samples.
func argumentLists(function reflect.Type, samples []any) [][]reflect.Value {
	lists := [][]reflect.Value{nil}
	for typ := range function.Ins() {
		choices := blanks(typ)
		for _, sample := range samples {
			if v := reflect.ValueOf(sample); v.Type().AssignableTo(typ) {
				choices = append(choices, v)
			}
		}
		var longer [][]reflect.Value
		for _, list := range lists {
			for _, choice := range choices {
				longer = append(longer, append(slices.Clone(list), choice))
			}
		}
		lists = longer
	}
	return lists
}

// call also runs an iterator that is returned, as that is where its work is done.
func call(function reflect.Value, arguments []reflect.Value) (results []reflect.Value, fault any) {
	defer func() { fault = recover() }()
	if function.Type().IsVariadic() {
		return function.CallSlice(arguments), nil
	}
	results = function.Call(arguments)
	for _, result := range results {
		if result.Kind() == reflect.Func {
			for range result.Seq() {
			}
		}
	}
	return results, nil
}

func TestNothingPanicsOnNilOrZero(t *testing.T) {
	given := samples(t)
	for name, function := range library() {
		if name == "game.Files.Close" {
			continue // it would spoil the sample, and the next test covers it
		}
		for _, arguments := range argumentLists(function.Type(), given) {
			if _, fault := call(function, arguments); fault != nil {
				t.Errorf("%s%.300s: %v", name, fmt.Sprintf("%+v", arguments), fault)
			}
		}
	}
}

func TestWhatCanFailRefusesNilAndZero(t *testing.T) {
	zeroIsLevelGround := []string{"fixture.Fixture.NewWorld", "physics.NewPlace"}
	for name, function := range library() {
		last := function.Type().NumOut() - 1
		if last < 0 || function.Type().Out(last) != reflect.TypeFor[error]() || name == "fixture.ParseQuirks" {
			continue // a list of no quirks is no mistake
		}
		lists := argumentLists(function.Type(), nil)
		if slices.Contains(zeroIsLevelGround, name) {
			lists = lists[:1] // only nil
		}
		for _, arguments := range lists {
			results, fault := call(function, arguments)
			if fault != nil || results[last].IsNil() {
				t.Errorf("%s%+v gave no error: %v", name, arguments, fault)
			}
		}
	}
}

func TestTheWholeLibraryIsTried(t *testing.T) {
	tried := library()
	for _, pkg := range []string{"physics", "fixture", "trace", "game", "lab"} {
		for _, path := range must(filepath.Glob("../" + pkg + "/*.go")) {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			for _, declaration := range must(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
				if name := exportedName(declaration); name != "" && !tried[pkg+"."+name].IsValid() {
					t.Errorf("add %s.%s to functions, or its type to receivers", pkg, name)
				}
			}
		}
	}
}

// exportedName is empty but for a public function or method.
func exportedName(declaration ast.Decl) string {
	function, isFunction := declaration.(*ast.FuncDecl)
	if !isFunction || !function.Name.IsExported() {
		return ""
	}
	if function.Recv == nil {
		return function.Name.Name
	}
	receiver := strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*")
	if !ast.IsExported(receiver) {
		return ""
	}
	return receiver + "." + function.Name.Name
}
