//go:build unix

package proc

import (
	"errors"
	"os"
)

// StartWithChannel starts a tree whose descriptors 3 and 4 are the other ends of a channel.
func StartWithChannel(s Spec) (t *Tree, c Channel, err error) {
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, c, err
	}
	defer theirRequests.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, c, errors.Join(err, requests.Close())
	}
	defer theirReplies.Close()
	c = Channel{requests, replies}

	s.Files = append(s.Files, theirRequests, theirReplies)
	s.Env = withStreamPaths(s.Env, "/dev/fd/0", "/dev/fd/1", "/dev/fd/2", "/dev/fd/3", "/dev/fd/4")
	t, err = Start(s)
	if err != nil {
		return nil, c, errors.Join(err, c.Close())
	}
	return t, c, nil
}

// Connect does nothing here, where the process is started with its ends open.
func (Channel) Connect(*Tree) error { return nil }
