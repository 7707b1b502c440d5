#include "shell/sharing.hpp"

#include "io/link.hpp"

namespace carom::ui {

void offer_file(Context& context, const std::string& name, std::string_view bytes) {
    const auto place = context.host.export_file(name, bytes);
    if (place) return context.toasts.tell(context.tr("share.saved", *place));
    context.toasts.warn(context.tr("storage.not_saved", context.tr(place.error())));
}

void copy_link(Context& context, const std::string& name, std::string_view bytes) {
    if (const auto fragment = io::write_link(bytes)) {
        context.host.copy_text(context.host.link_base() + *fragment);
        return context.toasts.tell(context.tr("share.copied"));
    }
    context.toasts.tell(context.tr("share.too_long"));
    offer_file(context, name, bytes);
}

}  // namespace carom::ui
