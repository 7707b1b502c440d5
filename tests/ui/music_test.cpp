#include "ui/music.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "games/balance/screens/effects.hpp"
#include "games/breakout/screens/sounds.hpp"
#include "games/topple/format/traits.hpp"
#include "games/topple/screens/play/sounds.hpp"
#include "sound/loudness.hpp"
#include "support/audio.hpp"
#include "ui/jingles.hpp"
#include "ui/music_file.hpp"

namespace carom::ui {
namespace {

const auto piece_names = ::testing::Values("title", "breakout", "balance", "topple", "sandbox");
constexpr sound::Mood every_layer{1, 1, 1};

struct MusicPiece : ::testing::TestWithParam<std::string> {
    /// Half the real rate, for half the time.
    static constexpr int rate = 24000;
    const sound::Score& score = *music_named(GetParam());

    static testing::Samples heard(const sound::Score& piece, const sound::Mood& mood, double seconds,
                                  int sample_rate = rate) {
        sound::Mixer mixer(sample_rate);
        mixer.set_score(&piece);
        mixer.set_mood(mood);
        return testing::render(mixer, seconds, sample_rate);
    }
};
using SlowMusicPiece = MusicPiece;

TEST_P(MusicPiece, LastsTwoMinutesAndItsHalvesDiffer) {
    EXPECT_GE(score.seconds(), 120);
    std::array<std::set<std::pair<int, int>>, 2> halves;
    for (const sound::Note& note : score.notes) {
        if (score.instruments[note.instrument].part == sound::Part::melody)
            halves.at(2 * note.step / score.steps).emplace(note.step % (score.steps / 2), note.pitch);
    }
    EXPECT_NE(halves[0], halves[1]);
}

TEST_P(MusicPiece, HasAllFourPartsInEveryFourBarsWithNoLayer) {
    const int span = 4 * score.steps_a_bar();
    std::vector<std::set<sound::Part>> parts(score.steps / span);
    for (const sound::Note& note : score.notes) {
        const sound::Instrument& instrument = score.instruments[note.instrument];
        if (instrument.layer == sound::Layer::base) parts.at(note.step / span).insert(instrument.part);
    }
    EXPECT_THAT(parts, ::testing::Each(::testing::SizeIs(4)));
}

TEST_P(MusicPiece, IsInTheKeyOfTheHits) {
    for (int pitch = 0; pitch < 12; ++pitch) EXPECT_EQ(score.key.has(pitch), sound::shared_key.has(pitch));
    for (const sound::Note& note : score.notes) {
        if (score.instruments[note.instrument].part == sound::Part::drums || note.chromatic) continue;
        ASSERT_TRUE(sound::shared_key.has(note.pitch)) << "at step " << note.step;
    }
}

TEST_P(MusicPiece, EachOfItsLayersIsHeard) {
    std::vector<sound::Mood> moods;
    if (GetParam() != "title") moods = {{.combo = 1}, {.danger = 1}};
    if (GetParam() == "breakout" || GetParam() == "topple") moods.push_back({.boss = 1});
    const testing::Samples plain = heard(score, {}, 4);
    for (const sound::Mood& mood : moods) {
        testing::Samples added = heard(score, mood, 4);
        for (std::size_t i = 0; i < added.size(); ++i) added[i] -= plain[i];
        EXPECT_GT(sound::loudness_of(added, rate), sound::loudness_of(plain, rate) - 12);
    }
}

TEST_P(MusicPiece, TheLoudestEffectsOnTopOfItDoNotClip) {
    sound::Mixer mixer(rate);
    mixer.set_score(&score);
    mixer.set_mood(every_layer);
    testing::render(mixer, 1, rate);
    for (int i = 0; i < 10; ++i) mixer.play({.hertz = 200, .seconds = 2, .gain = 1});
    const float peak = sound::peak_of(testing::render(mixer, 1, rate));
    EXPECT_GT(peak, 0.95f);
    EXPECT_LT(peak, 1);
}

/// Drums and bright waves would hide a click, so this plays the piece's last bar and its first as low sines.
TEST_P(MusicPiece, ItsNotesAndItsSeamDoNotClick) {
    sound::Score plain = score;
    const int bar = score.steps_a_bar();
    plain.steps = 2 * bar;
    std::erase_if(plain.notes, [&](const sound::Note& note) {
        return score.instruments[note.instrument].part == sound::Part::drums ||
               (note.step >= bar && note.step < score.steps - bar);
    });
    for (sound::Note& note : plain.notes) {
        if (note.step >= bar) note.step -= score.steps - plain.steps;
        note.pitch = 36 + note.pitch % 12;
    }
    for (sound::Instrument& instrument : plain.instruments) {
        instrument.wave = sound::Oscillator::fm;
        instrument.index = 0;
    }
    const testing::Samples samples = heard(plain, every_layer, plain.seconds() + 1, testing::audio_rate);
    EXPECT_LT(testing::sharpest_corner(samples), 0.01f * sound::peak_of(samples));
}

TEST_P(SlowMusicPiece, GoesRoundWithNoGapAtAnEvenLoudness) {
    const testing::Samples samples = heard(score, {}, score.seconds() + 4);
    const std::span all(samples);
    EXPECT_NEAR(sound::loudness_of(all, rate), -24, 0.5);
    EXPECT_LT(sound::peak_of(all), 0.6f);
    constexpr std::size_t second = std::size_t{2} * rate;
    for (std::size_t i = 0; i + 8 * second <= all.size(); i += 4 * second)
        EXPECT_NEAR(sound::loudness_of(all.subspan(i, 8 * second), rate), -24, 3) << i / second << " s";
    for (std::size_t i = 0; i + second / 20 <= all.size(); i += second / 20)
        ASSERT_GT(sound::peak_of(all.subspan(i, second / 20)), 0.015f) << i / second << " s";
    EXPECT_NEAR(sound::loudness_of(all.last(4 * second), rate),
                sound::loudness_of(all.first(4 * second), rate), 1);
}

INSTANTIATE_TEST_SUITE_P(, MusicPiece, piece_names, [](const auto& each) { return each.param; });
INSTANTIATE_TEST_SUITE_P(, SlowMusicPiece, piece_names, [](const auto& each) { return each.param; });

TEST(MusicNamed, ReadsAPieceOnceAndKnowsNoOther) {
    EXPECT_EQ(music_named("title"), music_named("Title"));
    EXPECT_EQ(music_named("silence"), nullptr);
}

std::vector<sound::Tone> tones_of_every_game() {
    std::vector<sound::Tone> all;
    const auto add = [&](const std::vector<sound::Tone>& tones) {
        all.insert(all.end(), tones.begin(), tones.end());
    };
    for (const Jingle kind : {Jingle::level, Jingle::victory, Jingle::defeat}) add(jingle(kind));
    for (std::size_t i = 0; i < breakout::power_count; ++i)
        add(tones_for(breakout::PowerCaught{.power = static_cast<breakout::Power>(i)}, 800));
    for (const breakout::Event& event : std::vector<breakout::Event>{
             breakout::WallHit{}, breakout::PaddleHit{}, breakout::BrickResisted{}, breakout::BrickDamaged{}})
        add(tones_for(event, 800));
    const balance::View rod{.rod = {.pose = {.half_length = 280}}};
    const topple::Game game(topple::setup_for(topple::Level{.pieces = {{.position = {6, 13}}}}, 1));
    add(balance_tones(balance::BallsMet{}, rod));
    for (int count = 1; count <= 12; ++count) {
        add(tones_for(breakout::BrickBroken{.combo = count}, 800));
        add(balance_tones(balance::RingTaken{.count = count}, rod));
        add(balance_tones(balance::Strayed{.step = count}, rod));
        using enum topple::EventKind;
        const auto material = static_cast<topple::Material>(count % topple::materials.size());
        for (const topple::EventKind kind : {returned, struck, collided, broke, fell, joint_worn, banked})
            add(topple_look::Sounds().follow(game.view(), {{{kind, {}, material, 20, count}}}));
    }
    return all;
}

TEST(MusicKey, TheSteadyNotesOfHitsAndJinglesAreMeasuredToLieInIt) {
    const std::set<long> g_major{7, 9, 11, 0, 2, 4, 6};
    std::set<float> pitches;
    for (const sound::Tone& tone : tones_of_every_game()) {
        using enum sound::Wave;
        if (tone.glide == 1 && tone.wave != noise && tone.wave != hiss && tone.wave != crackle)
            pitches.insert(tone.hertz);
    }
    EXPECT_GT(pitches.size(), 25U);
    sound::Mixer mixer(testing::audio_rate);
    for (const float hertz : pitches) {
        mixer.play({.hertz = hertz, .seconds = 0.1f});
        const double pitch = testing::pitch_of(testing::render(mixer, 0.1));
        EXPECT_NEAR(pitch, std::round(pitch), 0.03) << hertz;
        EXPECT_TRUE(g_major.contains(std::lround(pitch) % 12)) << hertz;
    }
}

/// A small piece, with one stretch of its text replaced.
io::Result<sound::Score> small_piece(std::string_view from = "", std::string_view to = "") {
    std::string text = R"(format = "carom-music"
version = 1
key = "a"
mode = "minor"
tempo = 120
form = "verse"
[instruments]
lead = { part = "melody", level = -20, wave = "saw", octave = 1, plays = "tune" }
kit = { part = "drums", level = -20 }
[chords]
Am = "a2 e2 / c4 e4"
G = "g2 d2 / b3 d4"
[progressions]
both = "Am | G"
[patterns]
tune = "a4 - g#4~ r' | - . x 2"
beat = "kh ."
[sections]
verse = { chords = "both", kit = "beat" })";
    text.replace(text.find(from), from.size(), to);
    return io::read_document(io::parse_toml(text, "small.toml"), "small.toml", read_score);
}

TEST(MusicFile, WritesOutHoldsRestsChordsAndRepeats) {
    const auto score = small_piece();
    ASSERT_TRUE(score) << score.error().message();
    using Notes = std::vector<std::tuple<int, int, int>>;
    std::array<Notes, 2> lines;
    for (const sound::Note& note : score->notes)
        lines.at(note.instrument).emplace_back(note.step, note.steps, note.pitch);
    if (score->instruments[0].name != "lead") std::swap(lines[0], lines[1]);
    EXPECT_EQ(lines[0], (Notes{{0, 8, 81}, {8, 4, 80}, {12, 8, 69}, {24, 4, 71}, {24, 4, 74}, {28, 4, 74}}));
    EXPECT_EQ(lines[1], (Notes{{0, 8, 0}, {0, 8, 4}, {16, 8, 0}, {16, 8, 4}}));
    EXPECT_EQ(score->seconds(), 4);
}

TEST(MusicFile, NamesItsFault) {
    const std::vector<std::array<std::string_view, 3>> faults{
        {"g#4~", "g#4", R"(small.toml:16: patterns.tune: "g#4" is outside the key)"},
        {"a4 -", "h4 -", R"("h4" is no note)"},
        {"a4 -", "! -", "is no note"},
        {"a4 -", "a4", "does not divide 16 steps"},
        {"a4 -", "a7'' -", "out of range"},
        {"x 2", "x 3", R"("3" is no note of G)"},
        {"kh .", "kq .", R"("kq" is no drum)"},
        {"kh .", "", "has no bars"},
        {"kh .", "k | k | k", R"(sections.verse.kit: "beat" runs past the end)"},
        {"Am | G", "Am | F", R"("F" is not among the chords)"},
        {" / c4 e4", "", "chords.Am"},
        {R"("beat")", R"("bet")", R"("bet" is not among the patterns)"},
        {R"("verse")", R"("verse coda")", R"("coda" is not among the sections)"},
        {R"("verse")", R"("")", "has no notes"},
        {R"(kit = "beat")", R"(kit = "beat", kid = "beat")", "sections.verse.kid"},
        {"tempo = 120", "tempo = 0", "tempo"},
        {"version = 1", "version = 2", "version"}};
    for (const auto& [from, to, words] : faults) {
        const auto score = small_piece(from, to);
        ASSERT_FALSE(score) << to;
        EXPECT_THAT(score.error().message(), ::testing::HasSubstr(std::string(words)));
    }
}

}  // namespace
}  // namespace carom::ui
