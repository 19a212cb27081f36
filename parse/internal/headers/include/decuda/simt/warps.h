// Warp functions. The Go names of votes and shuffles are placeholders, since the splitting of kernels replaces their calls.
#pragma once

[[decuda::go("cuda.SyncWarp"), decuda::intrinsic("warpBarrier")]] __device__ void __syncwarp(unsigned mask = 0xffffffff);
[[decuda::go("cuda.ActiveMask"), decuda::intrinsic("activeMask")]] __device__ unsigned __activemask();
[[decuda::go("cuda.Ballot"), decuda::intrinsic("ballot")]] __device__ unsigned __ballot_sync(unsigned mask, int predicate);
[[decuda::go("cuda.Any"), decuda::intrinsic("voteAny")]] __device__ int __any_sync(unsigned mask, int predicate);
[[decuda::go("cuda.All"), decuda::intrinsic("voteAll")]] __device__ int __all_sync(unsigned mask, int predicate);
inline __device__ int __uni_sync(unsigned mask, int predicate) { return __all_sync(mask, predicate) | !__any_sync(mask, predicate); }

// Shuffles values of any trivial type.
template <class T> [[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ T __decuda_shfl(unsigned mask, T value, int lane, int width);
template <class T> [[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ T __decuda_shfl_up(unsigned mask, T value, unsigned delta, int width);
template <class T> [[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ T __decuda_shfl_down(unsigned mask, T value, unsigned delta, int width);
template <class T> [[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ T __decuda_shfl_xor(unsigned mask, T value, int lanes, int width);

[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ int __shfl_sync(unsigned mask, int value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ unsigned __shfl_sync(unsigned mask, unsigned value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ long __shfl_sync(unsigned mask, long value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ unsigned long __shfl_sync(unsigned mask, unsigned long value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ long long __shfl_sync(unsigned mask, long long value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ unsigned long long __shfl_sync(unsigned mask, unsigned long long value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ float __shfl_sync(unsigned mask, float value, int lane, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffle")]] __device__ double __shfl_sync(unsigned mask, double value, int lane, int width = 32);

[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ int __shfl_up_sync(unsigned mask, int value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ unsigned __shfl_up_sync(unsigned mask, unsigned value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ long __shfl_up_sync(unsigned mask, long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ unsigned long __shfl_up_sync(unsigned mask, unsigned long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ long long __shfl_up_sync(unsigned mask, long long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ unsigned long long __shfl_up_sync(unsigned mask, unsigned long long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ float __shfl_up_sync(unsigned mask, float value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleUp")]] __device__ double __shfl_up_sync(unsigned mask, double value, unsigned delta, int width = 32);

[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ int __shfl_down_sync(unsigned mask, int value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ unsigned __shfl_down_sync(unsigned mask, unsigned value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ long __shfl_down_sync(unsigned mask, long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ unsigned long __shfl_down_sync(unsigned mask, unsigned long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ long long __shfl_down_sync(unsigned mask, long long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ unsigned long long __shfl_down_sync(unsigned mask, unsigned long long value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ float __shfl_down_sync(unsigned mask, float value, unsigned delta, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleDown")]] __device__ double __shfl_down_sync(unsigned mask, double value, unsigned delta, int width = 32);

[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ int __shfl_xor_sync(unsigned mask, int value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ unsigned __shfl_xor_sync(unsigned mask, unsigned value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ long __shfl_xor_sync(unsigned mask, long value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ unsigned long __shfl_xor_sync(unsigned mask, unsigned long value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ long long __shfl_xor_sync(unsigned mask, long long value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ unsigned long long __shfl_xor_sync(unsigned mask, unsigned long long value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ float __shfl_xor_sync(unsigned mask, float value, int lanes, int width = 32);
[[decuda::go("cuda.Shuffle"), decuda::intrinsic("shuffleXor")]] __device__ double __shfl_xor_sync(unsigned mask, double value, int lanes, int width = 32);

[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, int value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, unsigned value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, long value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, unsigned long value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, long long value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, unsigned long long value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, float value);
[[decuda::go("cuda.MatchAny"), decuda::intrinsic("warpCombine")]] __device__ unsigned __match_any_sync(unsigned mask, double value);
template <class T> [[decuda::go("cuda.MatchAll"), decuda::intrinsic("warpCombine")]] __device__ unsigned __decuda_match_all(unsigned mask, T value);
template <class T> __device__ unsigned __match_all_sync(unsigned mask, T value, int *same) {
    unsigned lanes = __decuda_match_all(mask, value);
    *same = lanes != 0;
    return lanes;
}

[[decuda::go("cuda.ReduceAdd"), decuda::intrinsic("warpCombine")]] __device__ int __reduce_add_sync(unsigned mask, int value);
[[decuda::go("cuda.ReduceAdd"), decuda::intrinsic("warpCombine")]] __device__ unsigned __reduce_add_sync(unsigned mask, unsigned value);
[[decuda::go("cuda.ReduceMin"), decuda::intrinsic("warpCombine")]] __device__ int __reduce_min_sync(unsigned mask, int value);
[[decuda::go("cuda.ReduceMin"), decuda::intrinsic("warpCombine")]] __device__ unsigned __reduce_min_sync(unsigned mask, unsigned value);
[[decuda::go("cuda.ReduceMax"), decuda::intrinsic("warpCombine")]] __device__ int __reduce_max_sync(unsigned mask, int value);
[[decuda::go("cuda.ReduceMax"), decuda::intrinsic("warpCombine")]] __device__ unsigned __reduce_max_sync(unsigned mask, unsigned value);
[[decuda::go("cuda.ReduceAnd"), decuda::intrinsic("warpCombine")]] __device__ unsigned __reduce_and_sync(unsigned mask, unsigned value);
[[decuda::go("cuda.ReduceOr"), decuda::intrinsic("warpCombine")]] __device__ unsigned __reduce_or_sync(unsigned mask, unsigned value);
[[decuda::go("cuda.ReduceXor"), decuda::intrinsic("warpCombine")]] __device__ unsigned __reduce_xor_sync(unsigned mask, unsigned value);

// The forms from before Volta, in which the lanes that happen to be active take part.
inline __device__ unsigned __ballot(int predicate) { return __ballot_sync(__activemask(), predicate); }
inline __device__ int __any(int predicate) { return __any_sync(__activemask(), predicate); }
inline __device__ int __all(int predicate) { return __all_sync(__activemask(), predicate); }
template <class T> __device__ auto __shfl(T value, int lane, int width = 32) -> decltype(+value) { return __shfl_sync(__activemask(), value, lane, width); }
template <class T> __device__ auto __shfl_up(T value, unsigned delta, int width = 32) -> decltype(+value) { return __shfl_up_sync(__activemask(), value, delta, width); }
template <class T> __device__ auto __shfl_down(T value, unsigned delta, int width = 32) -> decltype(+value) { return __shfl_down_sync(__activemask(), value, delta, width); }
template <class T> __device__ auto __shfl_xor(T value, int lanes, int width = 32) -> decltype(+value) { return __shfl_xor_sync(__activemask(), value, lanes, width); }
