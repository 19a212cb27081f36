package corpus

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"decuda"
	"decuda/corpus/internal/process"
	"decuda/internal/knobs"
)

// A job is what a worker is sent.
type job struct {
	Options decuda.Options
	Knobs   knobs.Knobs
}

// Serve does one conversion for a batch in another process: it reads the options, and writes the result.
func Serve(in io.Reader, out io.Writer) error {
	var j job
	if err := json.NewDecoder(in).Decode(&j); err != nil {
		return err
	}
	result, _ := decuda.ConvertContext(knobs.With(context.Background(), j.Knobs), j.Options) // the error is among the diagnostics
	return json.NewEncoder(out).Encode(result)
}

// A converter converts files whose paths are relative to dir. Its error says that there is no result at all.
type converter func(ctx context.Context, dir string, options decuda.Options) (*decuda.Result, error)

// convertHere is the converter for the current folder.
func convertHere(ctx context.Context, _ string, options decuda.Options) (*decuda.Result, error) {
	result, _ := decuda.ConvertContext(ctx, options) // the error is among the diagnostics
	return result, ctx.Err()
}

func (b *batch) convertApart(ctx context.Context, dir string, options decuda.Options) (*decuda.Result, error) {
	request, err := json.Marshal(job{options, knobs.Of(ctx)})
	if err != nil {
		return nil, err
	}
	var reply bytes.Buffer
	complaint := &process.Head{Limit: maxDetail}
	cmd := exec.Command(b.Worker[0], b.Worker[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, bytes.NewReader(request), &reply, complaint
	status, err := process.Run(ctx, cmd, b.Limits)
	if err != nil {
		return nil, err
	}
	if status != 0 {
		return nil, fmt.Errorf("decuda crashed: %s", complaint)
	}
	result := &decuda.Result{}
	return result, json.Unmarshal(reply.Bytes(), result)
}

// A RefusalError says that decuda cannot convert a program.
type RefusalError struct{ Diagnostics []*decuda.Diagnostic }

func (e *RefusalError) Error() string {
	var b strings.Builder
	for _, d := range e.Diagnostics {
		b.WriteString(d.Text + d.Stack)
	}
	return b.String()
}

// refusalOf returns the errors of a conversion, or nil.
func refusalOf(result *decuda.Result) error {
	var errors []*decuda.Diagnostic
	for _, d := range result.Diagnostics {
		if d.Severity == decuda.Error {
			errors = append(errors, d)
		}
	}
	if errors == nil {
		return nil
	}
	return &RefusalError{errors}
}
