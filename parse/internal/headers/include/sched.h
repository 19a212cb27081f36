#pragma once
[[decuda::go("pthread.Yield")]] int sched_yield(void);
