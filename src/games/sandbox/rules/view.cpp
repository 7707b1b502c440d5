#include "games/sandbox/rules/view.hpp"

#include <algorithm>

namespace carom::sandbox {
namespace {

/// The serial number that a part will have in a game that starts from the scene; 0 if it has gone.
template <class Part>
int renumbered(const std::vector<Part>& parts, int serial) {
    const auto found = std::ranges::lower_bound(parts, serial, {}, &Part::serial);
    return found != parts.end() && found->serial == serial ? static_cast<int>(found - parts.begin()) + 1 : 0;
}

Presentation renumbered(const View& view, Presentation shown) {
    for (Graph& graph : shown.lab.graphs) {
        for (int& body : graph.bodies) body = renumbered(view.pieces, body);
        std::erase(graph.bodies, 0);
    }
    for (Instrument& instrument : shown.lab.instruments) {
        for (Mark& mark : instrument.marks)
            mark = {within_range(place_of(mark, view)), renumbered(view.pieces, mark.body)};
    }
    if (shown.lesson) {
        for (LessonSlider& slider : shown.lesson->sliders)
            slider.part = is_of_joint(slider.sets) ? renumbered(view.links, slider.part)
                                                   : renumbered(view.pieces, slider.part);
        std::erase_if(shown.lesson->sliders, [](const LessonSlider& slider) {
            return slider.sets != Parameter::gravity && slider.part == 0;
        });
    }
    if (shown.puzzle) {
        for (Goal& goal : shown.puzzle->goals) goal.body = renumbered(view.pieces, goal.body);
        std::erase_if(shown.puzzle->goals, [](const Goal& goal) { return goal.body == 0; });
    }
    return shown;
}

}  // namespace

Vec2 View::velocity_before(BodyId body) const {
    const bool is_known =
        body.index < velocities_before.size() && velocities_before[body.index].first == body;
    return is_known ? velocities_before[body.index].second : frame_of(body).velocity;
}

Vec2 within_range(Vec2 point) {
    constexpr float most = 0.25f * max_magnitude;
    return {std::clamp(point.x, -most, most), std::clamp(point.y, -most, most)};
}

Vec2 place_of(const Mark& mark, const View& view) {
    const BodyId body = view.body_numbered(mark.body);
    return body == BodyId{} ? mark.at : view.frame_of(body).centre;
}

Scene scene_of(const View& view, const Presentation& presentation) {
    return {renumbered(view, presentation), view.world.definition(), view.dials,
            extract(view, view.world.bodies())};
}

Aabb arena_of(const Scene& scene) {
    if (scene.presentation.view) return *scene.presentation.view;
    const Aabb bounds = bounds_of(scene.parts);
    return bounds.grown(0.1f * length(bounds.size()));
}

}  // namespace carom::sandbox
