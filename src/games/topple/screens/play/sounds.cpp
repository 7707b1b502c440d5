#include "games/topple/screens/play/sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/jingles.hpp"

namespace carom::ui::topple_look {
namespace {

using enum sound::Wave;

/// G, whose pentatonic scale lies within the music's key.
constexpr float key_note = 392;

/// A strike has all of `knock`, and a collision its first two, lower and shorter.
struct Voice {
    std::array<Partial, 3> knock;
    std::array<Partial, 4> crash;
};

/// By material. Each has a layer above 300 Hz, since a phone plays nothing lower.
constexpr std::array<Voice, topple::materials.size()> voices{{
    // Wood is a hollow block, and splinters.
    {{{{sine, 400, 0.11f, 0.34f, 0.85f}, {hiss, 1150, 0.05f, 0.26f}, {sine, 930, 0.06f, 0.14f}}},
     {{{crackle, 1500, 0.42f, 0.5f, 0.6f},
       {hiss, 2400, 0.07f, 0.3f},
       {sine, 210, 0.2f, 0.32f, 0.5f},
       {crackle, 600, 0.5f, 0.3f, 0.7f, 0.04f}}}},
    // Stone is a dull weight with grit on it, and crumbles.
    {{{{sine, 150, 0.16f, 0.38f, 0.55f}, {hiss, 620, 0.1f, 0.32f, 0.7f}, {crackle, 3000, 0.09f, 0.26f}}},
     {{{noise, 420, 0.7f, 0.34f, 0.35f},
       {crackle, 700, 0.85f, 0.5f, 0.5f},
       {sine, 95, 0.4f, 0.4f, 0.5f},
       {hiss, 1700, 0.1f, 0.24f}}}},
    // Glass rings high, and showers.
    {{{{bar, 2250, 0.3f, 0.17f}, {sine, 3320, 0.16f, 0.07f}, {hiss, 6500, 0.03f, 0.12f}}},
     {{{hiss, 5600, 0.25f, 0.22f},
       {crackle, 6200, 0.75f, 0.34f, 0.8f},
       {bar, 2800, 0.4f, 0.13f, 1, 0.02f},
       {bar, 3730, 0.45f, 0.1f, 1, 0.11f}}}},
    // Rubber springs upward.
    {{{{sine, 160, 0.26f, 0.36f, 3.2f}, {reed, 120, 0.18f, 0.12f, 2.4f}, {noise, 300, 0.03f, 0.16f}}},
     {{{reed, 420, 0.3f, 0.17f, 0.25f},
       {sine, 300, 0.25f, 0.3f, 0.3f},
       {hiss, 900, 0.08f, 0.26f},
       {sine, 140, 0.2f, 0.2f, 2.5f, 0.12f}}}},
    // Ice is a dead clink, and crunches.
    {{{{bar, 1320, 0.09f, 0.27f}, {hiss, 4300, 0.06f, 0.17f}, {sine, 2500, 0.07f, 0.08f, 0.5f}}},
     {{{crackle, 3600, 0.45f, 0.46f, 0.55f},
       {sine, 2300, 0.22f, 0.12f, 0.25f},
       {hiss, 2900, 0.2f, 0.22f},
       {bar, 990, 0.14f, 0.18f}}}},
    // An explosive is a tin with a fuse. Its blast is an event of its own.
    {{{{reed, 190, 0.09f, 0.17f, 0.8f},
       {bar, 660, 0.12f, 0.24f},
       {hiss, 6000, 0.25f, 0.2f, 1.15f, 0, 0.04f}}},
     {{{noise, 900, 0.3f, 0.34f, 0.3f},
       {reed, 120, 0.2f, 0.2f, 0.5f},
       {crackle, 2500, 0.3f, 0.3f},
       {hiss, 5000, 0.2f, 0.12f}}}},
    // A balloon squeaks, and pops.
    {{{{sine, 620, 0.1f, 0.2f, 1.7f}, {reed, 930, 0.06f, 0.06f, 1.4f}, {noise, 500, 0.03f, 0.1f}}},
     {{{hiss, 1800, 0.05f, 0.55f},
       {sine, 760, 0.06f, 0.36f, 0.2f},
       {noise, 5000, 0.03f, 0.26f},
       {reed, 1200, 0.22f, 0.05f, 0.4f, 0.04f}}}},
    // A gem chimes in key.
    {{{{bell, 1175, 0.55f, 0.2f}, {bell, 1760, 0.4f, 0.1f}, {hiss, 4000, 0.03f, 0.14f}}},
     {{{bell, 1568, 0.9f, 0.22f},
       {bell, 2349, 0.8f, 0.17f, 1, 0.05f},
       {crackle, 5200, 0.6f, 0.3f},
       {sine, 196, 0.4f, 0.16f, 0.5f}}}},
    // Steel clangs, with two tones that beat.
    {{{{bar, 415, 0.55f, 0.24f}, {bar, 596, 0.35f, 0.14f}, {hiss, 3200, 0.03f, 0.22f}}},
     {{{bar, 233, 0.9f, 0.28f},
       {bar, 349, 0.7f, 0.2f},
       {crackle, 2600, 0.35f, 0.3f},
       {noise, 700, 0.2f, 0.2f}}}},
}};

}  // namespace

void Sounds::play(Rank rank, std::span<const Partial> partials, float gain, float pitch) {
    constexpr std::array<std::size_t, 3> most_voices{16, 30, 48};
    constexpr std::array ducking{1.6f, 0.7f, 0.12f};
    const auto place = static_cast<std::size_t>(rank);
    if (seconds_left_.size() + partials.size() > most_voices.at(place)) return;
    gain /= 1 + ducking.at(place) * std::max(loudness_ - 0.5f, 0.0f);
    for (const Partial& each : partials) {
        const float seconds = rank == Rank::rubble ? 0.7f * each.seconds : each.seconds;
        tones_.push_back(sound::in_key({each.wave, each.hertz * pitch, seconds, each.gain * gain, each.glide,
                                        pan_, each.delay, each.swell}));
        seconds_left_.push_back(each.delay + seconds);
        if (each.delay < 0.05f) loudness_ += each.gain * gain;
    }
}

void Sounds::play_tune(const Partial& voice, float beat, std::initializer_list<int> notes) {
    Partial note = voice;
    for (const int step : notes) {
        note.hertz = sound::scale_pitch(voice.hertz, step);
        play(Rank::signal, {note});
        note.delay += beat;
    }
}

void Sounds::on_material(const topple::Event& event) {
    const Voice& voice = voices.at(static_cast<std::size_t>(event.material));
    // Knocks vary in pitch, and what rings in them lands on a note of the key. A gem keeps its notes.
    const float pitch = event.material == topple::Material::core ? 1 : random_.between(0.92f, 1.09f);
    if (event.kind == topple::EventKind::broke) {
        const float bulk = std::min(event.size / 2.5f, 1.0f);
        return play(Rank::hit, voice.crash, mix(0.65f, 1, bulk), pitch * mix(1.15f, 0.8f, bulk));
    }
    const float force = std::min(std::sqrt(event.size / 90), 1.0f);
    if (event.kind == topple::EventKind::struck)
        return play(Rank::hit, voice.knock, mix(0.45f, 1, force), pitch);
    // What is heavy enough to land hard sounds deep.
    play(Rank::rubble, std::span(voice.knock).first(2), mix(0.1f, 0.85f, force),
         pitch * mix(1, 0.667f, force));
}

void Sounds::on_fall(const topple::Event& event) {
    if (event.material == topple::Material::core) {
        play(Rank::signal, {{sine, key_note / 4, 0.5f, 0.26f}});
        play_tune({bell, 2 * key_note, 0.7f, 0.13f}, 0.055f, {0, 3, 5, 7});
    }
    // Pieces that fall at once are played as a run, which must not lag far behind them.
    if (seconds_to_note_ > 0.2f) return;
    const int step = event.count <= 15 ? event.count - 1 : 10 + event.count % 5;
    play(Rank::signal, {{bell, sound::scale_pitch(key_note, step), 0.3f,
                         0.17f - 0.005f * static_cast<float>(step), 1, seconds_to_note_}});
    seconds_to_note_ += 0.055f;
}

void Sounds::on_perk(topple::Perk perk) {
    using enum topple::Perk;
    const Rank rank = Rank::hit;
    switch (perk) {
        case lightning: return play(rank, {{crackle, 4200, 0.22f, 0.34f}, {reed, 1500, 0.14f, 0.07f, 0.15f}});
        case fireball:
            return play(rank, {{hiss, 450, 0.45f, 0.36f, 3, 0, 0.07f}, {crackle, 2600, 0.7f, 0.16f}});
        case frostbite:
            return play(rank, {{hiss, 3500, 0.35f, 0.2f, 1.9f, 0, 0.06f}, {bar, 2637, 0.3f, 0.07f}});
        case midas: return play(rank, {{bar, 1976, 0.12f, 0.1f}, {bar, 2637, 0.35f, 0.1f, 1, 0.06f}});
        case gale:
            return play(rank,
                        {{hiss, 380, 1.3f, 0.6f, 3.5f, 0, 0.35f}, {hiss, 1300, 1, 0.2f, 0.6f, 0, 0.3f}});
        case cannon: return play(rank, {{sine, 170, 0.3f, 0.4f, 0.3f}, {noise, 1300, 0.25f, 0.3f, 0.25f}});
        case slingshot:
        case sweet_spot:
            return play(rank, {{reed, 260, 0.1f, 0.13f, 2.6f}, {hiss, 2200, 0.08f, 0.12f, 1.8f}});
        case drill: return play(rank, {{reed, 240, 0.25f, 0.14f, 2.2f}, {crackle, 2000, 0.2f, 0.2f}});
        case time_bomb:
        case powder_keg:
            return play(rank, {{hiss, 5500, 0.4f, 0.16f, 1, 0, 0.05f}, {reed, 880, 0.05f, 0.08f}});
        case glue: return play(rank, {{sine, 520, 0.16f, 0.26f, 0.3f}, {hiss, 900, 0.12f, 0.14f, 0.4f}});
        case rockfall: return play(rank, {{noise, 260, 0.6f, 0.3f, 0.5f}, {crackle, 800, 0.5f, 0.3f}});
        case revenge: return play(rank, {{hiss, 3000, 0.9f, 0.4f, 0.15f, 0, 0.12f}});
        case fission:
        case hydra: return play(rank, {{sine, 392, 0.16f, 0.2f, 2}, {sine, 587, 0.2f, 0.18f, 2, 0.07f}});
        default: return play(rank, {{sine, 440, 0.18f, 0.16f, 2.2f}});
    }
}

void Sounds::on(const topple::View& view, const topple::Event& event) {
    using enum topple::EventKind;
    const auto count = static_cast<float>(event.count);
    pan_ = 0.6f * event.point.x / topple::field.max.x;
    switch (event.kind) {
        case launched:
            return play(Rank::signal,
                        {{sine, 220, 0.16f, 0.26f, 2.6f}, {hiss, 900, 0.2f, 0.2f, 3, 0, 0.03f}});
        case returned:
            return play(Rank::signal, {{bell, key_note * 0.75f, 0.17f, 0.3f},
                                       {sine, 147, 0.1f, 0.2f, 0.7f},
                                       {hiss, 1800, 0.025f, 0.14f}});
        case bounced: return play(Rank::hit, {{sine, 262, 0.06f, 0.15f, 0.8f}, {hiss, 1400, 0.025f, 0.09f}});
        case struck:
        case collided:
        case broke: return on_material(event);
        case blasted:
            return play(loudness_ > 1.5f ? Rank::hit : Rank::signal,
                        std::array<Partial, 4>{{{sine, 120, 0.7f, 0.5f, 0.25f},
                                                {noise, 1500, 1.1f, 0.42f, 0.06f},
                                                {hiss, 2600, 0.09f, 0.3f},
                                                {crackle, 1100, 1.0f, 0.3f, 0.5f, 0.08f}}},
                        std::min(event.size / 2.8f, 1.0f), random_.between(0.9f, 1.1f));
        case joint_worn:
            // It rises as the last hit nears.
            return play(Rank::hit, {{bar, 1100 / std::sqrt(std::max(count, 1.0f)), 0.25f, 0.17f},
                                    {crackle, 1900, 0.14f, 0.26f}});
        case joint_broke:
            if (event.count == 1)
                return play(Rank::hit, {{hiss, 2800, 0.04f, 0.4f}, {reed, 330, 0.32f, 0.2f, 0.4f}});
            return play(Rank::hit, {{bar, 700, 0.6f, 0.22f},
                                    {hiss, 3000, 0.05f, 0.32f},
                                    {sine, 150, 0.22f, 0.32f, 0.5f},
                                    {sine, 2400, 0.35f, 0.06f, 0.45f, 0.04f}});
        case shield_hit:
            return play(Rank::hit, {{reed, 196, 0.3f, 0.13f, 0.9f}, {reed, 203, 0.3f, 0.13f, 0.9f}});
        case shield_fell:
            return play(Rank::signal, {{reed, 880, 0.9f, 0.17f, 0.1f},
                                       {crackle, 5000, 0.8f, 0.3f, 0.4f},
                                       {sine, 98, 0.8f, 0.3f, 0.6f}});
        case fell: return on_fall(event);
        case chained:
            if (event.count >= par_of(*view.level))
                play_tune({bell, key_note, 0.6f, 0.11f}, 0.03f, {5, 7, 8, 10});
            return;
        case caught:
            return play(Rank::hit,
                        {{sine, sound::scale_pitch(key_note / 2, event.count + 2), 0.13f, 0.24f, 1.25f},
                         {hiss, 800, 0.04f, 0.16f}});
        case banked:
            for (int i = 0; i <= std::min(event.count, 6); ++i) {
                play(Rank::signal, {{bar, sound::scale_pitch(4 * key_note, i % 2 * 2 + i / 2), 0.22f, 0.1f, 1,
                                     0.05f * static_cast<float>(i + 1)}});
            }
            return;
        case spilled: return play(Rank::hit, {{crackle, 750, 0.6f, 0.45f, 0.6f}});
        case ball_lost:
            if (event.count == 0) return play(Rank::hit, {{sine, 330, 0.25f, 0.15f, 0.5f}});
            return play(Rank::signal, {{reed, 330, 0.7f, 0.2f, 0.3f},
                                       {sine, 110, 0.5f, 0.34f, 0.45f},
                                       {noise, 500, 0.4f, 0.2f, 0.3f}});
        case life_gained: return play_tune({bell, key_note, 0.35f, 0.17f, 1, 0.3f}, 0.07f, {5, 7, 8, 10, 12});
        case saved: return play(Rank::hit, {{sine, 196, 0.25f, 0.26f, 3}});
        case sparked:
            return play(Rank::signal, {{crackle, 3600, 0.35f, 0.42f}, {reed, 1800, 0.25f, 0.1f, 0.1f}});
        case perk_acted: return on_perk(event.perk);
        case level_began:
            if (view.level->boss) return play_tune({reed, key_note / 4, 0.7f, 0.18f}, 0.24f, {4, 4, 0});
            return play_tune({bell, key_note, 0.4f, 0.12f}, 0.11f, {0, 3});
        case level_won:
            play(Rank::signal, {{sine, 98, 1.4f, 0.34f}, {hiss, 6000, 1.3f, 0.1f, 0.7f}});
            play_tune({reed, key_note / 2, 1.9f, 0.08f, 1, 0.1f, 0.25f}, 0, {0, 3, 7});
            return play_tune({bell, key_note, 0.9f, 0.17f, 1, 0.1f}, 0.1f, {0, 2, 3, 5, 7, 10});
        case level_ended:
            // A note for each medal, as it lands.
            for (int i = 0; i < 3; ++i) {
                if (!view.results.back().has(static_cast<topple::Medal>(i))) continue;
                play_tune({bar, 2 * key_note, 0.6f, 0.17f, 1, 0.2f + 0.18f * static_cast<float>(i)}, 0,
                          {2 * i + 1});
            }
            return;
        case picked:
            play(Rank::signal, {{hiss, 700, 0.35f, 0.2f, 6, 0, 0.08f}});
            return play_tune({bell, key_note, 0.45f, 0.18f}, 0.06f, {3, 5, 8});
        case run_won:
        case run_lost:
            for (const sound::Tone& tone : jingle(event.kind == run_won ? Jingle::victory : Jingle::defeat))
                tones_.push_back(tone);
            return;
    }
}

std::vector<sound::Tone> Sounds::follow(const topple::View& view, const topple::Events& events) {
    for (float& seconds : seconds_left_) seconds -= topple::tick_seconds;
    std::erase_if(seconds_left_, [](float seconds) { return seconds <= 0; });
    loudness_ *= 0.86f;
    seconds_to_note_ = std::max(seconds_to_note_ - topple::tick_seconds, 0.0f);

    // A breath drawn in, as the picture slows.
    const bool expected = std::exchange(expects_win_, view.winning_fall().has_value());
    pan_ = 0;
    if (expects_win_ && !expected) play(Rank::hit, {{hiss, 300, 1.8f, 0.5f, 9, 0, 0.9f}});
    for (const topple::Event& event : events) on(view, event);
    return std::exchange(tones_, {});
}

}  // namespace carom::ui::topple_look
