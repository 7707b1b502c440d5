#include "games/sandbox/screens/poses.hpp"

namespace carom::ui::scene_editor {

void Poses::remember(const scene::Model& model) {
    for (const scene::Piece& piece : model.pieces) {
        const BodyState body = model.frame_of(piece.id);
        if (piece.id.index >= poses_.size()) poses_.resize(piece.id.index + 1);
        poses_[piece.id.index] = {piece.id, body.centre, body.angle};
    }
}

BodyState Poses::of(const scene::Model& model, BodyId body) const {
    BodyState state = model.frame_of(body);
    if (body == BodyId{} || body.index >= poses_.size() || poses_[body.index].body != body) return state;
    const Pose& before = poses_[body.index];
    const Vec2 local_centre = state.to_local(state.centre);
    state.centre = mix(before.centre, state.centre, blend);
    state.angle = mix(before.angle, state.angle, blend);
    state.turn = direction(state.angle);
    state.position = state.centre - rotated(local_centre, state.turn);
    return state;
}

}  // namespace carom::ui::scene_editor
