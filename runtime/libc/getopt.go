package libc

import (
	"slices"
	"strings"

	"decuda/runtime/mem"
)

// The variables of getopt.
var (
	Optarg mem.Ptr[int8]
	Optind int32 = 1
	Opterr int32 = 1
	Optopt int32 = '?'
)

// Option is struct option.
type Option struct {
	Name   mem.Ptr[int8]
	HasArg int32
	_      int32
	Flag   mem.Ptr[int32]
	Val    int32
	_      int32
}

const (
	noArgument = iota
	requiredArgument
)

// optionState is what getopt keeps between calls.
var optionState struct {
	cluster  mem.Ptr[int8]              // the letters of "-abc" that are left, or null
	operands struct{ start, end int32 } // those that were skipped, and will move behind the options
}

// An optionParser serves one call.
type optionParser struct {
	argv     []mem.Ptr[int8]
	order    byte // '+' stops at an operand, '-' returns each as the option 1
	quiet    bool
	letters  string
	long     []Option
	index    *int32
	longOnly bool
}

// Getopt is GNU's getopt, which moves operands behind the options.
func Getopt(argc int32, argv []mem.Ptr[int8], options string) int32 {
	return GetoptLong(argc, argv, options, nil, nil)
}

// GetoptLong is getopt_long.
func GetoptLong(argc int32, argv []mem.Ptr[int8], options string, long []Option, index *int32) int32 {
	return (&optionParser{argv: argv[:argc], long: long, index: index}).next(options)
}

// GetoptLongOnly is getopt_long_only.
func GetoptLongOnly(argc int32, argv []mem.Ptr[int8], options string, long []Option, index *int32) int32 {
	return (&optionParser{argv: argv[:argc], long: long, index: index, longOnly: true}).next(options)
}

func (p *optionParser) next(options string) int32 {
	if strings.HasPrefix(options, "+") || strings.HasPrefix(options, "-") {
		p.order, options = options[0], options[1:]
	}
	p.letters, p.quiet = strings.CutPrefix(options, ":")
	Optarg = mem.Ptr[int8]{}
	if Optind == 0 {
		Optind, optionState.cluster = 1, mem.Ptr[int8]{}
	}
	if !optionState.cluster.IsNull() {
		return p.short()
	}
	if !p.advance() {
		return -1
	}
	arg := p.argv[Optind]
	switch text := mem.String(arg); {
	case p.atOperand() && p.order == '+':
		return -1
	case p.atOperand():
		Optarg = p.take()
		return 1
	case p.long != nil && text[1] == '-':
		return p.longOption("--")
	case p.longOnly && p.isLong(text[1:]):
		return p.longOption("-")
	}
	optionState.cluster = arg.Add(1)
	return p.short()
}

func (p *optionParser) more() bool { return int(Optind) < len(p.argv) }

func (p *optionParser) take() mem.Ptr[int8] {
	Optind++
	return p.argv[Optind-1]
}

func (p *optionParser) atOperand() bool {
	text := mem.String(p.argv[Optind])
	return len(text) < 2 || text[0] != '-'
}

// advance moves to the next option, and reports whether there is one.
func (p *optionParser) advance() bool {
	operands := &optionState.operands
	p.moveOperands()
	for p.order == 0 && p.more() && p.atOperand() {
		Optind++
		operands.end++
	}
	if p.more() && mem.String(p.argv[Optind]) != "--" {
		return true
	}
	if p.more() {
		Optind++
		p.moveOperands()
	}
	Optind, operands.end = operands.start, operands.start
	return false
}

// moveOperands moves the skipped operands behind the options that were read since.
func (p *optionParser) moveOperands() {
	operands := &optionState.operands
	if operands.end > Optind {
		operands.start = operands.end
	}
	count := operands.end - operands.start
	if count > 0 {
		part := p.argv[operands.start:Optind]
		copy(part, slices.Concat(part[count:], part[:count]))
	}
	operands.start, operands.end = Optind-count, Optind
}

func (p *optionParser) complain(option int32, format string, args ...any) int32 {
	if Optopt = option; Opterr != 0 && !p.quiet {
		Fprintf(Stderr, "%s: "+format+"\n", append([]any{p.argv[0]}, args...)...)
	}
	return '?'
}

// missing complains of a missing argument.
func (p *optionParser) missing(option int32, format string, args ...any) int32 {
	if result := p.complain(option, format, args...); !p.quiet {
		return result
	}
	return ':'
}

func (p *optionParser) short() int32 {
	letter, rest := int32(*optionState.cluster.Ref()), optionState.cluster.Add(1)
	_, after, known := strings.Cut(p.letters, string([]byte{byte(letter)}))
	known = known && letter != ':'
	takesArgument, last := known && strings.HasPrefix(after, ":"), *rest.Ref() == 0
	if optionState.cluster = rest; last || takesArgument {
		optionState.cluster = mem.Ptr[int8]{}
		Optind++
	}
	switch {
	case !known:
		return p.complain(letter, "invalid option -- '%c'", letter)
	case takesArgument && !last:
		Optarg = rest
	case !takesArgument || strings.HasPrefix(after, "::"):
	case p.more():
		Optarg = p.take()
	default:
		return p.missing(letter, "option requires an argument -- '%c'", letter)
	}
	return letter
}

// matches returns the indices of the long options that a name selects or abbreviates.
func (p *optionParser) matches(name string) (found []int) {
	for i := 0; !p.long[i].Name.IsNull(); i++ {
		if full := mem.String(p.long[i].Name); full == name {
			return []int{i}
		} else if strings.HasPrefix(full, name) {
			found = append(found, i)
		}
	}
	return found
}

// isLong decides what getopt_long_only makes of the text after one dash.
func (p *optionParser) isLong(text string) bool {
	name, _, _ := strings.Cut(text, "=")
	return !strings.Contains(p.letters, text[:1]) || len(text) > 1 && p.matches(name) != nil
}

func (p *optionParser) longOption(dashes string) int32 {
	arg := p.take()
	name, _, hasValue := strings.Cut(mem.String(arg)[len(dashes):], "=")
	found := p.matches(name)
	switch {
	case len(found) == 0:
		return p.complain(0, "unrecognized option '%s'", arg)
	case len(found) > 1:
		return p.complain(0, "option '%s' is ambiguous", arg)
	}
	option := p.long[found[0]]
	switch {
	case hasValue && option.HasArg == noArgument:
		return p.complain(option.Val, "option '%s%s' doesn't allow an argument", dashes, option.Name)
	case hasValue:
		Optarg = arg.Add(len(dashes) + len(name) + 1)
	case option.HasArg != requiredArgument:
	case p.more():
		Optarg = p.take()
	default:
		return p.missing(option.Val, "option '%s%s' requires an argument", dashes, option.Name)
	}
	if p.index != nil {
		*p.index = int32(found[0])
	}
	if option.Flag.IsNull() {
		return option.Val
	}
	*option.Flag.Ref() = option.Val
	return 0
}
