#pragma once

#include "collision/classify_kernel.hpp"
#include "impacts/forecast_kernel.hpp"
#include "joints/hinge_kernel.hpp"
#include "joints/tree_kernel.hpp"
#include "solver/contact_kernel.hpp"
#include "world/motion_kernels.hpp"
#include "world/widths.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// Every kernel, at the width of the file that includes this.
inline constexpr Kernels table{
    .lanes = lanes,
    .narrower = lanes > Block::lanes ? &eight_lane_kernels : nullptr,
    .point = kernel_of<Contact<1>>,
    .face = kernel_of<Contact<2>>,
    .hinge = kernel_of<HingeKernel>,
    .lone_tree = tree_kernel_of<float>,
    .drift_and_kick = drift_and_kick,
    .launch = for_each_batch<launch>,
    .recall = for_each_batch<recall>,
    .trace = for_each_batch<trace>,
    .arrive = for_each_batch<arrive>,
    .triage = for_each_pair<triage, true>,
    .screen = for_each_pair<screen, false>,
    .classify = for_each_batch<classify>,
#ifndef __OPTIMIZE_SIZE__
    .trees = tree_kernel_of<Wide>,
    .collide_octagons = for_each_batch<collide_octagons>,
    .forecast = for_each_batch<forecast>,
#endif
};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
