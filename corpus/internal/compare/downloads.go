package compare

import (
	"bytes"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"

	"decuda/corpus/internal/recording"
)

func (c *comparison) downloads() {
	want, got := &c.gpu.Run, &c.converted.Run
	// If the number of downloads varies, the same index need not mean the same download.
	countVaries := c.varies(func(first, again *recording.Run) bool { return first.Count != again.Count })
	for i := range want.Downloads {
		w := &want.Downloads[i]
		g := got.Download(w.Index)
		if g == nil || countVaries != "" && g.Site != w.Site {
			break
		}
		c.download(w, g)
	}
	switch unkept := want.Count - len(want.Downloads); {
	case want.Count != got.Count && countVaries != "":
		c.omit("the number of downloads, and those after the sequences part", countVaries, "")
	case want.Count != got.Count:
		c.differ(Mismatch{Subject: "the number of downloads", GPU: fmt.Sprint(want.Count), Go: fmt.Sprint(got.Count)})
	case unkept > 0 && want.Digest == got.Digest && c.varies(func(first, again *recording.Run) bool { return first.Digest != again.Digest }) == "":
		c.verdict.Downloads += unkept
	case unkept > 0:
		c.omit(count(unkept, "download"), "too many to keep in a recording that is not --full", "")
	}
}

func (c *comparison) isIgnored(names ...string) bool {
	return slices.ContainsFunc(c.ignoredSites, func(site string) bool {
		site = filepath.ToSlash(site)
		return slices.Contains(names, site) || slices.Contains(names, path.Base(site))
	})
}

func (c *comparison) download(want, got *recording.Download) {
	if want.NoData || want.Size == 0 && got.Size == 0 {
		return
	}
	subject := "download at " + got.Site
	if c.isIgnored(want.Site, got.Site) {
		c.omit(subject, ignored, "")
		return
	}
	l, typed := layoutOf(want, got)
	reason := c.varies(func(first, again *recording.Run) bool {
		other := again.Download(want.Index)
		return other != nil && (!typed || c.difference(l, first.Download(want.Index), other) != nil)
	})
	var m *Mismatch
	switch {
	case reason != "":
		if want.Digest != got.Digest && want.Unordered == got.Unordered {
			reason = "the same elements in another order, which " + reason
		}
	case want.Digest == got.Digest:
	case got.NoData:
		reason = "the converted program cannot show this memory"
	case !typed && want.Size == got.Size:
		reason = "its bytes differ, and with only void pointers at the copy its type is unknown"
	default:
		m = c.difference(l, want, got)
		if m == nil && len(want.Sample) == 0 && want.Stats == nil {
			reason = "its bytes differ, and the recording had no room for a sample"
		}
	}
	switch {
	case reason != "":
		c.omit(subject, reason, "")
	case m == nil:
		c.verdict.Downloads++
	default:
		m.Subject, m.Site, m.Kernel = fmt.Sprintf("download %d at %s", want.Index+1, got.Site), got.Site, got.Kernel
		if want.Size == got.Size && want.Unordered == got.Unordered {
			m.Subject += " (the same elements in another order)"
		}
		c.differ(*m)
	}
}

// difference returns how two samplings of one download differ, or nil.
func (c *comparison) difference(l layout, a, b *recording.Download) *Mismatch {
	if a.Size != b.Size || a.NoData != b.NoData {
		return &Mismatch{Where: "its size", GPU: count(a.Size, "byte"), Go: count(b.Size, "byte")}
	}
	if a.Digest == b.Digest {
		return nil
	}
	bounds := c.bounds(l, a)
	if m := sampleDifference(l, bounds, a, b); m != nil || a.IsWhole() {
		return m
	}
	if l.isExact() {
		return &Mismatch{Where: "elements outside the sample (record --full would show which)", GPU: "digest " + a.Digest, Go: "digest " + b.Digest}
	}
	if a.Stats != nil && b.Stats != nil {
		precision := precisions[fmt.Sprint("f", a.FloatSize())]
		return statsDifference(c.tolerance.boundFor(precision, a.Stats.MeanAbs), a.Stats, b.Stats)
	}
	return nil
}

// bounds returns the tolerance of each field, given the median magnitude of its values other than zero.
func (c *comparison) bounds(l layout, d *recording.Download) []bound {
	const enough = 1 << 16
	magnitudes := make([][]float64, len(l.fields))
	for v := range l.values(d) {
		if x := math.Abs(l.fields[v.field].number(v.bytes)); x > 0 && x <= math.MaxFloat64 && len(magnitudes[v.field]) < enough {
			magnitudes[v.field] = append(magnitudes[v.field], x)
		}
	}
	medians := make([]float64, len(l.fields))
	for i, list := range magnitudes {
		if slices.Sort(list); len(list) > 1 {
			medians[i] = list[(len(list)-1)/2]
		}
	}
	bounds := make([]bound, len(l.fields))
	for i, typical := range medians {
		if d.IsComplex() { // rounding in either part is relative to the whole number
			typical = slices.Max(medians)
		}
		bounds[i] = c.tolerance.boundFor(precisions[l.fields[i].kind], typical)
	}
	return bounds
}

func sampleDifference(l layout, bounds []bound, a, b *recording.Download) *Mismatch {
	if a.Window != b.Window {
		return &Mismatch{Where: "its element size", GPU: count(a.Window, "byte"), Go: count(b.Window, "byte")}
	}
	m := Mismatch{Sampled: !a.IsWhole()}
	first := math.MaxInt
	for v := range l.values(a) {
		if v.inSample+len(v.bytes) > len(b.Sample) {
			break
		}
		f, other := l.fields[v.field], b.Sample[v.inSample:][:len(v.bytes)]
		if m.Compared++; f.agree(bounds[v.field], v.bytes, other) {
			continue
		}
		m.Differing++
		if err := math.Abs(f.number(v.bytes) - f.number(other)); err > m.LargestError && f.kind[0] != 'p' {
			m.LargestError = min(err, math.MaxFloat64)
		}
		if v.offset < first {
			first, m.Where, m.GPU, m.Go = v.offset, l.path(v), f.format(v.bytes), f.format(other)
		}
	}
	if m.Differing == 0 {
		return nil
	}
	return &m
}

func (f field) agree(b bound, x, y []byte) bool {
	switch f.kind[0] {
	case 'p':
		return samePointer(unsigned(x), unsigned(y))
	case 'f', 'b':
		return b.accepts(f.number(x), f.number(y))
	}
	return bytes.Equal(x, y)
}

func statsDifference(b bound, want, got *recording.Stats) *Mismatch {
	differs := func(what string, x, y float64) *Mismatch {
		return &Mismatch{Where: "elements outside the sample: the " + what, GPU: fmt.Sprint(x), Go: fmt.Sprint(y)}
	}
	switch {
	case want.NonFinite != got.NonFinite:
		return differs("number of NaNs and infinities", float64(want.NonFinite), float64(got.NonFinite))
	case !b.accepts(want.Min, got.Min):
		return differs("minimum", want.Min, got.Min)
	case !b.accepts(want.Max, got.Max):
		return differs("maximum", want.Max, got.Max)
	case math.Abs(want.Mean-got.Mean) > b.allowed(want.MeanAbs)+summingError*want.MeanAbs:
		return differs("mean", want.Mean, got.Mean)
	}
	return nil
}

// summingError allows for the rounding in a mean itself.
const summingError = 1e-12
