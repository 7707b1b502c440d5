#include "games/breakout/screens/demo.hpp"

#include "games/breakout/format/launch.hpp"
#include "games/breakout/screens/field.hpp"

namespace carom::ui {
namespace {

breakout::Setup demo_setup(std::uint64_t seed) {
    // The third level is the first with every kind of brick that the pack has.
    return {.pack = breakout::load_named_pack(Launch{}).value().pack, .first_level = 2, .seed = seed};
}

}  // namespace

BreakoutDemo::BreakoutDemo(std::uint64_t seed) : game_(demo_setup(seed)), pilot_(PilotKind::expert, seed) {}

void BreakoutDemo::frame(Context& context, const Aabb& area) {
    if (game_.outcome() != Outcome::playing) *this = BreakoutDemo(game_.setup().seed + 1);
    for (int ticks = clock_.advance(context.seconds); ticks > 0; --ticks) {
        breakout::Events events;
        game_.step(pilot_.steer(game_.view()), events);
        effects_.follow(game_.view(), events);
    }
    effects_.advance(context.seconds);
    context.wanted.decorating = context.seconds > 0.0f;
    const auto space =
        draw::Space::fitting({{}, game_.view().rules.field}, context.viewport.space.to_pixels(area));
    draw_field(context, game_.view(), effects_, space, clock_.blend());
}

}  // namespace carom::ui
