#include "games/breakout/screens/board.hpp"

#include <algorithm>

#include "games/breakout/screens/field.hpp"
#include "games/breakout/screens/sounds.hpp"
#include "shell/pair_picture.hpp"

namespace carom::ui {
namespace {

float vibration_for(const breakout::Event& event) {
    if (std::holds_alternative<breakout::LifeLost>(event)) return 1.0f;
    if (std::holds_alternative<breakout::Blast>(event)) return 0.5f;
    return std::holds_alternative<breakout::PaddleHit>(event) ? 0.15f : 0.0f;
}

}  // namespace

BreakoutBoard::BreakoutBoard(bool under_way) {
    if (under_way) effects_.settle();
}

void BreakoutBoard::steer(const Context& context, const Controls& controls, const breakout::Game& game,
                          int player, breakout::Input& input) {
    const breakout::View& view = game.view();
    const breakout::Paddle& paddle = view.paddle_of(player);
    PaddleSteering& steering = steering_.at(player);
    space_ = hud_.arrange(context, view.rules.field);
    if (view.has(breakout::Power::freeze)) steering = {};
    const float half = std::min(paddle.size.x, view.rules.field.x) * 0.5f;
    const std::optional<float> target =
        steering.target(controls, space_, paddle.position.x, half, view.rules.field.x - half);
    input.axis = breakout::Input::pushing(controls.steering().axis).axis;
    input.target = target ? breakout::Input::pointing_at(*target).target : std::nullopt;
    input.launch = input.launch || asks_to_launch(context, controls);
    input.skip = input.skip || controls.pressed(Action::skip);
}

void BreakoutBoard::follow(Context& context, const breakout::Game& game, const breakout::Events& events,
                           const BoardFacts& facts) {
    effects_.follow(game.view(), events);
    float vibration = 0.0f;
    for (const breakout::Event& event : events) {
        for (const sound::Tone& tone : tones_for(event, game.view().rules.field.x))
            context.host.play(facts.placed(tone));
        vibration = std::max(vibration, vibration_for(event));
    }
    if (facts.has_player && vibration > 0.0f) context.vibrate(vibration);
}

void BreakoutBoard::draw(Context& context, const breakout::Game& game, const Playback& playback,
                         const BoardFacts& facts, breakout::Input& input,
                         const Ghost<breakout::Game>* ghost) {
    const breakout::View& view = game.view();
    space_ = hud_.arrange(context, view.rules.field);
    effects_.advance(playback.seconds);
    draw_field(context, view, effects_, space_, playback.blend, facts.seat);
    if (ghost != nullptr) {
        if (ghost->view() != nullptr) {
            draw_ghost(context.list, *ghost->view(), space_, playback.blend);
        } else if (!ghost->has_ended()) {
            breakout::View outline{.rules = view.rules, .paddle = {.size = view.rules.paddle.size}};
            outline.paddle.previous = outline.paddle.position = {
                ghost->place(playback.blend) * view.rules.field.x, view.paddle.position.y};
            draw_ghost(context.list, outline, space_, playback.blend);
        }
        const Vec2 top = space_.to_pixels(Vec2{view.rules.field.x * 0.5f, 0.0f});
        draw_ghost_score(context, ghost->info(), grouped(ghost->score()),
                         context.viewport.space.from_pixels(top) + Vec2{0, 14});
    }
    hud_.draw(context, view, facts.best, playback.seconds);
    if (facts.practice) hud_.draw_practice_badge(context);
    if (playback.seconds == 0.0f || facts.watched) return;
    hud_.draw_prompts(context, view, effects_.level_seconds(), facts.for_two);
    if (!facts.seat && hud_.offer_skip(context, view, facts.for_two)) input.skip = true;
}

/// A pack's last level is its boss.
sound::Mood BreakoutBoard::mood_of(const breakout::Game& game) {
    const breakout::View& view = game.view();
    const bool is_last =
        !game.setup().single_level && view.level_count > 1 && view.level_number == view.level_count;
    return {.combo = std::min(static_cast<float>(view.combo) / 4.0f, 1.0f),
            .danger = view.lives == 1 ? 1.0f : 0.0f,
            .boss = is_last ? 1.0f : 0.0f};
}

std::string BreakoutBoard::how_to_play(const Context& context, Device device, std::optional<int> seat,
                                       Mode /*mode*/) {
    return paddle_words(context, device, seat);
}

}  // namespace carom::ui
