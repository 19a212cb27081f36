package headers_test

import (
	"flag"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/api.md from the headers")

const (
	apiPage  = "../../../docs/api.md"
	apiIntro = `# Supported API

The functions and class templates of the built-in C, POSIX and CUDA headers. Constants, types and
operators come with them. A name in *italics* is declared only to be refused, with a hint.
Headers under ` + "`decuda/`" + ` are parts of the public ones. [runtime.md](runtime.md) and
[libraries.md](libraries.md) say where behaviour differs.

This page is generated: ` + "`go test ./parse/internal/headers -update`" + `.

| header | names |
|---|---|
`
)

var (
	decoration      = regexp.MustCompile(`\[\[.*?\]\]|__attribute__\(\(.*?\)\)|alignas\(.*\)`)
	functionName    = regexp.MustCompile(`^[^(={]*[ *&](\w+)\(`)
	classTemplate   = regexp.MustCompile(`^template <.*?> (?:struct|class|using) +(\w+)(?: [:{=]|$)|^struct (Device\w+)`)
	templateHead    = regexp.MustCompile(`^(?:template <.*?>(?: |$))+`)
	hiddenNamespace = regexp.MustCompile(`^namespace (__decuda|details?|_impl) \{`)
	hiddenName      = regexp.MustCompile(`^(__decuda|__cutil|__pthread|__glob|operator)`)
)

// listed leaves out the C++ standard library, which has a page of its own.
func listed(header string) bool {
	return strings.HasPrefix(header, "cuda/") || path.Ext(header) != "" && !strings.HasPrefix(header, "decuda/std/")
}

// declared returns the name that a line declares at namespace scope, or "".
func declared(line string) string {
	line = strings.TrimRight(decoration.ReplaceAllString(line, ""), " ")
	if match := classTemplate.FindStringSubmatch(line); match != nil {
		return match[1] + match[2]
	}
	if match := functionName.FindStringSubmatch(templateHead.ReplaceAllString(line, "")); match != nil {
		return match[1]
	}
	return ""
}

func apiTable(t *testing.T) string {
	var headers []string
	names, hiddenDepth := map[string][]string{}, 0
	eachLine(t, func(header, line string) {
		if hiddenDepth > 0 || hiddenNamespace.MatchString(line) {
			hiddenDepth += strings.Count(line, "{") - strings.Count(line, "}")
			return
		}
		name := declared(line)
		if !listed(header) || name == "" || strings.ContainsAny(line[:1], " #/") || hiddenName.MatchString(name) {
			return
		}
		if name = "`" + name + "`"; strings.Contains(line, "decuda::unsupported") {
			name = "*" + name + "*"
		}
		if names[header] == nil {
			headers = append(headers, header)
		}
		if !slices.Contains(names[header], name) {
			names[header] = append(names[header], name)
		}
	})
	var table strings.Builder
	for _, header := range headers {
		fmt.Fprintf(&table, "| `%s` | %s |\n", header, strings.Join(names[header], " "))
	}
	return table.String()
}

func TestAPIPageIsCurrent(t *testing.T) {
	want := apiIntro + apiTable(t)
	if *update {
		if err := os.WriteFile(apiPage, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(apiPage)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Error("docs/api.md differs from the headers; run this test with -update")
	}
}
