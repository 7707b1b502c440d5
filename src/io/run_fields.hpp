#pragma once

/// What replays and saves hold of each game. The names are permanent, and enumerators and kinds of event are
/// stored by number, so new ones go last.
///
/// A rough archive takes only what is drawn of a `State`. One that is read must start as a new game's with
/// the same setup. Whatever is read without a `Problem` is safe to draw and, from an exact archive, to play.

#include "games/balance/rules/game.hpp"
#include "games/breakout/rules/game.hpp"
#include "io/archive.hpp"

namespace carom::breakout {
void fields(io::Archive& archive, Setup& setup);
void fields(io::Archive& archive, State& state);
void fields(io::Archive& archive, Input& input);
void fields(io::Archive& archive, Events& events);
}  // namespace carom::breakout

namespace carom::balance {
void fields(io::Archive& archive, Setup& setup);
void fields(io::Archive& archive, State& state);
void fields(io::Archive& archive, Input& input);
void fields(io::Archive& archive, Events& events);
}  // namespace carom::balance

namespace carom::io {

inline void fields(Archive& archive, Random& random) {
    std::uint64_t state = random.state();
    archive("state", state);
    if (archive.reading()) random = Random(state);
}

/// A setup's shared pack.
template <class Pack>
void pack_fields(Archive& archive, std::shared_ptr<const Pack>& shared) {
    if (!archive.reading()) return archive.write("pack", *shared);
    Pack pack;
    archive("pack", pack);
    shared = std::make_shared<const Pack>(std::move(pack));
}

}  // namespace carom::io
