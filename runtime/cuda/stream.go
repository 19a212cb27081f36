package cuda

// Stream is what a cudaStream_t points to; nil is the default stream.
// Work runs when it is submitted, so a stream has no queue.
type Stream struct {
	flags    uint32
	priority int32
	capture  *capture // not nil between StreamBeginCapture and StreamEndCapture
}

// capture collects the work that is submitted to the streams that share it.
type capture struct {
	steps []func() Status
}

// capturing reports whether work for s goes into a graph instead of running.
func (s *Stream) capturing() bool {
	return s != nil && s.capture != nil
}

// submit runs work, or adds it to the graph that s is capturing.
func (s *Stream) submit(work func() Status) Status {
	if s.capturing() {
		s.capture.steps = append(s.capture.steps, work)
		return Success
	}
	return work()
}
