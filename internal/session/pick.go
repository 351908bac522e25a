package session

import (
	"errors"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/edit"
)

// PickRequest asks what a line of sight meets in the picture of a view.
type PickRequest struct {
	Runs  int       `json:"runs"`
	View  link.View `json:"view"`
	From  []float32 `json:"from"`
	Along []float32 `json:"along"`
}

// PickReply has no name if the line meets nothing.
type PickReply struct {
	Name  string    `json:"name"`
	Facts []string  `json:"facts"`
	Point []float32 `json:"point"`
	// CanStand is true if a body can be put at the point.
	CanStand bool `json:"canStand"`
	// Cell would hold that body. It is empty in a world without cells.
	Cell string `json:"cell"`
	// Object is the key of the object that a click should choose in the editor.
	Object string `json:"object"`
	// StartAt is the value for the edit "startAt", if a click should move the start here.
	StartAt string `json:"startAt"`
	// Finding is the number of the survey's finding that a click should open, or 0.
	Finding int `json:"finding"`
}

func (s *Session) pick(r *PickRequest) (*PickReply, error) {
	h, err := s.finished(r.Runs)
	if err != nil {
		return nil, err
	}
	if len(r.From) != 3 || len(r.Along) != 3 {
		return nil, errors.New("a line of sight needs a point and a direction, of three numbers each")
	}
	view := h.settle(r.View)
	picked, found := s.stageOf(h, view).Pick(view, h.grips(view), scene.Ray{From: mgl32.Vec3(r.From), Along: mgl32.Vec3(r.Along)})
	if !found {
		return &PickReply{}, nil
	}
	reply := &PickReply{Name: picked.Name, Facts: picked.Facts, Point: picked.Point[:], CanStand: picked.CanStand, Finding: picked.Finding}
	if picked.Cell != 0 {
		reply.Cell = picked.Cell.String()
	}
	if !h.isBeingEdited(view) {
		return reply, nil
	}
	if key := h.objectKey(picked.Placement); key != view.Object {
		reply.Object = key
	}
	if reply.Object == "" && picked.CanStand {
		reply.StartAt = strings.TrimSpace(millimetres(picked.Point) + " " + reply.Cell)
	}
	return reply, nil
}

// objectKey takes an index among the world's placements, or −1.
func (h *held) objectKey(placement int) string {
	if placement < 0 {
		return ""
	}
	first := h.first()
	return edit.ObjectKey(first.Fixture, first.World, &slices.Collect(first.World.Placements())[placement])
}

// isBeingEdited keeps a stray click from changing what the user only looks at.
func (h *held) isBeingEdited(view link.View) bool {
	return view.Tab == "edit" && view.Lesson == nil && h.driver == nil && h.playback == nil
}

// millimetres keeps the fixture, and so its link, short.
func millimetres(p mgl32.Vec3) string {
	var words []string
	for _, x := range p {
		words = append(words, text.Exact(mgl32.Round(x, 3)+0)) // adding 0 turns −0 into 0
	}
	return strings.Join(words, " ")
}
