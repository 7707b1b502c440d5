#include "core/seating.hpp"

namespace carom {

std::string seating_mark(const Seating& seating) {
    std::string mark(mode_names.at(static_cast<std::size_t>(seating.mode)));
    if (seating.partner) mark.append(" ").append(pilot_names.at(static_cast<std::size_t>(*seating.partner)));
    return mark + ":";
}

std::optional<Seating> seating_in(std::string_view difficulty) {
    using enum PilotKind;
    for (const Mode mode : {Mode::coop, Mode::versus}) {
        for (const std::optional<PilotKind> partner :
             {std::optional<PilotKind>(), {expert}, {casual}, {idle}}) {
            if (difficulty.starts_with(seating_mark({mode, partner}))) return Seating{mode, partner};
        }
    }
    return std::nullopt;
}

}  // namespace carom
