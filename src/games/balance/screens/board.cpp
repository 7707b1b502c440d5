#include "games/balance/screens/board.hpp"

#include <algorithm>

#include "games/balance/screens/choices.hpp"
#include "shell/pair_picture.hpp"

namespace carom::ui {
namespace {

BalanceScene board_scene(const Context& context, const balance::Game& game, const BalanceEffects& effects,
                         float blend) {
    return {game.view(), chosen_theme(context, *game.setup().pack), blend, effects.clock(),
            context.settings().reduced_motion};
}

/// A jack under each end, in its player's colour, that lights up as it lifts.
void draw_jacks(draw::DrawList& list, const BalanceScene& scene) {
    const balance::Pose pose = scene.pose();
    for (int seat = 0; seat < seat_count; ++seat) {
        const Colour colour = seat_colours.at(seat);
        const float lift = scene.view.lifts->at(seat);
        const Vec2 end = pose.point((seat == 0 ? -1.0f : 1.0f) * (pose.half_length - 14.0f), -14.0f);
        const Vec2 foot{end.x, balance_ground + 14.0f};
        list.line(end, foot, 6.0f, {colour.darker(0.45f)});
        list.box({foot - Vec2{13, 46}, foot + Vec2{13, 0}}, {colour.darker(0.2f), colour.darker(0.6f), 5});
        list.circle(end, 4.0f, {.colour = colour.faded(0.25f + 0.6f * lift), .glow = 24.0f + 26.0f * lift});
        list.circle(end, 10.0f, {colour.lighter(0.2f + 0.4f * lift), colour});
        for (int arrow = 0; arrow < 3; ++arrow) {
            const float lit = std::clamp(3.0f * lift - static_cast<float>(arrow), 0.0f, 1.0f);
            draw_chevron(list, foot - Vec2{0, 11.0f + 12.0f * static_cast<float>(arrow)}, {0, -1}, 7.0f,
                         {colour.darker(0.7f).toward(theme::ink, lit)});
        }
    }
}

}  // namespace

void BalanceBoard::arrange(const Context& context, const balance::Game& game) {
    const float reach = game.view().tuning.half_length + game.setup().rules().drift.reach.x;
    layout_ = BalanceLayout(context.viewport, std::max(reach, balance::pointer_reach) + 24.0f, false);
}

void BalanceBoard::steer(const Context& context, const Controls& controls, const balance::Game& game,
                         int /*player*/, balance::Input& input) {
    arrange(context, game);
    input = game.view().lifts ? lift_of(controls, context.viewport.space.to_pixels(context.viewport.safe))
                              : steering_.read(context, controls, layout_.field);
}

void BalanceBoard::follow(Context& context, const balance::Game& game, const balance::Events& events,
                          const BoardFacts& facts) {
    effects_.follow(context, board_scene(context, game, effects_, 1.0f), events, facts.has_player);
}

void BalanceBoard::draw(Context& context, const balance::Game& game, const Playback& playback,
                        const BoardFacts& facts, balance::Input& /*input*/) {
    const balance::View& view = game.view();
    arrange(context, game);
    effects_.advance(view, playback.seconds);
    {
        const BalanceScene scene = board_scene(context, game, effects_, playback.blend);
        draw::Layer layer(context.list);
        layer.use(layout_.field);
        effects_.draw(context, scene, layout_.field.from_pixels(context.list.clip()));
        if (view.lifts) draw_jacks(context.list, scene);
    }
    const BalanceHud hud{context, layout_, game};
    hud.status(facts.best, facts.seat ? fmt::format("{} {}", context.tr("balance.rings"), view.rings_taken)
                           : facts.practice ? context.tr("game.practice")
                                            : "");
    if (playback.paused || game.outcome() != Outcome::playing) return;
    if (facts.seat) hud.gauge(view.rod.target / view.rod.angle_limit);
    hud.gust();
}

Aabb BalanceBoard::piece_of(const balance::Game& game, int player) const {
    const balance::Pose& pose = game.view().rod.pose;
    return layout_.field.to_pixels(
        Aabb::around(pose.point(player == 0 ? -pose.half_length : pose.half_length), {10, 10}));
}

sound::Mood BalanceBoard::mood_of(const balance::Game& game) {
    const balance::View& view = game.view();
    const int long_ticks = view.goal_ticks > 0 ? view.goal_ticks : balance::ticks_in(40);
    return {.combo = std::min(static_cast<float>(view.ticks) / static_cast<float>(long_ticks), 1.0f),
            .danger = view.danger()};
}

std::string BalanceBoard::how_to_play(const Context& context, Device device, std::optional<int> seat,
                                      Mode mode) {
    using enum io::Binding;
    const Catalogue& tr = context.tr;
    if (mode == Mode::coop) {
        if (device == Device::keys) return tr("balance.lift_keys", seat_key(context, seat, launch));
        return tr(device == Device::pad ? "balance.lift_pad" : "balance.lift_pointer");
    }
    if (device == Device::keys)
        return tr("balance.tilt_keys", seat_key(context, seat, left), seat_key(context, seat, right));
    return tr(device == Device::pad ? "balance.steer_pad" : "balance.tilt_pointer");
}

}  // namespace carom::ui
