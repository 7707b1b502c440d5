#include "games/balance/screens/tuning_panel.hpp"

#include <algorithm>
#include <cmath>

#include "games/balance/rules/input.hpp"
#include "ui/slider.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

constexpr int ticks_per_sample = 6;
constexpr int plotted_seconds = 8;
constexpr float row_gap = 6.0f;
constexpr std::size_t plotted_samples = plotted_seconds * balance::tick_rate / ticks_per_sample;

}  // namespace

void TuningPanel::toggle() {
    open_ = !open_;
    focused_ = false;
}

bool TuningPanel::in_use(const Context& context, const BalanceLayout& layout) const {
    if (!open_) return false;
    const Pointer& pointer = context.controls.pointer();
    const Vec2 place =
        context.viewport.space.from_pixels(pointer.down ? pointer.pressed_at : pointer.position);
    const Device device = context.controls.steering().device;
    // A finger has to leave the screen between two sliders, so the rod is not its own until it lands on the
    // field.
    const bool pointing = device == Device::mouse || device == Device::touch;
    Aabb field =
        centred(layout.play,
                {2.0f * balance::pointer_reach * layout.field.scale / context.viewport.space.scale, 1e6f});
    cut_top(field, 60.0f);
    return focused_ || context.gui.press() || (pointing && !field.contains(place));
}

void TuningPanel::record(const balance::View& view) {
    if (view.ticks % ticks_per_sample != 0 || view.ending != balance::Ending::none) return;
    trace_.push_front(
        {view.middle() / view.rod.pose.half_length, view.rod.pose.angle / view.rod.angle_limit});
    trace_.resize(std::min(trace_.size(), plotted_samples + 1));
}

bool TuningPanel::dial_row(Context& context, std::size_t index, const Aabb& box, balance::Tuning& tuning) {
    constexpr int key_steps = 50;
    const balance::Dial& dial = balance::dials.at(index);
    float& value = tuning.*dial.value;
    const std::string reading = fmt::format("{:.{}f}", value,
                                            dial.high > 100.0f ? 0
                                            : dial.high > 5.0f ? 1
                                                               : 2);
    draw_plate(context, box, theme::blue, explained_ == index ? 0.35f : 0.0f);
    const Response moved = slider(context, box,
                                  {.id = std::string(dial.name),
                                   .label = context.tr(fmt::format("tuning.{}", dial.name)),
                                   .value = reading,
                                   .level = (value - dial.low) / (dial.high - dial.low),
                                   .accent = theme::blue.lighter(0.15f)});
    context.text.line(
        reading, {box.max.x - slider_inset, box.min.y + 14.0f},
        {.size = 17, .colour = theme::amber.lighter(0.3f), .align = draw::Align::right, .even_digits = true});
    if (moved.level) value = dial.at(dial.notch_of(mix(dial.low, dial.high, *moved.level)));
    if (moved.step != 0)
        value = dial.at(dial.notch_of(value) + moved.step * balance::Dial::last_notch / key_steps);
    if (moved.focused || moved.held || moved.hovered) explained_ = index;
    return moved.focused;
}

void TuningPanel::draw_plot(Context& context, const Aabb& box) const {
    draw::DrawList& list = context.list;
    context.toasts.keep_clear(box, 0.3f);
    draw_plate(context, box, theme::blue, 0.0f);
    Aabb chart = box.grown(-9.0f);
    const Aabb legend = cut_left(chart, 84.0f);
    for (int second = 0; second <= plotted_seconds; ++second) {
        const float x = mix(chart.min.x, chart.max.x, static_cast<float>(second) / plotted_seconds);
        list.fill({{x, chart.min.y}, {x, chart.max.y}}, theme::rule.faded(0.6f));
    }
    list.fill({{chart.min.x, chart.centre().y}, {chart.max.x, chart.centre().y}}, theme::muted.faded(0.5f));

    const auto curve = [&](float Vec2::* part, Colour colour, float width, std::string_view name,
                           float legend_y) {
        context.text.line(
            context.tr(name), {legend.min.x + 4.0f, legend.centre().y + legend_y},
            {.size = 13, .colour = colour, .weight = draw::Weight::bold, .max_width = 74, .tracking = 0.1f});
        const auto point = [&](std::size_t age) {
            return Vec2{
                mix(chart.max.x, chart.min.x, static_cast<float>(age) / plotted_samples),
                chart.centre().y - 0.5f * chart.size().y * std::clamp(trace_[age].*part, -1.0f, 1.0f)};
        };
        for (std::size_t age = 1; age < trace_.size(); ++age)
            list.line(point(age - 1), point(age), width, {colour});
    };
    curve(&Vec2::y, theme::blue.lighter(0.2f), 1.4f, "tuning.angle", 11.0f);
    curve(&Vec2::x, theme::amber, 2.8f, "tuning.position", -11.0f);
}

void TuningPanel::frame(Context& context, const BalanceLayout& layout, balance::Tuning& tuning,
                        const balance::Tuning& defaults) {
    const Catalogue& tr = context.tr;
    // With the focus on the rod, left and right steer, and up and down lead into the panel.
    const bool on_rod =
        context.gui
            .add({.role = Role::canvas, .label = tr("balance.rod"), .box = layout.play, .autofocus = true})
            .focused;
    if (const int way = context.controls.way(Action::up, Action::down); on_rod && way != 0)
        context.gui.focus(way > 0 ? std::string(balance::dials.front().name) : "close");
    const bool plot_inside = area_of(layout.plot) == 0.0f;
    if (!plot_inside) draw_plot(context, layout.plot);
    const bool roomy = layout.panel.size().y > 480.0f;
    context.list.box(layout.panel,
                     {.colour = theme::panel.darker(0.3f).faded(0.97f), .corner = theme::corner});
    context.list.box(layout.panel, {.colour = theme::rule, .corner = theme::corner, .outline = 1.2f});
    Aabb window = layout.panel.grown(-10.0f);
    if (roomy)
        context.text.line(tr("tuning.title"), cut_top(window, 52.0f).min + Vec2{6, 23},
                          {.size = 28, .colour = theme::ink, .weight = draw::Weight::bold});
    const ScrollArea scroll(context, scroller_, window, height_, {8, 8});
    Aabb room{scroll.origin(), {window.max.x, 1e6f}};
    focused_ = false;
    for (std::size_t dial = 0; dial < balance::dials.size(); ++dial) {
        focused_ = dial_row(context, dial, cut_top(room, theme::target), tuning) || focused_;
        cut_top(room, row_gap);
    }
    const Aabb buttons = cut_top(room, theme::target);
    const auto chosen = [&](std::size_t place, const char* name) {
        const std::string label = tr(fmt::format("tuning.{}", name));
        const Response response =
            button(context, column(buttons, place, 2),
                   {.label = label, .look = Button::Look::outlined, .text = label, .id = name});
        focused_ = focused_ || response.focused;
        return response.activated;
    };
    if (chosen(0, "reset")) tuning = defaults;
    if (chosen(1, "close")) toggle();
    if (plot_inside) draw_plot(context, cut_top(room, 84.0f).grown(-4.0f));
    height_ = room.min.y - scroll.origin().y;
    Vec2 pen = room.min + Vec2{6, 12};
    draw::TextStyle style{.size = 16, .colour = theme::ink, .max_width = room.size().x - 12.0f};
    // Where there is room for one line only, it says what tuning costs until a slider has been touched.
    const std::string line =
        explained_ || roomy
            ? tr(fmt::format("tuning.more_{}", balance::dials.at(explained_.value_or(0)).name))
            : tr("tuning.no_record");
    if (pen.y + 20.0f < layout.panel.max.y) pen.y += 10.0f + context.text.paragraph(line, pen, style);
    style.colour = theme::muted;
    if (roomy) context.text.paragraph(tr("tuning.note"), pen, style);
}

}  // namespace carom::ui
