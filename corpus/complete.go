package corpus

import (
	"context"
	"regexp"
	"strings"

	"decuda"
)

// convertCompleted converts the program. While headers or definitions are missing and the tree has files
// that may supply them, it adds those to the program and tries again.
func (a *attempt) convertCompleted(ctx context.Context) (*decuda.Result, error) {
	for {
		result, err := a.convertApart(ctx, a.program.Dir, a.options())
		if err != nil || !a.complete(result) {
			a.outcome.Files = a.program.Files
			return result, err
		}
	}
}

var missingHeader = regexp.MustCompile(`^(?:cannot find the header (.+)|the header (.+) is not built in)`)

func (a *attempt) complete(result *decuda.Result) (added bool) {
	for _, d := range result.Diagnostics {
		if match := missingHeader.FindStringSubmatch(d.Message); match != nil {
			added = a.tree().AddFolderOf(&a.program, match[1]+match[2]) || added
		} else if strings.HasPrefix(d.Message, "undefined reference") {
			for _, note := range d.Notes {
				added = a.tree().AddSourceOf(&a.program, resolve(a.program.Dir, note.File)) || added
			}
		}
	}
	return added
}
