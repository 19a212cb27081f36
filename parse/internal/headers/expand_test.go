package headers

import "testing"

func TestExpand(t *testing.T) {
	const text = "a\n#each (X, T) in (S, float) (, long long)\n#each f in g h\n${T} ${X}${f};\n#end\n#endif\n#end\nz\n"
	const want = "a\nfloat Sg;\nfloat Sh;\n#endif\nlong long g;\nlong long h;\n#endif\nz\n"
	if got := expand(text); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
