#include "app/room_gauge.hpp"

namespace carom::ui {
namespace {

std::string size_text(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    if (size < 999'000) return fmt::format("{:.0f} kB", std::ceil(size / 1e3));
    return size < 999.95e6 ? fmt::format("{:.1f} MB", size / 1e6) : fmt::format("{:.1f} GB", size / 1e9);
}

}  // namespace

void RoomGauge::frame(Context& context, Aabb& area) {
    const Catalogue& tr = context.tr;
    io::Storage& storage = context.store.storage();
    if (std::exchange(revision_, context.store.revision()) != context.store.revision())
        used_ = io::room_used(storage, works_);

    std::string words = tr("room.used", size_text(used_.total()));
    const std::optional<std::uint64_t> free = storage.free_bytes();
    if (free) words += " · " + tr("room.free", size_text(*free));
    if (storage.may_be_cleared()) words += " · " + tr("room.may_be_cleared");
    const draw::TextStyle style{.size = 15, .colour = theme::muted.lighter(0.2f), .max_width = area.size().x};
    Aabb foot = cut_bottom(area, context.text.paragraph_height(words, style) + 42.0f);
    cut_top(foot, 8.0f);
    Aabb legend = cut_bottom(foot, 20.0f);
    Aabb bar = centred(cut_bottom(foot, 14.0f), {foot.size().x, 6.0f});
    context.text.paragraph(words, foot.min, style);
    context.list.box(bar, {.colour = theme::rule, .corner = 3});

    struct Part {
        const char* key;
        std::uint64_t bytes;
        Colour colour;
    };
    const float width = bar.size().x;
    const float column = std::min(width / 3.0f, 190.0f);
    for (const Part& part :
         {Part{"room.own", used_.own, theme::green}, Part{"room.automatic", used_.automatic, theme::blue},
          Part{"room.deleted", used_.deleted, theme::violet}}) {
        if (part.bytes > 0) {
            const float share =
                static_cast<float>(part.bytes) / static_cast<float>(used_.total() + free.value_or(0));
            context.list.box(cut_left(bar, std::max(width * share, 6.0f)),
                             {.colour = part.colour, .corner = 3});
        }
        const Aabb cell = cut_left(legend, column);
        context.list.circle({cell.min.x + 4.0f, cell.centre().y}, 4.0f, {part.colour});
        context.text.line(tr(part.key, size_text(part.bytes)), {cell.min.x + 12.0f, cell.centre().y},
                          {.size = 13, .colour = theme::muted, .max_width = column - 14.0f});
    }
}

}  // namespace carom::ui
