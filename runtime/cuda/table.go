package cuda

import (
	"fmt"
	"reflect"
	"strings"
)

// A Kernel describes one kernel of a converted package.
type Kernel struct {
	Name   string // in CUDA
	Params []Param
	Func   any // the Go function, which takes a Config and then Params
}

// A Param is a parameter of a kernel.
type Param struct {
	Name string
	Type reflect.Type // in Go
}

// Kernels is the table of a converted package.
type Kernels map[string]*Kernel

// Describe returns the entry of a table for the Go function of a kernel.
func Describe(name string, function any, params ...string) *Kernel {
	k := &Kernel{Name: name, Func: function}
	for i, param := range params {
		k.Params = append(k.Params, Param{param, reflect.TypeOf(function).In(1 + i)})
	}
	return k
}

// Index returns the table of the kernels. The key of one whose name is overloaded ends with its Go
// parameter types, as in "scale([]float32, int32)".
func Index(kernels ...*Kernel) Kernels {
	overloads := map[string]int{}
	for _, k := range kernels {
		overloads[k.Name]++
	}
	table := Kernels{}
	for _, k := range kernels {
		key := k.Name
		if overloads[key] > 1 {
			var types []string
			for _, param := range k.Params {
				types = append(types, param.Type.String())
			}
			key += "(" + strings.Join(types, ", ") + ")"
		}
		table[key] = k
	}
	return table
}

// Launch launches the named kernel. Each argument must have the Go type of its parameter, or be nil for a slice.
func (table Kernels) Launch(name string, cfg Config, args ...any) error {
	k := table[name]
	if k == nil {
		return fmt.Errorf("no kernel is named %q", name)
	}
	if len(args) != len(k.Params) {
		return fmt.Errorf("kernel %s takes %d arguments, not %d", name, len(k.Params), len(args))
	}
	values := []reflect.Value{reflect.ValueOf(cfg)}
	for i, param := range k.Params {
		value := reflect.ValueOf(args[i])
		if args[i] == nil && param.Type.Kind() == reflect.Slice {
			value = reflect.Zero(param.Type)
		}
		if !value.IsValid() || !value.Type().AssignableTo(param.Type) {
			return fmt.Errorf("kernel %s: parameter %s is a %s, but the argument is a %T", name, param.Name, param.Type, args[i])
		}
		values = append(values, value)
	}
	err, _ := reflect.ValueOf(k.Func).Call(values)[0].Interface().(error)
	return err
}
