#include "shell/sharing.hpp"

#include <algorithm>
#include <functional>

#include "io/link.hpp"
#include "io/text.hpp"

namespace carom::ui {
namespace {

std::string link_base_of(const Context& context) {
    const std::string own = context.host.is_site() ? "" : site_address(context.settings().site_address);
    return own.empty() ? context.host.link_base() : own;
}

void copy_link_or_file(Context& context, std::string_view linked, const std::string& name,
                       const std::function<std::string()>& file) {
    const std::string base = link_base_of(context);
    const std::optional<std::string> fragment = io::write_link(linked);
    if (fragment) context.host.copy_text(base + *fragment);
    if (fragment && base.size() + fragment->size() < io::chat_link_letters)
        return context.toasts.tell(context.tr(base.empty() ? "share.copied_bare" : "share.copied"));
    context.toasts.tell(context.tr(fragment ? "share.long" : "share.too_long"));
    offer_file(context, name, file());
}

}  // namespace

void offer_file(Context& context, const std::string& name, std::string_view bytes) {
    const auto place = context.host.export_file(name, bytes);
    if (place) return context.toasts.tell(context.tr("share.saved", *place));
    context.toasts.warn(context.tr("storage.not_saved", context.tr(place.error())));
}

std::string site_address(std::string_view typed) {
    typed = io::without_margins(typed.substr(0, typed.find('#')));
    std::string address = typed.empty() || typed.find("://") != std::string_view::npos ? "" : "https://";
    for (const char letter : typed) address += letter == ' ' ? "%20" : std::string(1, letter);
    return address;
}

bool fits_a_chat(const Context& context, std::string_view bytes) {
    const std::optional<std::string> fragment = io::write_link(bytes);
    return fragment && link_base_of(context).size() + fragment->size() < io::chat_link_letters;
}

void copy_link(Context& context, const std::string& name, std::string_view bytes) {
    copy_link_or_file(context, bytes, name, [&] { return std::string(bytes); });
}

void copy_link(Context& context, const replay::AnyRun& run) {
    const std::size_t address = std::min(link_base_of(context).size(), io::chat_link_letters / 2);
    const std::string brief = run.brief_bytes(io::bytes_for_link(io::chat_link_letters - address));
    copy_link_or_file(context, brief, replay_file_name(run.info()),
                      [&] { return run.trace().empty() ? run.replay_bytes() : brief; });
}

std::string replay_file_name(const io::RunInfo& run) {
    return fmt::format("{}-{}.replay", run.course.game, run.score);
}

}  // namespace carom::ui
