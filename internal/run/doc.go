// Package run launches someone's program within limits on time, memory and
// output. It knows no problem and no compiler: an input is bytes, so is an
// output, and package build says what to launch.
//
// Runs happen in scratch folders. Java, Kotlin, Python and JavaScript run warm: a
// runner stays alive and makes each case look like a fresh process.
//
// The limits guard against mistakes, not malice. This is not a sandbox.
package run
