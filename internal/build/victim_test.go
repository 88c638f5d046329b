package build

import (
	"context"
	"log"
)

// victimVariable makes the test binary run a command until it is killed.
const victimVariable = "PROGRAM_TEST_VICTIM"

func runAsVictim(command string) {
	p, err := Command(command, Options{})
	if err == nil {
		_, err = p.Run(context.Background(), nil, ample)
	}
	log.Fatalf("the run ended by itself: %v", err)
}
