package libc

import "os"

// startShell runs a command under /bin/sh with the given standard streams. It returns nil if it cannot.
func startShell(command string, stdin, stdout *os.File) *os.Process {
	shell, err := os.StartProcess("/bin/sh", []string{"sh", "-c", command}, &os.ProcAttr{Files: []*os.File{stdin, stdout, Stderr.os}})
	status(err)
	return shell
}

func waitStatus(shell *os.Process) int32 {
	state, err := shell.Wait()
	if status(err) != 0 {
		return -1
	}
	return int32(uint8(state.ExitCode())) << 8
}

// System is system. It returns a wait status.
func System(command string) int32 {
	const notFound = 127
	if shell := startShell(command, Stdin.os, Stdout.os); shell != nil {
		return waitStatus(shell)
	}
	return notFound << 8
}

// Popen is popen.
func Popen(command, mode string) *File {
	f := &File{readable: mode == "r" || mode == "re", writable: mode == "w" || mode == "we"}
	if f.readable == f.writable {
		Errno = errInvalid
		return nil
	}
	own, other, err := os.Pipe()
	if status(err) != 0 {
		return nil
	}
	if f.readable {
		f.shell = startShell(command, Stdin.os, other)
	} else {
		own, other = other, own
		f.shell = startShell(command, other, Stdout.os)
	}
	if status(other.Close()); f.shell == nil {
		status(own.Close())
		return nil
	}
	f.os = own
	return register(f, firstFreeDescriptor)
}

// Pclose is pclose. It returns a wait status.
func Pclose(f *File) int32 {
	if Fclose(f); f.shell == nil {
		return -1
	}
	return waitStatus(f.shell)
}
