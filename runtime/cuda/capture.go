package cuda

import "fmt"

// A capture collects the work that is submitted to some streams. The order of submission
// respects every dependency among them, so the graph is a chain.
type capture struct {
	graph   *Graph    // nil once the capture has ended
	streams []*Stream // the first began it
}

func (c *capture) add(work func() Status) {
	nodes := c.graph.nodes
	c.graph.nodes = append(nodes, &GraphNode{work: work, after: nodes[max(len(nodes)-1, 0):len(nodes):len(nodes)]})
}

func (c *capture) join(s *Stream) Status {
	switch {
	case c.graph == nil || s != nil && s.capture == c:
	case s == nil:
		return record(ErrorStreamCaptureImplicit)
	case s.capturing():
		return record(ErrorStreamCaptureMerge)
	default:
		s.capture, c.streams = c, append(c.streams, s)
	}
	return Success
}

// StreamBeginCapture is cudaStreamBeginCapture.
func StreamBeginCapture(stream *Stream, _ int32) Status {
	switch {
	case stream == nil:
		return record(ErrorStreamCaptureUnsupported)
	case stream.capturing():
		return record(ErrorIllegalState)
	}
	return (&capture{graph: new(Graph)}).join(stream)
}

// StreamEndCapture is cudaStreamEndCapture.
func StreamEndCapture(stream *Stream, graph **Graph) Status {
	if !stream.capturing() {
		return record(ErrorIllegalState)
	}
	c := stream.capture
	if c.streams[0] != stream {
		return record(ErrorStreamCaptureUnmatched)
	}
	for _, s := range c.streams {
		s.capture = nil
	}
	captured := c.graph
	c.graph = nil
	return answer(graph, captured)
}

// ForbidCapture faults if the stream is capturing. Work that could only run at once calls it first.
func ForbidCapture(stream *Stream, work string) {
	if stream.capturing() {
		panic(fmt.Errorf("%s cannot be captured in a graph; call it between launches of the graph", work))
	}
}

// StreamIsCapturing is cudaStreamIsCapturing.
func StreamIsCapturing(stream *Stream, status *int32) Status {
	if stream.capturing() {
		return answer(status, 1)
	}
	return answer(status, 0)
}
