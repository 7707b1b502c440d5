#include "games/topple/screens/board.hpp"

#include <algorithm>
#include <array>

#include "games/topple/format/launch.hpp"
#include "games/topple/screens/picture.hpp"
#include "games/topple/screens/play/effects.hpp"
#include "games/topple/screens/play/hud.hpp"
#include "games/topple/screens/play/notices.hpp"
#include "games/topple/screens/play/offer.hpp"
#include "games/topple/screens/play/prompts.hpp"
#include "games/topple/screens/play/scene.hpp"
#include "games/topple/screens/play/sounds.hpp"
#include "games/topple/screens/play/tempo.hpp"
#include "shell/paddle_steering.hpp"
#include "shell/pair_picture.hpp"

namespace carom::ui {
namespace {

float vibration_for(const topple::Event& event) {
    switch (event.kind) {
        using enum topple::EventKind;
        case ball_lost: return event.count > 0 ? 1.0f : 0.0f;
        case level_won: return 0.8f;
        case blasted: return 0.6f;
        case broke: return event.size > 2 ? 0.4f : 0.0f;
        case returned: return 0.15f;
        default: return 0;
    }
}

}  // namespace

struct ToppleBoard::Parts {
    topple_look::Layout layout;
    std::array<PaddleSteering, seat_count> steering;
    topple_look::Tempo tempo;
    topple_look::Effects effects;
    topple_look::Notices notices;
    topple_look::Sounds sounds;
    topple_look::Hud hud;
    topple_look::Prompts prompts;
    topple_look::Offer offer;
};

ToppleBoard::ToppleBoard(bool /*under_way*/) : parts_(std::make_unique<Parts>()) {}
ToppleBoard::ToppleBoard(ToppleBoard&&) noexcept = default;
ToppleBoard::~ToppleBoard() = default;

void ToppleBoard::reset(bool for_new_run) {
    *parts_ = {.layout = parts_->layout, .prompts = for_new_run ? topple_look::Prompts() : parts_->prompts};
}

float ToppleBoard::pace() const {
    return parts_->offer.shows_choice() ? 0 : parts_->tempo.pace();
}

const draw::Space& ToppleBoard::space() const {
    return parts_->layout.metres;
}

Aabb ToppleBoard::piece_of(const topple::Game& game, int player) const {
    const topple::Tray& tray = game.view().tray_of(player);
    return space().to_pixels(
        topple_look::flipped(Aabb::around({tray.x, topple::tray_top - 0.25f}, {tray.width / 2, 0.25f})));
}

void ToppleBoard::steer(const Context& context, const Controls& controls, const topple::Game& game,
                        int player, topple::Input& input) {
    const topple::Tray& tray = game.view().tray_of(player);
    PaddleSteering& steering = parts_->steering.at(player);
    parts_->layout = topple_look::Layout(context.viewport);
    if (!is_steered(game)) steering = {};
    const float reach = topple::field.max.x - tray.width / 2;
    const std::optional<float> target = steering.target(controls, space(), tray.x, -reach, reach);
    input.axis = topple::Input::pushing(controls.steering().axis).axis;
    input.target = target ? topple::Input::pointing_at(*target).target : std::nullopt;
    // The second half of a double press on a card is no launch.
    if (is_steered(game) && !parts_->offer.shows_choice())
        input.launch = input.launch || asks_to_launch(context, controls);
}

void ToppleBoard::clear_presses(topple::Input& input) {
    input.launch = false;
    input.pick = 0;
}

void ToppleBoard::follow(Context& context, const topple::Game& game, const topple::Events& events,
                         const BoardFacts& facts) {
    const topple::View& view = game.view();
    const bool calm = context.settings().reduced_motion;
    if (!facts.seat) parts_->tempo.follow(view, events, calm);
    parts_->effects.follow(view, events, calm);
    parts_->notices.follow(context, view, events);
    parts_->prompts.follow(view, events);
    parts_->offer.follow(view, events);
    for (const sound::Tone& tone : parts_->sounds.follow(view, events)) context.host.play(facts.placed(tone));
    float vibration = 0;
    for (const topple::Event& event : events) vibration = std::max(vibration, vibration_for(event));
    if (facts.has_player && vibration > 0) context.vibrate(vibration);
}

void ToppleBoard::draw(Context& context, const topple::Game& game, const Playback& playback,
                       const BoardFacts& facts, topple::Input& input, const Ghost<topple::Game>* ghost) {
    const topple::View& view = game.view();
    Parts& parts = *parts_;
    const topple_look::Layout& layout = parts.layout = topple_look::Layout(context.viewport);
    parts.effects.advance(playback.seconds * parts.tempo.pace());
    parts.notices.advance(playback.seconds);
    parts.tempo.advance(playback.seconds);

    draw::Space camera = space();
    const Aabb seen = topple_look::flipped(camera.from_pixels(context.viewport.space.to_pixels(layout.safe)));
    // A zoom keeps one tray in sight, and no more.
    const float zoom = view.partner ? 1 : parts.tempo.zoom(view, seen, playback.blend);
    const Vec2 focus = topple_look::flipped(parts.tempo.focus());
    camera.origin += (focus * (1 - zoom) + parts.effects.shake()) * camera.scale;
    camera.scale *= zoom;
    const topple_look::Scene scene{
        context.list,          view, parts.effects, playback.blend, context.settings().reduced_motion,
        facts.seat.value_or(0)};
    {
        draw::Layer layer(context.list);
        layer.use(camera);
        draw_scene(scene);
        if (ghost != nullptr && ghost->view() != nullptr) {
            draw_ghost(scene, *ghost->view());
        } else if (ghost != nullptr && !ghost->has_ended()) {
            const float x = (ghost->place(playback.blend) - 0.5f) * topple::field.size().x;
            draw_ghost(scene, {.tray = {x, x, view.tray.width}});
        }
    }
    if (const float shown = 1 - parts.offer.cover(view); shown > 0) {
        draw::Layer layer(context.list);
        layer.fade(shown);
        draw_overlays(context, game, playback, facts);
        if (ghost != nullptr)
            draw_ghost_score(context, ghost->info(), grouped(ghost->score()),
                             {layout.field.centre().x, layout.field.min.y + 14});
    }
    const bool can_pick = facts.has_player && !playback.paused;
    if (const auto card =
            facts.seat ? std::nullopt : parts.offer.draw(context, layout, view, can_pick, playback.seconds))
        input.pick = static_cast<std::uint8_t>(*card + 1);
    // Last, so that nothing ever hides one.
    draw::Layer layer(context.list);
    layer.use(camera).fade(1 - parts.offer.cover(view));
    draw_balls(scene);
}

void ToppleBoard::draw_overlays(Context& context, const topple::Game& game, const Playback& playback,
                                const BoardFacts& facts) {
    const topple::View& view = game.view();
    Parts& parts = *parts_;
    parts.hud.draw(context, parts.layout, view, parts.effects,
                   {.best = facts.best, .practice = facts.practice, .seconds = playback.seconds});
    parts.notices.draw(context, parts.layout, view, parts.hud.places());
    if (facts.for_two) return;
    const bool is_first =
        view.stage == 0 && (game.setup().teaches || (view.route[0] == 0 && game.setup().levels->size() > 1));
    parts.prompts.draw(context, parts.layout, view,
                       {.prompts = facts.has_player && !playback.paused, .teaches = is_first},
                       playback.seconds);
}

sound::Mood ToppleBoard::mood_of(const topple::Game& game) {
    const topple::View& view = game.view();
    if (view.phase == topple::Phase::choosing) return {};
    const bool is_won = view.phase == topple::Phase::finale;
    return {.combo = is_won ? 1 : std::min(static_cast<float>(view.chain) / 5, 1.0f),
            .danger = view.lives <= 1 && !is_won ? 1.0f : 0.0f,
            .boss = view.level->boss ? 1.0f : 0.0f};
}

std::string ToppleBoard::how_to_play(const Context& context, Device device, std::optional<int> seat,
                                     Mode /*mode*/) {
    return paddle_words(context, device, seat);
}

topple::Setup ToppleBoard::for_any_seed(const topple::Setup& setup) {
    return setup.single ? setup : topple::setup_for(topple::campaign().levels, std::nullopt, setup.seed);
}

}  // namespace carom::ui
