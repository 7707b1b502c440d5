#include "games/sandbox/format/lab_file.hpp"

#include "games/sandbox/format/scene_parts.hpp"

namespace carom::sandbox {
namespace {

Graph read_graph(const io::Field& table, const Assembly& parts) {
    const Graph usual;
    Graph graph{.plot = table["plot"].choice<Quantity>(quantity_names, usual.plot),
                .against = table["against"].choice<Quantity>(quantity_names, usual.against),
                .total = table["total"].flag(usual.total),
                .fit = table["fit"].choice<Fit>(fit_names, usual.fit),
                .bars = table["bars"].flag(usual.bars),
                .seconds = table["seconds"].number(Graph::least_seconds, Graph::most_seconds, usual.seconds)};
    for (const io::Field& place : table["bodies"].items(Graph::most_bodies))
        graph.bodies.push_back(read_serial(place, parts.bodies.size()));
    return graph;
}

io::Node graph_node(const Graph& graph) {
    const Graph usual;
    SceneTable table;
    table.put("plot", name_in(quantity_names, graph.plot))
        .put("against", name_in(quantity_names, graph.against), name_in(quantity_names, usual.against))
        .put("bodies", list_node(graph.bodies, [](int body) { return scene_node(body - 1); }))
        .put("total", graph.total, usual.total)
        .put("fit", name_in(fit_names, graph.fit), name_in(fit_names, usual.fit))
        .put("bars", graph.bars, usual.bars)
        .put("seconds", graph.seconds, usual.seconds);
    return std::move(table.node);
}

Instrument read_instrument(const io::Field& table, const Assembly& parts) {
    Instrument instrument{table["type"].choice<Instrument::Kind>(Instrument::names)};
    const std::size_t count = Instrument::mark_counts.at(static_cast<std::size_t>(instrument.kind));
    for (const io::Field& mark : table["marks"].required().items(count)) {
        instrument.marks.push_back({read_scene_point(mark["at"]),
                                    mark["body"] ? read_serial(mark["body"], parts.bodies.size()) : 0});
    }
    if (instrument.marks.size() < count) table["marks"].refuse(message("scene_file.too_few", count));
    return instrument;
}

io::Node instrument_node(const Instrument& instrument) {
    const auto mark_node = [](const Mark& mark) {
        return SceneTable().put("at", mark.at).put("body", mark.body - 1, -1).node;
    };
    return SceneTable()
        .put("type", name_in(Instrument::names, instrument.kind))
        .put("marks", list_node(instrument.marks, mark_node))
        .node;
}

LessonSlider read_slider(const io::Field& table, const Assembly& parts) {
    LessonSlider slider{.sets = table["sets"].choice<Parameter>(parameter_names),
                        .label = table["label"].label()};
    if (is_of_body(slider.sets)) slider.part = read_serial(table["body"], parts.bodies.size());
    if (is_of_joint(slider.sets)) slider.part = read_serial(table["joint"], parts.joints.size());
    const Vec2 range = read_scene_point(table["range"]);
    if (range.x >= range.y) table["range"].refuse(message("scene_file.limit_order"));
    slider.low = range.x;
    slider.high = range.y;
    return slider;
}

io::Node slider_node(const LessonSlider& slider) {
    return SceneTable()
        .put("sets", name_in(parameter_names, slider.sets))
        .put(is_of_joint(slider.sets) ? "joint" : "body", slider.part - 1, -1)
        .put("range", Vec2{slider.low, slider.high})
        .put("label", slider.label, {})
        .node;
}

}  // namespace

Lab read_lab(const io::Field& table, const Assembly& parts) {
    Lab lab{.grid = table["grid"].number(0.0f, Lab::most_pitch, 0.0f),
            .strobe = table["strobe"].number(0.0f, Lab::most_strobe_seconds, 0.0f)};
    for (const io::Field& graph : table["graphs"].items(Lab::most_graphs))
        lab.graphs.push_back(read_graph(graph, parts));
    for (const io::Field& instrument : table["instruments"].items(Lab::most_instruments))
        lab.instruments.push_back(read_instrument(instrument, parts));
    return lab;
}

void put_lab(SceneTable& table, const Lab& lab) {
    table.put("grid", lab.grid, 0.0f).put("strobe", lab.strobe, 0.0f);
    if (!lab.graphs.empty()) table.put("graphs", list_node(lab.graphs, graph_node));
    if (!lab.instruments.empty()) table.put("instruments", list_node(lab.instruments, instrument_node));
}

Lesson read_lesson(const io::Field& table, const Assembly& parts) {
    Lesson lesson{.question = table["question"].label(),
                  .formula = table["formula"].label(),
                  .seconds = table["seconds"].number(0.0f, Graph::most_seconds, 0.0f),
                  .open = table["open"].flag(false)};
    for (const io::Field& slider : table["sliders"].items(Lesson::most_sliders))
        lesson.sliders.push_back(read_slider(slider, parts));
    return lesson;
}

io::Node lesson_node(const Lesson& lesson) {
    return SceneTable()
        .put("question", lesson.question, {})
        .put("formula", lesson.formula, {})
        .put("seconds", lesson.seconds, 0.0f)
        .put("open", lesson.open, false)
        .put("sliders", list_node(lesson.sliders, slider_node))
        .node;
}

}  // namespace carom::sandbox
