#include "ui/form.hpp"

#include <fmt/ranges.h>

#include <carom/world.hpp>
#include "io/quantity.hpp"
#include "ui/slider.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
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
        scale.step > 0.0f
            ? scale.step
            : std::pow(10.0, std::floor(std::log10(scale.logarithmic ? value / 10.0 : span / 50.0)));
    return static_cast<float>(std::round(value / step) * step);
}

/// The value that was typed. If there is none that can be taken as it is, the player is told why.
std::optional<float> typed_number(Context& context, const std::string& text, const Scale& scale) {
    const auto refuse = [&](std::string_view key, const auto&... values) {
        context.toasts.warn(context.tr(key, text, values...));
        return std::nullopt;
    };
    const auto read = io::read_quantity(text, scale.unit);
    if (!read && read.error() == io::QuantityFault::ambiguous_comma) return refuse("form.ambiguous");
    if (!read && read.error() == io::QuantityFault::wrong_unit)
        return refuse("form.wrong_unit", fmt::format("{}", fmt::join(io::units_like(scale.unit), ", ")));
    if (!read) return refuse("form.no_number");
    const float low = scale.typed == Typed::anywhere ? -max_magnitude : scale.logarithmic ? 0.0f : scale.low;
    const float high = scale.typed == Typed::within ? scale.high : max_magnitude;
    if (*read < low || *read > high)
        return refuse("form.out_of_range", short_number(low), short_number(high), scale.unit);
    return static_cast<float>(*read);
}

}  // namespace

std::string short_number(float value, int digits) {
    if (std::abs(value) < 1e-7f) return "0";
    return std::abs(value) >= 100.0f && std::abs(value) < 1e6f ? fmt::format("{:.0f}", value)
                                                               : fmt::format("{:.{}g}", value, digits);
}

std::string with_unit(float value, std::string_view unit, int digits) {
    return fmt::format("{}{}{}", short_number(value, digits), unit.empty() || unit == "°" ? "" : " ", unit);
}

void Form::frame(Context& context, const Aabb& area, const std::function<void()>& rows,
                 std::function<void(bool)> on_change) {
    const ScrollArea scroll(context, scroller_, area, height_, {8, 0});
    context_ = &context;
    on_change_ = std::move(on_change);
    rest_ = {scroll.origin(), {area.max.x, 1e6f}};
    rows();
    height_ = rest_.min.y - scroll.origin().y;
}

Aabb Form::row(float height) {
    return cut_top(rest_, height);
}

void Form::begin_change(bool by_slider) const {
    if (on_change_) on_change_(by_slider);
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

void Form::note(const std::string& text, Colour colour, float size) {
    const draw::TextStyle style{.size = size, .colour = colour, .max_width = rest_.size().x - 8};
    const Aabb box = row(context_->text.paragraph_height(text, style) + 16);
    context_->text.paragraph(text, box.min + Vec2{4, 8}, style);
}

std::optional<std::size_t> Form::buttons(std::vector<Button> specs, float height) {
    const Aabb box = row(height);
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        specs[i].look = Button::Look::filled;
        specs[i].text = specs[i].label;
        if (button(*context_, column(box, i, specs.size()), specs[i])) chosen = i;
    }
    if (chosen) begin_change();
    return chosen;
}

std::optional<float> Form::slider(const std::string& label, float value, const Scale& scale) {
    const float steps = scale.step > 0.0f ? (scale.high - scale.low) / scale.step : 50.0f;
    Context& context = *context_;
    Aabb box = row(50);
    const Aabb number = cut_right(box, 84);
    const std::string amount = short_number(value, scale.digits);
    const std::string reading = with_unit(value, scale.unit, scale.digits);
    const float level = std::clamp(share_of(value, scale), 0.0f, 1.0f);
    const Response moved = ui::slider(context, box, {.label = label, .value = reading, .level = level});
    std::string typed = amount;
    const bool has_sign = scale.low < 0.0f || scale.typed == Typed::anywhere;
    const Response entry = text_field(context, number,
                                      {.label = context.tr("form.number", label),
                                       .reading = reading,
                                       .keypad = has_sign ? Keypad::digits_and_sign : Keypad::digits},
                                      typed);
    if (entry.edited) {
        begin_change();
        return typed_number(context, typed, scale);
    }
    if (moved.grabbed) begin_change(true);
    if (!moved.level && moved.step == 0) return std::nullopt;
    const float wanted = moved.level.value_or(level + static_cast<float>(moved.step) / steps);
    const float chosen = value_at(std::clamp(wanted, 0.0f, 1.0f), scale);
    return chosen == value ? std::nullopt : std::optional(chosen);
}

std::optional<Rgb> Form::swatches(std::span<const std::pair<std::string_view, Rgb>> colours, Rgb chosen) {
    const auto most = std::max<std::size_t>(static_cast<std::size_t>(rest_.size().x / theme::target), 1);
    const std::size_t rows = (colours.size() + most - 1) / most;
    const std::size_t columns = (colours.size() + rows - 1) / rows;
    std::optional<Rgb> picked;
    Aabb line;
    for (std::size_t i = 0; i < colours.size(); ++i) {
        if (i % columns == 0) line = row(theme::target);
        const Aabb place = column(line, i % columns, columns);
        const auto [name, colour] = colours[i];
        const std::string label = context_->tr(fmt::format("colour.{}", name));
        if (context_->gui.add({.label = label, .box = place, .on = colour == chosen})) picked = colour;
        context_->list.circle(place.centre(), 12, {Colour::of(colour)});
        if (colour == chosen) context_->list.circle(place.centre(), 17, {.colour = theme::ink, .outline = 2});
    }
    if (picked) begin_change();
    return picked;
}

std::optional<std::size_t> Form::choice(const std::string& label, const std::vector<std::string>& names,
                                        std::optional<std::size_t> chosen) {
    const bool is_open = open_choice_ == label;
    const std::string text = chosen ? context_->tr("form.choice", label, names.at(*chosen)) : label;
    if (button(
            *context_, row(theme::target),
            {.label = label, .icon = "edit_menu", .look = Button::Look::filled, .text = text, .on = is_open}))
        open_choice_ = is_open ? "" : label;
    if (!is_open) return std::nullopt;
    std::optional<std::size_t> picked;
    Aabb line;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i % 2 == 0) line = row(theme::target);
        if (button(*context_, column(line, i % 2, 2),
                   {.label = names[i], .text = names[i], .on = chosen == i, .id = label + "/" + names[i]}))
            picked = i;
    }
    if (!picked) return picked;
    open_choice_.clear();
    if (const Device device = context_->controls.last_device();
        device == Device::keys || device == Device::pad)
        context_->gui.focus(label);
    begin_change();
    return picked;
}

std::optional<std::string> Form::text(const std::string& label, const std::string& value,
                                      std::size_t most_bytes) {
    std::string typed = value;
    if (!text_field(*context_, row(theme::target), {.label = label, .most_bytes = most_bytes}, typed).edited)
        return std::nullopt;
    begin_change();
    return typed;
}

}  // namespace carom::ui
