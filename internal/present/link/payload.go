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

// dictionary primes the compressor. It is part of link format 1, and must never change.
const dictionary = `"contactPlane":{"normal":[0,0,1],"d":0},"slidingNormal":[,"stationaryFall":,"spheres":[{"z":0.475,"radius":0.48},` +
	`"stepUp":,"stepDown":,"elasticity":0.,"friction":0.,"gravity":false,"edgeSlide":false,"sledding":true,"inelastic":true,` +
	`"polygons":[[[,"terrain":{"landblock":"0x","heights":[[0,0,0,0,0,0,0,0,0],[,"tickRate":,"dt":0.0` +
	`"cliff-rim""stairs","rise":0.,"run":0.,"steps":"ramp""gabled-roof","length":"wall""corner","opening":"ledge","height":"slope"` +
	`{"version":1,"name":"","note":"","ticks":60,"shape":{"kind":"steep-face","angle":},` +
	`"body":{"position":[96,96,0],"velocity":[0,0,0],"grounded":true},"inputs":[{"tick":1,"move":[4,0]},{"tick":4,"jump":}]}`

// A compressor is a megabyte of tables, and a link is made on every edit.
var compressor = struct {
	sync.Mutex
	*flate.Writer
}{}

func pack(json []byte) string {
	var packed bytes.Buffer
	compressor.Lock()
	defer compressor.Unlock()
	if compressor.Writer == nil {
		compressor.Writer, _ = flate.NewWriterDict(nil, flate.DefaultCompression, []byte(dictionary)) // the level is valid
	}
	compressor.Reset(&packed)
	_, _ = compressor.Write(loosejson.Compact(json)) // a buffer does not fail
	_ = compressor.Close()
	return toBase62(packed.Bytes())
}

func unpack(payload string) ([]byte, error) {
	packed, ok := fromBase62(payload)
	if !ok {
		return nil, errDamaged
	}
	inflated := flate.NewReaderDict(bytes.NewReader(packed), []byte(dictionary))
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
