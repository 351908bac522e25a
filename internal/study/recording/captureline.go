package recording

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// captureLine is a record of a capture as the client writes it.
type captureLine struct {
	Tick, TimestampMs int
	Input             struct {
		CurrentPos                   bounded `json:"currentPos" required:"true"`
		TargetPos                    bounded `json:"targetPos" required:"true"`
		CellID                       physics.CellID
		SphereRadius, SphereHeight   size
		StepUpHeight, StepDownHeight size
		IsOnGround                   bool
		MoverFlags                   int64
		MovingEntityID               int
	} `json:"input" required:"true"`
	Result struct {
		Position                         bounded `json:"position" required:"true"`
		CellID                           physics.CellID
		IsOnGround, CollisionNormalValid bool
		CollisionNormal                  bounded
	} `json:"result" required:"true"`
	BodyBefore, BodyAfter *capturedBody
}

type capturedBody struct {
	Velocity, SlidingNormal                bounded
	ContactPlaneValid, ContactPlaneIsWater bool
	ContactPlane                           struct {
		Normal bounded
		D      size
	}
	WalkableVertices      []bounded `json:"walkableVertices" most:"256"`
	Elasticity, Friction  float32
	State, TransientState int64
}

// These are small enough that no sum or square overflows.
type (
	bounded mgl32.Vec3
	size    float32
)

func readBounded(v mgl32.Vec3) (bounded, error) {
	if !(v.Len() <= maxNumber) {
		return bounded{}, fmt.Errorf("%s is out of range; its length must be at most 1,000,000", text.ExactList(v[:]...))
	}
	return bounded(v), nil
}

func readSize(x float32) (size, error) {
	if mgl32.Abs(x) > maxNumber {
		return 0, fmt.Errorf("%v is out of range; it must be within ±1,000,000", x)
	}
	return size(x), nil
}

func (b *captureBuilder) parse(object []byte) (isRecord bool, fault *tagged.Error) {
	b.line = captureLine{}
	return true, logFormat.Unmarshal(object, &b.line)
}

func (line *captureLine) sweep() Sweep {
	in, result := &line.Input, &line.Result
	s := Sweep{
		From: mgl32.Vec3(in.CurrentPos), Target: mgl32.Vec3(in.TargetPos), To: mgl32.Vec3(result.Position),
		Radius: float32(in.SphereRadius), Height: float32(in.SphereHeight),
		StepUp: float32(in.StepUpHeight), StepDown: float32(in.StepDownHeight),
		FromCell: in.CellID, ToCell: result.CellID,
		EdgeSlide:   in.MoverFlags&edgeSlideBit != 0,
		WasWalkable: in.IsOnGround, EndsInContact: result.IsOnGround,
		Before: line.BodyBefore.state(), After: line.BodyAfter.state(),
	}
	if result.CollisionNormalValid {
		s.CollisionNormal = mgl32.Vec3(result.CollisionNormal)
	}
	return s
}

func (b *capturedBody) state() BodyState {
	if b == nil {
		return BodyState{}
	}
	state := BodyState{
		Velocity: mgl32.Vec3(b.Velocity), SlidingNormal: mgl32.Vec3(b.SlidingNormal),
		Elasticity: b.Elasticity, Friction: b.Friction,
		State: uint32(b.State), Transient: uint32(b.TransientState),
		InWater: b.ContactPlaneIsWater, Recorded: true,
	}
	if b.ContactPlaneValid {
		state.Plane = physics.Plane{Normal: mgl32.Vec3(b.ContactPlane.Normal), D: float32(b.ContactPlane.D)}
	}
	return state
}

func (b *capturedBody) stoodOn() (corners []mgl32.Vec3) {
	if b != nil {
		for _, corner := range b.WalkableVertices {
			corners = append(corners, mgl32.Vec3(corner))
		}
	}
	return corners
}
