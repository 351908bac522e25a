// Package physics moves one body over terrain and polygons as the Asheron's Call client does.
//
// Build a [World], describe a [Body], and join them in a [Mover]. [Mover.Tick] then advances a
// [State] by one [Input]. A tick is a pure function of those values, allocates nothing, and gives
// the same bits on every platform.
//
// Units are metres and seconds in float32; x is east, y north and z up. The rules include the
// game's oddities on purpose. Known departures from them are [Quirks].
//
// The package trusts its arguments to be finite and sensible. Package fixture checks an experiment
// against the limits within which the rules hold.
package physics
