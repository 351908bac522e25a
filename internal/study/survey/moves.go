package survey

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/exact"
	"slopelab/internal/base/skill"
	"slopelab/physics"
)

// Speeds is a player's, in m/s. The jumps are upward, and 0 for a body that cannot jump.
type Speeds struct {
	Sidestep, Walk, Run float32
	LeastJump, Jump     float32
}

// SpeedsOf goes by a fixture's skills. Without them the player is a beginner, unless the inputs are faster.
func SpeedsOf(f *fixture.Fixture) Speeds {
	const beginnersJump = 5.4 // which reaches about 1.5 m
	s := Speeds{Run: skill.RunSpeed(0, 0), Jump: beginnersJump}
	for _, in := range f.Inputs {
		if in.Move != nil {
			s.Run = max(s.Run, in.Move.Len())
		}
		if in.Jump != nil {
			s.Jump = max(s.Jump, *in.Jump)
		}
	}
	p := f.Player
	if p != nil && p.Run != nil {
		s.Run = skill.RunSpeed(*p.Run, p.Load)
	}
	if p != nil && p.Jump != nil {
		s.Jump = skill.JumpSpeed(*p.Jump, p.Load, 1)
	}
	if !f.Body.Gravity || p != nil && p.Load >= skill.Overloaded {
		s.Jump = 0
	}
	return SpeedsUpTo(s.Run, s.Jump)
}

// SpeedsUpTo is those of a player who runs and jumps so fast.
func SpeedsUpTo(run, jump float32) Speeds {
	const fastest = 99 // so that a rounded move is still within a fixture's limit
	rounded := func(speed float32) float32 { return mgl32.Clamp(hundredths(float64(speed)), 0, fastest) }
	s := Speeds{Sidestep: 1.56, Walk: 3.12, Run: rounded(run), Jump: rounded(jump)}
	if s.Jump > 0 {
		s.LeastJump = rounded(skill.JumpSpeed(0, 0, 0))
	}
	return s
}

// hundredths keeps a link short. Adding 0 turns a −0 into 0.
func hundredths(x float64) float32 { return float32(math.Round(x*100)/100) + 0 }

// move is a key that is held for some ticks, perhaps with a jump on the first, and then a wait
// until the body rests.
type move struct {
	velocity mgl32.Vec2
	jump     float32
	held     int32
	ticks    int32 // in all, once it has been made
	// wriggle is 0 for a straight move. Any other number of degrees gives it a new heading every few ticks.
	wriggle float32
}

// inputAt counts a move's ticks from 0.
func (m *move) inputAt(tick int32, dt float32) physics.Input {
	in := physics.Input{Dt: dt}
	if tick < m.held {
		in.Move = m.velocity
	}
	if tick < m.held && m.wriggle != 0 {
		const ticksEach = 3
		leg := tick / ticksEach
		in.Move = turned(m.velocity, float64(m.wriggle)*float64(leg*leg))
	}
	if tick == 0 {
		in.Jump = m.jump
	}
	return in
}

func turned(v mgl32.Vec2, degrees float64) mgl32.Vec2 {
	sin, cos := exact.SinCos(degrees)
	x, y := float64(v[0]), float64(v[1])
	return mgl32.Vec2{hundredths(float64(x*cos) - float64(y*sin)), hundredths(float64(x*sin) + float64(y*cos))}
}

// effort is a set of moves. Every stop gets the first two, and only a stranded one gets the others.
type effort uint8

const (
	walking effort = iota
	jumping
	walkingHarder
	jumpingHarder
	wriggling
	efforts
)

// size is about how many moves it has.
func (e effort) size() int { return [...]int{8, 8, 64, 96, 128}[e] }

// goldenAngle, in degrees, never comes back to a heading that it has had.
const goldenAngle = 137.5078

// repertoire lists the moves from one stop.
type repertoire struct {
	Speeds
	dt   float32
	turn float64 // degrees, so that neighbours try different headings
	add  func(move)
}

func (m repertoire) heading(i, count int, speed float32) mgl32.Vec2 {
	return turned(mgl32.Vec2{speed, 0}, m.turn+360*float64(i)/float64(count))
}

func (m repertoire) walk(i, count int, speed, metres float32) {
	m.add(move{velocity: m.heading(i, count, speed), held: int32(metres/(speed*m.dt)) + 1})
}

// movesFrom lists the moves of an effort from a stop.
func (s *Survey) movesFrom(number int32, e effort, add func(move)) {
	m := repertoire{Speeds: s.Speeds, dt: 1 / s.Fixture.TickRate, turn: float64(goldenAngle * float64(number)), add: add}
	isFine := s.graph.stops[number].isFine
	switch {
	case e == walking:
		m.walks(s.graph.squareSize(isFine))
	case e == walkingHarder:
		m.harderWalks()
	case e == wriggling:
		m.wriggles()
	case m.Jump == 0:
	case e == jumpingHarder:
		m.harderJumps()
	case isFine:
		m.jumps(int(number), jumping.size())
	default:
		m.jumps(int(number), 1)
	}
}

// walks reach the next squares, and runs those a little beyond.
func (m repertoire) walks(square float32) {
	count := walking.size()
	for i := 0; i < count; i += 2 {
		m.walk(i, count, m.Walk, square)
		m.walk(i+1, count, m.Run, square+1)
	}
}

// jumps takes its kinds in turn from the first.
func (m repertoire) jumps(first, count int) {
	half := hundredths(float64(m.LeastJump+m.Jump) / 2)
	kinds := [...]struct{ level, up float32 }{
		{m.Run, m.Jump}, {m.Walk, m.LeastJump}, {m.Sidestep, m.Jump}, {m.Run, half},
		{m.Walk, m.Jump}, {m.Run, m.LeastJump}, {m.Sidestep, half},
	}
	for i := range count {
		kind := kinds[(first+i)%len(kinds)]
		m.add(move{velocity: m.heading(i, count, kind.level), jump: kind.up, held: 1})
	}
}

// harderWalks keep the fixture's tick rate, as a player cannot choose another.
func (m repertoire) harderWalks() {
	const metres = 3
	count := walkingHarder.size()
	for i := 0; i < count; i += 4 {
		m.walk(i, count, m.Run, metres)
		m.walk(i+1, count, m.Walk, metres)
		m.walk(i+2, count, m.Run, metres/3)
		m.walk(i+3, count, m.Sidestep, metres/3)
	}
}

// harderJumps keep the key held, so that a body that lands on a rim walks on.
func (m repertoire) harderJumps() {
	const seconds = 1.5
	count := jumpingHarder.size()
	levels := [...]float32{m.Run, m.Walk, m.Sidestep}
	ups := [...]float32{m.Jump, m.LeastJump, m.Jump, hundredths(float64(m.LeastJump+m.Jump) / 2)}
	for i := range count {
		m.add(move{velocity: m.heading(i, count, levels[i%len(levels)]), jump: ups[i%len(ups)], held: int32(seconds / m.dt)})
	}
	m.add(move{jump: m.Jump, held: 1})
}

// wriggles are what a player does who is stuck. One key may change nothing but the sliding normal,
// and so let the next one through.
func (m repertoire) wriggles() {
	const ticks = 96
	count := wriggling.size()
	speeds := [...]float32{m.Run, m.Run, m.Walk, m.Sidestep}
	for i := range count {
		m.add(move{velocity: m.heading(i, count, speeds[i%len(speeds)]), held: ticks, wriggle: float32(goldenAngle * float64(i+1))})
	}
}
