// The kernels for any processor: SSE2, NEON or WebAssembly SIMD.

#define CAROM_LANES 4
#define CAROM_KERNEL_NAMESPACE four_lanes
#include "world/kernel_table.hpp"

namespace carom::detail {

const Kernels four_lane_kernels = four_lanes::table;

std::vector<const Kernels*> usable_kernels() {
    std::vector<const Kernels*> usable{&four_lane_kernels};
#ifdef CAROM_HAS_AVX_KERNELS
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2")) usable.push_back(&eight_lane_kernels);
    // The processors before those with VBMI2 slow their clocks for wide vectors.
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vbmi2"))
        usable.push_back(&sixteen_lane_kernels);
#endif
    return usable;
}

}  // namespace carom::detail
