package cuda

import (
	"testing"

	"decuda/runtime/mem"
)

func TestRefusedMemoryCalls(t *testing.T) {
	host, device := mem.Make[byte](4096).Void(), mem.Make[byte](100).Void()
	var p mem.Void
	var pitch uint64
	var array *Array
	for _, c := range []struct {
		call      string
		got, want Status
	}{
		{"upload past the end", Memcpy(device, host, 101, MemcpyHostToDevice), ErrorInvalidValue},
		{"download past the end", Memcpy(host, device, 600, MemcpyDeviceToHost), ErrorInvalidValue},
		{"set past the end", Memset(device, 0, 104), ErrorInvalidValue},
		{"copy to null", Memcpy(mem.Void{}, host, 8, MemcpyHostToDevice), ErrorInvalidValue},
		{"empty copy to null", Memcpy(mem.Void{}, host, 0, MemcpyHostToDevice), Success},
		{"unknown direction", Memcpy(device, host, 8, 9), ErrorInvalidMemcpyDirection},
		{"rows wider than their pitch", Memcpy2D(device, 8, host, 16, 12, 2, MemcpyHostToDevice), ErrorInvalidPitchValue},
		{"offset past a symbol", MemcpyToSymbol(device, host, 8, 96, MemcpyHostToDevice), ErrorInvalidValue},
		{"size that overflows", MallocPitch(&p, &pitch, 1<<40, 1<<40), ErrorMemoryAllocation},
		{"three channels", MallocArray(&array, &ChannelFormatDesc{X: 8, Y: 8, Z: 8}, 4, 4, 0), ErrorInvalidChannelDescriptor},
	} {
		if c.got != c.want {
			t.Errorf("%s: %s, want %s", c.call, GetErrorName(c.got), GetErrorName(c.want))
		}
	}
	if first, second := GetLastError(), GetLastError(); first != ErrorInvalidChannelDescriptor || second != Success {
		t.Errorf("last errors: %d then %d, want the latest failure and then none", first, second)
	}
}

func TestGraphWithACycleIsRefused(t *testing.T) {
	defer GetLastError()
	var a, b *GraphNode
	var exec *GraphExec
	graph := new(Graph)
	GraphAddChildGraphNode(&a, graph, nil, 0, new(Graph))
	GraphAddChildGraphNode(&b, graph, []*GraphNode{a}, 1, new(Graph))
	GraphAddDependencies(graph, []*GraphNode{b}, []*GraphNode{a}, 1)
	if got := GraphInstantiate(&exec, graph, 0); got != ErrorInvalidValue {
		t.Errorf("got %s", GetErrorName(got))
	}
}
