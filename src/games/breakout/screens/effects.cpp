#include "games/breakout/screens/effects.hpp"

#include "games/breakout/screens/look.hpp"

namespace carom::ui {
namespace {

constexpr std::size_t trail_ticks = 28;
constexpr float floater_seconds = 0.9f;
constexpr float afterglow_seconds = 0.3f;

Aabb at_point(Vec2 point) {
    return {point, point};
}

/// Keeps the newest `most`, so that a chain of blasts cannot bury the field.
template <class Item>
void push_capped(std::deque<Item>& items, Item item, std::size_t most) {
    items.push_back(std::move(item));
    if (items.size() > most) items.pop_front();
}

}  // namespace

void BreakoutEffects::on(const breakout::WallHit& hit) {
    const Vec2 half{std::abs(hit.normal.y) * 26.0f + 1.0f, std::abs(hit.normal.x) * 26.0f + 1.0f};
    push_capped(afterglows_, {Aabb::around(hit.position, half), theme::blue.lighter(0.3f)}, 60);
}

void BreakoutEffects::on(const breakout::PaddleHit& hit) {
    particles_.sparks(at_point(hit.position), theme::ink, 3, 150.0f, {0.0f, -130.0f});
    paddle_flash_ = 1.0f;
}

void BreakoutEffects::on(const breakout::BrickResisted& hit) {
    flashes_[hit.brick] = 0.5f;
}

void BreakoutEffects::on(const breakout::BrickDamaged& hit) {
    particles_.sparks(at_point(hit.position), neon(hit.colour), 3);
    flashes_[hit.brick] = 1.0f;
}

void BreakoutEffects::on(const breakout::BrickBroken& brick) {
    particles_.sparks(brick.box, neon(brick.colour), 8);
    shake_.start(2.0f, 0.05f);
    push_capped(afterglows_, {brick.box, neon(brick.colour).lighter(0.25f)}, 60);
    if (brick.points > 0)
        push_capped(floaters_, {brick.box.centre(), neon(brick.colour).lighter(0.6f), brick.points}, 12);
}

void BreakoutEffects::on(const breakout::Blast& blast) {
    particles_.sparks(at_point(blast.position), theme::amber, 20, 420.0f);
    particles_.ring(blast.position, blast.radius * 1.15f, theme::amber, 0.45f);
    shake_.start(5.0f, 0.15f);
}

void BreakoutEffects::on(const breakout::PowerCaught& caught) {
    const Colour colour = power_colour(caught.power);
    particles_.ring(caught.position, 46.0f, colour);
    if (caught.power == breakout::Power::mystery) return;
    push_capped(floaters_, {caught.position - Vec2{0, 24}, colour.lighter(0.3f), caught.points, caught.power},
                12);
}

void BreakoutEffects::on(const breakout::LifeLost& /*loss*/) {
    loss_flash_ = 1.0f;
    shake_.start(5.0f, 0.15f);
}

void BreakoutEffects::on(const breakout::LevelStarted& /*level*/) {
    flashes_.clear();
    level_seconds_ = 0.0f;
}

void BreakoutEffects::follow_balls(const breakout::View& view) {
    std::erase_if(trails_, [&](const auto& trail) {
        return std::ranges::count(view.balls, trail.first, &breakout::Ball::id) == 0;
    });
    for (const breakout::Ball& ball : view.balls) {
        std::deque<Vec2>& trail = trails_[ball.id];
        trail.push_front(ball.previous);
        trail.resize(ball.waiting ? 0 : std::min(trail.size(), trail_ticks));
    }
}

void BreakoutEffects::follow(const breakout::View& view, const breakout::Events& events) {
    field_ = view.rules.field;
    for (const breakout::Event& event : events) std::visit([this](const auto& each) { on(each); }, event);
    follow_balls(view);
    if (ended_ == Outcome::lost && !shatter_) shatter_.emplace(view);
}

void BreakoutEffects::celebrate(float seconds) {
    seconds_to_firework_ -= seconds;
    if (seconds_to_firework_ > 0.0f) return;
    seconds_to_firework_ = random_.between(0.15f, 0.45f);
    const float x = random_.between(0.06f, 0.94f);
    const Vec2 centre{field_.x * x, field_.y * random_.between(0.1f, 0.7f)};
    const std::array colours{theme::red, theme::amber, theme::green, theme::blue, theme::violet};
    const Colour colour = colours.at(random_.below(colours.size()));
    particles_.sparks(at_point(centre), colour, 46, 260.0f, {0.0f, -90.0f});
    particles_.ring(centre, 70.0f, colour, 0.6f);
}

void BreakoutEffects::advance(float seconds) {
    particles_.advance(seconds);
    shake_.advance(seconds);
    if (shatter_) shatter_->advance(seconds);
    if (ended_ == Outcome::won) celebrate(seconds);
    level_seconds_ += seconds;
    paddle_flash_ = std::max(0.0f, paddle_flash_ - seconds / 0.2f);
    loss_flash_ = std::max(0.0f, loss_flash_ - seconds / 0.7f);
    for (auto& [brick, flash] : flashes_) flash -= seconds / 0.18f;
    for (Floater& floater : floaters_) floater.age += seconds;
    for (Afterglow& glow : afterglows_) glow.age += seconds;
    std::erase_if(flashes_, [](const auto& flash) { return flash.second <= 0.0f; });
    std::erase_if(floaters_, [](const Floater& floater) { return floater.age >= floater_seconds; });
    std::erase_if(afterglows_, [](const Afterglow& glow) { return glow.age >= afterglow_seconds; });
}

void BreakoutEffects::settle() {
    *this = {};
    level_seconds_ = 10.0f;
}

float BreakoutEffects::brick_flash(int brick) const {
    const auto flash = flashes_.find(brick);
    return flash == flashes_.end() ? 0.0f : flash->second;
}

void BreakoutEffects::draw(Context& context, Vec2 field) const {
    const float brightness = context.settings().reduced_motion ? 0.25f : 0.8f;
    for (const Afterglow& glow : afterglows_) {
        const float t = ease_out(glow.age / afterglow_seconds);
        context.list.box(
            glow.box,
            {.colour = glow.colour.faded((1.0f - t) * brightness), .corner = 4, .glow = 10 + 14 * t});
    }
    particles_.draw(context.list);
    if (shatter_) shatter_->draw(context.list);
    for (const Floater& floater : floaters_) {
        const float t = floater.age / floater_seconds;
        const std::string text = floater.points > 0
                                     ? fmt::format("+{}", floater.points)
                                     : context.tr(fmt::format("power.{}", breakout::name_of(*floater.power)));
        const draw::TextStyle style{.size = floater.power ? 21.0f : 16.0f,
                                    .colour = floater.colour.faded(std::min(1.0f, 2.5f * (1.0f - t))),
                                    .align = draw::Align::centre,
                                    .weight = draw::Weight::bold};
        const float half = context.text.width(text, style) * 0.5f + 4.0f;
        const float x = std::max(half, std::min(floater.position.x, field.x - half));
        context.text.line(text, {x, floater.position.y - 26.0f * ease_out(t)}, style);
    }
}

void BreakoutEffects::draw_trail(draw::DrawList& list, int ball, Vec2 head, float radius,
                                 Colour colour) const {
    const auto trail = trails_.find(ball);
    if (trail == trails_.end()) return;
    float left = 1.0f;
    for (const Vec2 point : trail->second) {
        left -= 1.0f / trail_ticks;
        list.line(head, point, radius * 1.3f * left,
                  {.colour = colour.faded(0.2f * left), .glow = radius * 0.6f});
        head = point;
    }
}

}  // namespace carom::ui
