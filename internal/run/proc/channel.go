package proc

import (
	"errors"
	"os"
	"slices"
	"strconv"
)

// A Channel is a pair of pipes to a process, beside its three standard streams.
type Channel struct{ Requests, Replies *os.File }

// Close closes our ends.
func (c Channel) Close() error { return errors.Join(c.Requests.Close(), c.Replies.Close()) }

// withStreamPaths tells a process by which paths it can open its five streams: standard
// input, output and error, the requests and the replies.
func withStreamPaths(env []string, paths ...string) []string {
	env = slices.Clone(env)
	for i, path := range paths {
		env = append(env, "SHARKFUZZ_STREAM_"+strconv.Itoa(i)+"="+path)
	}
	return env
}
