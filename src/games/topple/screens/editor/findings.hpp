#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/message.hpp"
#include "games/topple/rules/trial.hpp"

namespace carom::ui::level_editor {

/// What is wrong with a level. Whether it stands takes a simulation, which is run a little at a time.
class Findings {
public:
    explicit Findings(const topple::Level& level);

    bool is_checking() const { return check_.has_value(); }
    void advance(int ticks);

    /// Why the level cannot be played at all.
    const std::optional<Message>& obstacle() const { return obstacle_; }
    /// The gravest fault, in words that say what to do about it.
    std::optional<Message> fault() const;
    /// The pieces whose centres lie outside the building site.
    const std::vector<std::size_t>& outside() const { return outside_; }
    const std::vector<std::size_t>& unsteady() const { return unsteady_; }

private:
    std::optional<Message> obstacle_;
    std::vector<std::size_t> outside_;
    std::vector<std::size_t> unsteady_;
    std::optional<topple::StandingCheck> check_;
};

/// Why a level cannot be played, if it cannot.
std::optional<Message> obstacle_of(const topple::Level& level);

}  // namespace carom::ui::level_editor
