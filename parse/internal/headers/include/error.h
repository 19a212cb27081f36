#pragma once
[[decuda::go("libc.Error")]] void error(int status, int code, [[decuda::string]] const char *format, ...);
