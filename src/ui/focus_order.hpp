#pragma once

/// Where the focus goes. Each function returns null if there is nowhere.

#include <vector>

#include "ui/widget.hpp"

namespace carom::ui {

/// For Tab and the pad's shoulders: the next for a `way` of 1 and the last for -1, round the end if need be.
const Widget* next_in_order(const std::vector<Widget>& widgets, const Widget* from, int way);

/// For the arrows: the nearest along an axis, and in the same scroll area if there is one. Up and down may
/// go round the end. It passes over canvases, which would keep the arrows, and over what Back or Pause works.
const Widget* neighbour(const std::vector<Widget>& widgets, const Widget& from, float Vec2::* axis, int way,
                        bool may_wrap);

}  // namespace carom::ui
