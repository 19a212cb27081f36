package libc

// Window returns input that has been read ahead, reading more if there is none. It is empty at the end of the file,
// and valid until the next use of f.
func (f *File) Window() []byte {
	defer f.lock().Unlock()
	f.fill()
	return f.unread
}

// Skip consumes the first n bytes of the window.
func (f *File) Skip(n int) {
	defer f.lock().Unlock()
	f.unread = f.unread[n:]
}
