#include "games/sandbox/screens/bars.hpp"

#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/scene_link.hpp"
#include "ui/form.hpp"
#include "ui/slider.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

std::string seconds_text(int ticks) {
    return fmt::format("{:.1f} s", static_cast<double>(ticks) / sandbox::Game::ticks_per_second);
}

/// The track grows with the history, up to the timeline's span, so that the knob is seen to travel.
void scrubber(Context& context, Workspace& work, const Aabb& box) {
    const int shortest_span = std::max(work.last_moment().value_or(10 * sandbox::Game::ticks_per_second), 1);
    const sandbox::Timeline& timeline = work.session.timeline();
    const auto span = static_cast<float>(std::max(timeline.last() - timeline.first(), shortest_span));
    const auto share = [&](int moment) { return static_cast<float>(moment - timeline.first()) / span; };
    const int now = work.seeking.value_or(timeline.now());
    const Response moved = slider(context, box,
                                  {.label = context.tr("sandbox.timeline"),
                                   .value = seconds_text(now),
                                   .level = share(now),
                                   .captioned = false});
    if (moved.level || moved.step != 0) {
        const int wanted = moved.level ? timeline.first() + static_cast<int>(std::lround(*moved.level * span))
                                       : now + moved.step * sandbox::Game::ticks_per_second / 4;
        work.seek(std::min(wanted, timeline.last()));
    }
    const auto point = [&](int moment) {
        return Vec2{mix(box.min.x + slider_inset, box.max.x - slider_inset, share(moment)), box.centre().y};
    };
    const Vec2 ahead = point(now) + Vec2{11, 0};
    if (ahead.x < point(timeline.last()).x)
        context.list.line(ahead, point(timeline.last()), 4, {theme::rule.toward(accent, 0.4f)});
}

std::string hint_text(const Context& context, const Workspace& work) {
    const std::string& own = context.tr(work.presentation.hint);
    if (work.is_handed_out()) return own.empty() ? context.tr("lesson.hint") : own;
    if (work.tool == Tool::grab && work.view().pieces.size() < 2) return context.tr("sandbox.empty_hint");
    if (work.tool == Tool::grab && !own.empty()) return own;
    return context.tr("scene_editor.tool_hint", work.tool_name(context, work.tool),
                      context.tr(fmt::format("tool_help.{}", info_of(work.tool).name)));
}

}  // namespace

void leave(Context& context, const Workspace& work) {
    if (work.is_handed_out()) return context.ask(Back{});
    context.ask_instead(ShowGallery{});
}

void top_bar(Context& context, Workspace& work, const Layout& layout) {
    const Catalogue& tr = context.tr;
    const bool wide = layout.is_wide();
    Aabb bar = centred(layout.top, {layout.top.size().x - 8, theme::target});
    // A button keeps its key where there is no room for it.
    const float side = theme::target;
    const float extra = wide ? side : 0.0f;
    const float help = layout.top.size().x > 370.0f ? side : 0.0f;
    const bool edits = !work.is_handed_out();
    Aabb files = cut_right(bar, side + help + (edits ? 3 * side + (wide ? 2 * side + 18 : 0.0f) : 0.0f));
    const auto next = [&](float width, std::string_view label, Button spec) {
        spec.label = tr(label);
        spec.accent = spec.on.value_or(false) ? accent : theme::ink;
        return button(context, cut_left(files, width), spec).activated;
    };
    if (button(
            context, cut_left(bar, side),
            {.label = tr(edits ? "sandbox.gallery" : "button.back"), .icon = "back", .accent = theme::ink}))
        leave(context, work);
    if (edits) {
        undo_buttons(context, work, cut_left(files, 2 * side));
        if (wide) cut_left(files, 18);
        if (next(extra, "sandbox.open", {.icon = "folder", .shortcut = with_control('o')}))
            leave(context, work);
        if (next(side, "sandbox.save", {.icon = "save", .shortcut = with_control('s')}))
            context.ask(SaveScene{&work});
        if (next(extra, "share.copy_link", {.icon = "chain"})) share_scene(context, work);
    }
    if (next(help, "sandbox.help", {.icon = "help", .shortcut = {key::f1}})) context.ask(ShowHelp{"sandbox"});
    if (next(side, "sandbox.panel",
             {.icon = "settings", .on = layout.panel.has_value(), .shortcut = {key::letter('q')}})) {
        work.panel_open = !layout.panel;
        if (work.graph_size == GraphSize::large) work.graph_size = GraphSize::beside;
    }
    draw_title(context, layout, bar, tr(work.presentation.title));
}

void transport_bar(Context& context, Workspace& work, const Layout& layout) {
    const Catalogue& tr = context.tr;
    Aabb bar = centred(layout.transport, {layout.transport.size().x - 8, theme::target});
    const auto next = [&](const Button& look) {
        return button(context, cut_left(bar, theme::target), look).activated;
    };
    const int now = work.seeking.value_or(work.session.timeline().now());
    if (next({.label = tr("sandbox.reset"),
              .icon = "restart",
              .accent = theme::ink,
              .action = Action::restart}))
        work.reset();
    if (next(
            {.label = tr(work.paused ? "sandbox.play" : "sandbox.pause"),
             .icon = work.paused ? "play" : "pause",
             .look = Button::Look::filled,
             .on = work.paused,
             .shortcut = {context.settings().binding_of(key::space) == io::Binding::restart ? 0 : key::space},
             .action = Action::pause,
             .id = "play"}))
        work.play_or_pause();
    if (next({.label = tr("sandbox.step"),
              .icon = "skip",
              .accent = theme::ink,
              .shortcut = {.key = key::period, .repeat = true}}))
        work.seek(now + 1);
    if (next({.label = tr("sandbox.slow"),
              .accent = work.speed == 0 ? theme::ink : theme::amber,
              .text = fmt::format("{}×", speeds.at(work.speed)),
              .on = work.speed != 0,
              .shortcut = {key::letter('x')}}))
        work.speed = (work.speed + 1) % speeds.size();
    const Aabb clock = cut_right(bar, 62);
    context.text.line(seconds_text(now), {clock.max.x - 8, clock.centre().y},
                      {.size = 16,
                       .colour = theme::ink,
                       .align = draw::Align::right,
                       .max_width = 56,
                       .even_digits = true});
    scrubber(context, work, bar);
}

void draw_readout(Context& context, const Workspace& work, const Layout& layout) {
    const sandbox::View& view = work.view();
    int loose = 0;
    int platforms = 0;
    for (const scene::Piece& piece : view.pieces) {
        if (!piece.look.locked) ++(view.frame_of(piece.id).type == BodyType::fixed ? platforms : loose);
    }
    const Colour shade = theme::night.faded(0.85f);
    if (!work.camera_fits) {
        for (const Aabb& strip : {layout.readout, layout.hint}) context.list.fill(strip, shade);
    }
    const std::string state = work.paused    ? context.tr("game.paused")
                              : work.lagging ? context.tr("sandbox.lagging")
                                             : "";
    draw_readout(context, layout,
                 work.is_handed_out() ? context.tr("lesson.readout", short_number(view.gravity()))
                                      : context.tr("sandbox.readout", grouped(loose), grouped(platforms),
                                                   view.gravity(), work.step_milliseconds),
                 state, theme::amber);
    draw_hint(context, layout, hint_text(context, work));
}

}  // namespace carom::ui::scene_editor
