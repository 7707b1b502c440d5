#pragma once

#include <string>
#include <vector>

namespace carom::ui {

struct Context;

/// Short messages that lie over any screen for a while.
class Toasts {
public:
    struct Toast {
        std::string text;
        bool warns;
        float seconds_left;
        float shown = 0.0f;
    };

    void tell(std::string text) { add({std::move(text), false, 4.0f}); }
    /// Stays long enough to note a file's name and a cause.
    void warn(std::string text) { add({std::move(text), true, 12.0f}); }

    /// For when what they warned of has passed.
    void dismiss_warnings();

    void frame(Context& context);
    const std::vector<Toast>& showing() const { return toasts_; }

private:
    void add(Toast toast);

    std::vector<Toast> toasts_;
};

}  // namespace carom::ui
