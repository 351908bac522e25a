// Package quantity names the things that slopelab draws and talks about, and gives each its one colour.
package quantity

import "strings"

// The quantities. Links hide layers by these names.
const (
	Ground    = "ground"
	Steep     = "steep"
	Seam      = "seam"
	Body      = "body"
	Path      = "path"
	Stuck     = "stuck"
	Height    = "height"
	Contact   = "contact"
	Collision = "collision"
	Crease    = "crease"
	Sliding   = "sliding"
	Request   = "request"
	Moved     = "moved"
	Probe     = "probe"
	Velocity  = "velocity"
	Normal    = "normal"
	Tangent   = "tangent"
	Out       = "out"
	Other     = "other"
	Handle    = "handle"

	Water    = "water"
	Portal   = "portal"
	Border   = "border"
	Cell     = "cell"
	Listed   = "listed"
	Touched  = "touched"
	NotSolid = "not-solid"
	Edge     = "edge"
	LeftOut  = "left-out"

	Reached = "reached"
	Jumped  = "jumped"
	Finding = "finding"
)

// OfSurveys lists the quantities that only a survey draws.
var OfSurveys = []string{Reached, Jumped, Finding}

// OfPlaces lists the quantities that came with places. A lesson without cells hides none of them.
var OfPlaces = []string{Water, Portal, Border, Cell, Listed, Touched, NotSolid, Edge}

// Style is how a quantity looks. Colour is never the only sign: each has a label and a symbol.
type Style struct {
	Name   string `json:"name"`
	Label  string `json:"label"`
	Symbol string `json:"symbol"`
	Light  string `json:"light"`
	Dark   string `json:"dark"`
}

// Styles is the legend, in order. The hues follow Okabe and Ito's colour-blind safe palette,
// darkened or lightened until they can be read as text.
var Styles = []Style{
	{Ground, "Walkable", "■", "#486b4e", "#96bf9f"},
	{Steep, "Too steep", "▨", "#875a26", "#dcae74"},
	{Water, "Water", "≈", "#0a6c9c", "#5cc0f0"},
	{Seam, "Landblock seam", "┅", "#475569", "#a8b6c8"},
	{Edge, "Cut-out's edge", "━", "#a3364a", "#f2a0ae"},
	{LeftOut, "Not in the cut-out", "■", "#4b4f58", "#a9adb8"},
	{Border, "Cell border", "┄", "#5f6875", "#98a3b3"},
	{Portal, "Portal", "▯", "#00706b", "#5fd3cb"},
	{Cell, "Body's cell", "▭", "#4a44c4", "#aeaaff"},
	{Listed, "Also in the cell list", "⬚", "#7a4bb0", "#cbaaf2"},
	{Touched, "Touched", "▣", "#c22a12", "#ff937d"},
	{NotSolid, "Not solid from here", "░", "#a81fa0", "#f598ee"},
	{Body, "Body", "◯", "#4d5a6b", "#b4c0d0"},
	{Path, "Path, a dot per tick", "•", "#2b3440", "#e2e8f0"},
	{Stuck, "Stuck tick", "✕", "#bd1e1e", "#ff8f87"},
	{Height, "Height", "┊", "#3d55b8", "#a3b4ff"},
	{Contact, "Contact plane", "↑", "#0062a3", "#6cbcf5"},
	{Collision, "Collision normal", "↑", "#ad3f00", "#ff9d6b"},
	{Crease, "Crease", "→", "#9c2f86", "#f0a0da"},
	{Sliding, "Sliding normal", "→", "#006e54", "#4fd6ae"},
	{Request, "Request", "⇢", "#735f00", "#eedd5a"},
	{Moved, "Delivered", "→", "#2b3440", "#e2e8f0"},
	{Probe, "Probe", "◌", "#6739c4", "#c3aaff"},
	{Velocity, "Velocity (in)", "→", "#8f5500", "#f5b54a"},
	{Normal, "Normal part", "⇣", "#7d35ad", "#d6a5f7"},
	{Tangent, "Tangential part", "⇢", "#006b80", "#62d4e8"},
	{Out, "Velocity out", "→", "#1a6e2e", "#84de8f"},
	{Other, "Second run", "◇", "#b81866", "#ff8fbf"},
	{Handle, "Drag me", "◉", "#0b57d0", "#8ab4ff"},
	{Reached, "Reached on foot", "■", "#0057d9", "#6db3ff"},
	{Jumped, "By a jump", "▩", "#b0128a", "#ff8fe0"},
	{Finding, "Finding, and dots where it recurs", "◈", "#c4001d", "#ff7a85"},
}

// Names lists the quantities.
func Names() []string {
	names := make([]string, len(Styles))
	for i, style := range Styles {
		names[i] = style.Name
	}
	return names
}

// Span is a piece of a sentence. It may name a quantity, or a term of the glossary.
type Span struct {
	Text     string `json:"text"`
	Quantity string `json:"quantity"`
	Term     string `json:"term"`
}

// Words is our own text, in which {quantity|words} colours words and {quantity:term|words} also
// links them to the glossary. Users' text never becomes Words.
type Words string

// Spans splits the words at their tags.
func (w Words) Spans() []Span {
	spans := []Span{}
	for rest := string(w); rest != ""; {
		var plain, tagged string
		plain, rest, _ = strings.Cut(rest, "{")
		tagged, rest, _ = strings.Cut(rest, "}")
		if plain != "" {
			spans = append(spans, Span{Text: plain})
		}
		if tag, words, found := strings.Cut(tagged, "|"); found {
			name, term, _ := strings.Cut(tag, ":")
			spans = append(spans, Span{words, name, term})
		}
	}
	return spans
}

// Plain drops the tags.
func (w Words) Plain() string {
	var b strings.Builder
	for _, span := range w.Spans() {
		b.WriteString(span.Text)
	}
	return b.String()
}
