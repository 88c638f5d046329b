// Package program builds and runs someone's program. It knows no problem: an
// input is bytes, and so is an output.
//
// [Build] takes a source file as its author keeps it, and [Command] a command
// line. Either gives a [Program], whose runs happen in scratch folders under
// limits on time, memory and output. Java, Kotlin, Python and JavaScript run
// warm: a runner from the runners folder stays alive and makes each case look
// like a fresh process.
//
// The limits guard against mistakes, not malice. This is not a sandbox.
package program
