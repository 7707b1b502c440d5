#pragma once

#include <array>
#include <cstdint>

#include "sound/block.hpp"
#include "sound/score.hpp"

namespace carom::sound {

/// One note of a score while it sounds. It starts from silence and ends in it.
class NoteVoice {
public:
    /// The instrument outlives the voice. `seed` chooses a drum's noise.
    NoteVoice(const Instrument& instrument, const Note& note, float seconds, float sample_rate,
              std::uint32_t seed);

    /// Adds the next block, reaching `gain` at its end.
    void add_to(Bus& bus, float gain);
    /// Ends it within 0.4 s, however long the note is.
    void fade_out() { fading_ = true; }
    bool ended() const { return ended_; }
    const Instrument& instrument() const { return *instrument_; }

private:
    /// A state-variable filter integrated by the trapezoidal rule, which is stable while its cutoff moves.
    struct Filter {
        struct Output {
            float band;
            float low;
        };
        float tangent = 0;
        float scale = 0;
        float band = 0;
        float low = 0;

        void tune(float turns_a_frame, float resonance);
        Output pass(float sample);
    };
    /// One oscillator. Phases are in turns.
    struct Side {
        float phase = 0;
        float modulator = 0;
        Filter filter;
    };

    float envelope() const;
    Block filtered(Side& side, float step, float brightness) const;
    Block modulated(Side& side, float step, float brightness) const;
    Block drum();
    void add_pitched(Bus& bus, float level);
    void send(Bus& bus, const Block& samples, float level, float pan, float share) const;

    const Instrument* instrument_;
    Envelope envelope_;
    float frame_seconds_;
    float held_seconds_;
    float velocity_;
    float hertz_;
    std::uint32_t noise_;
    std::uint8_t pitch_;
    bool fading_ = false;
    bool ended_ = false;
    float age_ = 0;    ///< Seconds.
    float level_ = 0;  ///< The gain at the end of the last block.
    float fade_ = 1;
    float brightness_;
    std::array<Side, 2> sides_;
};

}  // namespace carom::sound
