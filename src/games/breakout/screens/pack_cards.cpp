#include "games/breakout/screens/pack_cards.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "games/breakout/format/course.hpp"
#include "games/breakout/screens/look.hpp"
#include "games/breakout/screens/requests.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {

breakout::Difficulty chosen_difficulty(const Context& context) {
    return breakout::difficulty_named(context.choice(difficulty_choice, ""));
}

std::string pack_title(const Context& context, const breakout::NamedPack& named) {
    const std::string& title = context.tr(named.pack->title);
    return title.empty() ? named.name : title;
}

std::pair<bool, std::size_t> offer_rank(const breakout::NamedPack& named, bool upright) {
    constexpr auto order =
        std::to_array<std::string_view>({"classic", "campaign", "quick", "smiley", "garden", "sweets",
                                         "ocean", "cosmos", "voyage", "haunt", "foundry"});
    const Vec2 field = named.pack->rules.field;
    return {(field.y > field.x) != upright, std::ranges::find(order, named.name) - order.begin()};
}

void report_left_out(Context& context, const breakout::NamedPack& named) {
    const breakout::LevelProblem* first = named.file ? named.file->first_error() : nullptr;
    if (first == nullptr) return;
    const auto count = named.file->levels_in_file() - std::ssize(named.pack->levels);
    context.toasts.warn(context.tr("levels.left_out", count, context.tr(first->problem)));
}

MenuLayout card_grid(const Context& context, int row_columns) {
    const bool narrow = context.viewport.safe.size().x < 700.0f;
    const bool small = narrow || context.viewport.low();
    return {.row_height = 46,
            .row_columns = narrow ? 1 : row_columns,
            .card_width = small ? 156.0f : 190.0f,
            .card_height = small ? 204.0f : 232.0f,
            .gap = 10};
}

std::string numbered_title(const Context& context, const breakout::Level& level, int number) {
    const std::string& title = context.tr(level.title);
    return title.empty() ? context.tr("breakout.level_number", number) : fmt::format("{}. {}", number, title);
}

std::string authors_of(const breakout::Pack& pack) {
    constexpr std::size_t most = 3;
    if (!pack.author.empty()) return pack.author;
    std::vector<std::string_view> names;
    for (const breakout::Level& level : pack.levels) {
        if (level.author.empty() || std::ranges::count(names, level.author) > 0) continue;
        if (names.size() == most) return fmt::format("{}…", fmt::join(names, ", "));
        names.emplace_back(level.author);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

void show_record(Context& context, breakout::Setup setup, MenuItem& card) {
    setup.difficulty = chosen_difficulty(context);
    const io::Record* record = context.profile.record(breakout::course_of(setup));
    if (record == nullptr) return;
    card.detail = context.tr("levels.best", grouped(record->score)) + " · " + card.detail;
    if (record->won) card.icon = "star";
}

MenuItem level_card(Context& context, const breakout::NamedPack& named, int level, const std::string& note,
                    bool play_on) {
    const breakout::Level& shown = named.pack->levels.at(level);
    const int number = named.file ? named.file->places.at(level).number : level + 1;
    const std::string& author = shown.author.empty() ? named.pack->author : shown.author;
    MenuItem card{
        .label = numbered_title(context, shown, number),
        .detail = note + "\n" + author,
        .accent = theme::amber,
        .activate = [&context, named, number,
                     play_on] { context.ask(PlayPack{named, {.level = number}, play_on}); },
        .picture = [&context, &shown, pack = named.pack](
                       const Aabb& box) { draw_level_thumbnail(context, pack->rules, shown, box); }};
    show_record(context, {.pack = named.pack, .first_level = level, .single_level = !play_on}, card);
    return card;
}

}  // namespace carom::ui
