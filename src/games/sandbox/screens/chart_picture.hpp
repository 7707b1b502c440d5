#pragma once

#include <optional>
#include <string>

#include "games/sandbox/rules/chart.hpp"
#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// A chart laid out in a box. Both arguments must outlive it.
class ChartPicture {
public:
    ChartPicture(Context& context, const sandbox::Chart& chart, Aabb box);

    /// What the axes enclose.
    const Aabb& plot() const { return plot_; }
    Vec2 place_of(Vec2 point) const;

    /// `cursor` is the time of the points to mark.
    void draw(std::optional<float> cursor) const;
    /// Each series with its value at that time, in two lines.
    void draw_legend(const Aabb& box, float seconds) const;
    std::string spoken_values(float seconds) const;

private:
    std::string value_text(const sandbox::Series& series, float seconds) const;
    void draw_axes() const;
    void draw_curves() const;
    void draw_cursor(float seconds) const;
    void draw_findings() const;

    Context& context_;
    const sandbox::Chart& chart_;
    Aabb box_;
    Aabb plot_;
};

}  // namespace carom::ui::scene_editor
