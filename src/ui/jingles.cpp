#include "ui/jingles.hpp"

namespace carom::ui {

std::vector<sound::Tone> tune(sound::Tone voice, float beat, std::initializer_list<int> notes) {
    const float root = voice.hertz;
    std::vector<sound::Tone> tones;
    for (const int note : notes) {
        voice.hertz = sound::scale_pitch(root, note);
        tones.push_back(sound::in_key(voice));
        voice.delay += beat;
    }
    return tones;
}

std::vector<sound::Tone> jingle(Jingle kind) {
    using sound::Wave;
    switch (kind) {
        case Jingle::level: return tune({Wave::bell, 392, 0.45f, 0.22f}, 0.09f, {0, 2, 3, 5, 7});
        case Jingle::victory:
            return tune({.wave = Wave::bell, .hertz = 392, .seconds = 0.9f, .gain = 0.22f, .delay = 0.55f},
                        0.13f, {3, 5, 7, 8, 7, 8, 10});
        case Jingle::defeat:
            return tune({.wave = Wave::reed, .hertz = 98, .seconds = 0.6f, .gain = 0.16f, .delay = 0.4f},
                        0.2f, {8, 7, 5, 4});
    }
    return {};
}

}  // namespace carom::ui
