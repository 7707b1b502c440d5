#include "games/sandbox/rules/game.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <span>

#include <carom/hasher.hpp>

namespace carom::sandbox {

Game::Game(const Scene& scene, std::uint64_t seed) : random_(seed) {
    view_.dials = scene.dials;
    view_.arena = arena_of(scene);
    assert_accepted(view_.world.redefine(scene.world));
    [[maybe_unused]] const Result<Selection> made = make_edit(view_, Add{scene.parts});
    assert(made);
}

void Game::step(const Input& input, Events& events) {
    for (const Edit& edit : input.edits) std::visit([&](const auto& each) { make(each, events); }, edit);
    // A velocity that an edit has set is no force's doing.
    if (!input.advance && !input.edits.empty()) view_.velocities_before.clear();
    if (!input.advance) return;
    steady_grip(events);
    note_velocities();
    assert_accepted(view_.world.step(1.0f / ticks_per_second));
    drop_broken_links(events);
    report_hardest_impact(events);
    if (++ticks_ % ticks_per_second == 0) erase_strays(events);
}

/// A body held off its centre would otherwise whirl round the pointer for as long as it is held.
void Game::steady_grip(Events& events) {
    constexpr float spin_kept = 0.93f;
    if (!view_.grip) return;
    const BodyId held = view_.world.definition(*view_.grip)->b;
    const BodyState body = *view_.world.state(held);
    accepted(view_.world.set_velocity(held, body.velocity, body.angular_velocity * spin_kept), events);
}

void Game::note_velocities() {
    auto& before = view_.velocities_before;
    for (const Piece& piece : view_.pieces) {
        if (piece.id.index >= before.size()) before.resize(piece.id.index + 1);
        before[piece.id.index] = {piece.id, view_.frame_of(piece.id).velocity};
    }
}

void Game::drop_broken_links(Events& events) {
    const World& world = view_.world;
    if (world.broken_joints().empty()) return;
    for (const BreakEvent& broken : world.broken_joints()) events.emplace_back(Snapped{broken.point});
    std::erase_if(view_.links, [&](const Link& link) { return !world.state(link.id); });
}

void Game::report_hardest_impact(Events& events) const {
    const TouchEvent* hardest = nullptr;
    for (const TouchEvent& touch : view_.world.events()) {
        if (touch.kind == TouchKind::contact_began && (hardest == nullptr || touch.speed > hardest->speed))
            hardest = &touch;
    }
    if (hardest == nullptr) return;
    const float a = view_.frame_of(hardest->a.body).mass;
    const float b = view_.frame_of(hardest->b.body).mass;
    events.push_back(Bumped{hardest->point, hardest->speed, a > 0.0f && b > 0.0f ? std::min(a, b) : a + b});
}

/// What falls off the edge of a scene would fall for ever, swamp the plots and pass what a file can hold.
void Game::erase_strays(Events& events) {
    const Aabb range = view_.arena.grown(std::max(1000.0f, 20.0f * length(view_.arena.size())));
    Erase strays;
    for (const Piece& piece : view_.pieces) {
        const BodyState body = *view_.world.state(piece.id);
        if (body.type == BodyType::dynamic && !range.contains(body.position))
            strays.parts.bodies.push_back(piece.id);
    }
    if (!strays.parts.empty()) make(strays, events);
}

std::uint64_t Game::hash() const {
    const Dials& dials = view_.dials;
    return Hasher()
        .add(view_.world.hash(), view_.world.definition().gravity, view_.links.size(), view_.grip.has_value())
        .add(dials.bounce, dials.friction, dials.drag, view_.steering, random_.state(), ticks_)
        .value();
}

std::size_t Game::snapshot_bytes() const {
    return sizeof(Game) + view_.world.snapshot_bytes() + view_.pieces.size() * sizeof(Piece) +
           view_.links.size() * sizeof(Link) + std::span(view_.velocities_before).size_bytes();
}

}  // namespace carom::sandbox
