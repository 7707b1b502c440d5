#pragma once

/// Bodies that are tied to each other by anything but a spring.

#include <optional>
#include <vector>

#include "scene/edits.hpp"

namespace carom::scene {

/// The bodies, and all that are tied to them, short of locked ones.
std::vector<BodyId> with_attached(const Model& model, std::vector<BodyId> bodies);

struct Linkage {
    std::vector<BodyId> bodies;  ///< All are loose.
    /// What they are tied to that is not. An unset handle is the world, as it is for a pulley's fixed points.
    std::vector<BodyId> holders;
};

/// Of a loose body, as if the joint `without` were not there.
Linkage linkage_of(const Model& model, BodyId body, JointId without = {});

/// Poses a mechanism by hand, as far as its joints allow and whatever is in the way.
class Poser {
public:
    /// Nothing if the body is not loose, or is held by nothing that stays behind.
    static std::optional<Poser> of(const Model& model, BodyId body, Vec2 held_at);

    /// What takes the bodies from where the model has them to where the point that is held is nearest to
    /// `target`.
    std::vector<Move> pull_to(const Model& model, Vec2 target);

private:
    World puppet_;                                  ///< The mechanism alone, weightless and in treacle.
    std::vector<std::pair<BodyId, BodyId>> twins_;  ///< Of the model, and of the puppet.
    JointId hand_;
    Vec2 offset_;  ///< From the pointer to what the hand holds.
};

}  // namespace carom::scene
