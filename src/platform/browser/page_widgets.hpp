#pragma once

#include <vector>

#include <emscripten/val.h>

#include "ui/widget.hpp"

namespace carom::platform {

/// The `Box` and the `Widget` of web/app/game.d.ts.
emscripten::val box_object(const Aabb& box);
emscripten::val widget_object(const ui::Widget& widget);

/// Keeps the elements of web/app/overlay.js in step with the widgets. A list may have thousands, so the page
/// is told only of those that have changed.
class PageWidgets {
public:
    explicit PageWidgets(emscripten::val overlay) : overlay_(std::move(overlay)) {}

    void update(const std::vector<ui::Widget>& widgets, float pixel_ratio);

private:
    emscripten::val overlay_;
    std::vector<ui::Widget> sent_;
    float pixel_ratio_ = 0.0f;
};

}  // namespace carom::platform
