#include "play/breakout_course.hpp"

#include "games/breakout/game.hpp"
#include "play/recording.hpp"

namespace carom::play {

formats::Course breakout_course(const breakout::Setup& setup) {
    const std::uint64_t content =
        setup.single_level ? fingerprint(*setup.pack, setup.first_level) : fingerprint(*setup.pack);
    return {
        .game = "breakout",
        .content = formats::hash_text(content),
        .level = setup.single_level || setup.first_level > 0 ? setup.first_level + 1 : 0,
        .difficulty = std::string(breakout::difficulty_names.at(static_cast<std::size_t>(setup.difficulty))),
        .revision = breakout::Game::revision};
}

formats::Result<breakout::Setup> read_breakout_setup(const formats::Source& run) {
    return catch_problem(
        run, [&] { return Recording<breakout::Game>::setup_in(formats::or_throw(read_container(run, 2))); });
}

}  // namespace carom::play
