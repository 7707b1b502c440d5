#include "shell/deletion.hpp"

#include <utility>

#include "io/trash.hpp"

namespace carom::ui {

bool report_deletion(Context& context, const io::Result<void>& deleted) {
    if (deleted) context.toasts.tell(context.tr("deletion.moved"));
    if (!deleted) context.toasts.warn(context.tr(deleted.error()));
    return deleted.has_value();
}

bool delete_files(Context& context, const std::vector<std::string>& names) {
    return report_deletion(context,
                           io::discard(context.store, names).map([](const std::string& /*item*/) {}));
}

MenuItem Deletion::switch_item(Context& context, std::string_view label) {
    return {.label = context.tr(on_ ? "deletion.done" : label),
            .icon = "edit_delete",
            .accent = theme::red,
            .activate = [this, &context] {
                on_ = !on_;
                doomed_.clear();
                if (on_) context.toasts.tell(context.tr("deletion.twice"));
            }};
}

MenuItem Deletion::guard(Context& context, MenuItem item, const std::string& id,
                         std::function<void()> erase) {
    if (!on_) return item;
    if (doomed_ == id) item.detail = context.tr(question_);
    item.icon = "edit_delete";
    item.accent = theme::red;
    item.activate = [this, id, erase = std::move(erase)] {
        if (std::exchange(doomed_, id) != id) return;
        doomed_.clear();
        erase();
    };
    return item;
}

}  // namespace carom::ui
