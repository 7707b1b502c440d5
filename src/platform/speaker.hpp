#pragma once

#include <SDL.h>

#include "sound/mixer.hpp"

namespace carom::platform {

/// The mixer on the system's default audio device. With no device it is silent and keeps looking for one.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { close(); }

    /// Opens a device unless one is playing. Call it at the start, and when one is added or removed.
    void connect();
    void play(const sound::Tone& tone);
    void set_volume(float volume);
    void play_music(const sound::Score* score, const sound::Mood& mood, float volume);

private:
    static constexpr int sample_rate = 48000;

    void close();

    sound::Mixer mixer_{sample_rate};
    SDL_AudioDeviceID device_ = 0;
    float volume_ = -1.0f;
};

}  // namespace carom::platform
