#pragma once

#include <any>

namespace carom::ui {

/// The request to leave the page that makes it, for the one beneath.
struct Back {};

/// What the top page has asked for in this frame. `App` answers when the frame ends.
struct Navigation {
    bool back = false;
    std::any request;  ///< For the page to lay on top, once any going back is done.
};

}  // namespace carom::ui
