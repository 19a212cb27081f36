// A longjmp throws, and the checker has the block of each setjmp catch that.
#pragma once
typedef long jmp_buf[25];

struct __decuda_long_jump { long target; int value; };
[[decuda::go("cxx.NewJumpTarget")]] long __decuda_new_jump_target(void);

// It runs again after each jump. Programs copy a jmp_buf, so that holds a number for the target and nothing else.
static inline int __decuda_set_jump(long *place, long *target, int jumped)
{
    if (!jumped) place[0] = *target = __decuda_new_jump_target();
    return jumped;
}

#define setjmp(place) __builtin_setjmp(place)
#define _setjmp setjmp
#define _longjmp longjmp

[[noreturn]] static inline void longjmp(jmp_buf place, int value)
{
    struct __decuda_long_jump jump = {place[0], value ? value : 1};
    __builtin_longjmp(jump);
}
