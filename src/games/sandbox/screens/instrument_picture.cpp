#include "games/sandbox/screens/instrument_picture.hpp"

#include <cmath>
#include <vector>

#include "games/sandbox/rules/chart.hpp"
#include "games/sandbox/screens/handles.hpp"
#include "games/sandbox/screens/tag.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr Colour brass = Colour::of(0xffd98a);
constexpr Colour beam_red = Colour::of(0xff6b7d);

/// Each of these takes the marks in interface units, and returns where the reading goes and which way out.
using Spot = std::pair<Vec2, Vec2>;

Spot draw_ruler(draw::DrawList& list, Vec2 from, Vec2 to, float metres) {
    const Vec2 along = normalized(to - from);
    const Vec2 down = perpendicular(along) * (along.x < 0.0f ? -1.0f : 1.0f);
    list.box(mix(from, to, 0.5f) + down * 7.0f, {0.5f * length(to - from), 7.0f}, along,
             {brass.faded(0.16f)});
    list.line(from, to, 1.4f, {brass});
    if (metres > 0.0f) {
        const auto marks = sandbox::Axis{.high = metres}.ticks(std::min(length(to - from) / 6.0f, 300.0f));
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Vec2 foot = mix(from, to, marks[i].first / metres);
            list.line(foot, foot + down * (i % 10 == 0 ? 12.0f : i % 5 == 0 ? 9.0f : 5.0f), 1.0f, {brass});
        }
    }
    return {mix(from, to, 0.5f) - down * 4.0f, -down};
}

Spot draw_protractor(draw::DrawList& list, const std::vector<Vec2>& marks, float degrees) {
    const Vec2 vertex = marks[0];
    const float radius =
        std::clamp(0.7f * std::min(length(marks[1] - vertex), length(marks[2] - vertex)), 14.0f, 64.0f);
    const auto way = [&](float turned) {
        return rotated(normalized(marks[1] - vertex), direction(-turned * pi / 180));
    };
    const int pieces = static_cast<int>(std::ceil(std::abs(degrees) / 5.0f));
    for (int i = 0; i < pieces; ++i) {
        const float from = std::copysign(5.0f * static_cast<float>(i), degrees);
        const float to = i + 1 == pieces ? degrees : from + std::copysign(5.0f, degrees);
        list.polygon(std::array{vertex, vertex + way(from) * radius, vertex + way(to) * radius},
                     brass.faded(0.16f));
        list.line(vertex + way(from) * radius, vertex + way(to) * radius, 1.2f, {brass});
        if (i % 2 == 0)
            list.line(vertex + way(from) * radius, vertex + way(from) * (radius - 5.0f), 1.0f, {brass});
    }
    for (const Vec2 arm : {marks[1], marks[2]}) list.dashed_line(vertex, arm, 1.4f, 5.0f, 0.0f, {brass});
    return {vertex + way(0.5f * degrees) * radius, way(0.5f * degrees)};
}

Spot draw_gate(draw::DrawList& list, Vec2 from, Vec2 to, bool just_broken) {
    const Vec2 along = normalized(to - from);
    list.line(from, to, 2.0f,
              {.colour = beam_red.faded(just_broken ? 0.9f : 0.35f), .glow = just_broken ? 14.0f : 7.0f});
    list.line(from, to, 1.2f, {beam_red});
    for (const Vec2 end : {from, to})
        list.box(end, {7.0f, 11.0f}, along, {.colour = theme::rule.lighter(0.2f), .corner = 3});
    return {to + along * 6.0f, along};
}

void draw_stopwatch(Context& context, Vec2 centre, const std::string& reading, bool runs) {
    const Aabb box = Aabb::around(centre, {54, 17});
    context.list.box(box, {.colour = theme::night.faded(0.9f), .corner = 17});
    context.list.box(box, {.colour = runs ? theme::green : brass, .corner = 17, .outline = 1.5f});
    context.icon("stopwatch", {box.min.x + 18, centre.y}, 17, runs ? theme::green : brass);
    context.text.line(reading, {box.max.x - 11, centre.y},
                      {.size = 16,
                       .colour = theme::ink,
                       .align = draw::Align::right,
                       .max_width = 66,
                       .even_digits = true});
}

}  // namespace

std::string reading_of(const Workspace& work, const sandbox::Instrument& instrument) {
    const sandbox::View& view = work.view();
    const sandbox::Readings& readings = work.session.readings();
    const int now = work.session.timeline().now();
    switch (instrument.kind) {
        using enum sandbox::Instrument::Kind;
        case ruler: return fmt::format("{:#.4g} m", length(span_of(instrument, view)));
        case protractor: return fmt::format("{:.1f}°", std::abs(degrees_of(instrument, view)));
        case stopwatch:
            return fmt::format("{:.3f} s",
                               work.stopwatch.seconds(work.presentation.lab, view, readings, now));
        case light_gate: break;
    }
    const std::optional<sandbox::Passage> passage = last_passage(instrument, view, readings, now);
    return passage ? fmt::format("{:.3f} s · {:.3f} m/s", passage->seconds, passage->speed) : "– m/s";
}

void draw_instruments(Context& context, const Shot& shot, const Workspace& work) {
    using enum sandbox::Instrument::Kind;
    const float now = static_cast<float>(shot.tick) / sandbox::Game::ticks_per_second;
    for (const sandbox::Instrument& instrument : work.presentation.lab.instruments) {
        std::vector<Vec2> marks;
        for (const sandbox::Mark& mark : instrument.marks) {
            const BodyId body = shot.view.body_numbered(mark.body);
            marks.push_back(shot.camera.to_screen(body == BodyId{} ? mark.at : shot.pose_of(body).centre));
        }
        const std::string reading = reading_of(work, instrument);
        if (instrument.kind == stopwatch) {
            draw_stopwatch(context, marks[0], reading, work.stopwatch.is_running(shot.tick));
            continue;
        }
        const auto is_just_broken = [&] {
            const auto passage = last_passage(instrument, shot.view, work.session.readings(), shot.tick);
            return passage && now - passage->seconds < 0.2f;
        };
        const auto [point, out] =
            instrument.kind == ruler
                ? draw_ruler(shot.list, marks[0], marks[1], length(span_of(instrument, shot.view)))
            : instrument.kind == protractor
                ? draw_protractor(shot.list, marks, degrees_of(instrument, shot.view))
                : draw_gate(shot.list, marks[0], marks[1], is_just_broken());
        const Colour colour = instrument.kind == light_gate ? beam_red.lighter(0.3f) : brass;
        for (const Vec2 mark : marks) draw_handle(shot.list, mark, colour);
        const Tag tag(context, reading, colour);
        if (work.stage.contains(point)) tag.draw(context, tag.box_beside(point, out, work.stage));
    }
}

}  // namespace carom::ui::scene_editor
