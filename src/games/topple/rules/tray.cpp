#include "games/topple/rules/tray.hpp"

#include <algorithm>
#include <cmath>

#include "games/topple/rules/building.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {

float tray_width_for(const Tick& tick) {
    const View& view = tick.view;
    float share = 1;
    if (view.has(Perk::wide_tray)) share += 0.2f;
    if (view.has(Perk::hoarder)) share += 0.05f * static_cast<float>(std::min(tick.tally.hoard, 10));
    if (view.has(Perk::powder_keg)) share -= 0.07f;
    if (view.partner) share *= tuning::partners_share;
    if (view.dent_ticks > 0) share *= tuning::dented_share;
    return tuning::tray_width * tuning::tray_shares.at(static_cast<std::size_t>(view.level->tier - 1)) *
           share;
}

void move_tray(const Tick& tick, Tray& tray, const Input& input) {
    constexpr float growth = 3 * tick_seconds;
    tray.previous_x = tray.x;
    tray.width = std::clamp(tray_width_for(tick), tray.width - growth, tray.width + growth);
    const float push = std::max(static_cast<float>(input.axis) / Input::full_axis, -1.0f);
    const float wanted = input.target ? static_cast<float>(*input.target) / Input::target_steps_per_metre
                                      : tray.x + push * tuning::tray_speed * tick_seconds;
    tray.x = std::clamp(wanted, field.min.x + tray.width / 2, field.max.x - tray.width / 2);
}

void catch_debris(Tick& tick) {
    constexpr float lip = 0.3f;
    View& view = tick.view;
    const std::optional<Tray> second = view.second_tray();
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        const Piece& piece = view.pieces[i];
        if (piece.standing != Standing::down || std::abs(piece.position.y - tray_top) > 0.5f) continue;
        const auto lands_on = [&](const Tray& tray) {
            return std::abs(piece.position.x - tray.x) <= tray.width / 2 + lip;
        };
        const bool is_partners = view.partner && lands_on(view.partner->tray) && !lands_on(view.tray);
        if (!is_partners && !lands_on(view.tray) && !(second && lands_on(*second))) continue;
        std::vector<Cargo>& cargo = view.tray_of(is_partners ? 1 : 0).cargo;
        if (cargo.size() == max_cargo) continue;
        cargo.push_back({static_cast<int>(i), piece.material, piece.gilded});
        tick.report({.kind = EventKind::caught,
                     .point = piece.position,
                     .material = piece.material,
                     .count = static_cast<int>(cargo.size())});
        remove_piece(tick, i);
    }
}

void spill_cargo(Tick& tick) {
    for (int player = 0; player < tick.view.players(); ++player) {
        Tray& tray = tick.view.tray_of(player);
        if (const auto count = static_cast<int>(tray.cargo.size()); count > 0)
            tick.report({.kind = EventKind::spilled, .point = {tray.x, tray_top}, .count = count});
        tray.cargo.clear();
    }
}

}  // namespace carom::topple
