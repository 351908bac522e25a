package main

import (
	"reflect"
	"slices"
	"testing"
)

func TestOnlyBucketsThatCountAreLeftOut(t *testing.T) {
	var table []byte
	for n := range 100 {
		table = appendBucket(table, n)
	}
	table[70*bucketSize+9] = 1
	kept, taken := takeBuckets([]segment{{4096, []byte("first")}, {9000, slices.Concat([]byte("before"), table)}})
	want := []segment{{4096, []byte("first")}, {9000, []byte("before")}, {9006 + 70*bucketSize, table[70*bucketSize:]}}
	if taken != (buckets{9006, 70}) || !reflect.DeepEqual(kept, want) {
		t.Errorf("took %v, and kept %v", taken, kept)
	}
}

func TestDataWithoutBucketsStays(t *testing.T) {
	segments := []segment{{4096, make([]byte, 5000)}}
	if kept, taken := takeBuckets(segments); taken.count != 0 || !reflect.DeepEqual(kept, segments) {
		t.Errorf("took %v", taken)
	}
}
