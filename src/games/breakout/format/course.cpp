#include "games/breakout/format/course.hpp"

#include "games/breakout/format/traits.hpp"
#include "replay/recording.hpp"

namespace carom::breakout {

io::Course course_of(const Setup& setup) {
    const std::uint64_t content =
        setup.single_level ? fingerprint(*setup.pack, setup.first_level) : fingerprint(*setup.pack);
    return {.game = "breakout",
            .content = io::hash_text(content),
            .level = setup.single_level || setup.first_level > 0 ? setup.first_level + 1 : 0,
            .difficulty = std::string(difficulty_names.at(static_cast<std::size_t>(setup.difficulty))),
            .revision = Game::revision};
}

io::Result<Setup> read_setup(const io::Source& run) {
    return catch_problem(
        run, [&] { return replay::Recording<Game>::setup_in(io::or_throw(read_container(run, 2))); });
}

}  // namespace carom::breakout
