#include "sound/sequencer.hpp"

#include <algorithm>

namespace carom::sound {
namespace {

constexpr float echo_beats = 0.75f;

}  // namespace

Sequencer::Sequencer(int sample_rate)
    : sample_rate_(static_cast<float>(sample_rate)),
      block_seconds_(block_frames / sample_rate_),
      ambience_(sample_rate_, echo_beats * 60 / Score::slowest_tempo) {
    voices_.reserve(max_voices);
}

void Sequencer::set_score(const Score* score) {
    if (score == score_) return;
    if (gain_ == 0 || presence_ == 0) {
        // What was held in silence must not come back with the new piece.
        voices_.clear();
        ambience_.clear();
        dulled_ = {};
        presence_ = score == nullptr ? 0 : 1;
    }
    for (NoteVoice& voice : voices_) voice.fade_out();
    score_ = score;
    seconds_ = 0;
    next_note_ = 0;
    if (score != nullptr) ambience_.set_echo_seconds(echo_beats * 60 / score->tempo);
}

bool Sequencer::is_silent() const {
    return (gain_ == 0 && wanted_gain_ == 0) || (presence_ == 0 && score_ == nullptr);
}

float Sequencer::layer_gain(const Instrument& instrument) const {
    const float level = layers_.at(static_cast<std::size_t>(instrument.layer));
    return std::clamp((level - instrument.from) / 0.4f, 0.0f, 1.0f);
}

void Sequencer::follow_mood() {
    constexpr float seconds_to_come = 0.5f;
    constexpr float seconds_to_go = 4;
    const std::array wanted{1.0f, mood_.combo, mood_.danger, mood_.boss};
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const float target = wanted[i] > 0 ? std::min(wanted[i], 1.0f) : 0;  // A NaN counts as 0.
        const float seconds = target > layers_[i] ? seconds_to_come : seconds_to_go;
        layers_[i] = approach(layers_[i], target, block_seconds_ / seconds);
    }
}

void Sequencer::start_notes() {
    if (score_ == nullptr) return;
    if (next_note_ == score_->notes.size() && seconds_ >= score_->seconds()) {
        // The last notes and their echoes ring on over the first, as at any other bar line.
        seconds_ -= score_->seconds();
        next_note_ = 0;
    }
    for (; next_note_ < score_->notes.size(); ++next_note_) {
        const Note& note = score_->notes[next_note_];
        const double start = score_->seconds_at(note.step);
        if (start > seconds_) break;
        const Instrument& instrument = score_->instruments[note.instrument];
        if (layer_gain(instrument) == 0 || voices_.size() == max_voices) continue;
        const auto seconds = static_cast<float>(score_->seconds_at(note.step + note.steps) - start);
        voices_.emplace_back(instrument, note, seconds, sample_rate_, ++notes_started_);
        if (instrument.part == Part::drums && static_cast<Drum>(note.pitch) == Drum::kick)
            kick_seconds_left_ = 0.04f;
    }
    seconds_ += static_cast<double>(block_frames) / sample_rate_;
}

void Sequencer::apply_volume_and_muffle() {
    constexpr float muffled_gain = 0.55f;
    const float openness = std::min(6.2832f * 800 / sample_rate_, 1.0f);
    const float muffle = approach(muffle_, mood_.muffled ? 1 : 0, block_seconds_ / 0.25f);
    const float gain = approach(gain_, wanted_gain_, block_seconds_ / 0.025f);
    const float presence = score_ == nullptr ? approach(presence_, 0, block_seconds_)
                                             : approach(presence_, 1, block_seconds_ / 0.05f);
    for (std::size_t side = 0; side < 2; ++side) {
        Block& samples = side == 0 ? bus_.left : bus_.right;
        auto [once, twice] = dulled_[side];
        for (std::size_t i = 0; i < block_frames; ++i) {
            once += (samples[i] - once) * openness;
            twice += (once - twice) * openness;
            samples[i] += (muffled_gain * twice - samples[i]) * ramp(muffle_, muffle, i);
            samples[i] *= ramp(gain_ * presence_, gain * presence, i);
        }
        dulled_[side] = {once, twice};
    }
    muffle_ = muffle;
    gain_ = gain;
    presence_ = presence;
}

void Sequencer::make_block() {
    follow_mood();
    start_notes();
    kick_seconds_left_ = approach(kick_seconds_left_, 0, block_seconds_);
    ducking_ = kick_seconds_left_ > 0 ? approach(ducking_, 1, block_seconds_ / 0.015f)
                                      : approach(ducking_, 0, block_seconds_ / 0.22f);
    bus_ = {};
    for (NoteVoice& voice : voices_)
        voice.add_to(bus_, layer_gain(voice.instrument()) * (1 - voice.instrument().duck * ducking_));
    std::erase_if(voices_, [](const NoteVoice& voice) { return voice.ended(); });
    ambience_.add_to(bus_);
    apply_volume_and_muffle();
    frames_taken_ = 0;
}

void Sequencer::add_to(std::span<float> samples) {
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        if (frames_taken_ == block_frames) {
            if (is_silent()) {
                gain_ = 0;
                return;
            }
            make_block();
        }
        samples[i] += bus_.left[frames_taken_];
        samples[i + 1] += bus_.right[frames_taken_];
        ++frames_taken_;
    }
}

}  // namespace carom::sound
