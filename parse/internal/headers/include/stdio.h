#pragma once
#include <decuda/base.h>
#include <decuda/va_list.h>

#define _STDIO_H 1
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

struct [[decuda::go("libc.File"), decuda::handle, decuda::opaque(216)]] _IO_FILE {};
typedef struct _IO_FILE FILE;
typedef long ssize_t, off_t, fpos_t;

[[decuda::go("libc.Stdin")]] extern FILE *stdin;
[[decuda::go("libc.Stdout")]] extern FILE *stdout;
[[decuda::go("libc.Stderr")]] extern FILE *stderr;

[[decuda::go("libc.Fopen")]] FILE *fopen([[decuda::string]] const char *path, [[decuda::string]] const char *mode);
[[decuda::go("libc.Fopen")]] FILE *fopen64([[decuda::string]] const char *path, [[decuda::string]] const char *mode);
[[decuda::go("libc.Freopen")]] FILE *freopen([[decuda::string]] const char *path, [[decuda::string]] const char *mode, FILE *f);
[[decuda::go("libc.Fdopen")]] FILE *fdopen(int fd, [[decuda::string]] const char *mode);
[[decuda::go("libc.Tmpfile")]] FILE *tmpfile(void);
[[decuda::go("libc.Fclose")]] int fclose(FILE *f);
[[decuda::go("libc.Fflush")]] int fflush(FILE *f);
[[decuda::go("libc.Fileno")]] int fileno(FILE *f);
[[decuda::go("libc.Setvbuf")]] int setvbuf(FILE *f, [[decuda::slice]] char *buffer, int mode, size_t size);
[[decuda::go("libc.Setbuf")]] void setbuf(FILE *f, [[decuda::slice]] char *buffer);
[[decuda::go("libc.Setlinebuf")]] void setlinebuf(FILE *f);
[[decuda::go("libc.Remove")]] int remove([[decuda::string]] const char *path);
[[decuda::go("libc.Rename")]] int rename([[decuda::string]] const char *from, [[decuda::string]] const char *to);

[[decuda::go("libc.Printf")]] __host__ int printf([[decuda::string]] const char *format, ...);
[[decuda::go("libc.Fprintf")]] int fprintf(FILE *f, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Sprintf")]] int sprintf([[decuda::slice]] char *buffer, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Snprintf")]] int snprintf([[decuda::slice]] char *buffer, size_t size, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Asprintf")]] int asprintf([[decuda::ref]] char **result, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Vprintf")]] int vprintf([[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Vfprintf")]] int vfprintf(FILE *f, [[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Vsprintf")]] int vsprintf([[decuda::slice]] char *buffer, [[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Vsnprintf")]] int vsnprintf([[decuda::slice]] char *buffer, size_t size, [[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Vasprintf")]] int vasprintf([[decuda::ref]] char **result, [[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Scanf")]] int scanf([[decuda::string]] const char *format, ...);
[[decuda::go("libc.Fscanf")]] int fscanf(FILE *f, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Sscanf")]] int sscanf([[decuda::string]] const char *text, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Vfscanf")]] int vfscanf(FILE *f, [[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Vsscanf")]] int vsscanf([[decuda::string]] const char *text, [[decuda::string]] const char *format, va_list args);
[[decuda::go("libc.Perror")]] void perror([[decuda::string]] const char *prefix);

[[decuda::go("libc.Fgetc")]] int fgetc(FILE *f);
[[decuda::go("libc.Fgetc")]] int getc(FILE *f);
[[decuda::go("libc.Fgetc")]] int getc_unlocked(FILE *f);
[[decuda::go("libc.Getchar")]] int getchar(void);
[[decuda::go("libc.Ungetc")]] int ungetc(int c, FILE *f);
[[decuda::go("libc.Fgets")]] char *fgets(char *buffer, int size, FILE *f);
[[decuda::go("libc.Getline")]] ssize_t getline([[decuda::ref]] char **line, [[decuda::ref]] size_t *size, FILE *f);
[[decuda::go("libc.Getdelim")]] ssize_t getdelim([[decuda::ref]] char **line, [[decuda::ref]] size_t *size, int delimiter, FILE *f);
[[decuda::go("libc.Fputc")]] int fputc(int c, FILE *f);
[[decuda::go("libc.Fputc")]] int putc(int c, FILE *f);
[[decuda::go("libc.Putchar")]] int putchar(int c);
[[decuda::go("libc.Fputs")]] int fputs([[decuda::string]] const char *text, FILE *f);
[[decuda::go("libc.Puts")]] int puts([[decuda::string]] const char *text);
[[decuda::go("libc.Fread")]] size_t fread(void *data, size_t size, size_t count, FILE *f);
[[decuda::go("libc.Fwrite")]] size_t fwrite(const void *data, size_t size, size_t count, FILE *f);

[[decuda::go("libc.Fseek")]] int fseek(FILE *f, long offset, int whence);
[[decuda::go("libc.Fseek")]] int fseeko(FILE *f, off_t offset, int whence);
[[decuda::go("libc.Ftell")]] long ftell(FILE *f);
[[decuda::go("libc.Ftell")]] off_t ftello(FILE *f);
[[decuda::go("libc.Fseek")]] int fseeko64(FILE *f, off_t offset, int whence);
[[decuda::go("libc.Ftell")]] off_t ftello64(FILE *f);
[[decuda::go("libc.Fgetpos")]] int fgetpos(FILE *f, [[decuda::ref]] fpos_t *position);
[[decuda::go("libc.Fsetpos")]] int fsetpos(FILE *f, [[decuda::ref]] const fpos_t *position);
[[decuda::go("libc.Rewind")]] void rewind(FILE *f);
[[decuda::go("libc.Feof")]] int feof(FILE *f);
[[decuda::go("libc.Ferror")]] int ferror(FILE *f);
[[decuda::go("libc.Clearerr")]] void clearerr(FILE *f);

[[decuda::go("libc.Popen")]] FILE *popen([[decuda::string]] const char *command, [[decuda::string]] const char *mode);
[[decuda::go("libc.Pclose")]] int pclose(FILE *f);
