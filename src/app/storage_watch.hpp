#pragma once

#include "ui/context.hpp"

namespace carom::ui {

/// Tells the player what becomes of their files, and has failed writes tried again, whatever the screen.
class StorageWatch {
public:
    void frame(Context& context);
    bool wants_frame(const Context& context) const;

    /// While something could not be stored, the first request to close is answered with a warning instead.
    bool allows_closing(Context& context);

private:
    float seconds_since_retry_ = 0.0f;
    int revision_shown_ = 0;  ///< A browser stores things between frames.
    bool warned_of_closing_ = false;
};

}  // namespace carom::ui
