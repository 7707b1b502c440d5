#pragma once

#include <carom/math.hpp>
#include <string>
#include <utility>
#include <vector>

namespace carom::ui {

struct Context;

/// Short messages that lie over any screen for a while, wherever they hide the least of it.
class Toasts {
public:
    struct Toast {
        std::string text;
        bool warns;
        float seconds_left;
        float shown = 0.0f;
        Aabb box;  ///< Where it was last drawn.
    };

    void tell(std::string text) { add({std::move(text), false, 4.0f}); }
    /// Stays long enough to note a file's name and a cause.
    void warn(std::string text) { add({std::move(text), true, 12.0f}); }

    /// For when what they warned of has passed.
    void dismiss_warnings();

    /// Marks a part of this frame's picture that the player has to see, in interface units. Widgets are so
    /// anyway.
    void keep_clear(const Aabb& area, float weight = 1.0f) { kept_clear_.emplace_back(area, weight); }
    /// What they take of the foot of a page that makes room for them.
    float height(const Context& context) const;
    void frame(Context& context);
    const std::vector<Toast>& showing() const { return toasts_; }

private:
    void add(Toast toast);

    Vec2 stack_size(const Context& context, float most_width) const;
    float cost_of(const Context& context, const Aabb& place) const;
    Aabb best_place(const Context& context);

    std::vector<Toast> toasts_;
    std::vector<std::pair<Aabb, float>> kept_clear_;
    int place_ = 0;  ///< Among those that `best_place` tries.
};

}  // namespace carom::ui
