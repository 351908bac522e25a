package link

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"slopelab/fixture"
	"slopelab/internal/base/loosejson"
)

// A compressor is a megabyte of tables, and a link is made on every edit.
var compressors = struct {
	sync.Mutex
	byVersion [newestVersion + 1]*flate.Writer
}{}

func pack(json []byte, version int) string {
	var packed bytes.Buffer
	compressors.Lock()
	defer compressors.Unlock()
	if compressors.byVersion[version] == nil {
		compressors.byVersion[version], _ = flate.NewWriterDict(nil, flate.DefaultCompression, dictionary(version)) // the level is valid
	}
	compressor := compressors.byVersion[version]
	compressor.Reset(&packed)
	_, _ = compressor.Write(loosejson.Compact(json)) // a buffer does not fail
	_ = compressor.Close()
	return toBase62(packed.Bytes())
}

func unpack(payload string, version int) ([]byte, error) {
	packed, ok := fromBase62(payload)
	if !ok {
		return nil, errDamaged
	}
	inflated := flate.NewReaderDict(bytes.NewReader(packed), dictionary(version))
	json, err := io.ReadAll(io.LimitReader(inflated, fixture.MaxSize+1))
	if err != nil {
		return nil, errDamaged
	}
	if len(json) > fixture.MaxSize {
		return nil, errors.New("this link inflates to more than the limit of 8 MiB")
	}
	return json, nil
}

// Base 62 has only letters and digits, which no autolinker drops and no Markdown reads as
// emphasis. Eight bytes become eleven characters; the last group is padded with zero bytes, which
// the end of the deflate stream makes harmless.
const (
	alphabet   = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	groupBytes = 8
	groupChars = 11
)

func toBase62(data []byte) string {
	var out []byte
	for chunk := range slices.Chunk(data, groupBytes) {
		var group [groupBytes]byte
		copy(group[:], chunk)
		n := binary.LittleEndian.Uint64(group[:])
		for range groupChars {
			out = append(out, alphabet[n%62])
			n /= 62
		}
	}
	return string(out)
}

func fromBase62(s string) (data []byte, ok bool) {
	for ; len(s) >= groupChars; s = s[groupChars:] {
		var n uint64
		for i := groupChars - 1; i >= 0; i-- {
			digit := strings.IndexByte(alphabet, s[i])
			overflow, shifted := bits.Mul64(n, 62)
			if digit < 0 || overflow != 0 {
				return nil, false
			}
			n = shifted + uint64(digit)
		}
		data = binary.LittleEndian.AppendUint64(data, n)
	}
	return data, s == ""
}
