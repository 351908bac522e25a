package session

import (
	"bytes"
	"fmt"

	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/trace"
)

// ExportRequest asks for the first run's fixture ("json") or trace ("csv" or "jsonl").
type ExportRequest struct {
	Runs        int       `json:"runs"`
	View        link.View `json:"view"` // a fixture opens there
	Format      string    `json:"format"`
	ByReference bool      `json:"byReference"`
}

// ExportReply is the file.
type ExportReply struct {
	download `json:"-"`
}

func (s *Session) export(r *ExportRequest) (*ExportReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	switch r.Format {
	case "json":
		payload, view, err := h.pack(h.settle(r.View), r.ByReference)
		if err != nil {
			return nil, err
		}
		out.Write(payload.File(view))
	case "csv":
		err = trace.WriteCSV(&out, h.unbrokenRuns()[0].Frames)
	case "jsonl":
		err = trace.WriteJSONL(&out, h.unbrokenRuns()[0].Frames)
	default:
		err = fmt.Errorf("there is no format %s", text.Quote(r.Format))
	}
	return &ExportReply{out.Bytes()}, err
}
