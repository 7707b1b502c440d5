// The rows of the panel that set up arrows, instruments and graphs.

#include <algorithm>

#include "games/sandbox/format/chart_svg.hpp"
#include "games/sandbox/format/readings_csv.hpp"
#include "games/sandbox/screens/graph_pane.hpp"
#include "games/sandbox/screens/instrument_picture.hpp"
#include "games/sandbox/screens/panel.hpp"
#include "io/text.hpp"
#include "shell/sharing.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::Graph;
using sandbox::Instrument;

void aid_rows(const Catalogue& tr, Workspace& work, Form& form) {
    sandbox::Aids& aids = work.presentation.aids;
    sandbox::Lab& lab = work.presentation.lab;
    form.heading(tr("lab.show"));
    const std::array<bool*, 3> flags{&aids.velocities, &aids.forces, &aids.contacts};
    if (const auto flag = form.buttons({{.label = tr("sandbox.velocities"), .on = aids.velocities},
                                        {.label = tr("sandbox.forces"), .on = aids.forces},
                                        {.label = tr("sandbox.contacts"), .on = aids.contacts}})) {
        *flags.at(*flag) = !*flags.at(*flag);
    }
    const auto flag = form.buttons({{.label = tr("lab.strobe"), .icon = "strobe", .on = lab.strobe > 0.0f},
                                    {.label = tr("lab.grid"), .icon = "snap_grid", .on = lab.grid > 0.0f}});
    if (flag == 0U) lab.strobe = lab.strobe > 0.0f ? 0.0f : 0.1f;
    if (flag == 1U) lab.grid = lab.grid > 0.0f ? 0.0f : 0.25f;
    if (lab.strobe > 0.0f) {
        // Images are of whole ticks.
        constexpr float rate = sandbox::Game::ticks_per_second;
        if (const auto set = form.slider(tr("lab.strobe_interval"), lab.strobe, {0.05f, 2, "s", true}))
            lab.strobe = std::max(std::round(*set * rate), 1.0f) / rate;
    }
    if (lab.grid > 0.0f)
        lab.grid = form.slider(tr("lab.grid_pitch"), lab.grid, {0.01f, 10, "m", true}).value_or(lab.grid);
}

/// The numbers of an instrument, which keys can set as exactly as a drag does.
void placing_rows(const Catalogue& tr, const Workspace& work, Form& form, Instrument& instrument) {
    const sandbox::View& view = work.view();
    std::vector<sandbox::Mark>& marks = instrument.marks;
    const Vec2 origin = place_of(marks[0], view);
    const auto x = form.slider(tr("parameter.x"), origin.x, scale_of(sandbox::Parameter::x, view));
    const auto y = form.slider(tr("parameter.y"), origin.y, scale_of(sandbox::Parameter::y, view));
    if (x || y) {
        const Vec2 to{x.value_or(origin.x), y.value_or(origin.y)};
        for (sandbox::Mark& mark : marks) mark.at += to - origin;
        marks[0] = {to};
    }
    if (marks.size() < 2) return;
    const Vec2 span = span_of(instrument, view);
    const float heading = angle_of(span) * 180 / pi;
    const auto size =
        form.slider(tr("parameter.length"), length(span), scale_of(sandbox::Parameter::width, view));
    const auto turned = form.slider(tr("lab.direction"), heading, {-180, 180, "°"});
    if (size || turned)
        marks[1] = {origin + direction(turned.value_or(heading) * pi / 180) * size.value_or(length(span))};
    if (marks.size() < 3) return;
    if (const auto opening =
            form.slider(tr("parameter.angle"), degrees_of(instrument, view), {-180, 180, "°"}))
        marks[2] = {origin + rotated(span, direction(*opening * pi / 180))};
}

std::string name_of_instrument(const Catalogue& tr, std::size_t kind) {
    return tr(fmt::format("instrument.{}", Instrument::names.at(kind)));
}

void instrument_rows(const Catalogue& tr, Workspace& work, Form& form) {
    std::vector<Instrument>& instruments = work.presentation.lab.instruments;
    form.heading(tr("lab.instruments"));
    for (std::size_t kind = 0; kind < Instrument::names.size(); kind += 2) {
        const auto adding = [&](std::size_t each) {
            return Button{.label = name_of_instrument(tr, each),
                          .icon = std::string(Instrument::names.at(each)),
                          .enabled = instruments.size() < sandbox::Lab::most_instruments};
        };
        const auto chosen = form.buttons({adding(kind), adding(kind + 1)});
        if (!chosen) continue;
        // Each lies a little aside from the last, so that none hides another.
        const Aabb seen = intersection(work.camera.to_world(work.stage), work.view().arena);
        const Aabb room = area_of(seen) > 0.0f ? seen : work.view().arena;
        const Vec2 aside{0.05f * room.size().x * static_cast<float>(instruments.size() % 6), 0.0f};
        work.chosen_instrument = instruments.size();
        instruments.push_back(new_instrument(static_cast<Instrument::Kind>(kind + *chosen),
                                             {room.min + aside, room.max + aside}));
        if (!work.is_handed_out()) work.tool = Tool::grab;
    }
    for (std::size_t i = 0; i < instruments.size(); ++i) {
        Instrument& instrument = instruments[i];
        const auto kind = static_cast<std::size_t>(instrument.kind);
        const bool is_chosen = i == work.chosen_instrument;
        if (form.buttons(
                {{.label = fmt::format("{}  {}", name_of_instrument(tr, kind), reading_of(work, instrument)),
                  .on = is_chosen,
                  .id = fmt::format("instrument{}", i)}}))
            work.chosen_instrument = is_chosen ? instruments.size() : i;
        if (!is_chosen) continue;
        const int now = work.session.timeline().now();
        if (instrument.kind == Instrument::Kind::stopwatch &&
            form.buttons({{.label = tr(work.stopwatch.is_running(now) ? "lab.stop" : "lab.start"),
                           .icon = "stopwatch",
                           .id = "stopwatch"}}))
            work.stopwatch.press(now);
        placing_rows(tr, work, form, instrument);
        if (form.buttons({{tr("lab.remove_instrument"), "edit_delete", theme::red}})) {
            instruments.erase(instruments.begin() + static_cast<std::ptrdiff_t>(i));
            work.chosen_instrument = sandbox::Lab::most_instruments;
        }
    }
}

/// The selection, or the body of the selected joint, or else the newest that can move.
std::vector<int> bodies_to_plot(const Workspace& work) {
    const sandbox::View& view = work.view();
    std::vector<int> bodies = work.moving_selection();
    if (!work.selection.joints.empty())
        bodies = {view.find(view.world.definition(work.selection.joints.front())->b)->serial};
    for (auto piece = view.pieces.rbegin(); bodies.empty() && piece != view.pieces.rend(); ++piece) {
        if (view.frame_of(piece->id).type != BodyType::fixed) bodies = {piece->serial};
    }
    bodies.resize(std::min(bodies.size(), Graph::most_bodies));
    return bodies;
}

/// What hangs is most likely to be timed, across for a pendulum and up for a spring.
Graph likely_graph(const Workspace& work) {
    const sandbox::View& view = work.view();
    Graph graph{.bodies = bodies_to_plot(work)};
    const BodyId first = graph.bodies.empty() ? BodyId{} : view.body_numbered(graph.bodies.front());
    for (const scene::Link& link : view.links) {
        const JointDef joint = *view.world.definition(link.id);
        if (joint.b != first || view.frame_of(joint.a).mass > 0.0f) continue;
        const Vec2 span = view.frame_of(first).centre - view.frame_of(joint.a).to_world(joint.anchor_a);
        const bool bobs = std::holds_alternative<Spring>(joint.kind) && std::abs(span.y) > std::abs(span.x);
        graph.plot = bobs ? sandbox::Quantity::y : sandbox::Quantity::x;
        graph.fit = sandbox::Fit::period;
    }
    return graph;
}

void curve_rows(Context& context, const Workspace& work, Form& form, Graph& graph) {
    const Catalogue& tr = context.tr;
    const auto choose = [&]<class Enum>(std::string_view key, Enum& value, std::string_view table,
                                        const auto& all) {
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const std::string_view name : all) names.push_back(tr(fmt::format("{}.{}", table, name)));
        if (const auto chosen = form.choice(tr(key), names, static_cast<std::size_t>(value)))
            value = static_cast<Enum>(*chosen);
    };
    choose("lab.plot", graph.plot, "quantity", sandbox::quantity_names);
    choose("lab.against", graph.against, "quantity", sandbox::quantity_names);
    choose("lab.fit", graph.fit, "fit", sandbox::fit_names);
    const std::vector<int> selected = work.moving_selection();
    const auto is_plotted = [&](int body) { return std::ranges::count(graph.bodies, body) > 0; };
    const bool all_plotted = !selected.empty() && std::ranges::all_of(selected, is_plotted);
    const auto flag =
        form.buttons({{.label = tr("lab.selection"), .on = all_plotted, .enabled = !selected.empty()},
                      {.label = tr("lab.whole_scene"),
                       .on = graph.total && adds_up(graph.plot),
                       .enabled = adds_up(graph.plot)}});
    if (flag == 1U) graph.total = !graph.total;
    if (flag != 0U) return;
    std::erase_if(graph.bodies, [&](int body) { return work.view().body_numbered(body) == BodyId{}; });
    for (const int body : selected) {
        if (all_plotted) std::erase(graph.bodies, body);
        if (!all_plotted && !is_plotted(body) && graph.bodies.size() < Graph::most_bodies)
            graph.bodies.push_back(body);
    }
}

void graph_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    std::vector<Graph>& graphs = work.presentation.lab.graphs;
    const bool has_room = graphs.size() < sandbox::Lab::most_graphs;
    if (const auto kind =
            form.buttons({{.label = tr("lab.new_graph"), .icon = "graph", .enabled = has_room},
                          {.label = tr("lab.energy_bars"), .icon = "bars", .enabled = has_room}})) {
        work.chosen_graph = graphs.size();
        graphs.push_back(kind == 0U ? likely_graph(work) : Graph{.bars = true});
        if (work.graph_size == GraphSize::hidden) work.graph_size = GraphSize::beside;
    }
    if (graphs.empty()) return;
    work.chosen_graph = std::min(work.chosen_graph, graphs.size() - 1);
    std::vector<Button> numbers;
    for (std::size_t i = 0; i < graphs.size() && graphs.size() > 1; ++i)
        numbers.push_back({.label = tr("lab.graph_number", i + 1), .on = i == work.chosen_graph});
    if (!numbers.empty()) work.chosen_graph = form.buttons(std::move(numbers)).value_or(work.chosen_graph);

    Graph& graph = graphs[work.chosen_graph];
    if (!graph.bars) curve_rows(context, work, form, graph);
    if (const auto span = form.slider(tr("lab.span"), graph.seconds,
                                      {Graph::least_seconds, Graph::most_seconds, "s", true}))
        graph.seconds = std::max(*span, Graph::least_seconds);
    const auto action = form.buttons({{tr("lab.as_csv"), "download"},
                                      {tr("lab.as_picture"), "download"},
                                      {tr("lab.remove_graph"), "edit_delete", theme::red}},
                                     58);
    if (!action) return;
    const std::string title = title_of(context, graph);
    if (action == 0U)
        offer_file(context, io::file_stem(title) + ".csv", write_chart_csv(chart_for(context, work, graph)));
    if (action == 1U)
        offer_file(context, io::file_stem(title) + ".svg",
                   write_chart_svg(chart_for(context, work, graph), title));
    if (action == 2U) graphs.erase(graphs.begin() + static_cast<std::ptrdiff_t>(work.chosen_graph));
}

}  // namespace

void measuring_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    const sandbox::Lab lab = work.presentation.lab;
    const sandbox::Aids aids = work.presentation.aids;
    graph_rows(context, work, form);
    instrument_rows(tr, work, form);
    aid_rows(tr, work, form);
    if (lab != work.presentation.lab || aids != work.presentation.aids) work.note_measuring();
    form.row(8);
    if (form.buttons({{tr("sandbox.export_csv"), "download"}})) {
        offer_file(context, io::file_stem(tr(work.presentation.title)) + ".csv",
                   sandbox::write_readings_csv(work.session.readings(), work.view()));
    }
}

}  // namespace carom::ui::scene_editor
