#include "games/topple/rules/state_fields.hpp"

namespace carom::topple {

bool attach_level(View& view, const Setup& setup) {
    const auto is_level = [&](int place) { return place < std::ssize(*setup.levels); };
    const auto stages = std::ssize(view.route);
    if (view.stage >= stages || (view.phase == Phase::choosing && view.stage + 1 == stages) ||
        !std::ranges::all_of(view.route, is_level) ||
        !std::ranges::all_of(view.results, is_level, &LevelResult::level)) {
        return false;
    }
    view.level = level_at(setup, view.route[view.stage]);
    const auto is_piece = [&](const Cargo& cargo) { return cargo.piece < std::ssize(view.pieces); };
    return view.pieces.size() == view.level->pieces.size() &&
           view.links.size() == view.level->joints.size() && std::ranges::all_of(view.tray.cargo, is_piece) &&
           (!view.partner || std::ranges::all_of(view.partner->tray.cargo, is_piece));
}

}  // namespace carom::topple
