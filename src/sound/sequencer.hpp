#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sound/ambience.hpp"
#include "sound/mood.hpp"
#include "sound/note_voice.hpp"
#include "sound/score.hpp"

namespace carom::sound {

/// Plays a score on voices of its own. `Mixer` says what the setters do. Only the constructor allocates.
class Sequencer {
public:
    /// A note past this many at once is dropped: cutting one short would click.
    static constexpr std::size_t max_voices = 64;

    explicit Sequencer(int sample_rate);

    void set_score(const Score* score);
    void set_mood(const Mood& mood) { mood_ = mood; }
    void set_gain(float gain) { wanted_gain_ = gain; }
    /// Adds the next stretch of music to interleaved stereo samples. How it is cut up makes no difference.
    void add_to(std::span<float> samples);

private:
    bool is_silent() const;
    float layer_gain(const Instrument& instrument) const;
    void follow_mood();
    void start_notes();
    void apply_volume_and_muffle();
    void make_block();

    float sample_rate_;
    float block_seconds_;
    const Score* score_ = nullptr;
    double seconds_ = 0;  ///< From the top of the score.
    std::size_t next_note_ = 0;
    std::uint32_t notes_started_ = 0;
    std::vector<NoteVoice> voices_;
    Ambience ambience_;

    Mood mood_;
    std::array<float, 4> layers_{1, 0, 0, 0};  ///< By `Layer`: the mood's numbers, as far as they have got.
    float ducking_ = 0;
    float kick_seconds_left_ = 0;
    float muffle_ = 0;
    std::array<std::array<float, 2>, 2> dulled_{};  ///< Two one-pole low-pass filters for each side.
    float gain_ = 0;
    float wanted_gain_ = 1;
    float presence_ = 0;  ///< Falls to 0 while there is no score.

    Bus bus_;
    std::size_t frames_taken_ = block_frames;  ///< Of the block in `bus_`.
};

}  // namespace carom::sound
