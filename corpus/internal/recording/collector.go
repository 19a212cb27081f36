package recording

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"
)

const (
	defaultPieces = 2048
	maxDownloads  = 6000
	maxFiles      = 200
	maxTrusted    = 1 << 30 // bytes reserved on the word of a message
)

// A Collector reduces the stream of an observed program to a Run. Both the original and the converted program write
// that stream. Each message is eight fields that end in NUL, and then the data if its verb is "data":
//
//	verb ("data", "none" or "allocation"), file, line, element type or address, element size, size, layout, kernel
type Collector struct {
	// Like, if not nil, is the run with which this one will be compared, and so decides what is kept.
	Like *Run
	Full bool // keep everything

	run         Run
	stride      int            // a site's downloads are kept at every stride-th occurrence, and at the last
	occurrences map[string]int // by site
	ordinals    map[int]int    // the occurrence of each kept download, by index
	allocations []allocation   // in the order of their addresses
}

type allocation struct{ start, size uint64 }

// Read reads a stream to its end.
func (c *Collector) Read(stream io.Reader) error {
	c.stride, c.occurrences, c.ordinals = 1, map[string]int{}, map[int]int{}
	in := bufio.NewReaderSize(stream, 1<<16)
	var data bytes.Buffer
	for {
		var fields [8]string
		for i := range fields {
			field, err := in.ReadString(0)
			if err != nil {
				return unlessEnd(err)
			}
			fields[i] = field[:len(field)-1]
		}
		d := Download{Index: c.run.Count, Site: path.Base(fields[1]) + ":" + fields[2], NoData: fields[0] == "none",
			Type: fields[3], Layout: fields[6], Kernel: fields[7]}
		if _, err := fmt.Sscan(fields[4]+" "+fields[5], &d.ElemSize, &d.Size); err != nil || d.ElemSize < 0 || d.Size < 0 {
			return fmt.Errorf("the program's report of its downloads is garbled: %q", fields)
		}
		d.flatten()
		if fields[0] == "allocation" {
			c.allocate(fields[3], d.Size)
			continue
		}
		if data.Reset(); !d.NoData {
			data.Grow(min(d.Size, maxTrusted) + bytes.MinRead)
			if _, err := io.CopyN(&data, in, int64(d.Size)); err != nil {
				return unlessEnd(err)
			}
		}
		c.add(d, data.Bytes())
	}
}

// unlessEnd accepts an end anywhere: if the program was cut short, its exit status tells.
func unlessEnd(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *Collector) allocate(address string, size int) {
	start, err := strconv.ParseUint(strings.TrimPrefix(address, "0x"), 16, 64)
	if err != nil {
		return // a null pointer, which printf spells (nil)
	}
	end := start + uint64(size)
	// It replaces those that it overlaps, which have been freed.
	from := sort.Search(len(c.allocations), func(i int) bool { return c.allocations[i].start+c.allocations[i].size > start })
	to := sort.Search(len(c.allocations), func(i int) bool { return c.allocations[i].start >= end })
	c.allocations = slices.Replace(c.allocations, from, max(from, to), allocation{start, uint64(size)})
}

// tagPointers replaces each word of data that points into an allocation; see PointerTag.
func (c *Collector) tagPointers(data []byte) {
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		if word < c.allocations[0].start {
			continue
		}
		a := c.allocations[sort.Search(len(c.allocations), func(i int) bool { return c.allocations[i].start > word })-1]
		if word <= a.start+a.size {
			binary.LittleEndian.PutUint64(data, PointerTag|(a.start+a.size-word))
		}
	}
}

func (c *Collector) add(d Download, data []byte) {
	if _, isNumber := Numbers[d.Type]; !isNumber && d.FloatSize() == 0 && d.ElemSize > 0 && d.ElemSize%8 == 0 && len(c.allocations) > 0 {
		c.tagPointers(data)
	}
	d.Digest = digest(data)
	c.run.Count++
	c.run.Digest = digest([]byte(c.run.Digest + d.Digest))
	pieces := defaultPieces
	switch ordinal := c.occurrences[d.Site]; {
	case c.Like != nil:
		model := c.Like.Download(d.Index)
		if model == nil {
			return
		}
		d.Type, d.ElemSize, pieces = model.Type, model.ElemSize, model.pieces()
		if d.Digest == model.Digest && d.Size == model.Size {
			d.Unordered, d.Stats, d.Sample, d.Window = model.Unordered, model.Stats, model.Sample, model.Window
			c.run.Downloads = append(c.run.Downloads, d)
			return
		}
	case c.Full:
		pieces = math.MaxInt
	default:
		c.occurrences[d.Site], c.ordinals[d.Index] = ordinal+1, ordinal
	}
	d.summarise(data)
	d.sampleFrom(data, pieces)
	if c.run.Downloads = append(c.run.Downloads, d); len(c.ordinals) > 2*maxDownloads {
		c.thin()
	}
}

// thin raises the stride until no more than maxDownloads are kept.
func (c *Collector) thin() {
	for ; len(c.ordinals) > maxDownloads && c.stride < 2*c.run.Count; c.stride *= 2 {
		c.run.Downloads = slices.DeleteFunc(c.run.Downloads, func(d Download) bool {
			ordinal, all := c.ordinals[d.Index], c.occurrences[d.Site]
			if rare := all*c.stride <= maxDownloads/4; rare || ordinal%c.stride == 0 || ordinal == all-1 {
				return false
			}
			delete(c.ordinals, d.Index)
			return true
		})
	}
	c.stride = max(c.stride/2, 1) // the last one applied
}

// Finish returns the run.
func (c *Collector) Finish(status int, stdout []byte, files map[string][]byte) Run {
	c.thin()
	c.run.Status, c.run.Texts = status, map[string]Text{}
	names := slices.Sorted(maps.Keys(files))
	c.run.Texts[Stdout] = newText(stdout, false, c.strideOf(Stdout, stdout))
	for _, name := range names[:min(len(names), maxFiles)] {
		c.run.Texts[name] = newText(files[name], true, c.strideOf(name, files[name]))
	}
	return c.run
}

func (c *Collector) strideOf(name string, data []byte) int {
	switch {
	case c.Like != nil:
		return c.Like.Texts[name].Stride
	case c.Full:
		return 0
	}
	return strideFor(data)
}

// Numbers gives the kind of each of C++'s arithmetic types, as g++ spells them and as a layout names kinds.
var Numbers = map[string]string{
	"bool": "u1", "char": "i1", "signed char": "i1", "unsigned char": "u1", "short int": "i2", "short unsigned int": "u2",
	"int": "i4", "unsigned int": "u4", "long int": "i8", "long unsigned int": "u8", "long long int": "i8", "long long unsigned int": "u8",
	"float": "f4", "double": "f8", "__half": "f2", "__half2": "f2", "__nv_bfloat16": "b2", "__nv_bfloat162": "b2",
}
