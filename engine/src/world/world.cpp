// The public calls that change a world or read a definition back: check, then hand on.

#include <carom/world.hpp>

#include <carom/hasher.hpp>

#include "joints/forces.hpp"
#include "state/wake.hpp"
#include "world/edit.hpp"
#include "world/parts.hpp"
#include "world/read_back.hpp"
#include "world/validate.hpp"

namespace carom {
namespace {

using detail::Checker;
using detail::Index;
using detail::max_amount;
using detail::no_index;
using detail::State;

constexpr const char* stale_body = "is not a body of this world: it was destroyed, or never created";
constexpr const char* stale_joint = "is not a joint of this world: it was destroyed, or never created";

template <class Item, class Id>
bool is_living(const std::vector<Item>& items, Id id) {
    return id.index < items.size() && items[id.index].alive && items[id.index].generation == id.generation;
}

template <class Id, class Item>
std::vector<Id> living(const std::vector<Item>& items) {
    std::vector<Id> ids;
    for (Index i = 0; i < items.size(); ++i) {
        if (items[i].alive) ids.push_back({i, items[i].generation});
    }
    return ids;
}

Checker check_body(const State& state, BodyId body) {
    return Checker{}.that(is_living(state.identities, body), "body", stale_body);
}

Status check_joint(const State& state, const JointDef& joint) {
    const Status bodies =
        Checker{}
            .that(joint.a == BodyId{} || is_living(state.identities, joint.a), "a", stale_body)
            .that(is_living(state.identities, joint.b), "b", stale_body)
            .that(joint.a != joint.b, "b", "must not be the same body as a")
            .status();
    return bodies ? detail::validate(joint) : bodies;
}

/// Defines the body at `index`, or a new one for `no_index`.
Result<BodyId> define(State& state, Index index, const BodyDef& definition) {
    if (const Status valid = detail::validate(definition); !valid) return valid.error();
    const detail::Measured measured = detail::measure(definition);
    if (const Status valid = detail::validate_mass(definition, measured.mass, measured.inertia); !valid) {
        return valid.error();
    }
    if (index == no_index) index = detail::add_body(state);
    detail::define_body(state, index, definition, measured);
    return BodyId{index, state.identities[index].generation};
}

float torque_of(const detail::Body& body, Vec2 push, std::optional<Vec2> point) {
    return point ? cross(*point - body.centre, push) : 0.0f;
}

void add_force(State& state, Index index, Vec2 force, float torque) {
    if (!state.bodies[index].dynamic() || (force == Vec2{} && torque == 0.0f)) return;
    state.records[index].force += force;
    state.records[index].torque += torque;
    detail::wake_body(state, index);
}

template <class... Items>
std::size_t bytes_in(const std::vector<Items>&... lists) {
    return ((lists.size() * sizeof(Items)) + ...);
}

}  // namespace

World::World() : parts_(std::make_unique<Parts>()) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World::World(const World& other) : World() {
    parts_->state = other.parts_->state;
}

World& World::operator=(const World& other) {
    if (!parts_) parts_ = std::make_unique<Parts>();
    if (this != &other) parts_->state = other.parts_->state;
    return *this;
}

WorldDef World::definition() const {
    return parts_->state.definition;
}

Status World::redefine(const WorldDef& definition) {
    State& state = parts_->state;
    Status status = Checker{}.vector("gravity", definition.gravity).status();
    if (!status || definition == state.definition) return status;
    state.definition = definition;
    for (Index body = 0; body < state.bodies.size(); ++body) detail::wake_body(state, body);
    return {};
}

Status World::step(float seconds) {
    if (!(seconds >= 1.0e-6f && seconds <= 0.1f)) return Error{"seconds", "must be from 0.000001 to 0.1"};
    detail::advance(parts_->state, parts_->workspace, seconds);
    return {};
}

const Status& World::step() {
    static const Status done;
    detail::advance(parts_->state, parts_->workspace, 1.0f / 60.0f);
    return done;
}

Status World::set_threads(int count) {
    if (count < 1 || count > max_threads) return Error{"count", "must be from 1 to 64"};
    parts_->workspace.workers.resize(count);
    return {};
}

Result<BodyId> World::create(const BodyDef& definition) {
    return define(parts_->state, no_index, definition);
}

Status World::destroy(BodyId body) {
    Status status = check_body(parts_->state, body).status();
    if (status) detail::remove_body(parts_->state, body.index);
    return status;
}

Status World::redefine(BodyId body, const BodyDef& definition) {
    if (Status status = check_body(parts_->state, body).status(); !status) return status;
    const Result<BodyId> result = define(parts_->state, body.index, definition);
    return result ? Status{} : result.error();
}

std::optional<BodyDef> World::definition(BodyId body) const {
    if (!is_living(parts_->state.identities, body)) return {};
    return detail::definition_of(parts_->state, body.index);
}

std::optional<BodyState> World::state(BodyId body) const {
    const State& world = parts_->state;
    if (!is_living(world.identities, body)) return {};
    const detail::Body& motion = world.bodies[body.index];
    return BodyState{.type = motion.type,
                     .position = world.records[body.index].origin,
                     .angle = static_cast<float>(world.records[body.index].angle),
                     .turn = motion.turn,
                     .centre = motion.centre,
                     .velocity = motion.velocity,
                     .angular_velocity = motion.spin,
                     .mass = world.identities[body.index].mass,
                     .inertia = world.identities[body.index].inertia,
                     .awake = motion.awake,
                     .user_data = world.identities[body.index].user_data};
}

std::vector<BodyId> World::bodies() const {
    return living<BodyId>(parts_->state.identities);
}

Status World::set_transform(BodyId body, Vec2 position, float angle) {
    Status status =
        check_body(parts_->state, body).vector("position", position).number("angle", angle).status();
    if (status) detail::place_body(parts_->state, body.index, position, angle);
    return status;
}

Status World::set_velocity(BodyId body, Vec2 velocity, float angular_velocity) {
    Checker check = check_body(parts_->state, body);
    Status status = check.vector("velocity", velocity).number("angular_velocity", angular_velocity).status();
    if (status) detail::set_body_velocity(parts_->state, body.index, velocity, angular_velocity);
    return status;
}

Status World::apply_force(BodyId body, Vec2 force, std::optional<Vec2> point) {
    State& state = parts_->state;
    Checker check = check_body(state, body);
    Status status = check.vector("force", force, max_amount).vector("point", point.value_or(Vec2{})).status();
    if (status) add_force(state, body.index, force, torque_of(state.bodies[body.index], force, point));
    return status;
}

Status World::apply_torque(BodyId body, float torque) {
    Status status = check_body(parts_->state, body).number("torque", torque, max_amount).status();
    if (status) add_force(parts_->state, body.index, {}, torque);
    return status;
}

Status World::apply_impulse(BodyId body, Vec2 impulse, std::optional<Vec2> point) {
    Checker check = check_body(parts_->state, body);
    check.vector("impulse", impulse, max_amount).vector("point", point.value_or(Vec2{}));
    if (!check.status() || impulse == Vec2{}) return check.status();
    const detail::Body& target = parts_->state.bodies[body.index];
    const Status status =
        set_velocity(body, target.velocity + impulse * target.inverse_mass,
                     target.spin + torque_of(target, impulse, point) * target.inverse_inertia);
    return status ? Status{} : Error{"impulse", "must not make the body faster than 1e6"};
}

Result<JointId> World::create(const JointDef& definition) {
    if (const Status status = check_joint(parts_->state, definition); !status) return status.error();
    const Index index = detail::add_joint(parts_->state, definition);
    return JointId{index, parts_->state.joints[index].generation};
}

Status World::destroy(JointId joint) {
    if (!is_living(parts_->state.joints, joint)) return Error{"joint", stale_joint};
    detail::remove_joint(parts_->state, joint.index);
    return {};
}

Status World::redefine(JointId joint, const JointDef& definition) {
    if (!is_living(parts_->state.joints, joint)) return Error{"joint", stale_joint};
    Status status = check_joint(parts_->state, definition);
    if (status) detail::define_joint(parts_->state, joint.index, definition);
    return status;
}

std::optional<JointDef> World::definition(JointId joint) const {
    if (!is_living(parts_->state.joints, joint)) return {};
    return parts_->state.joints[joint.index].definition;
}

std::optional<JointState> World::state(JointId joint) const {
    if (!is_living(parts_->state.joints, joint)) return {};
    return detail::report(parts_->state, parts_->state.joints[joint.index]);
}

std::vector<JointId> World::joints() const {
    return living<JointId>(parts_->state.joints);
}

std::uint64_t World::hash() const {
    const State& state = parts_->state;
    Hasher hasher;
    for (Index i = 0; i < state.bodies.size(); ++i) {
        const detail::Body& body = state.bodies[i];
        if (!state.identities[i].alive) continue;
        hasher.add(i, body.centre, body.remainder, state.records[i].angle, body.velocity, body.spin);
    }
    return hasher.value();
}

std::size_t World::snapshot_bytes() const {
    const State& s = parts_->state;
    std::size_t total =
        sizeof(State) + s.tree.bytes() +
        bytes_in(s.bodies, s.records, s.identities, s.strides, s.shapes, s.shape_records, s.shape_traits,
                 s.piece_touches, s.boxes, s.groups, s.joints, s.pairs, s.sleeping_pairs, s.awake, s.events,
                 s.impacts, s.broken_joints, s.edited, s.unpaired_shapes, s.islands_to_wake, s.free_bodies,
                 s.free_shapes, s.free_joints);
    for (const detail::ShapeRecord& record : s.shape_records) {
        if (const auto* polygon = std::get_if<Polygon>(&record.definition.geometry)) {
            total += bytes_in(polygon->corners);
        }
        if (const auto* outline = std::get_if<Outline>(&record.definition.geometry))
            total += bytes_in(outline->corners, record.exposed);
    }
    return total;
}

}  // namespace carom
