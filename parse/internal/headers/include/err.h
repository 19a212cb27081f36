#pragma once
[[decuda::go("libc.Warn")]] void warn([[decuda::string]] const char *format, ...);
[[decuda::go("libc.Warnx")]] void warnx([[decuda::string]] const char *format, ...);
[[decuda::go("libc.Err"), noreturn]] void err(int status, [[decuda::string]] const char *format, ...);
[[decuda::go("libc.Errx"), noreturn]] void errx(int status, [[decuda::string]] const char *format, ...);
