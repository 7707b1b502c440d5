#pragma once

#include <string>
#include <vector>

#include "draw/draw_list.hpp"
#include "draw/typesetter.hpp"
#include "play/profile.hpp"
#include "screens/input/controls.hpp"
#include "screens/ui/catalogue.hpp"
#include "screens/ui/host.hpp"
#include "screens/ui/icons.hpp"
#include "screens/ui/screen.hpp"
#include "screens/ui/theme.hpp"
#include "screens/ui/toasts.hpp"
#include "screens/ui/viewport.hpp"

namespace carom::screens {

/// Something on the screen that can be chosen, as a screen reader would describe it.
struct Target {
    std::string label;
    Aabb box;  ///< Pixels.
    bool focused = false;
};

struct Confirmation {
    std::string name;  ///< In the store.
    std::string words;
    bool warned = false;
};

/// Everything that a screen works with. There is one, and it outlives every screen.
struct Context {
    explicit Context(Host& platform);

    Host& host;
    play::Store store;
    play::Profile profile;
    Controls controls;
    draw::GlyphAtlas glyphs;
    draw::DrawList list;
    draw::Typesetter text;
    Icons icons;
    Catalogue tr;
    Toasts toasts;

    Viewport viewport;
    float seconds = 0.0f;  ///< Since the last frame, but never so long that an animation jumps.
    Wishes wishes;
    std::vector<Target> targets;  ///< Those drawn in this frame.
    bool typing = false;          ///< A text field had the keys in the last frame, so they are no shortcuts.

    /// Changes to the stack take effect when the frame ends: first the closing, then the opening.
    void open(ScreenPtr screen) { to_open = std::move(screen); }
    /// Opens the screen, or tells the player why there is none.
    void open(formats::Result<ScreenPtr> screen);
    void close() { to_close = true; }
    ScreenPtr to_open;
    bool to_close = false;

    /// Tells the player `words` once the file is stored. Until then, they hear why it is not.
    void confirm_stored(std::string name, std::string words) {
        confirmations.push_back({std::move(name), std::move(words)});
    }
    std::vector<Confirmation> confirmations;

    const formats::Settings& settings() const { return profile.settings(); }
    /// What was last picked under `name` in a game's own menu.
    std::string choice(std::string_view name, std::string_view fallback) const;
    void choose(const std::string& name, std::string_view value);

    /// The pointer in interface units.
    Vec2 pointer() const { return viewport.space.from_pixels(controls.pointer().position); }
    /// The name of a key in the player's language and layout.
    std::string key_name(KeyCode code) const;
    /// The name of the first key of a binding.
    std::string key_name(formats::Binding binding) const;

    void icon(std::string_view name, Vec2 centre, float size, Colour colour) {
        icons.draw(list, name, centre, size, colour);
    }
    /// As `ease_toward` over this frame, asking for more frames until the value arrives.
    void ease(float& value, float goal, float rate = 18.0f);
};

}  // namespace carom::screens
