#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "io/source.hpp"
#include "replay/any_run.hpp"
#include "replay/game_traits.hpp"

namespace carom::replay {

/// For any game that has `GameTraits`. One file of the game instantiates it, from run_definition.hpp.
template <Game G>
class Run final : public AnyRun {
public:
    using Setup = SetupOf<G>;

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
    std::string brief_bytes(std::size_t most_bytes = SIZE_MAX) const override;
    const Trace& trace() const override;
    std::string ghost_bytes() const override;
    void set_ghost_bytes(std::string_view bytes) override;

private:
    struct Parts;
    explicit Run(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

}  // namespace carom::replay
