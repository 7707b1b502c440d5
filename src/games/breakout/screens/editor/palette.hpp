#pragma once

#include <string>
#include <vector>

#include "games/breakout/screens/editor/workbench.hpp"
#include "ui/scroller.hpp"

namespace carom::ui::editor {

std::string brush_name(const Context& context, const Brush& brush);
/// Its name and what it does.
std::string brush_help(const Context& context, const Brush& brush);

/// Every brick and bonus to paint with.
class Palette {
public:
    /// Offers the standard bricks, and whichever others the pack has.
    explicit Palette(const Document& document);

    /// Draws the swatches and gives the bench the one that is chosen. Returns the one under the mouse or in
    /// focus.
    const Brush* frame(Context& context, const Aabb& box, Workbench& bench);
    /// Takes the next brush, or for -1 the one before.
    void step(Workbench& bench, int way);

private:
    std::vector<Brush> brushes_;
    std::ptrdiff_t brick_count_ = 0;
    Scroller scroller_;
    bool reveal_ = false;
};

}  // namespace carom::ui::editor
