#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "games/balance/rules/game.hpp"
#include "games/breakout/rules/game.hpp"
#include "io/run_info.hpp"
#include "io/source.hpp"

namespace carom::replay {

/// A run of any game along its line of ticks. A live run records as it is played; a watched one plays
/// a replay's viewing track.
class AnyRun {
public:
    virtual ~AnyRun() = default;

    virtual const io::RunInfo& info() const = 0;
    /// From now on the run sets no record.
    virtual void mark_practice() = 0;

    virtual bool watched() const = 0;
    /// Whether the run was recorded under today's rules, so that it can be verified and taken over.
    virtual bool same_rules() const = 0;
    /// False if its file was cut off or damaged, so that it ends before the run did.
    virtual bool whole() const = 0;
    /// Whether a player has done anything in it: launched a ball, or moved the rod.
    virtual bool begun() const = 0;
    /// Ticks from the start to the present, and to the end of what is recorded.
    virtual std::int64_t position() const = 0;
    virtual std::int64_t length() const = 0;

    /// Goes to a tick, or the nearest that there is. A live run forgets what came after, and is practice.
    virtual void seek(std::int64_t tick) = 0;
    /// Makes a watched run live, and practice, from the present tick. False without `same_rules`.
    virtual bool take_over() = 0;

    /// A `.replay` file of all that is recorded.
    virtual std::string replay_bytes() const = 0;
    /// A file from which `resume` returns to the present tick, even under later rules.
    /// Empty for a watched run.
    virtual std::string save_bytes() const = 0;
    /// The course and the inputs alone, small enough for a link if the run is short. `watch` takes it.
    virtual std::string brief_bytes() const = 0;
};

/// For `breakout::Game` and `balance::Game`.
template <Game G>
class Run final : public AnyRun {
public:
    using Setup = std::remove_cvref_t<decltype(std::declval<G>().setup())>;

    /// Starts a live run. It fills in `info`'s game, score, outcome and ticks as it goes.
    Run(Setup setup, io::RunInfo info);
    /// Opens a replay at its first tick. One that is cut off plays to its last whole record. Brief bytes
    /// from other rules give a run of no length, without `same_rules`, whose setup is still good.
    static io::Result<Run> watch(const io::Source& replay);
    static io::Result<Run> resume(const io::Source& save);

    Run(Run&&) noexcept;
    Run& operator=(Run&&) noexcept;
    ~Run() override;

    /// Of a watched run, only `view()`, `setup()` and `outcome()` mean anything.
    const G& game() const;
    /// Plays one tick. A watched run ignores `input`, and does nothing at its end.
    void step(const typename G::Input& input, typename G::Events& events);

    const io::RunInfo& info() const override;
    void mark_practice() override;
    bool watched() const override;
    bool same_rules() const override;
    bool whole() const override;
    bool begun() const override;
    std::int64_t position() const override;
    std::int64_t length() const override;
    void seek(std::int64_t tick) override;
    bool take_over() override;
    std::string replay_bytes() const override;
    std::string save_bytes() const override;
    std::string brief_bytes() const override;

private:
    struct Parts;
    explicit Run(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

extern template class Run<breakout::Game>;
extern template class Run<balance::Game>;

}  // namespace carom::replay
