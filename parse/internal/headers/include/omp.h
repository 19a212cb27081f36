// OpenMP with one thread: its pragmas are ignored, and these calls answer accordingly.
#pragma once
[[decuda::go("libc.OmpGetWtime")]] double omp_get_wtime(void);
[[decuda::inline]] inline double omp_get_wtick(void) { return 1e-9; }
[[decuda::inline]] inline int omp_get_thread_num(void) { return 0; }
[[decuda::inline]] inline int omp_get_num_threads(void) { return 1; }
[[decuda::inline]] inline int omp_get_max_threads(void) { return 1; }
[[decuda::inline]] inline int omp_get_num_procs(void) { return 1; }
[[decuda::inline]] inline int omp_in_parallel(void) { return 0; }
[[decuda::inline]] inline void omp_set_num_threads(int count) { return (void)count; }
[[decuda::inline]] inline void omp_set_dynamic(int enabled) { return (void)enabled; }
[[decuda::inline]] inline void omp_set_nested(int enabled) { return (void)enabled; }

typedef int omp_lock_t;
[[decuda::inline]] inline void omp_init_lock(omp_lock_t *lock) { return (void)(*lock = 0); }
[[decuda::inline]] inline void omp_destroy_lock(omp_lock_t *lock) { return (void)(*lock = 0); }
[[decuda::inline]] inline void omp_set_lock(omp_lock_t *lock) { return (void)(*lock = 1); }
[[decuda::inline]] inline void omp_unset_lock(omp_lock_t *lock) { return (void)(*lock = 0); }
