package cuda

import (
	"slices"
)

// Graph is what a cudaGraph_t points to.
type Graph struct{ nodes []*GraphNode }

// GraphNode is what a cudaGraphNode_t points to.
type GraphNode struct {
	work  func() Status
	after []*GraphNode
}

// GraphExec is what a cudaGraphExec_t points to: a graph's work, in an order that respects its edges.
type GraphExec struct {
	nodes    []*GraphNode
	work     []func() Status
	disabled map[*GraphNode]bool
}

// GraphCreate is cudaGraphCreate.
func GraphCreate(graph **Graph, _ uint32) Status { return answer(graph, new(Graph)) }

// GraphClone is cudaGraphClone.
func GraphClone(clone **Graph, graph *Graph) Status {
	if graph == nil {
		return record(ErrorInvalidValue)
	}
	twins, copied := map[*GraphNode]*GraphNode{}, new(Graph)
	for _, node := range graph.nodes {
		twins[node] = &GraphNode{work: node.work}
	}
	for _, node := range graph.nodes {
		for _, before := range node.after {
			twins[node].after = append(twins[node].after, twins[before])
		}
		copied.nodes = append(copied.nodes, twins[node])
	}
	return answer(clone, copied)
}

// GraphGetNodes is cudaGraphGetNodes.
func GraphGetNodes(graph *Graph, nodes []*GraphNode, count *uint64) Status {
	if nodes == nil {
		return answer(count, uint64(len(graph.nodes)))
	}
	clear(nodes[:*count])
	return answer(count, uint64(copy(nodes[:*count], graph.nodes)))
}

// GraphAddChildGraphNode is cudaGraphAddChildGraphNode: it adds the work of another graph as one node.
// Every other kind of node is made by capturing its work first.
func GraphAddChildGraphNode(node **GraphNode, graph *Graph, after []*GraphNode, count uint64, child *Graph) Status {
	var exec *GraphExec
	if s := GraphInstantiate(&exec, child, 0); s != Success {
		return s
	}
	if graph == nil || slices.Contains(after[:count], nil) {
		return record(ErrorInvalidValue)
	}
	added := &GraphNode{work: exec.run, after: slices.Clone(after[:count])}
	graph.nodes = append(graph.nodes, added)
	return answer(node, added)
}

// GraphNodeSetCaptured gives a node the work of a graph: in an instance if exec is not null, else in its own graph.
func GraphNodeSetCaptured(exec *GraphExec, node *GraphNode, child *Graph) Status {
	var replacement *GraphExec
	switch s := GraphInstantiate(&replacement, child, 0); {
	case s != Success:
		return s
	case node == nil || exec != nil && !slices.Contains(exec.nodes, node):
		return record(ErrorInvalidValue)
	case exec == nil:
		node.work = replacement.run
	default:
		exec.work[slices.Index(exec.nodes, node)] = replacement.run
	}
	return Success
}

// GraphNodeSetEnabled is cudaGraphNodeSetEnabled.
func GraphNodeSetEnabled(exec *GraphExec, node *GraphNode, enabled uint32) Status {
	if exec == nil || !slices.Contains(exec.nodes, node) {
		return record(ErrorInvalidValue)
	}
	exec.disabled[node] = enabled == 0
	return Success
}

// GraphAddDependencies is cudaGraphAddDependencies.
func GraphAddDependencies(_ *Graph, from, to []*GraphNode, count uint64) Status {
	for i := range count {
		if from[i] == nil || to[i] == nil {
			return record(ErrorInvalidValue)
		}
		to[i].after = append(to[i].after, from[i])
	}
	return Success
}

// GraphInstantiate is cudaGraphInstantiate. It refuses a cycle.
func GraphInstantiate(exec **GraphExec, graph *Graph, _ uint64) Status {
	if graph == nil {
		return record(ErrorInvalidValue)
	}
	instance, placed := &GraphExec{disabled: map[*GraphNode]bool{}}, map[*GraphNode]bool{}
	var closesCycle func(*GraphNode) bool
	closesCycle = func(node *GraphNode) bool {
		if done, seen := placed[node]; seen {
			return !done
		}
		placed[node] = false
		if slices.ContainsFunc(node.after, closesCycle) {
			return true
		}
		placed[node] = true
		instance.nodes, instance.work = append(instance.nodes, node), append(instance.work, node.work)
		return false
	}
	if slices.ContainsFunc(graph.nodes, closesCycle) {
		return record(ErrorInvalidValue)
	}
	return answer(exec, instance)
}

// GraphExecUpdate is cudaGraphExecUpdate. The graphs must have the same number of nodes.
func GraphExecUpdate(exec *GraphExec, graph *Graph) Status {
	var updated *GraphExec
	switch s := GraphInstantiate(&updated, graph, 0); {
	case s != Success:
		return s
	case exec == nil || len(exec.work) != len(updated.work):
		return record(ErrorGraphExecUpdateFailure)
	}
	exec.work = updated.work
	return Success
}

func (e *GraphExec) run() Status {
	for i, work := range e.work {
		if e.disabled[e.nodes[i]] {
			continue
		}
		if s := work(); s != Success {
			return s
		}
	}
	return Success
}

// GraphLaunch is cudaGraphLaunch.
func GraphLaunch(exec *GraphExec, stream *Stream) Status {
	if exec == nil {
		return record(ErrorInvalidValue)
	}
	return stream.submit(exec.run)
}
