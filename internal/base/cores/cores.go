// Package cores spreads work over the processor.
package cores

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do with each number below count, on so many goroutines, or for 0 on one a core.
func Each(count, goroutines int, do func(i int)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(cmp.Or(goroutines, runtime.GOMAXPROCS(0)), count) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < count; i = int(taken.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
