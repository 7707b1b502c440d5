#include "games/balance/screens/choices.hpp"

#include <algorithm>

#include "games/balance/format/launch.hpp"

namespace carom::ui {
namespace {

constexpr const char* theme_choice = "balance_theme";
constexpr const char* tilt_choice = "balance_tilt";

}  // namespace

const balance::Theme& chosen_theme(const Context& context, const balance::Pack& pack) {
    const auto found =
        std::ranges::find(pack.themes, context.choice(theme_choice, ""), &balance::Theme::name);
    return found == pack.themes.end() ? pack.themes.front() : *found;
}

bool steers_by_tilt(const Context& context) {
    return context.host.can_tilt() && context.choice(tilt_choice, "off") == "on";
}

std::vector<MenuItem> choice_items(Context& context, const balance::Pack& pack) {
    const balance::Theme& current = chosen_theme(context, pack);
    std::vector<MenuItem> items{
        {.label = context.tr("balance.theme"),
         .value = context.tr(current.title),
         .icon = "look",
         .accent = theme::violet,
         .step = [&](int way) {
             const auto count = std::ssize(pack.themes);
             context.choose(theme_choice,
                            pack.themes.at((&current - pack.themes.data() + way + count) % count).name);
         }}};
    if (!context.host.can_tilt()) return items;
    items.push_back({.label = context.tr("balance.lean"),
                     .icon = "lean",
                     .accent = theme::green,
                     .on = steers_by_tilt(context),
                     .step = [&](int /*way*/) {
                         context.choose(tilt_choice, steers_by_tilt(context) ? "off" : "on");
                         if (steers_by_tilt(context)) context.host.request_tilt();
                     }});
    return items;
}

bool is_unlocked(const Context& context, balance::Setup setup) {
    if (setup.stage.value_or(0) == 0 || context.profile.record(balance::course_of(setup)) != nullptr)
        return true;
    --*setup.stage;
    const io::Record* before = context.profile.record(balance::course_of(setup));
    return before != nullptr && before->won;
}

}  // namespace carom::ui
