#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "games/topple/rules/events.hpp"
#include "games/topple/rules/view.hpp"
#include "sound/tone.hpp"

namespace carom::ui::topple_look {

/// One layer of a sound, as in `sound::Tone`.
struct Partial {
    sound::Wave wave = sound::Wave::sine;
    float hertz = 0;
    float seconds = 0;
    float gain = 0;
    float glide = 1;
    float delay = 0;
    float swell = 0;
};

/// Turns events into tones. In a collapse it thins and lowers the rubble, so that the mixer has voices and
/// room left for what the player must hear.
class Sounds {
public:
    /// Call it once a tick.
    std::vector<sound::Tone> follow(const topple::View& view, const topple::Events& events);

private:
    /// What gives way to what.
    enum class Rank : std::uint8_t { rubble, hit, signal };

    void on(const topple::View& view, const topple::Event& event);
    void on_material(const topple::Event& event);
    void on_fall(const topple::Event& event);
    void on_perk(topple::Perk perk);
    void play(Rank rank, std::span<const Partial> partials, float gain, float pitch);
    void play(Rank rank, std::initializer_list<Partial> partials) { play(rank, partials, 1, 1); }
    /// Notes of the game's scale, `beat` seconds apart.
    void play_tune(const Partial& voice, float beat, std::initializer_list<int> notes);

    Random random_{3};
    std::vector<sound::Tone> tones_;
    std::vector<float> seconds_left_;  ///< Of each tone that is sounding.
    float pan_ = 0;
    float loudness_ = 0;         ///< The sum of the last moments' gains.
    float seconds_to_note_ = 0;  ///< Until a chain's next note may sound.
    bool expects_win_ = false;
};

}  // namespace carom::ui::topple_look
