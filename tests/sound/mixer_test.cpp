#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "support/property.hpp"

namespace carom::sound {
namespace {

constexpr int rate = 48000;

std::vector<float> channel(Mixer& mixer, int side, int frames = rate / 2) {
    std::vector<float> both(2 * frames, 9.0f);
    mixer.mix(both);
    std::vector<float> one;
    for (std::size_t i = side; i < both.size(); i += 2) one.push_back(both[i]);
    return one;
}

std::vector<float> heard(const Tone& tone, int side = 0, float volume = 1) {
    Mixer mixer(rate);
    mixer.set_volume(volume);
    channel(mixer, side, 1);
    mixer.play(tone);
    return channel(mixer, side);
}

float peak(const std::vector<float>& samples) {
    return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

TEST(Mixer, PlaysThePitchAskedFor) {
    const std::vector<float> samples = heard({.hertz = 440, .seconds = 0.6f});
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 220, 1);
}

TEST(Mixer, PansDelaysAndFollowsTheVolume) {
    EXPECT_LT(peak(heard({.pan = 1}, 0)), 1e-6f);
    EXPECT_GT(peak(heard({.pan = 1}, 1)), 0.2f);
    EXPECT_NEAR(peak(heard({}, 0)), peak(heard({}, 1)), 1e-6f);
    EXPECT_EQ(peak(heard({}, 0, 0.0f)), 0.0f);
    const std::vector<float> late = heard({.delay = 0.25f});
    EXPECT_NEAR(std::ranges::find_if(late, [](float sample) { return sample != 0; }) - late.begin(),
                rate / 4.0, 2);
}

RC_GTEST_PROP(Mixer, NoToneClicks, ()) {
    const Tone tone{static_cast<Wave>(testing::any_whole(0, 2)), testing::any_between(60, 1200),
                    testing::any_between(0.01f, 0.4f), 0.5f};
    const std::vector<float> samples = heard(tone);
    // A click is a step steeper than the wave's own: at most 2.3 times that of a sine of its pitch.
    const float steepest = tone.gain * (2.3f * 6.2832f * tone.hertz + 400) / rate;
    float step = std::abs(samples[0]);
    for (std::size_t i = 1; i < samples.size(); ++i)
        step = std::max(step, std::abs(samples[i] - samples[i - 1]));
    RC_ASSERT(step <= steepest);
    RC_ASSERT(samples.back() == 0.0f);
}

TEST(Mixer, NoiseInABandFollowsItsPitchAndKeepsItsLoudness) {
    const auto rises = [](const std::vector<float>& samples) {
        int count = 0;
        for (std::size_t i = 1; i < samples.size(); ++i)
            count += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
        return count;
    };
    for (const Wave wave : {Wave::hiss, Wave::crackle}) {
        const std::vector<float> low = heard({wave, 500, 0.6f});
        const std::vector<float> high = heard({wave, 5000, 0.6f});
        EXPECT_GT(rises(high), 2 * rises(low));
        EXPECT_NEAR(std::log2(peak(high) / peak(low)), 0, 1);
    }
}

TEST(Mixer, AToneThatSwellsStartsSoftly) {
    const auto opening_peak = [](float swell) {
        std::vector<float> samples = heard({.seconds = 1, .swell = swell});
        samples.resize(rate / 50);
        return peak(samples);
    };
    EXPECT_LT(opening_peak(0.2f), 0.15f * opening_peak(0));
}

TEST(Mixer, AFloodOfTonesStaysWithinRange) {
    Mixer mixer(rate);
    for (int i = 0; i < 1000; ++i) mixer.play({static_cast<Wave>(i % 7), 200, 0.05f, 1.0f});
    const float loudest = peak(channel(mixer, 0, 4000));
    EXPECT_GT(loudest, 0.9f);
    EXPECT_LE(loudest, 1.0f);
}

TEST(Scale, ClimbsAnOctaveInFiveNotes) {
    EXPECT_FLOAT_EQ(scale_pitch(440, 5), 880);
    EXPECT_NEAR(scale_pitch(440, 3), 659.26, 0.01);
}

}  // namespace
}  // namespace carom::sound
