#include "games/breakout/screens/field.hpp"

#include "games/breakout/screens/look.hpp"
#include "shell/board.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

using breakout::View;

/// Three lit walls. They fade toward the bottom, which is open.
void draw_walls(draw::DrawList& list, Vec2 field, Colour wall) {
    for (const float glow : {12.0f, 0.0f}) {
        const Colour colour = wall.faded(glow > 0.0f ? 0.4f : 1.0f);
        list.box({{-2.5f, -2.5f}, {field.x + 2.5f, 0.0f}}, {.colour = colour, .corner = 1, .glow = glow});
        for (const float left : {-2.5f, field.x}) {
            list.box({{left, 0.0f}, {left + 2.5f, field.y}},
                     {.colour = colour, .bottom = colour.faded(0.12f), .glow = glow});
        }
    }
}

void draw_bricks(Context& context, const View& view, const BreakoutEffects& effects) {
    const bool calm = context.settings().reduced_motion;
    for (const bool glow : {true, false}) {
        for (std::size_t i = 0; i < view.bricks.size(); ++i) {
            const breakout::Brick& brick = view.bricks[i];
            if (!brick.standing() || brick.kind == breakout::BrickKind::invisible) continue;
            // A new wall sweeps in from the top left.
            const float delay = (brick.box.min.x * 0.15f + brick.box.min.y * 0.4f) / view.rules.field.y;
            const float arrived = ease_out((effects.level_seconds() - delay) / 0.3f);
            draw::Layer layer(context.list);
            layer.fade(arrived).shift({0.0f, calm ? 0.0f : -14.0f * (1.0f - arrived)});
            if (glow) {
                draw_brick_glow(context.list, brick);
            } else {
                draw_brick(context, brick, calm ? 0.0f : effects.brick_flash(static_cast<int>(i)));
            }
        }
    }
}

void draw_aid(draw::DrawList& list, const breakout::AimingAid& aid, float seconds) {
    for (const Aabb& target : aid.targets) {
        list.box(target.grown(5.0f + 1.5f * std::sin(seconds * 4.0f)),
                 {.colour = theme::amber, .corner = 7, .outline = 1.6f});
    }
    for (std::size_t i = 1; i < aid.path.size(); ++i) {
        list.dashed_line(aid.path[i - 1], aid.path[i], 2.0f, 7.0f, seconds * 40.0f,
                         {theme::amber.faded(0.5f)});
    }
}

void draw_paddle(draw::DrawList& list, const View& view, const breakout::Paddle& paddle, Colour paint,
                 float flash, float blend) {
    const Aabb box =
        Aabb::around(mix(paddle.previous, paddle.position, blend),
                     Vec2{mix(paddle.previous_width, paddle.size.x, blend), paddle.size.y} * 0.5f);
    const Colour own = view.has(breakout::Power::freeze) ? theme::blue.lighter(0.6f) : paint;
    const Colour colour = own.lighter(0.5f * flash);
    const float corner = paddle.corner_radius();
    draw::Layer layer(list);
    layer.fade(paddle.solid ? 1.0f : 0.25f);

    const Vec2 top{box.centre().x, box.min.y};
    if (view.has(breakout::Power::gun)) list.line(top, top - Vec2{0, 7}, 6.0f, {theme::amber});
    list.box(box, {.colour = colour.faded(0.55f + 0.3f * flash), .corner = corner, .glow = 18});
    list.box(box, {.colour = colour.lighter(0.3f), .bottom = colour.darker(0.18f), .corner = corner});
    const bool sticky = view.has(breakout::Power::sticky);
    const Vec2 half{std::max(0.0f, box.size().x * 0.5f - corner - 2.0f), 0.0f};
    const Vec2 sheen = top + Vec2{0.0f, sticky ? 1.0f : box.size().y * 0.27f};
    list.line(sheen - half, sheen + half, sticky ? 4.0f : box.size().y * 0.14f,
              {sticky ? theme::green.lighter(0.3f) : theme::ink.faded(0.55f)});
}

/// Each player's has a height of its own, and so shows where a paddle is that the other covers.
void draw_underline(draw::DrawList& list, const breakout::Paddle& paddle, int player, float blend) {
    const Vec2 centre = mix(paddle.previous, paddle.position, blend) +
                        Vec2{0, paddle.size.y / 2 + 7.0f + 7.0f * static_cast<float>(player)};
    const Vec2 half{paddle.size.x / 2 - 2.0f, 0.0f};
    list.line(centre - half, centre + half, 3.0f, {seat_colours.at(player).faded(0.7f)});
}

void draw_balls(draw::DrawList& list, const View& view, const BreakoutEffects& effects, float blend) {
    using enum breakout::Power;
    const Colour body = neon(view.rules.ball.colour);
    const Colour halo = view.has(energy)      ? theme::green
                        : view.has(bomb_ball) ? theme::amber
                        : view.has(fast)      ? theme::red
                        : view.has(weak)      ? theme::rule
                                              : body.toward(theme::blue, 0.55f);
    const float radius = view.rules.ball.radius;
    // In doubles a ball has the colour of the player whose turn it is.
    const auto tinted = [&](const breakout::Ball& ball, Colour own) {
        return view.doubles ? seat_colours.at(ball.waiting ? ball.player : 1 - ball.player) : own;
    };
    for (const breakout::Ball& ball : view.balls) {
        const Vec2 centre = mix(ball.previous, ball.position, blend);
        effects.draw_trail(list, ball.id, centre, radius, tinted(ball, halo).lighter(0.15f));
        list.circle(centre, radius, {.colour = tinted(ball, halo).faded(0.8f), .glow = radius * 2.6f});
    }
    for (const breakout::Ball& ball : view.balls) {
        const Colour colour = tinted(ball, body);
        list.circle(mix(ball.previous, ball.position, blend), radius,
                    {.colour = colour.lighter(0.55f), .bottom = colour.lighter(0.1f)});
    }
}

}  // namespace

void draw_ghost(draw::DrawList& list, const View& view, const draw::Space& space, float blend) {
    if (view.phase == breakout::Phase::over) return;
    draw::Layer layer(list);
    layer.use(space).clip({{}, view.rules.field});
    const breakout::Paddle& paddle = view.paddle;
    const draw::Paint outline{
        .colour = theme::violet.lighter(0.2f).faded(0.7f), .corner = paddle.corner_radius(), .outline = 1.5f};
    list.box(Aabb::around(mix(paddle.previous, paddle.position, blend), paddle.size * 0.5f), outline);
    for (const breakout::Ball& ball : view.balls)
        list.circle(mix(ball.previous, ball.position, blend), view.rules.ball.radius, outline);
}

void draw_field(Context& context, const View& view, const BreakoutEffects& effects, const draw::Space& space,
                float blend, std::optional<int> seat) {
    draw::DrawList& list = context.list;
    const bool calm = context.settings().reduced_motion;
    const bool dark = view.has(breakout::Power::darkness);
    const Aabb field{{}, view.rules.field};
    const Aabb foot{{0.0f, field.max.y * 0.8f}, field.max};
    if (view.phase == breakout::Phase::over) blend = 1.0f;

    draw::Layer layer(list);
    layer.use(space).shift(calm ? Vec2{} : effects.shake());
    if (!dark) draw_grid(context, field, 50.0f, 0.075f);
    draw_walls(list, field.max, seat ? seat_colours.at(*seat) : theme::blue.toward(theme::violet, 0.25f));
    layer.clip({field.min - Vec2{12, 12}, field.max + Vec2{12, 6}});
    if (effects.loss_flash() > 0.0f && !calm)
        list.fill(foot, theme::red.faded(0.0f), theme::red.faded(0.4f * effects.loss_flash()));
    if (view.floor > 0.0f)
        list.line({0.0f, field.max.y}, field.max, 3.0f,
                  {.colour = theme::green.faded(view.floor), .glow = 8});

    if (!dark && !effects.shatter()) draw_bricks(context, view, effects);
    if (view.aid.active && view.phase == breakout::Phase::playing)
        draw_aid(list, view.aid, calm ? 0.0f : effects.level_seconds());
    effects.draw(context, field.max);
    {
        draw::Layer dimmed(list);
        dimmed.fade(dark ? 0.45f : 1.0f);
        for (const breakout::Drop& drop : view.drops)
            draw_drop(context, drop.power, mix(drop.previous, drop.position, blend), view.rules.drops.radius,
                      view.rules.drops.stretch);
        for (const breakout::Shot& shot : view.shots) {
            list.box(Aabb::around(mix(shot.previous, shot.position, blend), breakout::Shot::half_size * 0.7f),
                     {.colour = theme::amber.lighter(0.4f), .corner = 2, .glow = 6});
        }
        for (int player = 0; player < view.players(); ++player) {
            const Colour paint = seat || view.doubles ? seat_colours.at(seat.value_or(player))
                                                      : neon(view.rules.paddle.colour);
            if (view.doubles) draw_underline(list, view.paddle_of(player), player, blend);
            draw_paddle(list, view, view.paddle_of(player), paint, calm ? 0.0f : effects.paddle_flash(),
                        blend);
        }
    }
    draw_balls(list, view, effects, blend);
}

}  // namespace carom::ui
