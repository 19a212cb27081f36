package cuda

import (
	"time"

	"decuda/runtime/internal/trial"
	"decuda/runtime/mem"
)

// Stream is what a cudaStream_t points to; nil is the default stream.
// Work runs when it is submitted, so a stream has no queue.
type Stream struct {
	flags    uint32
	priority int32
	capture  *capture // not nil between StreamBeginCapture and StreamEndCapture
}

// StreamPerThread is cudaStreamPerThread.
var StreamPerThread = new(Stream)

// capturing reports whether work for s goes into a graph instead of running.
func (s *Stream) capturing() bool {
	return s != nil && s.capture != nil
}

// submit runs work, or adds it to the graph that s is capturing.
func (s *Stream) submit(work func() Status) Status {
	if s.capturing() {
		s.capture.add(work)
		return Success
	}
	if status := sticky(); status != Success {
		return status
	}
	return work()
}

// Do runs a library's work on the stream: at once, or at each launch of the graph that it is capturing.
func (s *Stream) Do(work func()) Status {
	return s.submit(func() Status {
		work()
		return Success
	})
}

const greatestPriority = -5

// StreamCreate is cudaStreamCreate.
func StreamCreate(stream **Stream) Status { return StreamCreateWithPriority(stream, 0, 0) }

// StreamCreateWithFlags is cudaStreamCreateWithFlags.
func StreamCreateWithFlags(stream **Stream, flags uint32) Status {
	return StreamCreateWithPriority(stream, flags, 0)
}

// StreamCreateWithPriority is cudaStreamCreateWithPriority.
func StreamCreateWithPriority(stream **Stream, flags uint32, priority int32) Status {
	return answer(stream, &Stream{flags: flags, priority: max(greatestPriority, min(priority, 0))})
}

// StreamDestroy is cudaStreamDestroy.
func StreamDestroy(stream *Stream) Status {
	if stream == nil {
		return record(ErrorInvalidResourceHandle)
	}
	return Success
}

func (s *Stream) orDefault() *Stream {
	if s == nil {
		return new(Stream)
	}
	return s
}

// StreamGetFlags is cudaStreamGetFlags.
func StreamGetFlags(stream *Stream, flags *uint32) Status {
	return answer(flags, stream.orDefault().flags)
}

// StreamGetPriority is cudaStreamGetPriority.
func StreamGetPriority(stream *Stream, priority *int32) Status {
	return answer(priority, stream.orDefault().priority)
}

// DeviceGetStreamPriorityRange is cudaDeviceGetStreamPriorityRange.
func DeviceGetStreamPriorityRange(least, greatest *int32) Status {
	if least != nil {
		*least = 0
	}
	if greatest != nil {
		*greatest = greatestPriority
	}
	return Success
}

// StreamSynchronize is cudaStreamSynchronize and cudaStreamQuery.
func StreamSynchronize(stream *Stream) Status {
	if stream.capturing() {
		return record(ErrorStreamCaptureUnsupported)
	}
	return synchronize()
}

// LaunchHostFunc is cudaLaunchHostFunc.
func LaunchHostFunc(stream *Stream, function func(mem.Void), data mem.Void) Status {
	return stream.Do(func() {
		synchronize()
		function(data)
	})
}

// StreamAddCallback is cudaStreamAddCallback.
func StreamAddCallback(stream *Stream, callback func(*Stream, Status, mem.Void), data mem.Void, _ uint32) Status {
	if stream.capturing() {
		return record(ErrorStreamCaptureUnsupported)
	}
	callback(stream, synchronize(), data)
	return Success
}

// Event is what a cudaEvent_t points to.
type Event struct {
	untimed  bool
	recorded time.Time
	capture  *capture // that of the stream on which it was last recorded
}

// EventCreate is cudaEventCreate.
func EventCreate(event **Event) Status { return answer(event, new(Event)) }

// EventCreateWithFlags is cudaEventCreateWithFlags.
func EventCreateWithFlags(event **Event, flags uint32) Status {
	const disableTiming = 2
	return answer(event, &Event{untimed: flags&disableTiming != 0})
}

// EventDestroy is cudaEventDestroy.
func EventDestroy(event *Event) Status {
	if event == nil {
		return record(ErrorInvalidResourceHandle)
	}
	return Success
}

// EventRecord is cudaEventRecord.
func EventRecord(event *Event, stream *Stream) Status {
	if event == nil {
		return record(ErrorInvalidResourceHandle)
	}
	if event.capture = stream.orDefault().capture; event.capture == nil {
		event.recorded = trial.Now()
	}
	return sticky()
}

// EventRecordWithFlags is cudaEventRecordWithFlags. An external event is recorded at each launch of a graph.
func EventRecordWithFlags(event *Event, stream *Stream, flags uint32) Status {
	if flags == 0 || event == nil {
		return EventRecord(event, stream)
	}
	return stream.submit(func() Status { return EventRecord(event, nil) })
}

// StreamWaitEvent is cudaStreamWaitEvent. The event's work is done, but the stream joins its capture.
func StreamWaitEvent(stream *Stream, event *Event, _ uint32) Status {
	switch {
	case event == nil:
		return record(ErrorInvalidResourceHandle)
	case event.capture != nil:
		return event.capture.join(stream)
	}
	return sticky()
}

// EventSynchronize is cudaEventSynchronize and cudaEventQuery.
func EventSynchronize(event *Event) Status {
	if event == nil {
		return record(ErrorInvalidResourceHandle)
	}
	return synchronize()
}

// EventElapsedTime is cudaEventElapsedTime.
func EventElapsedTime(milliseconds *float32, start, end *Event) Status {
	for _, event := range [...]*Event{start, end} {
		if event == nil || event.untimed || event.recorded.IsZero() {
			return record(ErrorInvalidResourceHandle)
		}
	}
	return answer(milliseconds, float32(end.recorded.Sub(start.recorded).Seconds()*1e3))
}
