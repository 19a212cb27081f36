package discover

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

const program = "int\nmain(int argc, char **argv)\n{}"

func find(t *testing.T, options Options, files map[string]string) ([]string, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS("root", tree); err != nil {
		t.Fatal(err)
	}
	options.Roots, options.Exclude = []string{"root"}, "root/out"
	programs, err := Programs(t.Context(), options)
	var found []string
	for _, p := range programs {
		found = append(found, strings.TrimSpace(fmt.Sprint(p.Name, ": ", strings.Join(slices.Concat(p.Files, p.IncludeDirs, p.Defines, p.Args), " "), " ", p.Skip)))
	}
	return found, err
}

func expect(t *testing.T, options Options, files map[string]string, want ...string) {
	t.Helper()
	got, err := find(t, options, files)
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestFolders(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"app/main.cpp": "#include \"part.cu\"\n" + program, "app/part.cu": "", "app/kernels/k.cu": "// int main() {}", "app/util.c": "", "app/inc/a.h": "",
		"lessons/a.cu": program, "lessons/b.cu": "\xef\xbb\xbf" + program, "lessons/k.cu": "", "lessons/plain.c": program,
		"lib/k.cu": "int domain(int) {}", "out/x.cu": program, ".git/x.cu": program,
	}, "app: main.cpp util.c kernels/k.cu inc", "lessons/a.cu: a.cu", "lessons/b.cu: b.cu", "lessons/k.cu: k.cu", "lib/k.cu: k.cu")
}

func TestCompilationDatabase(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"a.cu": program, "b.cu": program, "only_a.cu": "", "lib.cpp": "", "i.rsp": "-Iinc",
		"compile_commands.json": "\xef\xbb\xbf" + `[
			{"directory": ".", "command": "nvcc '-DNAME=\"x y\"' --options-file i.rsp -c a.cu -o CMakeFiles/a.dir/a.o"},
			{"directory": ".", "arguments": ["nvcc", "-c", "only_a.cu", "-o", "CMakeFiles/a.dir/only_a.o"]},
			{"directory": ".", "command": "nvcc -c b.cu -o CMakeFiles/b.dir/b.o"},
			{"directory": ".", "command": "g++ -I other -c lib.cpp -o CMakeFiles/lib.dir/lib.o"}]`,
	}, `a.cu: a.cu only_a.cu lib.cpp inc other NAME="x y"`, "b.cu: b.cu lib.cpp other")
}

func TestMakefiles(t *testing.T) {
	files := map[string]string{"p/main.cu": program, "p/unused.cu": "", "common/util.cpp": "",
		"p/Makefile": "all:\n\tnvcc -DN=3 -I../common \\\n main.cu ../common/util.cpp -o main\n"}
	expect(t, Options{}, files, "p: main.cu unused.cu")
	if _, err := exec.LookPath("make"); err != nil {
		t.Skip("make is not installed")
	}
	expect(t, Options{FromMake: true}, files, "p: main.cu ../common/util.cpp ../common N=3")
}

func TestManifest(t *testing.T) {
	options := Options{Manifest: "root/m.json"}
	files := map[string]string{"a/main.cu": program, "b/main.cu": program, "m.json": "{\"version\": 1,\r\n" +
		`"programs": {"*": {"defines": ["ALL"]}, "a": {"args": ["-n", "3"]}, "b": {"skip": "slow"}, "c": {"dir": "a", "files": ["x.cu"]}}}`}
	expect(t, options, files, "a: main.cu ALL -n 3", "b: main.cu ALL slow", "c: x.cu")
	for text, want := range map[string]string{
		`{"version": 2}`:                        "newer decuda",
		`{}`:                                    `lacks "version"`,
		`{"version": 1, "programs": {"z": {}}}`: `no program is named "z"`,
		`{"version": 1, "programs": {"a": {"arg": []}}}`:            `unknown field "arg"`,
		`{"version": 1, "programs": {"../z": {"files": ["x.cu"]}}}`: "not a path below",
	} {
		files["m.json"] = text
		if _, err := find(t, options, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
