package link

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"slopelab/internal/text"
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
	address, err := url.Parse(strings.ToLower(base))
	if err != nil {
		return true
	}
	host := address.Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return !ip.IsGlobalUnicast() || ip.IsPrivate()
	}
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
}
