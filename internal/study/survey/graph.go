package survey

import (
	"math"

	"slopelab/fixture"
	"slopelab/physics"
)

const (
	noStop = -1
	// beyond is where a move leads that ends outside the area, the cut-out or the terrain.
	beyond = -2
	// mostInSquare bounds the stops in one square that cannot walk to each other.
	mostInSquare = 4
)

// origin is the move that led somewhere, from a stop or else from a fixture's start.
type origin struct {
	from  int32
	start *fixture.Fixture
	move
}

// stop is a state in which the body has come to rest.
type stop struct {
	origin
	state  physics.State
	isFine bool // it is near something, so its square is small
	onFoot bool
	next   int32         // the stop that its square had before it
	given  [efforts]bool // it has had those moves, or is waiting for them

	walks, jumps int32 // how many have been tried from it
}

// edge is a move between stops.
type edge struct {
	from, to int32
	isJump   bool
	rise     float32 // m
}

// square is a box of the grid by which stops are merged.
type square struct {
	x, y, z int32
	cell    physics.CellID
	isFine  bool
}

type graph struct {
	stops   []stop
	edges   []edge
	latest  map[square]int32
	visited map[physics.CellID]bool
	fine    float32
}

// newGraph has fine squares of about the foot's radius, which no wall can divide.
func newGraph(body physics.Body) graph {
	fine := float32(0.5)
	if body.Foot.Radius < 0.35 {
		fine = 0.25
	}
	return graph{latest: map[square]int32{}, visited: map[physics.CellID]bool{}, fine: fine}
}

func (g *graph) squareSize(isFine bool) float32 {
	const coarse = 2 // m
	if isFine {
		return g.fine
	}
	return coarse
}

func floor(x float32) int32 { return int32(math.Floor(float64(x))) }

func (g *graph) squareOf(state *physics.State, isFine bool) square {
	size := g.squareSize(isFine)
	const offFloors = 0.13 // m, as floors often lie at round heights
	p := state.Position
	return square{floor(p[0] / size), floor(p[1] / size), floor((p[2] + offFloors) / size), state.Cell, isFine}
}

// stopsIn yields the numbers of a square's stops, the latest first.
func (g *graph) stopsIn(sq square) func(yield func(int32) bool) {
	return func(yield func(int32) bool) {
		number, found := g.latest[sq]
		for found && number != noStop && yield(number) {
			number = g.stops[number].next
		}
	}
}

// add is noStop if the square is full.
func (g *graph) add(o origin, state *physics.State, isFine bool) int32 {
	sq := g.squareOf(state, isFine)
	next, count := int32(noStop), 0
	for number := range g.stopsIn(sq) {
		next = max(next, number)
		count++
	}
	if count == mostInSquare {
		return noStop
	}
	number := int32(len(g.stops))
	g.stops = append(g.stops, stop{origin: o, state: *state, isFine: isFine, onFoot: g.isOnFoot(o), next: next})
	g.latest[sq] = number
	g.visited[state.Cell] = true
	return number
}

func (g *graph) isOnFoot(o origin) bool {
	return o.jump == 0 && (o.from == noStop || g.stops[o.from].onFoot)
}

// neighbours lists for each stop the stops that it has an edge with, in one direction.
type neighbours struct{ first, all []int32 }

// neighboursBy takes the pair that an edge gives, or noStop to leave the edge out.
func (g *graph) neighboursBy(pair func(edge) (of, neighbour int32)) neighbours {
	n := neighbours{first: make([]int32, len(g.stops)+1)}
	for _, e := range g.edges {
		if of, neighbour := pair(e); of >= 0 && neighbour >= 0 {
			n.first[of]++
		}
	}
	for i := range g.stops {
		n.first[i+1] += n.first[i]
	}
	n.all = make([]int32, n.first[len(g.stops)])
	for _, e := range g.edges {
		if of, neighbour := pair(e); of >= 0 && neighbour >= 0 {
			n.first[of]--
			n.all[n.first[of]] = neighbour
		}
	}
	return n
}

func (n neighbours) of(number int32) []int32 { return n.all[n.first[number]:n.first[number+1]] }

// spread marks a stop and all that it leads to.
func (n neighbours) spread(from int32, marked []bool) {
	if marked[from] {
		return
	}
	marked[from] = true
	for waiting := []int32{from}; len(waiting) > 0; waiting = waiting[1:] {
		for _, next := range n.of(waiting[0]) {
			if !marked[next] {
				marked[next] = true
				waiting = append(waiting, next)
			}
		}
	}
}

// groups joins numbers into sets. Each set goes by its least number.
type groups []int32

func newGroups(count int) groups {
	g := make(groups, count)
	for i := range g {
		g[i] = int32(i)
	}
	return g
}

func (g groups) of(i int32) int32 {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

func (g groups) join(a, b int32) {
	a, b = g.of(a), g.of(b)
	g[max(a, b)] = min(a, b)
}
