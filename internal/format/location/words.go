package location

import (
	"strings"
	"unicode"
)

// words is a text in lower case without its punctuation, but for each "[" that opens a list.
type words []string

func split(message string) (all words) {
	message = strings.ReplaceAll(strings.ToLower(message), "[", " [ ")
	isGap := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("]()<>{}|;:=@*_`'\"“”‘’\\", r)
	}
	for _, word := range strings.FieldsFunc(message, isGap) {
		word = strings.TrimRight(strings.Trim(word, ","), ".!?…")
		if hasDecimalComma(word) {
			all = append(all, word)
		} else {
			all = append(all, strings.FieldsFunc(word, func(r rune) bool { return r == ',' })...)
		}
	}
	return all
}

// hasDecimalComma is true of 7,1 and 12,3n, and false of 50,60,10 and 1.5,2.
func hasDecimalComma(word string) bool {
	const digits = "0123456789"
	whole, fraction, found := strings.Cut(strings.TrimLeft(word, "+-−"), ",")
	fraction = strings.TrimRight(fraction, compassPoints)
	return found && strings.Trim(whole, digits) == "" && strings.Trim(fraction, digits) == ""
}
