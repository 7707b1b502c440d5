#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/random.hpp"
#include "games/balance/rules/pack.hpp"
#include "games/balance/rules/view.hpp"

namespace carom::balance {

/// All that a run starts from.
struct Setup {
    std::shared_ptr<const Pack> pack;
    std::optional<int> stage;      ///< An index into the pack's stages; none for Endless.
    std::optional<Tuning> tuning;  ///< In place of the stage's own.
    std::uint64_t seed = 0;

    const Stage& rules() const { return stage ? pack->stages.at(*stage) : pack->endless; }
    /// What best times are keyed by, together with `Game::revision`.
    std::uint64_t fingerprint() const { return balance::fingerprint(rules(), pack->controls); }
};

/// A whole game as plain data.
struct State {
    Setup setup;
    View view;
    Random random{0};
    int clock = 0;  ///< Ticks stepped, which run on after the ending.
    int calm_ticks_left = 0;
    int beep_step = 0;
    float length_share = 1.0f;
    float gust_factor = 1.0f;
};

}  // namespace carom::balance
