package recording

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/tagged"
	"slopelab/physics"
)

// captureLine is a record of a capture as the client writes it.
type captureLine struct {
	Tick, TimestampMs int
	Input             struct {
		CurrentPos                   mgl32.Vec3 `json:"currentPos" required:"true"`
		TargetPos                    mgl32.Vec3 `json:"targetPos" required:"true"`
		CellID                       physics.CellID
		SphereRadius, SphereHeight   float32
		StepUpHeight, StepDownHeight float32
		IsOnGround                   bool
		MoverFlags                   int64
		MovingEntityID               int
	} `json:"input" required:"true"`
	Result struct {
		Position                         mgl32.Vec3 `json:"position" required:"true"`
		CellID                           physics.CellID
		IsOnGround, CollisionNormalValid bool
		CollisionNormal                  mgl32.Vec3
	} `json:"result" required:"true"`
	BodyBefore, BodyAfter *capturedBody
}

type capturedBody struct {
	Velocity, SlidingNormal                mgl32.Vec3
	ContactPlaneValid, ContactPlaneIsWater bool
	ContactPlane                           struct {
		Normal mgl32.Vec3
		D      float32
	}
	ContactPlaneCellID    physics.CellID
	WalkableVertices      []mgl32.Vec3 `json:"walkableVertices" most:"256"`
	Elasticity, Friction  float32
	State, TransientState int64
}

func (b *captureBuilder) parse(object []byte) (isRecord bool, fault *tagged.Error) {
	b.line = captureLine{}
	return true, logFormat.Unmarshal(object, &b.line)
}

func (line *captureLine) sweep() Sweep {
	in, result := &line.Input, &line.Result
	s := Sweep{
		From: in.CurrentPos, Target: in.TargetPos, To: result.Position,
		Radius: in.SphereRadius, Height: in.SphereHeight,
		StepUp: in.StepUpHeight, StepDown: in.StepDownHeight,
		FromCell: in.CellID, ToCell: result.CellID,
		EdgeSlide:   in.MoverFlags&edgeSlideBit != 0,
		WasWalkable: in.IsOnGround, EndsInContact: result.IsOnGround,
		Before: line.BodyBefore.state(), After: line.BodyAfter.state(),
	}
	if result.CollisionNormalValid {
		s.CollisionNormal = result.CollisionNormal
	}
	return s
}

func (b *capturedBody) state() BodyState {
	if b == nil {
		return BodyState{}
	}
	state := BodyState{
		Velocity: b.Velocity, SlidingNormal: b.SlidingNormal,
		Elasticity: b.Elasticity, Friction: b.Friction,
		State: uint32(b.State), Transient: uint32(b.TransientState),
		InWater: b.ContactPlaneIsWater, Recorded: true,
	}
	if b.ContactPlaneValid {
		state.Plane = physics.Plane{Normal: b.ContactPlane.Normal, D: b.ContactPlane.D}
		state.PlaneCell = b.ContactPlaneCellID
	}
	return state
}

func (b *capturedBody) stoodOn() []mgl32.Vec3 {
	if b == nil {
		return nil
	}
	return b.WalkableVertices
}
