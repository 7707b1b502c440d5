#include "games/topple/rules/scoring.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "games/topple/rules/perk_effects.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

int stakes_of(const View& view) {
    return view.has(Perk::all_in) ? 2 : 1;
}

void save_toward_life(Tick& tick, int value) {
    View& view = tick.view;
    view.savings += value;
    while (view.savings >= view.price_of_life && view.lives < max_lives) {
        view.savings -= view.price_of_life;
        view.price_of_life += tuning::price_rise;
        ++view.lives;
        tick.report({.kind = EventKind::life_gained, .point = {view.tray.x, tray_top}});
    }
    view.savings = std::min(view.savings, view.price_of_life);
}

}  // namespace

void score_fall(Tick& tick, std::size_t piece) {
    View& view = tick.view;
    if (!counts(view.level->pieces[piece])) return;
    const Piece& fallen = view.pieces[piece];
    ++view.chain;
    const int worth = fallen.material == Material::core ? tuning::core_points : tuning::piece_points;
    const int points = worth * std::min(view.chain, tuning::top_multiplier) * stakes_of(view);
    view.score += points;
    view.best_chain = std::max(view.best_chain, view.chain);
    Tally& tally = tick.tally;
    tally.best_chain = std::max(tally.best_chain, view.chain);
    tally.chain_points += points;
    tally.last_fall_tick = tally.ticks;
    tally.last_fall = fallen.position;
    tick.note_progress();
    tick.report({.kind = EventKind::fell,
                 .point = fallen.position,
                 .material = fallen.material,
                 .count = view.chain,
                 .points = points});
    perks_on_fall(tick, fallen);
}

void end_chain(Tick& tick, bool at_once) {
    Tally& tally = tick.tally;
    if (tick.view.chain == 0 || (!at_once && tally.ticks - tally.last_fall_tick < tuning::chain_ticks))
        return;
    tick.report({.kind = EventKind::chained,
                 .point = tally.last_fall,
                 .count = tick.view.chain,
                 .points = tally.chain_points});
    tick.view.chain = 0;
    tally.chain_points = 0;
}

void bank_cargo(Tick& tick) {
    View& view = tick.view;
    std::vector<Cargo>& cargo = view.tray.cargo;
    const Vec2 point{(cargo.empty() && view.partner ? view.partner->tray : view.tray).x, tray_top};
    if (view.partner)
        std::ranges::copy(std::exchange(view.partner->tray.cargo, {}), std::back_inserter(cargo));
    if (cargo.empty()) return;
    int value = 0;
    for (const Cargo& each : cargo)
        value += info_of(each.material).value * (each.gilded ? 3 : 1) * stakes_of(view);
    const auto count = static_cast<int>(cargo.size());
    const int points = tuning::cargo_points * value * count;
    view.score += points;
    tick.tally.hoard += count;
    tick.report({.kind = EventKind::banked, .point = point, .count = count, .points = points});
    save_toward_life(tick, value);
    perks_on_bank(tick);
    cargo.clear();
}

void close_level(Tick& tick) {
    View& view = tick.view;
    end_chain(tick, true);
    bank_cargo(tick);
    unsigned medals = 0;
    const auto award = [&](Medal medal, bool earned) {
        medals |= (earned ? 1U : 0U) << static_cast<unsigned>(medal);
    };
    award(Medal::flawless, tick.tally.lives_lost == 0);
    award(Medal::big_fall, tick.tally.best_chain >= par_of(*view.level));
    award(Medal::clean_sweep, view.pieces_down() == view.pieces_counted());
    const int bonus = tuning::medal_points * view.level->tier * std::popcount(medals) * stakes_of(view);
    view.score += bonus;
    view.results.push_back({.level = view.route[view.stage],
                            .ticks = tick.tally.ticks - view.phase_ticks,
                            .score = view.score - tick.tally.score_before,
                            .bonus = bonus,
                            .best_chain = tick.tally.best_chain,
                            .medals = static_cast<int>(medals)});
    tick.report({.kind = EventKind::level_ended});
}

}  // namespace carom::topple
