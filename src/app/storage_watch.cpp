#include "app/storage_watch.hpp"

#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

constexpr float retry_seconds = 2.0f;

void report_notices(Context& context) {
    using enum io::StorageNotice::Kind;
    static constexpr std::array entries{"storage.set_aside", "storage.left_alone", "storage.will_retry"};
    for (const io::StorageNotice& notice : context.store.take_notices()) {
        if (notice.kind == saved_after_all) {
            context.toasts.dismiss_warnings();
            context.toasts.tell(context.tr("storage.saved_after_all"));
        } else {
            context.toasts.warn(context.tr(entries.at(static_cast<std::size_t>(notice.kind)),
                                           context.tr(notice.problem), notice.kept_as));
        }
    }
}

void report_confirmations(Context& context) {
    for (Confirmation& each : context.confirmations) {
        const io::Problem* failure = context.store.failure_of(each.name);
        if (failure != nullptr && !std::exchange(each.warned, true))
            context.toasts.warn(context.tr("storage.will_retry", context.tr(*failure)));
        if (!context.store.is_waiting(each.name)) context.toasts.tell(each.words);
    }
    std::erase_if(context.confirmations,
                  [&](const Confirmation& each) { return !context.store.is_waiting(each.name); });
}

/// It stays after the warning has gone.
void draw_unsaved_badge(Context& context) {
    const std::string words = context.tr("storage.unsaved");
    const draw::TextStyle style{
        .size = 13, .colour = theme::ink, .weight = draw::Weight::bold, .tracking = 0.1f};
    const Aabb& safe = context.viewport.safe;
    const Aabb box = Aabb::around({safe.centre().x, safe.max.y - 9.0f},
                                  {0.5f * context.text.width(words, style) + 22.0f, 9.0f});
    context.list.box(box, {.colour = theme::red.darker(0.25f), .corner = 9});
    context.icon("alert", {box.min.x + 16.0f, box.centre().y}, 13.0f, theme::ink);
    context.text.line(words, {box.min.x + 30.0f, box.centre().y}, style);
}

}  // namespace

void StorageWatch::frame(Context& context) {
    seconds_since_retry_ = context.store.is_failing() ? seconds_since_retry_ + context.elapsed : 0.0f;
    if (seconds_since_retry_ >= retry_seconds) {
        seconds_since_retry_ = 0.0f;
        context.store.retry();
    }
    revision_shown_ = context.store.revision();
    report_notices(context);
    report_confirmations(context);
    if (context.store.is_failing()) {
        draw_unsaved_badge(context);
        context.wake_in(retry_seconds - seconds_since_retry_);
    } else {
        warned_of_closing_ = false;
    }
}

bool StorageWatch::wants_frame(const Context& context) const {
    return revision_shown_ != context.store.revision() || context.store.has_notices() ||
           (!context.confirmations.empty() && !context.store.is_failing());
}

bool StorageWatch::allows_closing(Context& context) {
    if (!context.store.is_failing() || std::exchange(warned_of_closing_, true)) return true;
    context.toasts.warn(context.tr("storage.close_again"));
    return false;
}

}  // namespace carom::ui
