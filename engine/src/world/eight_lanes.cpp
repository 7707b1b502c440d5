// The same kernels for AVX2. This file alone is compiled with it.

#ifdef CAROM_HAS_AVX_KERNELS

#define CAROM_LANES 8
#define CAROM_KERNEL_NAMESPACE eight_lanes
#include "world/kernel_table.hpp"

namespace carom::detail {

const Kernels eight_lane_kernels = eight_lanes::table;

}  // namespace carom::detail

#endif
