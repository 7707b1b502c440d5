#pragma once

#include <memory>

#include "games/breakout/screens/editor/session.hpp"

namespace carom::ui::editor {

/// Offers a new pack, the drafts and the author's packs. With neither of those it is the editor itself.
ScreenPtr start_page(Context& context);

/// Edits one of the author's own packs, or a copy of any other.
io::Result<ScreenPtr> edit_pack(Context& context, breakout::ListedPack listed);

/// Titles and authors, and the ways to save, export and share.
ScreenPtr menu_page(std::shared_ptr<EditorSession> session);

/// The pack's levels, to add to, reorder and choose from.
ScreenPtr order_page(std::shared_ptr<EditorSession> session);

}  // namespace carom::ui::editor
