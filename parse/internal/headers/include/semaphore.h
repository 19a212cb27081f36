// Unnamed semaphores.
#pragma once
typedef unsigned sem_t;

[[decuda::inline]] inline int sem_init(sem_t *semaphore, int shared, unsigned count) { return *semaphore = count, 0; }
[[decuda::inline]] inline int sem_destroy(sem_t *semaphore) { return 0; }
[[decuda::go("pthread.SemaphoreWait")]] int sem_wait([[decuda::ref]] sem_t *semaphore);
[[decuda::go("pthread.SemaphorePost")]] int sem_post([[decuda::ref]] sem_t *semaphore);
