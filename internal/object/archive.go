package object

import (
	"errors"
	"strconv"
	"strings"
)

const (
	archiveMagic = "!<arch>\n"
	headerSize   = 60
)

var errArchive = errors.New("it is a damaged archive")

// archiveMembers returns the files in an ar archive of GNU's or BSD's kind, without its tables of names and symbols.
func archiveMembers(data []byte) ([][]byte, error) {
	var members [][]byte
	for data = data[len(archiveMagic):]; len(data) > 0; {
		if len(data) < headerSize {
			return nil, errArchive
		}
		name := strings.TrimSpace(string(data[:16]))
		size, err := strconv.Atoi(strings.TrimSpace(string(data[48:58])))
		if data = data[headerSize:]; err != nil || size < 0 || size > len(data) {
			return nil, errArchive
		}
		member := data[:size]
		data = data[min(size+size%2, len(data)):]
		if digits, bsd := strings.CutPrefix(name, "#1/"); bsd {
			length, err := strconv.Atoi(digits)
			if err != nil || length < 0 || length > size {
				return nil, errArchive
			}
			name, member = string(member[:length]), member[length:]
		}
		if name != "/" && name != "//" && name != "/SYM64/" && !strings.HasPrefix(name, "__.SYMDEF") {
			members = append(members, member)
		}
	}
	return members, nil
}
