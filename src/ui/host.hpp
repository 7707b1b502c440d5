#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/storage.hpp"
#include "sound/mood.hpp"
#include "sound/score.hpp"
#include "sound/tone.hpp"
#include "ui/input/seats.hpp"

namespace carom::ui {

/// What a screen wants of the platform while the current frame lasts.
struct PlatformState {
    bool animating = false;   ///< Another frame is wanted even if no event comes.
    bool decorating = false;  ///< Likewise, for what nobody is playing, and which must therefore cost little.
    float wake_seconds = 1e9f;  ///< Failing those, when a timer needs the next frame.
    bool capture_pointer = false;
    bool hide_cursor = false;
    bool text_input = false;
    Aabb caret;                ///< In pixels. An input method shows its candidates beside it.
    bool keep_awake = false;   ///< A game is running, perhaps by a pad alone, so no screensaver may start.
    bool can_go_back = false;  ///< The back action leads somewhere, as it does everywhere but on the title.
    std::string_view music;    ///< The name of a piece. With none, the last plays on.
    sound::Mood mood;
    std::optional<Halves> halves;  ///< Two people are playing, and share the devices so.
};

/// The platform as screens see it. The defaults are those of a machine with no devices at all.
class Host {
public:
    virtual ~Host() = default;

    virtual io::Storage& storage() = 0;
    virtual Language system_language() const { return default_language; }
    /// Whether a finger is the likeliest device before any has been used, as on a phone.
    virtual bool touch_first() const { return false; }
    /// A seed for a run that nobody gave one.
    virtual std::uint64_t fresh_seed() { return 1; }

    virtual void play(const sound::Tone& /*tone*/) {}
    virtual void set_volume(float /*volume*/) {}
    /// Called every frame. A score lasts as long as the program.
    virtual void play_music(const sound::Score* /*score*/, const sound::Mood& /*mood*/, float /*volume*/) {}
    /// Shakes the phone, or the pads, if they can be. `strength` runs from 0 to 1.
    virtual void vibrate(Device /*device*/, float /*strength*/, float /*seconds*/) {}

    virtual bool can_fullscreen() const { return true; }
    virtual bool is_fullscreen() const { return false; }
    virtual void set_fullscreen(bool /*wanted*/) {}
    /// False also when a wish for capture was refused.
    virtual bool pointer_captured() const { return false; }
    /// What the player's keyboard has printed at a position.
    virtual std::string key_name(KeyCode code) const { return "#" + std::to_string(code); }

    virtual bool can_quit() const { return false; }
    virtual void quit() {}

    /// Where there is a picker, the chosen file arrives later as a `FileEvent`.
    virtual bool can_pick_file() const { return false; }
    virtual void pick_file() {}
    /// Hands the user a file, never in place of another, and returns where to find it.
    virtual io::Result<std::string> export_file(const std::string& name, std::string_view bytes);

    /// Puts text on the clipboard. What the user pastes arrives as a `PasteEvent`.
    virtual void copy_text(const std::string& /*text*/) {}
    /// Whether it is a page, whose own address its links have.
    virtual bool is_site() const { return false; }
    /// The address that a link's fragment is added to; empty if it knows of no site.
    virtual std::string link_base() const { return ""; }
    /// Seconds since 1970, UTC.
    virtual std::int64_t now() const { return 0; }

    /// Where the device can sense its tilt, `TiltEvent`s follow once the user allows it.
    virtual bool can_tilt() const { return false; }
    virtual void request_tilt() {}
    /// The font with all of Chinese arrives later as a `FontEvent`, or never.
    virtual void request_full_font() {}
};

}  // namespace carom::ui
