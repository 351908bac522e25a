package session

import (
	"bytes"

	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
	"slopelab/trace"
)

// share makes the link to the view, starting with the address in Text. A link that is too long is
// left empty.
func (s *Session) share(r *Request) (Reply, error) {
	base, err := link.Base(r.Text)
	if err != nil {
		return Reply{}, err
	}
	view := s.settle(r.View)
	address := base + s.fragment(view)
	length := len(address)
	if length > link.MaxLength {
		address = ""
	}
	return Reply{Value: object{
		"link": address, "length": length, "local": link.IsLocal(base), "markdown": share.Markdown(s.runs[0], view.Tick, address),
	}}, nil
}

// export writes the trace in the format ID.
func (s *Session) export(r *Request) (Reply, error) {
	write := trace.WriteJSONL
	if r.ID == "csv" {
		write = trace.WriteCSV
	}
	var out bytes.Buffer
	err := write(&out, s.runs[0].Frames)
	return Reply{Bytes: out.Bytes()}, err
}
