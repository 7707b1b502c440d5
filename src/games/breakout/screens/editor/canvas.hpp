#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "games/breakout/rules/analysis.hpp"
#include "games/breakout/screens/editor/playtest.hpp"
#include "games/breakout/screens/editor/workbench.hpp"
#include "ui/context.hpp"

namespace carom::ui::editor {

/// A brick as the editor shows it, where an invisible one is faint.
void draw_brick_style(Context& context, const breakout::BrickStyle& style, const Aabb& box, float corner);

/// The level as a surface to draw on, by pointer, fingers, keys or pad.
class Canvas {
public:
    /// Turns the controls into strokes, zooming and panning. `area` is in interface units.
    void follow(Context& context, const Aabb& area, Workbench& bench);
    void draw(Context& context, const Aabb& area, const Workbench& bench,
              const breakout::LevelAnalysis& analysis, const Playtest* playtest) const;
    /// Forgets what is held, since its release will go to another screen.
    void let_go(Workbench& bench);

    /// The cell under the mouse, or where keys or pad have gone.
    std::optional<Cell> cursor() const { return cursor_shown_ ? std::optional(cursor_) : std::nullopt; }

private:
    enum class Holder : std::uint8_t { none, primary, secondary, keys, pan };

    void frame_field(const Aabb& pixels, Vec2 field);
    /// Magnifies about the pixel `from`, which moves to `to`.
    void move_view(Vec2 from, Vec2 to, float factor);
    void follow_finger(const PointerEvent& event, const Aabb& pixels, Workbench& bench);
    void follow_pointer(const PointerEvent& event, const Aabb& pixels, Workbench& bench);
    void follow_keys(const Controls& controls, Workbench& bench);

    draw::Space space_;
    float zoom_ = 1.0f;
    Vec2 looking_at_;  ///< The point of the field in the middle of the area.
    std::map<std::int64_t, Vec2> fingers_;
    Holder holder_ = Holder::none;
    Cell cursor_;
    bool cursor_shown_ = false;
};

}  // namespace carom::ui::editor
