#pragma once

#include "games/sandbox/screens/puzzle/board.hpp"

namespace carom::ui::scene_editor {

/// The scene with its goals and parts. With `hinted`, a ghost shows one part of the author's solution that
/// the player lacks.
void draw_board(Context& context, const Board& board, bool hinted);

/// A part of the tray alone, as large as fits.
void draw_tray_part(Context& context, const Board& board, std::size_t part, const Aabb& box);

}  // namespace carom::ui::scene_editor
