// What a failed assert calls on the host.
#pragma once
[[decuda::go("libc.AssertFail"), noreturn]] __host__ void __assert_fail([[decuda::string]] const char *condition, [[decuda::string]] const char *file, unsigned line, [[decuda::string]] const char *function);
