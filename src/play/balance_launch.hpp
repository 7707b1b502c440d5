#pragma once

#include <memory>
#include <string>

#include "formats/scores.hpp"
#include "formats/source.hpp"
#include "games/balance/game.hpp"
#include "play/launch.hpp"

namespace carom::play {

/// A Balance pack that has been read, under the name that its records carry.
struct BalancePack {
    std::string name;
    std::shared_ptr<const balance::Pack> pack;
    std::string stored_as;  ///< Its name in the store, if it is one of the user's.
};

formats::Result<BalancePack> load_balance_pack(const formats::Source& source);
/// The built-in pack or the file that a launch names; `stages` if it names none.
formats::Result<BalancePack> load_balance_pack(const Launch& launch);

/// Refuses a stage that the pack lacks, and a difficulty. With no seed given, the seed is 1.
formats::Result<balance::Setup> balance_setup(const BalancePack& named, const Launch& launch);

/// What a run with this setup is compared with.
formats::Course balance_course(const balance::Setup& setup);

}  // namespace carom::play
