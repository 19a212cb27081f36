package nvcc

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"decuda/internal/object"
)

type option struct {
	names      string // spellings, separated by spaces; a value follows "=" or is the next argument
	takesValue bool
	apply      func(c *Command, value string) error // nil if the option cannot matter
}

var (
	byName = map[string]*option{}
	// joined are the options whose value may follow with no "=".
	joined = []string{"-isystem", "-iquote", "-I", "-D", "-U", "-L", "-l", "-o", "-x"}
	// harmless matches the families of options that only tune or warn.
	harmless = regexp.MustCompile(`^-(O\w*|g\w*|W.*|m(64|arch=.*|tune=.*|cpu=.*|cmodel=.*|fpmath=sse|(no-)?(s?sse|avx|fma|f16c|bmi|popcnt).*)|f(no-)?(` +
		`PI[CE]|pi[ce]|openmp.*|fast-math|unroll.*|inline.*|omit-frame-pointer|strict-.*|permissive|exceptions|rtti|common|lto.*|tree-.*|` +
		`stack-.*|diagnostics-.*|visibility.*|math-errno|signed-char|wrapv|builtin.*|(function|data)-sections|message-length=.*|max-errors=.*|` +
		`fp-contract=.*|finite-math-only|unsafe-math-optimizations|trapping-math|schedule-.*|expensive-optimizations|prefetch-loop-arrays|` +
		`sanitize.*|profile-arcs|test-coverage|plt|asynchronous-unwind-tables))$`)
)

// The table is filled here because -Xcompiler leads back to it.
func init() {
	options := []option{
		{"-c --compile -dc --device-c -dw --device-w", false, mode(Compile)},
		{"-lib --lib -shared --shared -r", false, mode(Library)},
		{"-dlink --device-link", false, mode(DeviceLink)},
		{"-M -MM --generate-dependencies --generate-nonsystem-dependencies", false, mode(Dependencies)},
		{"-V --version -dumpversion", false, mode(Version)},
		{"-h --help", false, mode(Help)},
		{"-run --run", false, enable(func(c *Command) *bool { return &c.Run })},
		{"-MD -MMD --generate-dependencies-with-compile --generate-nonsystem-dependencies-with-compile", false,
			enable(func(c *Command) *bool { return &c.WriteDependencies })},
		{"-MP --generate-dependency-targets", false, enable(func(c *Command) *bool { return &c.PhonyHeaders })},
		{"-o --output-file --output", true, set(func(c *Command) *string { return &c.Output })},
		{"-MF --dependency-output", true, set(func(c *Command) *string { return &c.DependencyFile })},
		{"-MT -MQ --dependency-target-name", true, set(func(c *Command) *string { return &c.DependencyTarget })},
		{"-I --include-path -isystem --system-include -iquote", true, list(func(c *Command) *[]string { return &c.flags.IncludeDirs })},
		{"-D --define-macro", true, define},
		{"-U --undefine-macro", true, list(func(c *Command) *[]string { return &c.flags.Undefines })},
		{"-include --pre-include", true, list(func(c *Command) *[]string { return &c.flags.ForceIncludes })},
		{"-L --library-path", true, list(func(c *Command) *[]string { return &c.libraryDirs })},
		{"-l --library", true, list(func(c *Command) *[]string { return &c.libraries })},
		{"-run-args --run-args", true, list(func(c *Command) *[]string { return &c.RunArgs })},
		{"-x --x", true, setLanguage},
		{"-arch --gpu-architecture -gencode --generate-code", true, (*Command).setArch},
		{"-fmad --fmad", true, setFusing},
		{"-Xcompiler --compiler-options", true, hostOptions},
		{"-m --machine", true, setMachine},
		{"-m32", false, func(c *Command, _ string) error { return setMachine(c, "32") }},
		{"-ptx --ptx -cubin --cubin -fatbin --fatbin -cuda --cuda -E --preprocess -S", false, func(*Command, string) error {
			return errors.New("decuda writes only objects and executables; 'decuda convert' turns kernels into a Go package")
		}},

		{"-std --std -code --gpu-code -rdc --relocatable-device-code -Xptxas --ptxas-options -Xlinker --linker-options " +
			"-Xnvlink --nvlink-options -Xcudafe -Xfatbin -ccbin --compiler-bindir -default-stream --default-stream " +
			"-maxrregcount --maxrregcount -ftz --ftz -prec-div --prec-div -prec-sqrt --prec-sqrt -cudart --cudart " +
			"-t --threads --Werror -diag-suppress --diag-suppress --optimize -dopt --dopt -keep-dir --keep-dir " +
			"-split-compile --split-compile --param", true, nil},
		{"--debug -G --device-debug -lineinfo --generate-line-info -use_fast_math --use_fast_math " +
			"-expt-relaxed-constexpr --expt-relaxed-constexpr -extended-lambda --extended-lambda " +
			"-expt-extended-lambda --expt-extended-lambda -w --disable-warnings -pg --profile -v --verbose " +
			"-res-usage --resource-usage -restrict --restrict -dlto --dlink-time-opt -keep --keep -link --link --m64 " +
			"-src-in-ptx --source-in-ptx -extra-device-vectorization --extra-device-vectorization " +
			"-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler -allow-unsupported-compiler " +
			"--allow-unsupported-compiler --Wno-deprecated-gpu-targets --Wno-deprecated-declarations " +
			"-pthread -pipe -pedantic -pedantic-errors -ansi -static -static-libstdc++ -static-libgcc -rdynamic -s -pie -no-pie", false, nil},
	}
	for i := range options {
		for name := range strings.FieldsSeq(options[i].names) {
			byName[name] = &options[i]
		}
	}
}

// lookup returns the option that arg is, and its value if that is attached.
func lookup(arg string) (opt *option, value string, attached bool) {
	name, value, attached := strings.Cut(arg, "=")
	if opt := byName[name]; opt != nil && (opt.takesValue || !attached) {
		return opt, value, attached
	}
	if harmless.MatchString(arg) {
		return new(option), "", false
	}
	for _, prefix := range joined {
		if value, ok := strings.CutPrefix(arg, prefix); ok {
			return byName[prefix], value, true
		}
	}
	return nil, "", false
}

func mode(m Mode) func(*Command, string) error {
	return func(c *Command, _ string) error {
		c.Mode = max(c.Mode, m)
		return nil
	}
}

func enable(field func(*Command) *bool) func(*Command, string) error {
	return func(c *Command, _ string) error {
		*field(c) = true
		return nil
	}
}

func set(field func(*Command) *string) func(*Command, string) error {
	return func(c *Command, value string) error {
		*field(c) = value
		return nil
	}
}

func list(field func(*Command) *[]string) func(*Command, string) error {
	return func(c *Command, value string) error {
		*field(c) = append(*field(c), strings.FieldsFunc(value, func(r rune) bool { return r == ',' })...)
		return nil
	}
}

var macroList = regexp.MustCompile(`^\w+(=[\w.+-]*)?(,[A-Za-z_]\w*(=[\w.+-]*)?)+$`)

// define takes nvcc's lists of macros, but leaves alone the commas of a string or of a macro's parameters.
func define(c *Command, value string) error {
	if macroList.MatchString(value) {
		c.flags.Defines = append(c.flags.Defines, strings.Split(value, ",")...)
	} else {
		c.flags.Defines = append(c.flags.Defines, value)
	}
	return nil
}

func setLanguage(c *Command, value string) error {
	switch language := object.Language(value); language {
	case object.CUDA, object.CXX, object.C:
		c.language = language
	case "none":
		c.language = ""
	default:
		return fmt.Errorf("the language %q is none of cu, c++ and c", value)
	}
	return nil
}

func setFusing(c *Command, value string) error {
	if value != "true" && value != "false" {
		return errors.New("choose true or false")
	}
	c.flags.StrictFP = value == "false"
	return nil
}

func setMachine(_ *Command, bits string) error {
	if bits != "64" {
		return errors.New("decuda's target is x86-64")
	}
	return nil
}

func hostOptions(c *Command, value string) error {
	if strings.HasPrefix(value, "-Wl") {
		return nil
	}
	return c.parse(strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(", \t\"'", r) }))
}
