// Package goroutine tells the threads of a converted program apart.
package goroutine

import (
	"bytes"
	"runtime"
)

// ID returns the number of the calling goroutine, which is never 0. Go shows it only at the head of a stack trace.
func ID() (id uint64) {
	var head [32]byte
	for _, digit := range bytes.Fields(head[:runtime.Stack(head[:], false)])[1] {
		id = 10*id + uint64(digit-'0')
	}
	return id
}

// Start runs body on a new goroutine, and returns the ID of that.
func Start(body func()) uint64 {
	started := make(chan uint64, 1)
	go func() {
		started <- ID()
		body()
	}()
	return <-started
}
