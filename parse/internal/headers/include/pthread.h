// POSIX threads. Attributes have no effect, and mutexes are not recursive.
#pragma once
#include <sched.h>
#include <time.h>

#define PTHREAD_MUTEX_INITIALIZER 0
#define PTHREAD_RWLOCK_INITIALIZER 0
#define PTHREAD_ONCE_INIT 0
#define PTHREAD_COND_INITIALIZER {0, 0}
#define PTHREAD_BARRIER_SERIAL_THREAD (-1)
#define PTHREAD_CREATE_JOINABLE 0
#define PTHREAD_CREATE_DETACHED 1
#define PTHREAD_SCOPE_SYSTEM 0

typedef int pthread_once_t, pthread_rwlock_t, pthread_rwlockattr_t;

[[decuda::go("pthread.Create")]] int __pthread_create([[decuda::ref]] pthread_t *thread, void *(*start)(void *), void *arg);
[[decuda::inline]]
inline int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *arg)
{
    return __pthread_create(thread, start, arg);
}
[[decuda::go("pthread.Join")]] int pthread_join(pthread_t thread, [[decuda::ref]] void **result);
[[decuda::go("pthread.Exit"), noreturn]] void pthread_exit(void *result);
[[decuda::inline]] inline int pthread_detach(pthread_t thread) { return 0; }
[[decuda::inline]] inline int pthread_equal(pthread_t a, pthread_t b) { return a == b; }
[[decuda::inline]] inline int pthread_attr_init(pthread_attr_t *attributes) { return 0; }
[[decuda::inline]] inline int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }
[[decuda::inline]] inline int pthread_attr_setdetachstate(pthread_attr_t *attributes, int state) { return 0; }
[[decuda::inline]] inline int pthread_attr_setscope(pthread_attr_t *attributes, int scope) { return 0; }
[[decuda::inline]] inline int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t bytes) { return 0; }
[[decuda::go("pthread.Once")]] int pthread_once([[decuda::ref]] pthread_once_t *state, void (*routine)(void));
[[decuda::go("pthread.Self"), decuda::reads]] pthread_t pthread_self(void);
[[decuda::unsupported("pthread_cancel", "let the thread test a flag and return")]] int pthread_cancel(pthread_t thread);

[[decuda::inline]] inline int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) { return *mutex = 0; }
[[decuda::inline]] inline int pthread_mutex_destroy(pthread_mutex_t *mutex) { return 0; }
[[decuda::go("pthread.Acquire")]] int pthread_mutex_lock([[decuda::ref]] pthread_mutex_t *mutex);
[[decuda::go("pthread.TryAcquire")]] int pthread_mutex_trylock([[decuda::ref]] pthread_mutex_t *mutex);
[[decuda::go("pthread.Release")]] int pthread_mutex_unlock([[decuda::ref]] pthread_mutex_t *mutex);

[[decuda::inline]] inline int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes) { return *lock = 0; }
[[decuda::inline]] inline int pthread_rwlock_destroy(pthread_rwlock_t *lock) { return 0; }
[[decuda::go("pthread.AcquireShared")]] int pthread_rwlock_rdlock([[decuda::ref]] pthread_rwlock_t *lock);
[[decuda::go("pthread.Acquire")]] int pthread_rwlock_wrlock([[decuda::ref]] pthread_rwlock_t *lock);
[[decuda::go("pthread.ReleaseShared")]] int pthread_rwlock_unlock([[decuda::ref]] pthread_rwlock_t *lock);

static inline int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) { return condition->drawn = condition->called = 0; }
[[decuda::inline]] inline int pthread_cond_destroy(pthread_cond_t *condition) { return 0; }
[[decuda::go("pthread.Wait")]] int pthread_cond_wait([[decuda::ref]] pthread_cond_t *condition, [[decuda::ref]] pthread_mutex_t *mutex);
[[decuda::go("pthread.Signal")]] int pthread_cond_signal([[decuda::ref]] pthread_cond_t *condition);
[[decuda::go("pthread.Broadcast")]] int pthread_cond_broadcast([[decuda::ref]] pthread_cond_t *condition);

static inline int pthread_barrier_init(pthread_barrier_t *barrier, const pthread_barrierattr_t *attributes, unsigned size) { barrier->size = size; return barrier->arrivals = 0; }
[[decuda::inline]] inline int pthread_barrier_destroy(pthread_barrier_t *barrier) { return 0; }
[[decuda::go("pthread.BarrierWait")]] int pthread_barrier_wait([[decuda::ref]] pthread_barrier_t *barrier);
