#pragma once

#include <string>
#include <vector>

#include <algorithm>
#include "draw/draw_list.hpp"
#include "draw/typesetter.hpp"
#include "io/catalogue.hpp"
#include "replay/profile.hpp"
#include "ui/gui.hpp"
#include "ui/host.hpp"
#include "ui/icons.hpp"
#include "ui/input/controls.hpp"
#include "ui/navigation.hpp"
#include "ui/screen.hpp"
#include "ui/theme.hpp"
#include "ui/toasts.hpp"
#include "ui/viewport.hpp"

namespace carom::ui {

struct Tooltip {
    std::string text;
    Aabb widget;
};

using io::Catalogue;

struct Confirmation {
    std::string name;  ///< In the store.
    std::string words;
    bool warned = false;
};

/// Everything that a screen works with. There is one, and it outlives every screen.
struct Context {
    explicit Context(Host& platform);

    /// These two go round the top screen's frame.
    void begin_frame();
    void end_frame();

    Host& host;
    io::Store store;
    replay::Profile profile;
    Controls controls;
    Seats seats;
    draw::GlyphAtlas glyphs;
    draw::DrawList list;
    draw::Typesetter text;
    Icons icons;
    Catalogue tr;
    Toasts toasts;

    Viewport viewport;
    float seconds = 0.0f;  ///< Since the last frame, but never so long that an animation jumps.
    float elapsed = 0.0f;  ///< Since the last frame, however long. It is for timers.
    PlatformState wanted;
    Gui gui{controls, viewport, list};
    Tooltip tooltip;

    /// Asks for another page to be laid over this one. A request is a plain struct that has a route.
    template <class Request>
    void ask(Request request) {
        navigation.request = std::move(request);
    }
    void ask(Back /*request*/) { navigation.back = true; }
    /// Asks for another page in place of this one.
    template <class Request>
    void ask_instead(Request request) {
        navigation = {true, std::move(request)};
    }
    Navigation navigation;

    /// Tells the player `words` once the file is stored. Until then, they hear why it is not.
    void confirm_stored(std::string name, std::string words) {
        confirmations.push_back({std::move(name), std::move(words)});
    }
    std::vector<Confirmation> confirmations;

    const io::Settings& settings() const { return profile.settings(); }
    /// What was last picked under `name` in a game's own menu.
    std::string choice(std::string_view name, std::string_view fallback) const;
    void choose(const std::string& name, std::string_view value);

    /// The pointer in interface units.
    Vec2 pointer() const { return viewport.space.from_pixels(controls.pointer().position); }
    /// The name of a key in the player's language and layout.
    std::string key_name(KeyCode code) const;
    /// The name of the first key of a binding.
    std::string key_name(io::Binding binding) const;

    void icon(std::string_view name, Vec2 centre, float size, Colour colour) {
        icons.draw(list, name, centre, size, colour);
    }
    /// Shakes the device in the player's hands, from 0 for a tick to 1 for a blow, unless they have turned
    /// that off.
    void vibrate(float strength);
    /// Asks for a frame after this long, if none comes sooner.
    void wake_in(float delay) { wanted.wake_seconds = std::min(wanted.wake_seconds, delay); }
    /// As `ease_toward` over this frame, asking for more frames until the value arrives.
    void ease(float& value, float goal, float rate = 18.0f);
};

}  // namespace carom::ui
