#include "ui/toasts.hpp"

#include <array>
#include <limits>
#include "ui/context.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {

namespace {

constexpr float toast_gap = 6.0f;

bool is_small(const Viewport& viewport) {
    return viewport.low() || viewport.safe.size().x < 480.0f;
}

Vec2 toast_padding(const Viewport& viewport) {
    return is_small(viewport) ? Vec2{10, 7} : Vec2{14, 14};
}

Aabb toast_room(const Viewport& viewport) {
    return viewport.safe.grown(is_small(viewport) ? -4.0f : -theme::margin);
}

draw::TextStyle toast_style(const Viewport& viewport, float most_width) {
    return {.size = is_small(viewport) ? 15.0f : 17.0f,
            .colour = theme::ink,
            .max_width = most_width - 2 * toast_padding(viewport).x};
}

Vec2 toast_size(const Context& context, const std::string& text, float most_width) {
    const draw::TextStyle style = toast_style(context.viewport, most_width);
    return Vec2{std::min(context.text.width(text, style) + 1.0f, style.max_width),
                context.text.paragraph_height(text, style)} +
           toast_padding(context.viewport) * 2.0f;
}

float widest_toast(const Viewport& viewport) {
    return std::min(640.0f, toast_room(viewport).size().x);
}

}  // namespace

void Toasts::add(Toast toast) {
    constexpr std::size_t most = 3;
    std::erase_if(toasts_, [&](const Toast& old) { return old.text == toast.text; });
    if (toasts_.size() == most) toasts_.erase(toasts_.begin());
    toasts_.push_back(std::move(toast));
}

void Toasts::dismiss_warnings() {
    for (Toast& toast : toasts_) {
        if (toast.warns) toast.seconds_left = 0.0f;
    }
}

Vec2 Toasts::stack_size(const Context& context, float most_width) const {
    Vec2 whole{0.0f, -toast_gap};
    for (const Toast& toast : toasts_) {
        const Vec2 size = toast_size(context, toast.text, most_width);
        whole = {std::max(whole.x, size.x), whole.y + size.y + toast_gap};
    }
    return whole;
}

float Toasts::height(const Context& context) const {
    return toasts_.empty() ? 0.0f : stack_size(context, widest_toast(context.viewport)).y + toast_gap;
}

float Toasts::cost_of(const Context& context, const Aabb& place) const {
    const auto hidden = [&](const Aabb& box) { return area_of(intersection(box, place)); };
    float cost = 0.0f;
    for (const auto& [area, weight] : kept_clear_) cost += weight * hidden(area);
    for (const Widget& widget : context.gui.widgets())
        cost += (widget.role == Role::canvas ? 0.02f : 4.0f) *
                hidden(context.viewport.space.from_pixels(widget.shown));
    return cost;
}

Aabb Toasts::best_place(const Context& context) {
    constexpr int heights = 25;
    const Aabb room = toast_room(context.viewport);
    const float widest = widest_toast(context.viewport);
    const std::array sizes{stack_size(context, widest), stack_size(context, widest - 2.5f * theme::target),
                           stack_size(context, std::max(0.35f * widest, 140.0f))};
    const std::array sides{0.5f, 0.0f, 1.0f, 0.3f, 0.7f};
    std::pair best{std::numeric_limits<float>::max(), place_};
    const auto place_at = [&](int index) {
        const Vec2 size = sizes.at(index / heights / sides.size());
        const Vec2 spare = room.size() - size;
        const Vec2 corner =
            room.min + Vec2{spare.x * sides.at(index / heights % sides.size()),
                            spare.y * (1.0f - static_cast<float>(index % heights) / (heights - 1))};
        return Aabb{corner, corner + size};
    };
    for (int index = 0; index < heights * std::ssize(sizes) * std::ssize(sides); ++index) {
        // Of places that hide about as much, the present one is best, and then the foot of the screen.
        const float bias = index == place_ ? 0.0f : 50.0f + static_cast<float>(index);
        const Aabb place = place_at(index);
        if (place.size().y <= room.size().y) best = std::min(best, {cost_of(context, place) + bias, index});
    }
    return place_at(place_ = best.second);
}

void Toasts::frame(Context& context) {
    if (toasts_.empty()) place_ = 0;
    Aabb area = toasts_.empty() ? Aabb{} : best_place(context);
    kept_clear_.clear();
    const float width = area.size().x + 0.01f;
    for (Toast& toast : toasts_) {
        // Its time starts when it is first seen, however long the program has been at rest.
        if (toast.shown > 0.0f) toast.seconds_left -= context.elapsed;
        context.ease(toast.shown, toast.seconds_left > 0.0f ? 1.0f : 0.0f);
        context.wake_in(toast.seconds_left);
        const Vec2 size = toast_size(context, toast.text, width);
        toast.box = centred(cut_bottom(area, size.y), size);
        cut_bottom(area, toast_gap);
        draw::Layer layer(context.list);
        layer.fade(toast.shown).shift({0.0f, 20.0f * (1.0f - toast.shown)});
        draw_plate(context, toast.box, toast.warns ? theme::red : theme::green, 1.0f);
        context.text.paragraph(toast.text, toast.box.min + toast_padding(context.viewport),
                               toast_style(context.viewport, width));
    }
    std::erase_if(toasts_,
                  [](const Toast& toast) { return toast.seconds_left <= 0.0f && toast.shown == 0.0f; });
}

}  // namespace carom::ui
