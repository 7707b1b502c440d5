#include "ui/toasts.hpp"

#include "ui/context.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {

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

void Toasts::frame(Context& context) {
    constexpr float padding = 14.0f;
    Aabb area = centred(context.viewport.safe.grown(-theme::margin), {640.0f, 1e6f});
    const draw::TextStyle style{.size = 17, .colour = theme::ink, .max_width = area.size().x - 2 * padding};
    for (Toast& toast : toasts_) {
        toast.seconds_left -= context.seconds;
        context.ease(toast.shown, toast.seconds_left > 0.0f ? 1.0f : 0.0f);
        context.wanted.animating = true;

        const Vec2 size{std::min(context.text.width(toast.text, style) + 1.0f, style.max_width),
                        context.text.paragraph_height(toast.text, style)};
        const Aabb box = centred(cut_bottom(area, size.y + 2 * padding), size + Vec2{2, 2} * padding);
        cut_bottom(area, 8.0f);
        draw::Layer layer(context.list);
        layer.fade(toast.shown).shift({0.0f, 20.0f * (1.0f - toast.shown)});
        draw_plate(context, box, toast.warns ? theme::red : theme::green, 1.0f);
        context.text.paragraph(toast.text, box.min + Vec2{padding, padding}, style);
    }
    std::erase_if(toasts_,
                  [](const Toast& toast) { return toast.seconds_left <= 0.0f && toast.shown == 0.0f; });
}

}  // namespace carom::ui
