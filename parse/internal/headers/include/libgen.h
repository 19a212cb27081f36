#pragma once
[[decuda::go("libc.Basename"), decuda::string]] char *basename([[decuda::string]] const char *path);
[[decuda::go("libc.Dirname"), decuda::string]] char *dirname([[decuda::string]] const char *path);
