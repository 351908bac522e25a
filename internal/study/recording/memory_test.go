package recording_test

import (
	"bytes"
	"runtime"
	"testing"

	"slopelab/internal/study/recording"
)

func TestReadingATraceAllocatesLittleMoreThanItsFrames(t *testing.T) {
	const rows, mostPerRow = 100_000, 280 // bytes, of which a frame has about 180
	for above, format := range map[string]string{
		"":     record,
		header: row,
		"\n": `{"tick":T,"position":[1.5,2,T],"velocity":[3,4,5],"contact":true,"contactNormal":[0,0,1],"slidingNormal":null,` +
			`"timestampMs":T,"counts":{"stepDown":6,"sweep":1}}` + "\n",
	} {
		var log bytes.Buffer
		log.WriteString(above)
		for tick := range rows {
			log.WriteString(at(format, tick))
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, err := recording.Read(&log)
		runtime.ReadMemStats(&after)
		if err != nil || len(got.Trace.Frames) != rows || got.Trace.Frames[rows-1].Position[2] != rows-1 {
			t.Fatalf("%s: %v", format, err)
		}
		if perRow := (after.TotalAlloc - before.TotalAlloc) / rows; perRow > mostPerRow {
			t.Errorf("%s takes %d bytes a row", format, perRow)
		}
	}
}
