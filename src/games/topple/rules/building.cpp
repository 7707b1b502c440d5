#include "games/topple/rules/building.hpp"

#include <algorithm>
#include <cmath>

#include "games/topple/rules/forecast.hpp"
#include "games/topple/rules/fragments.hpp"
#include "games/topple/rules/perk_effects.hpp"
#include "games/topple/rules/scoring.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

std::vector<NearPiece> pieces_near_probe(const Tick& tick, const Probe& probe, float distance,
                                         std::uint32_t mask) {
    std::vector<NearPiece> pieces;
    const auto near = tick.world.shapes_near(probe, distance, mask);
    if (!near) return pieces;
    for (const NearShape& each : *near) {
        if (const auto place = tick.piece_of(each.shape.body))
            pieces.push_back({*place, each.closest.point_a, each.closest.distance});
    }
    return pieces;
}

std::vector<NearPiece> pieces_touching(const Tick& tick, std::size_t place, std::uint32_t mask) {
    const Piece& piece = tick.view.pieces[place];
    const Probe probe{geometry_of(tick.view.level->pieces[place].shape), piece.position, piece.angle};
    std::vector<NearPiece> pieces = pieces_near_probe(tick, probe, 0.1f, mask);
    std::erase_if(pieces, [&](const NearPiece& each) { return each.place == place; });
    return pieces;
}

void push_piece(Tick& tick, std::size_t place, Vec2 point, Vec2 impulse, float most_speed) {
    const BodyId body = tick.physics.pieces[place].body;
    const float most = tick.world.state(body).value_or(BodyState{}).mass * most_speed;
    const float size = length(impulse);
    if (most > 0 && size > 0)
        unless_gone(tick.world.apply_impulse(body, impulse * std::min(most / size, 1.0f), point));
}

void break_joint(Tick& tick, std::size_t place, Vec2 point) {
    const bool was_shielded = tick.view.is_shielded();
    tick.view.links[place].whole = false;
    unless_gone(tick.world.destroy(tick.physics.links[place].joint));
    tick.note_progress();
    tick.report({.kind = EventKind::joint_broke,
                 .point = point,
                 .count = is_line(tick.view.level->joints[place].type) ? 1 : 0});
    if (!was_shielded || tick.view.is_shielded()) return;
    const auto core = tick.view.target_near(point);
    tick.report({.kind = EventKind::shield_fell, .point = core ? core->point : point});
}

void release_joints(Tick& tick, std::size_t piece) {
    const auto place = static_cast<int>(piece);
    for (std::size_t i = 0; i < tick.view.links.size(); ++i) {
        const Joint& joint = tick.view.level->joints[i];
        if (tick.view.links[i].whole && (joint.a == place || joint.b == place))
            break_joint(tick, i, tick.view.carried(joint.b, joint.to));
    }
}

void pass_fire_on(Tick& tick, std::size_t place) {
    for (const NearPiece& other : pieces_touching(tick, place, category::building)) {
        const Piece& piece = tick.view.pieces[other.place];
        if (piece.material == Material::explosive) damage_piece(tick, other.place, 1, other.point);
        if (piece.material == Material::wood && piece.burning_ticks == 0)
            return set_alight(tick, other.place);
    }
}

void break_piece(Tick& tick, std::size_t place, Vec2 point) {
    const Piece& piece = tick.view.pieces[place];
    tick.report({.kind = EventKind::broke,
                 .point = piece.position,
                 .material = piece.material,
                 .size = reach_of(tick.view.level->pieces[place].shape)});
    if (piece.burning_ticks > 0) pass_fire_on(tick, place);
    shatter(tick, place, point);
    remove_piece(tick, place);
    score_fall(tick, place);
    perks_on_break(tick, piece);
}

void bring_down(Tick& tick, std::size_t place) {
    Piece& piece = tick.view.pieces[place];
    piece.standing = Standing::down;
    piece.burning_ticks = 0;
    release_joints(tick, place);
    const BodyId body = tick.physics.pieces[place].body;
    if (auto definition = tick.world.definition(body)) {
        definition->gravity_scale = 1;
        for (ShapeDef& shape : definition->shapes) shape.filter.category = category::debris;
        unless_gone(tick.world.redefine(body, *definition));
    }
    score_fall(tick, place);
}

/// A motor with a limit shuttles between its ends. It turns just short of each, so as not to jolt its load.
void shuttle(Tick& tick, std::size_t place) {
    const Joint& joint = tick.view.level->joints[place];
    if (joint.motor == 0 || !joint.limit) return;
    LinkJoint& link = tick.physics.links[place];
    const auto state = tick.world.state(link.joint);
    if (!state) return;
    const float at = joint.type == JointType::hinge ? state->angle : state->travel;
    const float range = joint.limit->upper - joint.limit->lower;
    const bool rising = (joint.motor > 0) != link.reversed;
    const float left = rising ? joint.limit->upper - at : at - joint.limit->lower;
    if (left <= 0.01f * range) link.reversed = !link.reversed;
    // As a sine does, it is slowest at the ends.
    const float from_end = std::max(std::min(at - joint.limit->lower, joint.limit->upper - at), 0.0f);
    const float ease = range > 0 ? std::clamp(std::sqrt(4 * from_end / range), 0.15f, 1.0f) : 0;
    const float speed = (link.reversed ? -joint.motor : joint.motor) * ease;
    unless_gone(tick.world.set_motor(link.joint, Motor{speed, tuning::motor_effort}));
}

}  // namespace

void raise_building(Tick& tick) {
    View& view = tick.view;
    const Level& level = *view.level;
    tick.physics = {};
    unless_gone(tick.world.redefine({.gravity = {0, -gravity}, .work_limit = tuning::work_limit}));
    or_unset(tick.world.create(walls_body()));
    view.pieces.clear();
    std::vector<BodyId> bodies;
    for (const PieceDef& piece : level.pieces) {
        bodies.push_back(or_unset(tick.world.create(body_of(piece))));
        tick.physics.pieces.push_back({bodies.back()});
        view.pieces.push_back(
            {pose_at(piece.position, piece.angle), Standing::up, piece.material, hits_of(piece)});
    }
    view.links.assign(level.joints.size(), {});
    for (const Joint& joint : level.joints)
        tick.physics.links.push_back({or_unset(tick.world.create(joint_of(level, joint, bodies)))});
    view.fragments.clear();
}

void run_building(Tick& tick) {
    constexpr int ticks_to_burn_a_hit = ticks_in(3);
    View& view = tick.view;
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        if (view.links[i].whole) shuttle(tick, i);
    }
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        Piece& piece = view.pieces[i];
        if (piece.standing != Standing::up) continue;
        if (piece.burning_ticks > 0) ++piece.burning_ticks;
        if (piece.burning_ticks > 0 && piece.burning_ticks % ticks_to_burn_a_hit == 0)
            damage_piece(tick, i, 1, piece.position);
        if (std::exchange(piece.fuse_ticks, std::max(piece.fuse_ticks - 1, 0)) == 1) {
            remove_piece(tick, i);
            score_fall(tick, i);
            blast(tick, piece.position, tuning::blast_radius);
        }
    }
}

void follow_building(Tick& tick) {
    View& view = tick.view;
    const std::vector broken(tick.world.broken_joints().begin(), tick.world.broken_joints().end());
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        Piece& piece = view.pieces[i];
        const auto body = tick.world.state(tick.physics.pieces[i].body);
        move_pose(piece, body.value_or(BodyState{.position = piece.position, .angle = piece.angle}));
        if (!body || body->type != BodyType::dynamic) continue;
        // A crush can squeeze a piece into a wall. It is then down too, and not left out of reach.
        const bool is_outside =
            std::abs(body->centre.x) > field.max.x + 1 || body->centre.y > field.max.y + 1;
        if (piece.standing == Standing::up && (body->centre.y < down_line || is_outside)) bring_down(tick, i);
        if (is_outside || body->centre.y < field.min.y - 4) remove_piece(tick, i);
    }
    for (const BreakEvent& event : broken) {
        for (std::size_t i = 0; i < view.links.size(); ++i) {
            if (view.links[i].whole && tick.physics.links[i].joint == event.joint)
                break_joint(tick, i, event.point);
        }
    }
}

void follow_collisions(Tick& tick, const std::vector<ImpactEvent>& impacts) {
    constexpr float quiet_speed = 1.2f;
    std::array<Event, 2> hardest{};
    for (const ImpactEvent& impact : impacts) {
        if (impact.speed < quiet_speed) continue;
        for (const BodyId body : {impact.a.body, impact.b.body}) {
            const auto place = tick.piece_of(body);
            if (!place || tick.view.pieces[*place].standing == Standing::gone) continue;
            const Material material = tick.view.pieces[*place].material;
            const Event event{EventKind::collided, impact.point, material, length(impact.impulse)};
            if (event.size > hardest[1].size) hardest[1] = event;
            if (hardest[1].size > hardest[0].size) std::swap(hardest[0], hardest[1]);

            const float breaking_speed = info_of(material).breaking_speed;
            const bool is_fragile = breaking_speed > 0 && impact.speed >= breaking_speed;
            if ((is_fragile || avalanche_wears(tick.view, impact)) && takes_hit(tick, *place))
                damage_piece(tick, *place, 1, impact.point);
        }
    }
    for (const Event& event : hardest) {
        if (event.size > 0) tick.report(event);
    }
}

bool takes_hit(Tick& tick, std::size_t piece) {
    int& safe_until = tick.physics.pieces[piece].safe_until;
    if (tick.view.pieces[piece].standing != Standing::up || tick.tally.ticks < safe_until) return false;
    safe_until = tick.tally.ticks + tuning::safe_ticks;
    return true;
}

void damage_piece(Tick& tick, std::size_t piece, int hits, Vec2 point) {
    View& view = tick.view;
    Piece& struck = view.pieces[piece];
    if (struck.standing != Standing::up || struck.fuse_ticks > 0) return;
    if (struck.material == Material::core && view.is_shielded())
        return tick.report({.kind = EventKind::shield_hit, .point = point});
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        const Joint& joint = view.level->joints[i];
        if (view.links[i].whole && joint.b == static_cast<int>(piece) && joint.hits > 0 &&
            !is_line(joint.type))
            return damage_joint(tick, i, hits, view.carried(joint.b, joint.to));
    }
    if (struck.hits == 0) return;
    struck.damage = std::min(struck.damage + hits, struck.hits);
    tick.note_progress();
    if (struck.damage < struck.hits) return;
    if (struck.material == Material::explosive) {
        // Long enough for a row of them to go off one after another.
        struck.fuse_ticks = ticks_in(0.15f);
    } else {
        break_piece(tick, piece, point);
    }
}

void damage_joint(Tick& tick, std::size_t joint, int hits, Vec2 point) {
    const int whole_hits = tick.view.level->joints[joint].hits;
    Link& link = tick.view.links[joint];
    if (!link.whole || whole_hits == 0) return;
    if (!tick.view.guards_core(joint) && tick.view.is_shielded())
        return tick.report({.kind = EventKind::shield_hit, .point = point});
    link.damage = std::min(link.damage + hits, whole_hits);
    if (link.damage == whole_hits) return break_joint(tick, joint, point);
    tick.note_progress();
    tick.report({.kind = EventKind::joint_worn, .point = point, .count = whole_hits - link.damage});
}

void strike_piece(Tick& tick, std::size_t piece, Vec2 point, Vec2 impulse, int hits) {
    if (!takes_hit(tick, piece)) return;
    tick.report({EventKind::struck, point, tick.view.pieces[piece].material, length(impulse)});
    push_piece(tick, piece, point, impulse, 8);
    damage_piece(tick, piece, hits, point);
}

void knock_shelf(Tick& tick, std::size_t shelf, Vec2 point) {
    constexpr float reach = 2.5f;
    constexpr float impulse = 4;
    if (tick.view.pieces[shelf].hits == 0) return;
    for (const NearPiece& each : pieces_touching(tick, shelf, category::loose)) {
        const Vec2 centre = tick.view.pieces[each.place].position;
        const float share = 1 - std::abs(centre.x - point.x) / reach;
        if (share > 0) push_piece(tick, each.place, centre, {0, impulse * share}, 1.8f);
    }
}

void cut_lines(Tick& tick, Vec2 from, Vec2 to) {
    for (std::size_t i = 0; i < tick.view.links.size(); ++i) {
        LinkJoint& link = tick.physics.links[i];
        if (tick.tally.ticks < link.safe_until) continue;
        if (const auto crossing = crossing_of(tick.view, i, from, to)) {
            link.safe_until = tick.tally.ticks + tuning::safe_ticks;
            damage_joint(tick, i, 1, *crossing);
        }
    }
}

void blast(Tick& tick, Vec2 centre, float radius) {
    tick.report({.kind = EventKind::blasted, .point = centre, .size = radius});
    const float strength = radius / tuning::blast_radius;
    for (const NearPiece& each : pieces_near(tick, centre, 0.6f * radius))
        damage_piece(tick, each.place, 1, each.point);
    unless_gone(tick.world.explode({.centre = centre,
                                    .radius = 0.4f * radius,
                                    .falloff = 0.8f * radius,
                                    .impulse_per_metre = tuning::blast_impulse * strength,
                                    .mask = category::loose | category::debris | category::fragment}));
    perks_on_blast(tick, centre);
}

void change_material(Tick& tick, std::size_t piece, Material material) {
    Piece& changed = tick.view.pieces[piece];
    PieceDef as_new = tick.view.level->pieces[piece];
    as_new.material = material;
    as_new.hits.reset();
    changed.material = material;
    changed.hits = std::min(changed.hits, changed.damage + hits_of(as_new));
    changed.burning_ticks = 0;
    const BodyId body = tick.physics.pieces[piece].body;
    auto definition = tick.world.definition(body);
    if (!definition || material != Material::ice) return;
    carom::Material& surface = definition->shapes.front().material;
    const float density = surface.density;
    surface = body_of(as_new).shapes.front().material;
    surface.density = density;
    unless_gone(tick.world.redefine(body, *definition));
}

void set_alight(Tick& tick, std::size_t piece) {
    Piece& lit = tick.view.pieces[piece];
    if (lit.material != Material::wood || lit.standing != Standing::up || lit.hits == 0 ||
        lit.burning_ticks > 0)
        return;
    lit.burning_ticks = 1;
    tick.report_perk(Perk::fireball, lit.position);
}

void remove_piece(Tick& tick, std::size_t piece) {
    Piece& removed = tick.view.pieces[piece];
    removed.standing = Standing::gone;
    removed.burning_ticks = 0;
    release_joints(tick, piece);
    unless_gone(tick.world.destroy(tick.physics.pieces[piece].body));
}

std::vector<NearPiece> pieces_near(const Tick& tick, Vec2 point, float distance, std::uint32_t mask) {
    return pieces_near_probe(tick, {Circle{0.01f}, point}, distance, mask);
}

}  // namespace carom::topple
