//go:build js

package main

import "syscall/js"

// main defines workload(name), which runs one round and returns the nanoseconds of a tick.
func main() {
	js.Global().Set("workload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		nanoseconds, _ := workloads[args[0].String()]()
		return nanoseconds
	}))
	select {}
}
