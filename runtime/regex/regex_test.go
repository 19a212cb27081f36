package regex

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatGoWouldMatchOtherwiseIsAFault(t *testing.T) {
	for pattern, cause := range map[string]string{
		`a(?=b)`: "lookahead", `(a)\1`: "backreference", `(a*)*`: "may be empty", `a{2000}`: "above 1000", `a*?`: "prefers an empty match",
	} {
		func() {
			defer func() {
				if message := fmt.Sprint(recover()); !strings.Contains(message, cause) {
					t.Errorf("%s: the fault is %q, want one that says %q", pattern, message, cause)
				}
			}()
			p := Compile(pattern, 0)
			p.Replace("aab", "-", 0)
		}()
	}
}
