#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/launch.hpp"
#include "io/archive.hpp"
#include "io/container.hpp"
#include "io/node.hpp"
#include "io/scores.hpp"

namespace carom::replay {

template <Game G>
using StateOf = std::remove_cvref_t<decltype(std::declval<G>().state())>;
template <Game G>
using SetupOf = std::remove_cvref_t<decltype(std::declval<G>().setup())>;

/// What a launch comes to.
template <Game G>
struct Start {
    SetupOf<G> setup;
    std::string pack;                   ///< The name that its records carry.
    std::vector<io::Problem> left_out;  ///< Why the run goes without some parts of the pack.
};

/// What recording needs to know of a game. Its folder specialises this, on top of `DefaultTraits`, with:
///
///     static constexpr std::string_view name;           // In files and on the command line.
///     using Pilot;                                      // Made from a `PilotKind` and a seed.
///     static io::Result<Start<G>> start_of(const Launch&);
///     static io::Course course_of(const Setup&);        // What a run's score is compared with.
///     static std::int64_t score_of(const G&);
///
/// The game is made from a `Setup` that has a `seed`, and gives `setup()`, `state()` and `resumed(State)`.
/// Its `Setup`, `State`, `Input` and `Events` each have `fields`. A rough archive takes only what is drawn of
/// a `State`. Whatever is read without a `Problem` is safe to draw and, from an exact archive, to play.
template <class G>
struct GameTraits;

template <Game G>
struct DefaultTraits {
    /// Whether there is nothing more to record.
    static bool has_played_out(const G& game) { return game.outcome() != Outcome::playing; }
    /// Whether an input shows that someone plays. A run that was only looked at leaves no save.
    static bool takes_part(const typename G::Input& /*input*/) { return true; }
    /// Whether the rules were changed in the player's favour, which makes the run practice.
    static bool is_altered(const G& /*game*/) { return false; }
    /// As much of a setup as a file of this kind needs.
    static SetupOf<G> stored_setup(SetupOf<G> setup, io::FileKind /*kind*/) { return setup; }
    /// A setup on the built-in pack of this name. With it and the next, a link only has to name such a pack.
    static std::optional<SetupOf<G>> built_in(const std::string& /*pack*/) { return std::nullopt; }
    /// Passes the fields of a setup but its pack.
    static void pass_choices(io::Archive& /*archive*/, SetupOf<G>& /*setup*/) {}
    /// Where the player's piece is across the field, from 0 to 1, for a `Trace`.
    static float place_of(const G& /*game*/) { return 0.5f; }
    /// Adds its own keys to what the commands print of a run.
    static void add_to_report(const G& /*game*/, io::Node& /*report*/) {}
};

}  // namespace carom::replay
