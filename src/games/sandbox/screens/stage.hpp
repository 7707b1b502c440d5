#pragma once

#include "games/sandbox/rules/events.hpp"
#include "games/sandbox/rules/view.hpp"
#include "games/sandbox/screens/picture.hpp"
#include "games/sandbox/screens/poses.hpp"
#include "scene_editor/surface.hpp"

namespace carom::ui::scene_editor {

/// A scene as it is drawn in one frame.
struct Shot {
    draw::DrawList& list;
    const sandbox::View& view;
    const Poses& poses;
    Camera camera;
    int tick = 0;

    BodyState pose_of(BodyId body) const { return poses.of(view, body); }
    Colour colour(const scene::Piece& piece) const {
        return colour_of(piece.look, view.frame_of(piece.id).type, piece.id.index);
    }
    Painter painter() const;
};

/// The bodies, the joints, the selection and the grip.
void draw_parts(const Shot& shot, const scene::Selection& selection);

/// The sounds of impacts, and sparks where joints break.
class Echoes {
public:
    void advance(float seconds) { seconds_to_sound_ -= seconds; }
    void follow(Context& context, Surface& surface, const sandbox::View& view, const sandbox::Events& events);

private:
    void sound(Context& context, const Surface& surface, const sandbox::View& view,
               const sandbox::Bumped& bump);

    float seconds_to_sound_ = 0.0f;
};

}  // namespace carom::ui::scene_editor
