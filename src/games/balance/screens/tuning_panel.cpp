#include "games/balance/screens/tuning_panel.hpp"

#include <algorithm>
#include <cmath>

#include "games/balance/rules/input.hpp"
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
    row_ = no_row;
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
    return row_ != no_row || (pointing && !field.contains(place));
}

void TuningPanel::record(const balance::View& view) {
    if (view.ticks % ticks_per_sample != 0 || view.ending != balance::Ending::none) return;
    trace_.push_front(
        {view.middle() / view.rod.pose.half_length, view.rod.pose.angle / view.rod.angle_limit});
    trace_.resize(std::min(trace_.size(), plotted_samples + 1));
}

void TuningPanel::follow_keys(Context& context, balance::Tuning& tuning) {
    const Controls& controls = context.controls;
    if (controls.pointer().pressed) row_ = no_row;
    if (const int down = controls.way(Action::up, Action::down); down != 0) {
        // Past either end no row is picked, and left and right steer again.
        constexpr int places = close_row + 2;
        row_ = (row_ + 1 + down + places) % places - 1;
        play_ui_sound(context, UiSound::move);
    }
    const int right = controls.way(Action::left, Action::right);
    if (row_ == no_row || right == 0) return;
    if (row_ >= reset_row) {
        row_ = right > 0 ? close_row : reset_row;
        return;
    }
    const balance::Dial& dial = balance::dials.at(row_);
    tuning.*dial.value = dial.at(dial.notch_of(tuning.*dial.value) + right * balance::Dial::last_notch / 50);
}

void TuningPanel::slider(Context& context, int row, const Aabb& box, balance::Tuning& tuning) {
    const balance::Dial& dial = balance::dials.at(row);
    float& value = tuning.*dial.value;
    const Vec2 from{box.min.x + 14.0f, box.max.y - 11.0f};
    const Vec2 to{box.max.x - 14.0f, from.y};
    const Pointer& pointer = context.controls.pointer();
    const bool held = held_from(context, box);
    if (held)
        value = dial.at(
            dial.notch_of(mix(dial.low, dial.high, (context.pointer().x - from.x) / (to.x - from.x))));
    const bool hovered = !pointer.touch && !pointer.down && box.contains(context.pointer());
    if (row == row_ || held || hovered) explained_ = row;

    const std::string name = context.tr(fmt::format("tuning.{}", dial.name));
    const int decimals = dial.high > 100.0f ? 0 : dial.high > 5.0f ? 1 : 2;
    const float line = box.min.y + 15.0f;
    draw_plate(context, box, row == row_ ? theme::amber : theme::blue,
               row == row_       ? 1.0f
               : held || hovered ? 0.5f
                                 : 0.0f);
    context.text.line(name, {from.x, line},
                      {.size = 17, .colour = theme::ink, .max_width = to.x - from.x - 50.0f});
    context.text.line(
        fmt::format("{:.{}f}", value, decimals), {to.x, line},
        {.size = 17, .colour = theme::amber.lighter(0.3f), .align = draw::Align::right, .even_digits = true});
    draw_track(context, from, to, (value - dial.low) / (dial.high - dial.low),
               held ? theme::green : theme::blue.lighter(0.15f), held);
    context.targets.push_back({name, context.viewport.space.to_pixels(box), row == row_});
}

bool TuningPanel::button(Context& context, int row, const Aabb& box, const std::string& label) const {
    const bool over = box.contains(context.pointer()) && !context.controls.pointer().touch;
    draw_plate(context, box, row == row_ ? theme::amber : theme::blue,
               row == row_ ? 1.0f
               : over      ? 0.5f
                           : 0.0f);
    context.text.line(label, box.centre(),
                      {.size = 17,
                       .colour = theme::ink,
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = box.size().x - 12.0f});
    context.targets.push_back({label, context.viewport.space.to_pixels(box), row == row_});
    const bool chosen = clicked(context, box) || (row == row_ && context.controls.pressed(Action::accept));
    if (chosen) play_ui_sound(context, UiSound::accept);
    return chosen;
}

void TuningPanel::draw_plot(Context& context, const Aabb& box) const {
    draw::DrawList& list = context.list;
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
    follow_keys(context, tuning);
    draw_plot(context, layout.plot);

    const bool roomy = layout.panel.size().y > 480.0f;
    context.list.box(layout.panel,
                     {.colour = theme::panel.darker(0.3f).faded(0.97f), .corner = theme::corner});
    context.list.box(layout.panel, {.colour = theme::rule, .corner = theme::corner, .outline = 1.2f});
    Aabb room = layout.panel.grown(-12.0f);
    if (roomy) cut_top(room, 50.0f);
    // Every row is a finger's height, whatever the device.
    for (int row = 0; row < reset_row; ++row) {
        slider(context, row, cut_top(room, theme::target), tuning);
        cut_top(room, row_gap);
    }
    Aabb buttons = cut_top(room, theme::target);
    const float half = 0.5f * (buttons.size().x - row_gap);
    if (button(context, reset_row, cut_left(buttons, half), tr("tuning.reset"))) tuning = defaults;
    if (button(context, close_row, cut_right(buttons, half), tr("tuning.close"))) toggle();
    Vec2 pen{layout.panel.min.x + 16.0f, room.min.y + 14.0f};

    draw::TextStyle style{.size = 16, .colour = theme::ink, .max_width = layout.panel.size().x - 32.0f};
    // Where there is room for one line only, it says what tuning costs until a slider has been touched.
    const std::string line =
        explained_ || roomy
            ? tr(fmt::format("tuning.more_{}", balance::dials.at(explained_.value_or(0)).name))
            : tr("tuning.no_record");
    if (pen.y + 24.0f < layout.panel.max.y) pen.y += 10.0f + context.text.paragraph(line, pen, style);
    if (!roomy) return;
    style.colour = theme::muted;
    context.text.paragraph(tr("tuning.note"), pen, style);
    context.text.line(tr("tuning.title"), layout.panel.min + Vec2{16, 33},
                      {.size = 28, .colour = theme::ink, .weight = draw::Weight::bold});
}

}  // namespace carom::ui
