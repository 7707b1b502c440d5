#include "games/topple/screens/play/sounds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <vector>

#include "sound/mixer.hpp"
#include "support/topple_runs.hpp"

namespace carom::ui {
namespace {

struct ToppleSounds : ::testing::Test {
    static constexpr int rate = 24000;
    using Spectrum = std::array<float, 14>;

    topple::Game game{topple::setup_for(testing::falling_gem(), 1)};

    std::vector<sound::Tone> tones_of(const topple::Event& event) const {
        return topple_look::Sounds().follow(game.view(), {{event}});
    }

    std::vector<float> heard(const topple::Event& event) const {
        sound::Mixer mixer(rate);
        for (const sound::Tone& tone : tones_of(event)) mixer.play(tone);
        std::vector<float> samples(rate / 2);
        mixer.mix(samples);
        return samples;
    }

    /// How the left channel's amplitude is shared among bands half an octave apart, as a unit vector.
    static Spectrum spectrum_of(const std::vector<float>& samples) {
        Spectrum bands{};
        float total = 0;
        for (std::size_t band = 0; band < bands.size(); ++band) {
            const float step = 2 * pi * 90 * std::exp2(static_cast<float>(band) / 2) / rate;
            const std::complex<float> pole = std::polar(1 - step / 8, step);
            std::complex<float> ringing;
            for (std::size_t i = 0; i < samples.size(); i += 2) {
                ringing = ringing * pole + samples[i] * step;
                bands.at(band) += std::norm(ringing);
            }
            total += bands.at(band);
        }
        for (float& band : bands) band = std::sqrt(band / total);
        return bands;
    }
};

TEST_F(ToppleSounds, NoTwoMaterialsSoundAlike) {
    using enum topple::EventKind;
    for (const topple::EventKind kind : {struck, collided, broke}) {
        std::vector<Spectrum> earlier;
        for (std::size_t i = 0; i < topple::materials.size(); ++i) {
            const Spectrum own = spectrum_of(
                heard({kind, {}, static_cast<topple::Material>(i), kind == broke ? 1.0f : 40.0f}));
            for (std::size_t other = 0; other < earlier.size(); ++other) {
                float distance = 0;
                for (std::size_t band = 0; band < own.size(); ++band)
                    distance = std::hypot(distance, own.at(band) - earlier[other].at(band));
                EXPECT_GT(distance, 0.25f)
                    << topple::materials.at(i).name << " and " << topple::materials.at(other).name << " in "
                    << static_cast<int>(kind);
            }
            earlier.push_back(own);
        }
    }
}

TEST_F(ToppleSounds, AHarderHitIsLouderAndAChainRises) {
    const auto peak = [&](float impulse) {
        return std::ranges::max(heard({topple::EventKind::collided, {}, topple::Material::stone, impulse}));
    };
    EXPECT_GT(peak(80), 2 * peak(4));
    const auto note = [&](int count) {
        return tones_of({.kind = topple::EventKind::fell, .count = count}).at(0).hertz;
    };
    for (int count = 1; count < 15; ++count) EXPECT_GT(note(count + 1), note(count));
    EXPECT_LT(note(199), 4000);
}

TEST_F(ToppleSounds, TheWorstCollapseNeitherSaturatesNorCrowdsOutALostBall) {
    using enum topple::EventKind;
    topple_look::Sounds sounds;
    sound::Mixer mixer(rate);
    std::vector<float> samples(2 * rate / topple::tick_rate);
    float loudest = 0;
    for (int tick = 0; tick < 90; ++tick) {
        const auto material = static_cast<topple::Material>(tick % 7);
        topple::Events events{{{collided, {}, material, 100},
                               {collided, {}, topple::Material::stone, 100},
                               {broke, {}, material, 2},
                               {.kind = fell, .count = tick + 1}}};
        if (tick % 9 == 0) events.push_back({.kind = blasted, .size = 2.8f});
        for (const sound::Tone& tone : sounds.follow(game.view(), events)) mixer.play(tone);
        mixer.mix(samples);
        loudest = std::max({loudest, std::ranges::max(samples), -std::ranges::min(samples)});
    }
    EXPECT_GT(loudest, 0.4f);
    EXPECT_LT(loudest, 0.92f);
    const topple::Event lost{.kind = ball_lost, .count = 1};
    EXPECT_EQ(sounds.follow(game.view(), {{lost}}).size(), tones_of(lost).size());
}

}  // namespace
}  // namespace carom::ui
