package report

import (
	"bytes"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const markup = `</pre></td><script>document.title = "planted"</script>` + "\x1b[2J"

func sample() *Report {
	return New(Built, []Program{
		{Name: "d", Stage: Found, Blockers: []string{"OpenGL", "textures"}},
		{Name: "a", Stage: Built, Passed: true, CUDA: markup, Go: "package main"},
		{Name: "b", Stage: Found, Blockers: []string{"OpenGL", "textures"}},
		{Name: "c" + markup, Stage: Parsed, Blockers: []string{"PTX" + markup}, Detail: markup},
		{Name: "e", Stage: Found, Skipped: "slow"},
	})
}

func TestSummaryRanksBlockersByWhatTheyFree(t *testing.T) {
	r := sample()
	r.Blockers[0].Cause, r.Blockers[0].Programs = "PTX\n", []string{"c"}
	want := `found         4  100%
parsed        2   50%
converted     1   25%
built         1   25%

frees blocks  blocker (first program)
    1      1  "PTX\n" (c)
    0      2  OpenGL (b)
`
	if diff := cmp.Diff(want, r.Summary(2)); diff != "" {
		t.Error(diff)
	}
}

func TestBaselineCountsOnlyRegressions(t *testing.T) {
	baseline := New(Built, []Program{{Name: "b", Passed: true}, {Name: "d"}, {Name: "e", Passed: true}})
	if got := sample().Failures(baseline); !cmp.Equal(got, []string{"b"}) {
		t.Errorf("got %q", got)
	}
}

func TestStoredReportStillReads(t *testing.T) {
	r, err := Read("testdata/report-v1.json")
	if err != nil || len(r.Failures(nil)) != 1 || r.Blockers[0].Cause != "OpenGL" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestJUnitIsWellFormed(t *testing.T) {
	data, err := sample().junit()
	var suite junitSuite
	if err != nil || xml.Unmarshal(data, &suite) != nil || len(suite.Cases) != 5 || suite.Failures != 3 || suite.Skipped != 1 {
		t.Errorf("got %s, %v", data, err)
	}
}

// user works the page as a person would, and writes what it sees into the title.
const user = `<script>
const seen = [document.title], note = () => seen.push(document.getElementById("shown").textContent);
note();
document.querySelectorAll("#blockers button")[1].click(); note();
filter.value = ""; stage.value = "built"; stage.dispatchEvent(new Event("change")); note();
document.querySelector("#programs button").click();
seen.push([...document.querySelectorAll(".sides pre")].map(e => e.checkVisibility() && e.textContent.length > 0));
seen.push([...document.querySelectorAll(".bar")].map(e => Math.round(100 * e.offsetWidth / e.parentNode.offsetWidth)));
document.title = seen.join(" | ");
</script>`

func TestPageInChromium(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	page, err := sample().html()
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(name, bytes.Replace(page, []byte("</body>"), []byte(user+"</body>"), 1), 0o666); err != nil {
		t.Fatal(err)
	}
	flags := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom"}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium will not start as root without it
	}
	dom, err := exec.CommandContext(t.Context(), browser, append(flags, "file://"+name)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	_, title, _ := strings.Cut(string(dom), "<title>")
	title, _, _ = strings.Cut(title, "</title>")
	if want := "decuda batch report | 5 of 5 shown | 2 of 5 shown | 1 of 5 shown | true,true | 100,50,25,25"; title != want {
		t.Errorf("the page showed %q, want %q", title, want)
	}
}
