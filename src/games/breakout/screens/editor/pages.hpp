#pragma once

#include <memory>

#include "games/breakout/screens/editor/requests.hpp"

namespace carom::ui::editor {

/// Offers a new pack, the drafts and the author's packs.
ScreenPtr start_page();

ScreenPtr text_page(const EditText& asked);

/// Titles and authors, and the ways to save, export and share.
ScreenPtr menu_page(std::shared_ptr<EditorSession> session);

/// The pack's levels, to add to, reorder and choose from.
ScreenPtr order_page(std::shared_ptr<EditorSession> session);

}  // namespace carom::ui::editor
