#include "platform/speaker.hpp"

#include <utility>

namespace carom::platform {

void Speaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
}

void Speaker::connect() {
    if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING) return;
    close();
    if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = 512,  // 11 ms: less than a frame.
                               .callback =
                                   [](void* mixer, Uint8* bytes, int count) {
                                       static_cast<sound::Mixer*>(mixer)->mix(
                                           {reinterpret_cast<float*>(bytes), count / sizeof(float)});
                                   },
                               .userdata = &mixer_};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void Speaker::play(const sound::Tone& tone) {
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    mixer_.play(tone);
    SDL_UnlockAudioDevice(device_);
}

void Speaker::set_volume(float volume) {
    if (std::exchange(volume_, volume) == volume) return;
    if (device_ != 0) SDL_LockAudioDevice(device_);
    mixer_.set_volume(volume);
    if (device_ != 0) SDL_UnlockAudioDevice(device_);
}

void Speaker::play_music(const sound::Score* score, const sound::Mood& mood, float volume) {
    if (device_ != 0) SDL_LockAudioDevice(device_);
    mixer_.set_score(score);
    mixer_.set_mood(mood);
    mixer_.set_music_volume(volume);
    if (device_ != 0) SDL_UnlockAudioDevice(device_);
}

}  // namespace carom::platform
