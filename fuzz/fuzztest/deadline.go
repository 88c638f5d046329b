package fuzztest

import (
	"os"
	"os/signal"
	"runtime"
	"time"
)

// stopOnTime takes over a -fuzztime that is a duration, until stop is called. Go's
// own timer can lose a race and fail a clean run with "context deadline exceeded"
// (golang/go#75804). Its handling of an interrupt has no such race, so this sends
// one. On Windows a process cannot, and Go's timer stays.
func (t *target[I, S]) stopOnTime() (stop func()) {
	limit, _ := time.ParseDuration(flagValue("test.fuzztime"))
	self, err := os.FindProcess(os.Getpid())
	if limit <= 0 || err != nil || runtime.GOOS == "windows" {
		return func() {}
	}
	t.setFlag("test.fuzztime", "1000000h") // the flag has no value for "never"
	// With a listener of our own, an interrupt that Go is not yet or no longer
	// waiting for does not end the process.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)

	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		const again = 100 * time.Millisecond // in case Go was not yet waiting
		for wait := limit; ; wait = again {
			select {
			case <-stopping:
				return
			case <-time.After(wait):
				if self.Signal(os.Interrupt) == nil {
					<-interrupts
				}
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
		signal.Stop(interrupts)
	}
}
