#include "games/topple/screens/play/effects.hpp"

#include <algorithm>
#include <cmath>

#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

using enum Mote::Kind;

constexpr Colour flame_orange = Colour::of(0xff7d26);
constexpr Colour frost_blue = Colour::of(0x9fe0ff);
constexpr Colour arc_violet = Colour::of(0xb9a0ff);

Colour dust_of(topple::Material material) {
    return colour_of(material).toward(Colour::of(0xcfc4c8), 0.6f).faded(0.6f);
}

/// Whether it glints where others crumble.
bool is_crystal(topple::Material material) {
    using enum topple::Material;
    return material == glass || material == ice || material == core;
}

/// From 0 to 1.
float force_of(const topple::Event& event) {
    return std::min(std::sqrt(event.size / 90), 1.0f);
}

int scaled_count(float most, float share) {
    return static_cast<int>(std::lround(most * share));
}

}  // namespace

Colour aura_of(const topple::View& view, const topple::Ball& ball) {
    using enum topple::Perk;
    if (ball.charge == topple::Charge::bomb) return Colour::of(0xff4638);
    if (ball.charge == topple::Charge::drill) return shield_blue;
    if (ball.charge == topple::Charge::ricochet) return Colour::of(0xe4ff4a);
    if (ball.homing) return gem_pink;
    if (view.has(fireball)) return flame_orange;
    if (view.has(frostbite)) return frost_blue;
    if (view.has(midas)) return gold;
    return view.has(lightning) ? arc_violet : Colour::of(0xffe9bd);
}

void Wobble::step(float stiffness, float damping) {
    speed -= (stiffness * value + damping * speed) * topple::tick_seconds;
    value += speed * topple::tick_seconds;
}

void Effects::burst(const Mote& like, int count, float speed, float spread) {
    motes.burst(like, calm_ ? (count + 2) / 3 : count, calm_ ? speed / 2 : speed, spread);
}

void Effects::flash(Vec2 point, float reach, Colour colour) {
    // Light adds up, so flashes that came together would burn the picture out, and so would any on the
    // horizon.
    if (calm_ || (seconds_since_flash_ < 0.12f && reach < 2 * flash_reach_)) return;
    seconds_since_flash_ = 0;
    flash_reach_ = reach;
    motes.add({light, point, colour.faded(point.y < topple::down_line + 2 ? 0.45f : 0.85f), reach,
               0.2f + 0.015f * reach});
}

void Effects::jolt(float metres) {
    // A collapse should feel like one tremor, so a jolt replaces a weaker one and never adds to it.
    if (calm_ || metres < jolt_ * std::exp(-9 * seconds_since_jolt_)) return;
    jolt_ = metres;
    seconds_since_jolt_ = 0;
}

Vec2 Effects::shake() const {
    const float t = seconds_since_jolt_;
    if (t > 0.6f) return {};
    return Vec2{0.7f * std::sin(71 * t), std::cos(53 * t)} * (jolt_ * std::exp(-9 * t));
}

void Effects::on_strike(const topple::View& view, const topple::Event& event) {
    const float force = force_of(event);
    const Colour colour = colour_of(event.material);
    for (std::size_t i = 0; i < view.pieces.size() && !calm_; ++i) {
        const topple::Piece& piece = view.pieces[i];
        const Vec2 local = unrotated(event.point - piece.previous, direction(piece.previous_angle));
        if (piece.material == event.material &&
            bounds_of(view.level->pieces[i].shape).grown(0.08f).contains(local))
            piece_flashes[i] = 1;
    }
    motes.add({star, event.point, cream, 0.5f + 0.6f * force, 0.16f});
    flash(event.point, 1.5f + 1.5f * force, colour.faded(0.6f));
    if (event.material == topple::Material::steel) {
        burst({spark, event.point, gold, 0.08f, 0.35f}, 3 + scaled_count(7, force), 13);
    } else if (event.material == topple::Material::rubber) {
        motes.add({ring, event.point, colour, 1.4f, 0.3f});
    } else {
        burst({chip, event.point, colour, 0.13f, 0.6f}, 2 + scaled_count(5, force), 7);
        burst({dust, event.point, dust_of(event.material), 0.26f, 0.5f}, scaled_count(6, force), 4);
    }
    jolt(0.07f * force * force);
}

void Effects::on_break(const topple::Event& event) {
    const float reach = std::min(event.size, 3.0f);
    const Colour colour = colour_of(event.material);
    if (event.material == topple::Material::balloon) {
        motes.add({ring, event.point, cream, 2.2f * reach, 0.25f});
        return burst({confetti, event.point, colour, 0.2f, 0.9f}, 12, 11, reach);
    }
    burst({chip, event.point, colour, 0.2f, 0.9f, {0, 2}}, 7 + scaled_count(7, reach), 8, 0.7f * reach);
    if (is_crystal(event.material)) {
        burst({star, event.point, colour.lighter(0.7f), 0.38f, 0.7f}, 5 + scaled_count(4, reach), 6, reach);
        flash(event.point, 2.5f + reach, colour.faded(0.7f));
    } else {
        burst({dust, event.point, dust_of(event.material), 0.5f, 0.95f}, 6 + scaled_count(7, reach), 4,
              0.8f * reach);
    }
    jolt(0.05f + 0.055f * reach);
    light_up(topple::Perk::shrapnel);
}

void Effects::on_blast(Vec2 centre, float radius) {
    burst({dust, centre, Colour::of(0x4a3f52, 0.9f), 0.27f * radius, 1.3f}, 16, 2.8f * radius, 0.3f * radius);
    burst({fire, centre, flame_orange, 0.34f * radius, 0.6f}, 14, 3.6f * radius, 0.25f * radius);
    burst({spark, centre, gold, 0.11f, 0.6f}, 22, 9 * radius);
    motes.add({ring, centre, cream, 1.35f * radius, 0.38f});
    flash(centre, 4 * radius, flame_orange.lighter(0.3f));
    jolt(0.13f * radius);
}

void Effects::on_perk(const topple::Event& event) {
    using enum topple::Perk;
    light_up(event.perk);
    const Vec2 at = event.point;
    switch (event.perk) {
        case lightning: return motes.add({bolt, at, arc_violet, 0.1f, 0.3f, event.to - at});
        case gale: {
            const Vec2 way = normalized(event.to - at);
            for (int i = 0; i < 4; ++i) {
                const Vec2 start = mix(at, event.to, 0.2f * static_cast<float>(i));
                burst({wind, start, cream.faded(0.7f), 2.6f, 0.5f, way * 24}, 6, 2, 2.2f);
                burst({confetti, start, Colour::of(0x9fd66a), 0.15f, 0.9f, way * 22}, 2, 4, 2);
            }
            return;
        }
        case fireball: return burst({fire, at, flame_orange, 0.36f, 0.45f}, 6, 4, 0.4f);
        case frostbite: return burst({star, at, frost_blue.lighter(0.5f), 0.42f, 0.6f}, 7, 4, 0.6f);
        case midas: return burst({star, at, gold.lighter(0.3f), 0.42f, 0.6f}, 7, 4, 0.6f);
        case rockfall:
            jolt(0.1f);
            return burst({dust, at, dust_of(topple::Material::stone), 0.45f, 0.9f}, 8, 4, 2);
        case cannon:
            recoil.speed -= 4;
            return burst({fire, at + Vec2{0, 0.6f}, flame_orange, 0.4f, 0.4f, {0, 7}}, 7, 4);
        case ricochet:
        case drill: return burst({spark, at, shield_blue.lighter(0.4f), 0.09f, 0.4f}, 12, 13);
        default: return motes.add({ring, at, colour_of(event.perk).lighter(0.4f), 1.6f, 0.4f});
    }
}

void Effects::on_win(Vec2 point) {
    motes.add({ring, point, gold, 11, 0.6f});
    burst({spark, point, gold, 0.11f, 0.7f}, 18, 30, 1.5f);
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 from{side * topple::field.max.x, topple::down_line};
        for (const Colour colour : {gold, gem_pink, shield_blue, cream})
            burst({confetti, from, colour, 0.19f, 2.8f, {-side * 11, 24}}, 11, 12);
    }
    jolt(0.2f);
}

void Effects::on(const topple::View& view, const topple::Event& event) {
    using enum topple::EventKind;
    const Vec2 at = event.point;
    switch (event.kind) {
        case launched:
        case returned: recoil.speed -= 3.5f; return motes.add({ring, at, cream.faded(0.8f), 1.1f, 0.25f});
        case bounced: return burst({spark, at, cream, 0.06f, 0.22f}, 4, 7);
        case struck: return on_strike(view, event);
        case collided:
            jolt(0.1f * std::max(force_of(event) - 0.4f, 0.0f));
            if (force_of(event) > 0.3f) light_up(topple::Perk::avalanche);
            return burst({dust, at, dust_of(event.material), 0.16f + 0.3f * force_of(event), 0.7f},
                         scaled_count(7, force_of(event)), 3);
        case broke: return on_break(event);
        case blasted: return on_blast(at, event.size);
        case joint_worn:
            motes.add({ring, at, gold, 1.1f, 0.3f});
            return burst({spark, at, gold, 0.08f, 0.35f}, 7, 10);
        case joint_broke:
            // A limb that falls takes all its joints with it at once.
            if (++joints_broken_ > 2) return;
            motes.add({ring, at, cream, 1.8f, 0.3f});
            jolt(event.count == 0 ? 0.16f : 0.06f);
            if (event.count == 1)
                return burst({confetti, at, Colour::of(0xf0d9a4), 0.17f, 0.9f}, 10, 7, 0.5f);
            flash(at, 4, gold.faded(0.8f));
            return burst({spark, at, gold, 0.1f, 0.5f}, 12, 17);
        case shield_hit:
            shield_flash = calm_ ? 0.3f : 1;
            return burst({spark, at, shield_blue, 0.08f, 0.3f}, 8, 11);
        case shield_fell:
            motes.add({ring, at, shield_blue, 8, 0.7f});
            flash(at, 11, shield_blue.faded(0.8f));
            jolt(0.3f);
            return burst({chip, at, shield_blue, 0.3f, 1.1f}, 28, 14, 1.5f);
        case fell:
            if (at.y < topple::down_line) line_flash = 1;
            light_up(topple::Perk::all_in);
            if (event.material != topple::Material::core)
                return motes.add({star, at, gold.lighter(0.4f), 0.7f, 0.3f});
            motes.add({ring, at, gem_pink.lighter(0.3f), 3.6f, 0.5f});
            flash(at, 7, gem_pink);
            return burst({star, at, gem_pink.lighter(0.6f), 0.45f, 0.8f}, 10, 13, 1);
        case caught:
            last_catch = 1;
            recoil.speed -= 1.5f;
            light_up(topple::Perk::magnet);
            return burst({star, at, gold.lighter(0.4f), 0.3f, 0.4f, {0, 3}}, 3, 4);
        case banked:
            light_up(topple::Perk::hoarder);
            flash(at, 4, gold.faded(0.7f));
            return burst({star, at, gold, 0.36f, 0.6f, {0, 5}}, 4 + event.count, 6, 1.2f);
        case spilled:
            return burst({chip, at + Vec2{0, 0.5f}, colour_of(topple::Material::wood), 0.36f, 1.1f, {0, 5}},
                         2 * event.count, 7, 1.2f);
        case ball_lost:
            if (event.count == 1) {
                loss_flash = 1;
                jolt(0.28f);
            }
            return burst({spark, at, theme::red, 0.1f, 0.6f, {0, 9}}, 8 + 14 * event.count, 9);
        case life_gained: return motes.add({ring, at, theme::red.lighter(0.3f), 4, 0.6f});
        case saved: return motes.add({ring, at, shield_blue, 1.6f, 0.35f});
        case sparked: return motes.add({bolt, at, gem_pink, 0.14f, 0.4f, event.to - at});
        case perk_acted: return on_perk(event);
        case level_won: return on_win(at);
        case picked: *this = {}; return light_up(event.perk);
        default: return;
    }
}

void Effects::follow_balls(const topple::View& view) {
    for (TrailStep& step : trail) ++step.age_ticks;
    std::erase_if(trail, [](const TrailStep& step) { return step.age_ticks > trail_ticks; });
    const bool sheds = view.ticks % 3 == 0;
    for (const topple::Ball& ball : view.balls) {
        if (ball.waiting) continue;
        const Colour aura = aura_of(view, ball);
        trail.push_back({ball.previous, ball.position, aura});
        if (view.has(topple::Perk::fireball)) burst({fire, ball.previous, flame_orange, 0.3f, 0.3f}, 1, 2);
        const bool glitters = view.has(topple::Perk::frostbite) || view.has(topple::Perk::midas) ||
                              ball.charge != topple::Charge::none;
        if (sheds && glitters) burst({star, ball.previous, aura.lighter(0.4f), 0.24f, 0.5f}, 1, 2, 0.4f);
    }
    for (const topple::Shot& shot : view.shots) {
        if (shot.kind == topple::ShotKind::meteor)
            burst({fire, shot.previous, flame_orange, 0.5f, 0.4f}, 1, 2);
    }
}

void Effects::follow(const topple::View& view, const topple::Events& events, bool calm) {
    calm_ = calm;
    joints_broken_ = 0;
    const bool is_held = view.phase == topple::Phase::choosing || view.phase == topple::Phase::over;
    stillness = is_held ? std::min(stillness + 0.06f, 1.0f) : 0;
    piece_flashes.resize(view.pieces.size());
    for (const topple::Event& event : events) on(view, event);
    follow_balls(view);

    const float speed = std::clamp((view.tray.x - view.tray.previous_x) * topple::tick_rate, -25.0f, 25.0f);
    if (!calm) sway.speed += 0.09f * (speed - tray_speed_);
    tray_speed_ = speed;
    sway.step(110, 6);
    recoil.step(420, 17);
}

void Effects::advance(float seconds) {
    const auto fade = [seconds](float& value, float rate) { value = std::max(value - rate * seconds, 0.0f); };
    motes.advance(seconds);
    seconds_since_jolt_ += seconds;
    seconds_since_flash_ += seconds;
    for (float& each : piece_flashes) fade(each, 7);
    for (float& each : perk_glows_) fade(each, 1.6f);
    fade(shield_flash, 4);
    fade(loss_flash, 1.4f);
    fade(line_flash, 3);
    fade(last_catch, 6);
}

}  // namespace carom::ui::topple_look
