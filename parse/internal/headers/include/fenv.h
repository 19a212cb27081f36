// Only the names: Go always rounds to nearest, and keeps no flags.
#pragma once
#define FE_TONEAREST 0
#define FE_DOWNWARD 0x400
#define FE_UPWARD 0x800
#define FE_TOWARDZERO 0xc00

[[decuda::inline]] inline int fegetround(void) { return 0; }
[[decuda::unsupported("the floating-point environment", "in device code, use intrinsics such as __fadd_rd")]] int fesetround(int direction);
[[decuda::unsupported("the floating-point environment", "in device code, use intrinsics such as __fadd_rd")]] int feclearexcept(int flags);
[[decuda::unsupported("the floating-point environment", "in device code, use intrinsics such as __fadd_rd")]] int fetestexcept(int flags);
