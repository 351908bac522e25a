package link

import (
	"fmt"
	"strings"

	"slopelab/internal/base/text"
)

// BuiltBase is the address of a hosted page, set by "make BASE_URL=…". It may be empty.
var BuiltBase string

// Base checks an address that links are to start with, and drops its fragment.
func Base(address string) (string, error) {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	scheme, rest, _ := strings.Cut(strings.ToLower(address), "://")
	if rest == "" || scheme != "http" && scheme != "https" && scheme != "file" || strings.ContainsAny(address, "\"<>\\\n\r\t") {
		return "", fmt.Errorf("the base address %s must be a URL such as https://example.org/slopelab/", text.Quote(address))
	}
	if !strings.Contains(rest, "/") {
		address += "/"
	}
	// These would end a link in Markdown.
	return strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29").Replace(address), nil
}

// IsLocal reports whether an address works only on this computer or its own network.
func IsLocal(base string) bool {
	_, rest, _ := strings.Cut(strings.ToLower(base), "://")
	host, _, _ := strings.Cut(rest, "/")
	host, _, _ = strings.Cut(host, ":")
	if parts := strings.Split(host, "."); strings.Trim(host, "0123456789.") == "" && len(parts) == 4 {
		a, b := parts[0], parts[1]
		return a == "0" || a == "10" || a == "127" || a+"."+b == "192.168" || a == "172" && len(b) == 2 && b >= "16" && b <= "31"
	}
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
}
