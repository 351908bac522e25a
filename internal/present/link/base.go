package link

import (
	"fmt"
	"strconv"
	"strings"

	"slopelab/internal/base/text"
)

// BuiltBase is the address of a hosted page, set by "make BASE_URL=…". It may be empty.
var BuiltBase string

// Base checks an address that links are to start with, and drops its fragment.
func Base(address string) (string, error) {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	scheme, rest, _ := strings.Cut(strings.ToLower(address), "://")
	knownScheme := scheme == "http" || scheme == "https" || scheme == "file"
	if rest == "" || !knownScheme || strings.ContainsAny(address, "\"<>\\\n\r\t") {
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
	if strings.Trim(host, "0123456789.") == "" && strings.Count(host, ".") == 3 {
		return isPrivateIPv4(host)
	}
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
}

func isPrivateIPv4(address string) bool {
	parts := strings.Split(address, ".")
	second, _ := strconv.Atoi(parts[1])
	switch parts[0] {
	case "0", "10", "127":
		return true
	case "172":
		return second >= 16 && second <= 31
	case "192":
		return second == 168
	}
	return false
}
