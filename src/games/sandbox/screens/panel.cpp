#include "games/sandbox/screens/panel.hpp"

#include "games/sandbox/format/readings_csv.hpp"
#include "games/sandbox/screens/plot.hpp"
#include "io/text.hpp"
#include "scene_editor/chrome.hpp"
#include "shell/sharing.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::Reading;

void world_rows(Context& context, Workspace& work, Form& form) {
    using sandbox::Dial;
    const Catalogue& tr = context.tr;
    form.heading(tr("sandbox.add"));
    if (const auto kind = form.buttons({{tr("tool.box"), "tool_box"},
                                        {tr("tool.ball"), "tool_ball"},
                                        {tr("tool.platform"), "tool_platform"}},
                                       62)) {
        work.spawn(context, static_cast<sandbox::BodyPreset>(*kind));
    }
    form.heading(tr("sandbox.physics"));
    const auto dial = [&](std::string_view key, Dial which, float value, const Scale& scale) {
        if (const auto set = form.slider(tr(key), value, scale))
            work.edit(context, sandbox::SetDial{which, *set});
    };
    const sandbox::Dials dials = work.view().dials;
    dial("sandbox.gravity", Dial::gravity, work.view().gravity(), {0, 20, "m/s²", false, Typed::or_above});
    dial("sandbox.bounce", Dial::bounce, dials.bounce, {0, 1});
    dial("sandbox.friction", Dial::friction, dials.friction, {0, 2, "", false, Typed::or_above});
    dial("sandbox.drag", Dial::drag, dials.drag, {0, 5, "/s", false, Typed::or_above});
    form.row(8);
    if (form.buttons({{tr("sandbox.reset"), "restart", theme::red}})) work.reset();
}

void export_readings(Context& context, const Workspace& work) {
    offer_file(context, io::file_stem(context.tr(work.presentation.title)) + ".csv",
               sandbox::write_readings_csv(work.session.readings(), work.view()));
}

}  // namespace

void Panel::learn_rows(Context& context, Workspace& work, Form& form) {
    constexpr float plot_height = 104.0f;
    const Catalogue& tr = context.tr;
    sandbox::Aids& aids = work.presentation.aids;
    const std::array<bool*, 3> flags{&aids.velocities, &aids.forces, &aids.contacts};
    if (const auto flag = form.buttons({{.label = tr("sandbox.velocities"), .on = aids.velocities},
                                        {.label = tr("sandbox.forces"), .on = aids.forces},
                                        {.label = tr("sandbox.contacts"), .on = aids.contacts}})) {
        *flags.at(*flag) = !*flags.at(*flag);
    }
    const sandbox::Session& session = work.session;
    draw_plot(context, session, form.row(plot_height), tr("sandbox.energy"), "J",
              {{tr("sandbox.kinetic"), theme::amber, [](const Reading& at) { return at.kinetic; }},
               {tr("sandbox.potential"), theme::blue, [](const Reading& at) { return at.potential; }},
               {tr("sandbox.total"), theme::ink, [](const Reading& at) { return at.energy(); }}});
    draw_plot(context, session, form.row(plot_height), tr("sandbox.momentum"), "kg·m/s",
              {{"x", theme::red, [](const Reading& at) { return at.momentum.x; }},
               {"y", theme::green, [](const Reading& at) { return at.momentum.y; }}});

    if (const auto& watched =
            session.readings()[session.timeline().now() - session.readings().front().moment].watched) {
        const auto along = [&](float Vec2::* axis) {
            return [&, axis](const Reading& at) -> std::optional<float> {
                if (!at.watched || at.watched->body != watched->body) return std::nullopt;
                return (plots_velocity_ ? at.watched->velocity : at.watched->centre).*axis;
            };
        };
        draw_plot(context, session, form.row(plot_height), tr("sandbox.motion"),
                  plots_velocity_ ? "m/s" : "m",
                  {{"x", theme::red, along(&Vec2::x)}, {"y", theme::green, along(&Vec2::y)}});
        if (const auto what = form.buttons({{.label = tr("sandbox.position"), .on = !plots_velocity_},
                                            {.label = tr("sandbox.velocity"), .on = plots_velocity_}})) {
            plots_velocity_ = *what == 1;
        }
    } else {
        form.note(tr("sandbox.choose_to_plot"));
    }
    if (form.buttons({{tr("sandbox.export_csv"), "download"}})) export_readings(context, work);
}

void Panel::frame(Context& context, Workspace& work, Aabb area) {
    constexpr std::array<std::string_view, 3> names{"sandbox.tab_world", "sandbox.tab_object",
                                                    "sandbox.tab_learn"};
    work.tab = static_cast<Tab>(
        tab_bar(context, cut_top(area, theme::target), names, static_cast<std::size_t>(work.tab), accent));
    work.presentation.aids.plots = work.tab == Tab::learn;

    Form& form = forms_.at(static_cast<std::size_t>(work.tab));
    const auto rows = [&] {
        form.row(4);
        if (work.tab == Tab::world) world_rows(context, work, form);
        if (work.tab == Tab::object) inspector_rows(context, work, form);
        if (work.tab == Tab::learn) learn_rows(context, work, form);
        form.row(6);
    };
    form.frame(context, {area.min + Vec2{10, 0}, area.max - Vec2{10, 0}}, rows,
               [&](bool by_drag) { work.begin_change(by_drag); });
}

}  // namespace carom::ui::scene_editor
