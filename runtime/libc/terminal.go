package libc

// Termios is struct termios, as Linux has it.
type Termios struct {
	Iflag, Oflag, Cflag, Lflag uint32
	Line                       uint8
	Cc                         [32]uint8
	Ispeed, Ospeed             uint32
}

// Tcgetattr is tcgetattr. Outside Linux, no descriptor is a terminal.
func Tcgetattr(fd int32, settings *Termios) int32 {
	return withDescriptor(fd, func(f *File) int32 { return status(getTerminal(f.os, settings)) })
}

// Tcsetattr is tcsetattr.
func Tcsetattr(fd, when int32, settings *Termios) int32 {
	return withDescriptor(fd, func(f *File) int32 { return status(setTerminal(f.os, when, settings)) })
}

// Fcntl is fcntl, for F_GETFL and F_SETFL. Outside Linux it fails.
func Fcntl(fd, command int32, args ...any) int32 {
	const getFlags, setFlags = 3, 4
	if command != getFlags && command != setFlags {
		Errno = errInvalid
		return -1
	}
	list := VaList{args}
	return withDescriptor(fd, func(f *File) int32 {
		result, err := control(f.os, command, uintptr(addressArg(list.next())))
		return result | status(err)
	})
}
