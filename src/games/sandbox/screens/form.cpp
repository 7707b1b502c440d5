#include "games/sandbox/screens/form.hpp"

#include <fmt/ranges.h>

#include "games/sandbox/rules/building.hpp"
#include "io/quantity.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

float share_of(float value, const Scale& scale) {
    if (!scale.logarithmic) return (value - scale.low) / (scale.high - scale.low);
    return std::log(std::max(value, scale.low) / scale.low) / std::log(scale.high / scale.low);
}

/// Rounded to what the label shows, so that a slider can be set to exactly 0 or 9.8.
float value_at(float share, const Scale& scale) {
    const float span = scale.high - scale.low;
    const float value =
        scale.logarithmic ? scale.low * std::pow(scale.high / scale.low, share) : scale.low + span * share;
    const double step =
        std::pow(10.0, std::floor(std::log10(scale.logarithmic ? value / 10.0 : span / 50.0)));
    return static_cast<float>(std::round(value / step) * step);
}

/// The value that was typed. If there is none that can be taken as it is, the player is told why.
std::optional<float> typed_number(Context& context, const std::string& text, const Scale& scale) {
    const auto refuse = [&](std::string_view key, const auto&... values) {
        context.toasts.warn(context.tr(key, text, values...));
        return std::nullopt;
    };
    const auto read = io::read_quantity(text, scale.unit);
    if (!read && read.error() == io::QuantityFault::ambiguous_comma) return refuse("sandbox.ambiguous");
    if (!read && read.error() == io::QuantityFault::wrong_unit)
        return refuse("sandbox.wrong_unit", fmt::format("{}", fmt::join(io::units_like(scale.unit), ", ")));
    if (!read) return refuse("sandbox.no_number");
    const float low = scale.typed == Typed::anywhere ? -max_magnitude : scale.logarithmic ? 0.0f : scale.low;
    const float high = scale.typed == Typed::within ? scale.high : max_magnitude;
    if (*read < low || *read > high)
        return refuse("sandbox.out_of_range", short_number(low), short_number(high), scale.unit);
    return static_cast<float>(*read);
}

}  // namespace

std::string short_number(float value) {
    if (std::abs(value) < 1e-7f) return "0";
    return std::abs(value) >= 100.0f && std::abs(value) < 1e6f ? fmt::format("{:.0f}", value)
                                                               : fmt::format("{:.3g}", value);
}

void Form::frame(Context& context, const Aabb& area, const std::function<void()>& rows,
                 std::function<void(bool)> on_change) {
    context_ = &context;
    area_ = area;
    on_change_ = std::move(on_change);
    y_ = area.min.y - scroller_.frame(context, area, height_);
    const float top = y_;
    if (lifted_ && !editing_.empty()) {
        Aabb screen = context.viewport.safe.grown(-8);
        cut_top(screen, theme::target);
        field_.frame(context, centred(cut_top(screen, 50), {340, 50}), "edit_titles", editing_, typed_);
    }
    draw::Layer layer(context.list);
    layer.clip({area.min - Vec2{8, 0}, area.max + Vec2{8, 0}});
    rows();
    height_ = y_ - top;
    if (!context.controls.pointer().down) sliding_.clear();
    if (!context.wanted.text_input) editing_.clear();
}

Aabb Form::row(float height) {
    y_ += height;
    return {{area_.min.x, y_ - height}, {area_.max.x, y_}};
}

bool Form::is_live(const Aabb& box) const {
    const Pointer& pointer = context_->controls.pointer();
    if (!area_.overlaps(box)) return false;
    return !(pointer.down || pointer.released) || (held_from(*context_, area_) && !scroller_.dragged());
}

void Form::begin_change(bool by_drag) const {
    if (on_change_) on_change_(by_drag);
}

void Form::heading(const std::string& text) {
    const Aabb box = row(28);
    context_->text.line(text, {box.min.x + 4, box.max.y - 10},
                        {.size = 12.5f,
                         .colour = theme::muted,
                         .weight = draw::Weight::bold,
                         .max_width = box.size().x,
                         .tracking = 0.14f});
}

void Form::note(const std::string& text) {
    const draw::TextStyle style{.size = 15, .colour = theme::muted, .max_width = area_.size().x - 8};
    const Aabb box = row(context_->text.paragraph_height(text, style) + 16);
    context_->text.paragraph(text, box.min + Vec2{4, 8}, style);
}

std::optional<std::size_t> Form::buttons(std::vector<Button> looks, float height) {
    const Aabb box = row(height);
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < looks.size(); ++i) {
        looks[i].plate = looks[i].worded = true;
        if (button(*context_, column(box, i, looks.size()), looks[i], nullptr, is_live(box))) chosen = i;
    }
    if (chosen) begin_change();
    return chosen;
}

std::optional<float> Form::slider(const std::string& label, float value, const Scale& scale) {
    Context& context = *context_;
    const Pointer& pointer = context.controls.pointer();
    const Aabb box = row(50);
    const Aabb number{{box.max.x - 92, box.min.y}, {box.max.x, box.min.y + 24}};
    const Vec2 from{box.min.x + 10, box.max.y - 14};
    const Vec2 to{box.max.x - 10, from.y};
    const std::string amount = short_number(value);
    context.text.line(label, {box.min.x + 4, number.centre().y + 2},
                      {.size = 16, .colour = theme::ink.darker(0.08f), .max_width = box.size().x - 96});
    if (editing_ != label || lifted_) {
        context.text.line(
            scale.unit.empty() ? amount : fmt::format("{} {}", amount, scale.unit),
            {box.max.x - 4, number.centre().y + 2},
            {.size = 16, .colour = theme::green.lighter(0.3f), .align = draw::Align::right, .max_width = 96});
    }
    draw_track(context, from, to, share_of(value, scale), theme::green, sliding_ == label);
    if (area_.overlaps(box)) context.targets.push_back({label, context.viewport.space.to_pixels(box)});
    if (const auto entered = entry(label, amount, number)) return typed_number(context, *entered, scale);

    // A finger that lands on a slider may be about to scroll, so wait until it goes sideways or lifts.
    const float sideways = std::abs(pointer.position.x - pointer.pressed_at.x) / context.viewport.space.scale;
    const bool meant = !pointer.touch || pointer.released || sideways > 6.0f;
    const Aabb grip{{box.min.x, number.max.y}, box.max};
    if (sliding_.empty() && meant && is_live(box) &&
        held_from(context, pointer.touch && sideways > 6.0f ? box : grip)) {
        sliding_ = label;
        begin_change(true);
    } else if (sliding_ != label || pointer.moved == Vec2{}) {
        return std::nullopt;
    }
    const float chosen =
        value_at(std::clamp((context.pointer().x - from.x) / (to.x - from.x), 0.0f, 1.0f), scale);
    return chosen == value ? std::nullopt : std::optional(chosen);
}

std::optional<Rgb> Form::swatches(Rgb chosen) {
    const Aabb box = row(theme::target);
    const std::size_t count = sandbox::palette.size() + 1;
    std::optional<Rgb> picked;
    for (std::size_t i = 0; i < count; ++i) {
        const Rgb colour = i < sandbox::palette.size() ? sandbox::palette.at(i) : rgb::white;
        const Aabb place = column(box, i, count);
        context_->list.circle(place.centre(), 12, {Colour::of(colour)});
        if (colour == chosen) context_->list.circle(place.centre(), 17, {.colour = theme::ink, .outline = 2});
        if (is_live(box) && clicked(*context_, place)) picked = colour;
    }
    if (picked) begin_change();
    return picked;
}

std::optional<std::string> Form::text(const std::string& label, const std::string& value) {
    const Aabb whole = row(theme::target);
    const Aabb box = whole.grown(-3);
    if (editing_ != label || lifted_) {
        draw_plate(*context_, box, theme::blue, 0.0f);
        context_->text.line(value.empty() ? label : value, {box.min.x + 10, box.centre().y},
                            {.size = 16,
                             .colour = value.empty() ? theme::muted : theme::ink,
                             .max_width = box.size().x - 20});
    }
    if (area_.overlaps(box)) context_->targets.push_back({label, context_->viewport.space.to_pixels(whole)});
    return entry(label, value, box);
}

std::optional<std::string> Form::entry(const std::string& label, const std::string& value, const Aabb& box) {
    if (editing_ != label) {
        if (!is_live(box) || !clicked(*context_, box)) return std::nullopt;
        editing_ = label;
        typed_ = value;
        lifted_ = context_->controls.pointer().touch;
        context_->wanted.text_input = true;
        field_.activate(true);
        // The field would take the same click as one that ends the selection.
        context_->controls.consume();
    }
    if (!lifted_) field_.frame(*context_, box, "", "", typed_);
    if (field_.active()) return std::nullopt;
    editing_.clear();
    if (field_.cancelled() || typed_ == value) return std::nullopt;
    begin_change();
    return typed_;
}

}  // namespace carom::ui::scene_editor
