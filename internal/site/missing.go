package site

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// serveMissing answers a request for what is not a file of the site.
func (s site) serveMissing(w http.ResponseWriter, r *http.Request) {
	if target, found := mendedLink(r.URL); found {
		// http.Redirect would make the target absolute, which is wrong behind a sub-path.
		w.Header().Set("Location", target)
		w.WriteHeader(http.StatusFound)
		return
	}
	page := cmp.Or(s.base, "http://"+r.Host+"/")
	http.Error(w, "There is nothing at this address. The slopelab page is at "+page, http.StatusNotFound)
}

// mendedLink is the page's address, relative to a link in which the # became %23 or %2523.
func mendedLink(address *url.URL) (target string, found bool) {
	page, fragment, found := strings.Cut(address.Path, "#")
	if !found {
		page, fragment, found = strings.Cut(address.Path, "%23")
		if decoded, err := url.PathUnescape(fragment); err == nil {
			fragment = decoded
		}
	}
	if !found || page != "/" && page != "/index.html" {
		return "", false
	}
	// A browser takes each slash in the fragment for a folder.
	depth := strings.Count(cmp.Or(address.RawPath, address.Path), "/") - 1
	escaped := (&url.URL{Fragment: fragment}).EscapedFragment()
	return "./" + strings.Repeat("../", depth) + "#" + escaped, true
}
