#pragma once

#include <memory>

namespace carom::ui {

struct Context;

/// One page of the program. Screens lie in a stack, and only the top one runs.
class Screen {
public:
    virtual ~Screen() = default;

    /// Reads this frame's input, moves on by `context.seconds` and draws, starting in interface units.
    virtual void frame(Context& context) = 0;

    /// The moment to save: the screen is about to be covered or closed, or the program to end.
    virtual void suspend(Context& /*context*/) {}
};

using ScreenPtr = std::unique_ptr<Screen>;

}  // namespace carom::ui
