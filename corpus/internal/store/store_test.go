package store

import (
	"strings"
	"testing"
)

func TestFaultyJSONNamesItsLine(t *testing.T) {
	type manifest struct {
		Version int      `json:"version"`
		Args    []string `json:"args"`
	}
	for text, want := range map[string]string{
		"":                              "m.json:1: this is not plain JSON",
		"{\n\"version\": 1,\n// why\n}": "m.json:3: this is not plain JSON",
		"{\n\"version\": 1,\n\"args\": \"-n 3\"}": "m.json:3: args cannot be a JSON string",
		"[]":                        "m.json:1: the file cannot be a JSON array",
		`{"version": 1, "arg": []}`: `unknown field "arg"`,
	} {
		if _, err := DecodeJSON[manifest]("m.json", []byte(text), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
