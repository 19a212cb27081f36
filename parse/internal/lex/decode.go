package lex

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns the text of a source file with "\n" line ends. A byte order mark decides the encoding;
// without one charset does, and without that the bytes stay as they are.
func Decode(data []byte, charset string) (string, error) {
	assumed := encoding.Nop
	if charset != "" {
		var err error
		if assumed, err = htmlindex.Get(charset); err != nil {
			return "", fmt.Errorf("unknown character set %q (known ones include latin1, gbk, shift_jis and utf-16le)", charset)
		}
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(assumed.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	text := strings.TrimRight(string(data), "\x1a") // DOS editors end a file with ctrl-Z
	if strings.IndexByte(text, 0) >= 0 {
		return "", errors.New("it holds NUL bytes, so it is binary and not source text (UTF-16 without a byte order mark needs --input-charset)")
	}
	return lineEnds.Replace(text), nil
}
