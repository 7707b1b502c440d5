#include "games/topple/screens/match.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "games/topple/screens/picture.hpp"
#include "games/topple/screens/play/effects.hpp"
#include "games/topple/screens/play/hud.hpp"
#include "games/topple/screens/play/notices.hpp"
#include "games/topple/screens/play/offer.hpp"
#include "games/topple/screens/play/prompts.hpp"
#include "games/topple/screens/play/scene.hpp"
#include "games/topple/screens/play/sounds.hpp"
#include "games/topple/screens/play/tempo.hpp"
#include "shell/ghost.hpp"
#include "shell/paddle_steering.hpp"

namespace carom::ui {

struct ToppleMatch::Parts {
    topple_look::Layout layout;
    PaddleSteering steering;
    topple_look::Tempo tempo;
    topple_look::Effects effects;
    topple_look::Notices notices;
    topple_look::Sounds sounds;
    topple_look::Hud hud;
    topple_look::Prompts prompts;
    topple_look::Offer offer;
};

ToppleMatch::ToppleMatch(Context& context, replay::Run<topple::Game> played, MatchOptions chosen)
    : GameMatch(context, std::move(played), std::move(chosen)), parts_(std::make_unique<Parts>()) {}

ToppleMatch::~ToppleMatch() = default;

void ToppleMatch::start(Context& context, topple::Setup setup) {
    GameMatch::start(context, std::move(setup));
    *parts_ = {.layout = parts_->layout};
}

void ToppleMatch::restart(Context& context) {
    start(context, simulation().setup());
}

void ToppleMatch::seek(Context& context, std::int64_t tick) {
    GameMatch::seek(context, tick);
    // What a player has learnt stays learnt.
    *parts_ = {.layout = parts_->layout, .prompts = parts_->prompts};
    input() = {};
}

float ToppleMatch::pace() const {
    return parts_->offer.shows_choice() ? 0 : parts_->tempo.pace();
}

bool ToppleMatch::mouse_steers() const {
    return simulation().view().phase != topple::Phase::choosing;
}

const draw::Space& ToppleMatch::field_space() const {
    return parts_->layout.metres;
}

void ToppleMatch::read_controls(Context& context) {
    const topple::Tray& tray = simulation().view().tray;
    parts_->layout = topple_look::Layout(context.viewport);
    if (!mouse_steers()) parts_->steering = {};
    const float reach = topple::field.max.x - tray.width / 2;
    const std::optional<float> target =
        parts_->steering.target(context.controls, field_space(), tray.x, -reach, reach);
    input().axis = topple::Input::pushing(context.controls.steering().axis).axis;
    input().target = target ? topple::Input::pointing_at(*target).target : std::nullopt;
    // The second half of a double press on a card is no launch.
    if (mouse_steers() && !parts_->offer.shows_choice())
        input().launch = input().launch || asks_to_launch(context);
}

void ToppleMatch::follow(Context& context, const topple::Events& events) {
    const topple::View& view = simulation().view();
    const bool calm = context.settings().reduced_motion;
    input().launch = false;
    input().pick = 0;
    parts_->tempo.follow(view, events, calm);
    parts_->effects.follow(view, events, calm);
    parts_->notices.follow(context, view, events);
    parts_->prompts.follow(view, events);
    parts_->offer.follow(view, events);
    for (const sound::Tone& tone : parts_->sounds.follow(view, events)) context.host.play(tone);
}

void ToppleMatch::draw(Context& context, const Playback& playback) {
    const topple::View& view = simulation().view();
    const bool calm = context.settings().reduced_motion;
    Parts& parts = *parts_;
    parts.layout = topple_look::Layout(context.viewport);
    parts.effects.advance(playback.seconds * parts.tempo.pace());
    parts.notices.advance(playback.seconds);
    parts.tempo.advance(playback.seconds);

    draw::Space camera = field_space();
    const Aabb seen =
        topple_look::flipped(camera.from_pixels(context.viewport.space.to_pixels(parts.layout.safe)));
    const float zoom = parts.tempo.zoom(view, seen, playback.blend);
    const Vec2 focus = topple_look::flipped(parts.tempo.focus());
    camera.origin += (focus * (1 - zoom) + parts.effects.shake()) * camera.scale;
    camera.scale *= zoom;
    const topple_look::Scene scene{context.list, view, parts.effects, playback.blend, calm};
    {
        draw::Layer layer(context.list);
        layer.use(camera);
        draw_scene(scene);
        if (ghost()) draw_ghost(scene, ghost()->game().view());
    }
    draw_overlays(context, playback);
    // Last, so that nothing ever hides one.
    draw::Layer layer(context.list);
    layer.use(camera).fade(1 - parts.offer.cover(view));
    draw_balls(scene);
}

void ToppleMatch::draw_overlays(Context& context, const Playback& playback) {
    const topple::View& view = simulation().view();
    Parts& parts = *parts_;
    const topple_look::Layout& layout = parts.layout;
    if (const float shown = 1 - parts.offer.cover(view); shown > 0) {
        draw::Layer layer(context.list);
        layer.fade(shown);
        parts.hud.draw(context, layout, view, parts.effects,
                       {.best = context.profile.best_score(run().info().course),
                        .practice = run().info().practice && !options().pilot,
                        .seconds = playback.seconds});
        parts.notices.draw(context, layout, view, parts.hud.places());
        const bool is_first =
            view.stage == 0 &&
            (simulation().setup().teaches || (view.route[0] == 0 && simulation().setup().levels->size() > 1));
        parts.prompts.draw(context, layout, view,
                           {.prompts = has_player() && !playback.paused, .teaches = is_first},
                           playback.seconds);
        if (ghost()) {
            draw_ghost_score(context, ghost()->info(), grouped(ghost()->game().view().score),
                             {layout.field.centre().x, layout.field.min.y + 14});
        }
    }
    const bool can_pick = has_player() && !playback.paused;
    if (const auto card = parts.offer.draw(context, layout, view, can_pick, playback.seconds))
        input().pick = static_cast<std::uint8_t>(*card + 1);
}

Summary ToppleMatch::summary(const Context& context) const {
    const topple::View& view = simulation().view();
    Summary made = GameMatch::summary(context);
    made.record.combo = view.best_chain;
    made.stats = {
        {context.tr("topple_play.cleared"), fmt::format("{}/{}", view.results.size(), view.route.size())},
        {context.tr("topple_play.best_chain"), fmt::format("×{}", view.best_chain)}};
    return made;
}

std::vector<Fact> ToppleMatch::describe() const {
    constexpr std::array phases{"playing", "finale", "choosing", "over"};
    const topple::View& view = simulation().view();
    const Aabb tray = Aabb::around({view.tray.x, topple::tray_top - 0.25f}, {view.tray.width / 2, 0.25f});
    std::vector<Fact> facts = GameMatch::describe();
    facts.insert(facts.end(), {{"ticks", static_cast<double>(view.ticks)},
                               {"field", field_space().to_pixels(topple_look::flipped(topple::field))},
                               {"paddle", field_space().to_pixels(topple_look::flipped(tray))},
                               {"waiting", view.can_launch()},
                               {"phase", std::string(phases.at(static_cast<std::size_t>(view.phase)))},
                               {"stage", static_cast<double>(view.stage + 1)}});
    return facts;
}

}  // namespace carom::ui
