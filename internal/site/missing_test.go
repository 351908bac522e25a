package site_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestALinkWhoseHashWasEncodedLeadsToThePage(t *testing.T) {
	for path, fragment := range map[string]string{
		"/%23v=1.9f5c498d&tick=3&preset=glide-45":         "v=1.9f5c498d&tick=3&preset=glide-45",
		"/index.html%23preset%3Dglide-45%26range%3D3%2C9": "preset=glide-45&range=3,9",
		"/%2523lesson%253D2%2526step%253D3":               "lesson=2&step=3",
		"/%23lesson=2?utm_source=chat":                    "lesson=2",
		"/%23lesson=2%20and/or%2F3":                       "lesson=2%20and/or/3",
	} {
		response := get(t, http.MethodGet, path, "")
		asked, _ := url.Parse("https://example.org/sub" + path)
		target, err := asked.Parse(response.Header().Get("Location"))
		if err != nil || response.Code != http.StatusFound || target.String() != "https://example.org/sub/#"+fragment {
			t.Errorf("%s: %d to %v, %v", path, response.Code, target, err)
		}
	}
}

func TestAMissingFileSaysWhereThePageIs(t *testing.T) {
	for _, path := range []string{"/nothing", "/built/%23lesson=2"} {
		response := get(t, http.MethodGet, path, "")
		plain := strings.HasPrefix(response.Header().Get("Content-Type"), "text/plain")
		if response.Code != http.StatusNotFound || !plain || !strings.Contains(response.Body.String(), "page is at https://example.org/") {
			t.Errorf("%s: %d, %s", path, response.Code, response.Body)
		}
	}
}
