// Package physics moves one body through a world as the Asheron's Call client does.
//
// Build a [World]: terrain and loose polygons with [NewWorld], or landblocks with water, objects,
// buildings and rooms with [NewPlace]. Package game builds one from a player's own files. Describe
// a [Body], and join the two in a [Mover]. [Mover.Tick] then advances a [State] by one [Input]. A
// tick is a pure function of those values, allocates nothing, and gives the same bits on every
// platform.
//
// Units are metres and seconds in float32; x is east, y north and z up. The rules include the
// game's oddities on purpose. Known departures from them are [Quirks].
//
// Nil and zero values are safe, but the package trusts its numbers to be finite and sensible.
// Package fixture checks an experiment against the limits within which the rules hold.
package physics
