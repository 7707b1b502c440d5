#include <gtest/gtest.h>

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <functional>
#include <numbers>

#include "sound/loudness.hpp"
#include "sound/mixer.hpp"
#include "support/audio.hpp"

namespace carom::sound {
namespace {

using testing::render;
using testing::Samples;
using testing::sharpest_corner;

/// Two seconds of one low sine, in which any click stands out. It overlaps itself at the seam.
Score drone(std::uint8_t pitch, float tempo = 120, Layer layer = Layer::base) {
    return {.tempo = tempo,
            .steps = 16,
            .instruments = {{.layer = layer, .gain = 0.2f, .envelope = {.attack = 0.02f}}},
            .notes = {{.steps = 16, .pitch = pitch}}};
}

struct Music : ::testing::Test {
    Score low = drone(45);
    Score high = drone(52, 90);
    Mixer mixer{testing::audio_rate};
};

TEST_F(Music, PlaysANoteAtItsPitchAndTimeWithSwing) {
    low.swing = 0.5f;
    low.notes = {{.step = 2, .steps = 14, .pitch = 69}};
    mixer.set_score(&low);
    EXPECT_LT(peak_of(render(mixer, 0.374)), 1e-6f);
    EXPECT_GT(peak_of(render(mixer, 0.02)), 0.05f);
    EXPECT_NEAR(testing::pitch_of(render(mixer, 1)), 69, 0.01);
}

TEST_F(Music, NoChangeClicks) {
    low.instruments[0].echo = high.instruments[0].echo = 0.5f;
    low.instruments.push_back(drone(0, 120, Layer::danger).instruments[0]);
    low.notes.push_back({.steps = 16, .instrument = 1, .pitch = 48});
    const std::vector<std::function<void()>> changes{[&] { mixer.set_score(&low); },
                                                     [&] { mixer.set_mood({.danger = 1}); },
                                                     [&] { mixer.set_music_volume(0); },
                                                     [&] { mixer.set_music_volume(1); },
                                                     [&] { mixer.set_mood({.muffled = true}); },
                                                     [&] { mixer.set_mood({}); },
                                                     [&] { mixer.set_score(&high); },
                                                     [&] { mixer.set_score(nullptr); }};
    for (const double seconds : {0.0131, 0.217, 0.731}) {
        Samples all;
        mixer = Mixer(testing::audio_rate);
        for (std::size_t i = 0; i < 2 * changes.size(); ++i) {
            changes[i % changes.size()]();
            const Samples part = render(mixer, seconds);
            all.insert(all.end(), part.begin(), part.end());
        }
        EXPECT_GT(peak_of(all), 0.05f);
        EXPECT_LT(sharpest_corner(all), 0.001f) << seconds;
    }
}

TEST_F(Music, AChangeOfScoreLeavesNoGapAndThenOnlyTheNewPiece) {
    mixer.set_score(&low);
    render(mixer, 0.5);
    mixer.set_score(&high);
    for (int i = 0; i < 25; ++i) EXPECT_GT(peak_of(render(mixer, 0.02)), 0.05f) << i;
    EXPECT_NEAR(testing::pitch_of(render(mixer, 0.5)), 52, 0.01);
    mixer.set_score(nullptr);
    EXPECT_GT(peak_of(render(mixer, 1.1)), 0.1f);
    EXPECT_EQ(peak_of(render(mixer, 0.1)), 0);
}

TEST_F(Music, NeitherTheSameScoreAgainNorTheSizeOfABufferNorTheEffectsVolumeChangesIt) {
    mixer.set_score(&low);
    Mixer other = mixer;
    other.set_volume(0);
    Samples pieces(2 * testing::audio_rate);
    for (std::size_t i = 0; i < pieces.size(); i += 150) {
        other.set_score(&low);
        other.mix({&pieces[i], 150});
    }
    EXPECT_TRUE(pieces == render(mixer, 1));
}

TEST_F(Music, AtVolumeZeroItIsSilentAndHoldsItsPlace) {
    low.notes = {{.steps = 8, .pitch = 57}, {.step = 8, .steps = 8, .pitch = 64}};
    mixer.set_score(&low);
    render(mixer, 0.5);
    mixer.set_music_volume(0);
    render(mixer, 0.03);
    EXPECT_EQ(peak_of(render(mixer, 2.7)), 0);
    mixer.set_music_volume(1);
    EXPECT_NEAR(testing::pitch_of(render(mixer, 0.45)), 57, 0.01);
    render(mixer, 0.15);
    EXPECT_NEAR(testing::pitch_of(render(mixer, 0.3)), 64, 0.01);
}

TEST_F(Music, APieceLeftInSilenceDoesNotComeBack) {
    low.instruments[0].echo = 1;
    high.notes[0].step = 8;
    mixer.set_score(&low);
    render(mixer, 1);
    mixer.set_music_volume(0);
    render(mixer, 0.03);
    mixer.set_score(&high);
    mixer.set_music_volume(1);
    EXPECT_LT(peak_of(render(mixer, 1)), 1e-6f);
}

TEST_F(Music, ALayerComesQuicklyAndGoesSlowly) {
    low.instruments[0].layer = Layer::combo;
    low.notes[0].steps = 1;
    for (int step = 1; step < 16; ++step) low.notes.push_back({.step = step, .pitch = 45});
    mixer.set_score(&low);
    mixer.set_mood({.danger = 1, .boss = 1});
    EXPECT_LT(peak_of(render(mixer, 0.5)), 1e-6f);
    mixer.set_mood({.combo = 1});
    EXPECT_GT(peak_of(render(mixer, 0.5)), 0.1f);
    mixer.set_mood({});
    render(mixer, 2);
    EXPECT_GT(peak_of(render(mixer, 0.2)), 0.1f);
    render(mixer, 2);
    EXPECT_LT(peak_of(render(mixer, 0.5)), 1e-6f);
}

TEST_F(Music, MuffledIsQuieterAndDuller) {
    const auto kept = [](std::uint8_t pitch) {
        const Score score = drone(pitch);
        Mixer own(testing::audio_rate);
        own.set_score(&score);
        const float open = peak_of(render(own, 0.2));
        own.set_mood({.muffled = true});
        render(own, 0.3);
        return peak_of(render(own, 0.2)) / open;
    };
    EXPECT_NEAR(kept(45), 0.55f, 0.05f);
    EXPECT_LT(kept(96), 0.1f);
}

TEST_F(Music, EveryDrumStartsFromSilenceAndEndsInIt) {
    low.steps = 64;
    low.instruments[0].part = Part::drums;
    for (std::uint8_t drum = 0; drum <= static_cast<std::uint8_t>(Drum::crash); ++drum) {
        low.notes = {{.step = 1, .pitch = drum}};
        mixer = Mixer(testing::audio_rate);
        mixer.set_score(&low);
        Samples samples = render(mixer, 2.5);
        const float peak = peak_of(samples);
        std::erase_if(samples, [](float sample) { return std::abs(sample) < 1e-8f; });
        ASSERT_GT(peak, 0.01f) << +drum;
        EXPECT_LT(std::abs(samples.front()), 0.05f * peak) << +drum;
        EXPECT_LT(peak_of(std::span(samples).last(32)), 0.001f * peak) << +drum;
    }
}

TEST_F(Music, AFullOrchestraTakesNoVoiceFromTheEffects) {
    low.instruments[0].gain = 1e-6f;
    low.notes.resize(2 * Sequencer::max_voices, low.notes[0]);
    mixer.set_score(&low);
    render(mixer, 0.1);
    for (std::size_t i = 1; i < Mixer::max_voices; ++i) mixer.play({.gain = 0});
    mixer.play({});
    EXPECT_GT(peak_of(render(mixer, 0.1)), 0.15f);
}

TEST_F(Music, ALongTailHasNoDenormals) {
    low.steps = 1600;
    low.instruments[0].echo = low.instruments[0].reverb = 1;
    low.instruments[0].envelope = {.decay = 0.01f, .sustain = 0};
    Mixer coarse(4000);
    coarse.set_score(&low);
    Samples samples(std::size_t{2} * 4000 * 100);
    std::feclearexcept(FE_UNDERFLOW);
    coarse.mix(samples);
    EXPECT_EQ(std::fetestexcept(FE_UNDERFLOW), 0);
}

TEST(Loudness, AKilohertzAtMinus23DecibelsOnBothSidesIsMinus23AndSilenceDoesNotCount) {
    Samples samples(std::size_t{2} * 8 * testing::audio_rate);
    for (std::size_t frame = 0; frame < samples.size() / 4 * 3 / 2; ++frame) {
        const double angle = 2 * std::numbers::pi * 1000 * static_cast<double>(frame) / testing::audio_rate;
        samples[2 * frame] = samples[2 * frame + 1] = static_cast<float>(0.0708 * std::sin(angle));
    }
    EXPECT_NEAR(loudness_of(samples, testing::audio_rate), -23, 0.2);
}

TEST(Key, MovesOnlyASteadyPitchAndToTheNearerNote) {
    EXPECT_NEAR(in_key({.hertz = 412}).hertz, 392, 0.01);
    EXPECT_NEAR(in_key({.hertz = 418}).hertz, 440, 0.01);
    EXPECT_EQ(in_key({.hertz = 412, .glide = 2}).hertz, 412);
    EXPECT_EQ(in_key({.wave = Wave::hiss, .hertz = 412}).hertz, 412);
}

}  // namespace
}  // namespace carom::sound
