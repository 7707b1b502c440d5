#pragma once

#include <vector>

#include "scene/model.hpp"

namespace carom::ui::scene_editor {

/// Where the bodies were before a tick, so that the picture can lie between two ticks.
class Poses {
public:
    float blend = 1.0f;

    void remember(const scene::Model& model);
    void forget() { poses_.clear(); }
    /// A body's frame as it is drawn; the world's for an unset handle.
    BodyState of(const scene::Model& model, BodyId body) const;

private:
    struct Pose {
        BodyId body;
        Vec2 centre;
        float angle = 0.0f;
    };

    std::vector<Pose> poses_;  ///< By the index of a body's handle.
};

}  // namespace carom::ui::scene_editor
