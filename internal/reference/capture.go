package reference

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
	"slopelab/trace"
)

// Capture is what an acdream client would record of a human's run.
func Capture(frames []trace.Frame) string {
	var lines strings.Builder
	for i := 1; i < len(frames); i++ {
		lines.WriteString(CaptureLine(frames[i-1], frames[i], mgl32.Vec3{}))
	}
	return lines.String()
}

// CaptureLine is the record of one tick, by a client whose positions are off by origin.
func CaptureLine(before, after trace.Frame, origin mgl32.Vec3) string {
	list := func(v mgl32.Vec3) string { return text.ExactList(v[:]...) }
	// The client writes the velocity that it has when it sweeps.
	velocity := after.Request.Mul(1 / after.Input.Dt)
	if before.Walkable && after.Input.Jump == 0 {
		velocity = velocity.Sub(after.Input.Move.Vec3(0))
	} else {
		before.Walkable = false
		velocity[2] += physics.Gravity * after.Input.Dt / 2
	}
	body := func(s physics.State) string {
		transient := []int{0, 0x10, 0x20}[s.StationaryFall]
		for bit, isSet := range []bool{s.Contact.Exists(), s.Walkable, s.Sliding} {
			if isSet {
				transient |= 1 << bit
			}
		}
		planeCell := int64(s.Cell)
		if s.ContactLandblock != [2]int8{} {
			planeCell = planeCell&^0xFFFF + int64(s.ContactLandblock[0])<<24 + int64(s.ContactLandblock[1])<<16 + 1
		}
		return fmt.Sprintf(`{"velocity":%s,"slidingNormal":%s,"contactPlaneValid":%t,"contactPlane":{"normal":%s,"d":%v},"contactPlaneCellId":%d,`+
			`"contactPlaneIsWater":%t,"elasticity":0.05,"friction":0.95,"state":1024,"transientState":%d}`,
			list(velocity), list(s.SlidingNormal), s.Contact.Exists(), list(s.Contact.Normal), s.Contact.D-s.Contact.Normal.Dot(origin), planeCell, s.Soft, transient)
	}
	from := before.Position.Add(origin)
	input := fmt.Sprintf(`{"currentPos":%s,"targetPos":%s,"cellId":%d,"sphereRadius":0.48,"sphereHeight":1.835,"stepUpHeight":0.6,"stepDownHeight":1.5,"isOnGround":%t,"moverFlags":768}`,
		list(from), list(from.Add(after.Request)), before.Cell, before.Walkable)
	result := fmt.Sprintf(`{"position":%s,"cellId":%d,"isOnGround":%t,"collisionNormalValid":%t,"collisionNormal":%s}`,
		list(after.Position.Add(origin)), after.Cell, after.Contact.Exists(), after.CollisionNormal != mgl32.Vec3{}, list(after.CollisionNormal))
	return fmt.Sprintf(`{"tick":%d,"input":%s,"bodyBefore":%s,"result":%s,"bodyAfter":%s}`+"\n", after.Tick, input, body(before.State), result, body(after.State))
}
