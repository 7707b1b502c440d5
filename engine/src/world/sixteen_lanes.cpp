// The same kernels for AVX-512. This file alone is compiled with it.

#ifdef CAROM_HAS_AVX_KERNELS

#define CAROM_LANES 16
#define CAROM_KERNEL_NAMESPACE sixteen_lanes
#include "world/kernel_table.hpp"

namespace carom::detail {

const Kernels sixteen_lane_kernels = sixteen_lanes::table;

}  // namespace carom::detail

#endif
