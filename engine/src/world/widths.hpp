#pragma once

#include <vector>

#include "state/kernels.hpp"

namespace carom::detail {

extern const Kernels four_lane_kernels;
/// These two only where CAROM_HAS_AVX_KERNELS is defined.
extern const Kernels eight_lane_kernels;
extern const Kernels sixteen_lane_kernels;

/// Those that this processor can run, from the narrowest. All give the same bits.
std::vector<const Kernels*> usable_kernels();

}  // namespace carom::detail
