// A world's life, its steps and its snapshots.

#include <limits>

#include "call.hpp"

namespace carom::js {
namespace {

/// Snapshots and poses cross in bulk, through these.
constinit std::vector<std::uint8_t> snapshot;
constinit std::vector<float> poses;

template <class Item>
const double* reply_with_place(const std::vector<Item>& items) {
    return reply(reinterpret_cast<std::uintptr_t>(items.data()), items.size());
}

}  // namespace

CAROM_EXPORT(world_new) World* world_new() {
    return new World;
}

CAROM_EXPORT(world_delete) void world_delete(World* world) {
    delete world;
}

CAROM_CALL(world_definition) {
    return reply(world->definition());
}

CAROM_CALL(world_redefine) {
    return reply_or_refuse(world->redefine(take(world->definition())));
}

CAROM_CALL(world_step) {
    return reply_or_refuse(world->step(take(1.0f / 60.0f)));
}

CAROM_CALL(world_explode) {
    return reply_or_refuse(world->explode(take<Explosion>()));
}

CAROM_CALL(world_bodies) {
    return reply(world->bodies());
}

CAROM_CALL(world_joints) {
    return reply(world->joints());
}

/// x, y and angle by index, less that of the world's own frame. A place without a body holds NaNs.
CAROM_CALL(world_poses) {
    const std::vector<BodyId> bodies = world->bodies();
    poses.assign(bodies.empty() ? 0 : 3 * bodies.back().index, std::numeric_limits<float>::quiet_NaN());
    for (const BodyId id : bodies) {
        const BodyState body = *world->state(id);
        float* const pose = &poses[3 * (id.index - 1)];
        pose[0] = body.position.x;
        pose[1] = body.position.y;
        pose[2] = body.angle;
    }
    return reply_with_place(poses);
}

CAROM_CALL(world_hash) {
    const std::uint64_t hash = world->hash();
    return reply(static_cast<std::uint32_t>(hash >> 32U), static_cast<std::uint32_t>(hash));
}

CAROM_CALL(world_save) {
    snapshot = world->save();
    return reply_with_place(snapshot);
}

/// Makes room for the bytes that `world_load` reads.
CAROM_CALL(snapshot_room) {
    snapshot = std::vector<std::uint8_t>(take<std::size_t>());
    return reply_with_place(snapshot);
}

CAROM_CALL(world_load) {
    Result<World> loaded = World::load(snapshot);
    if (!loaded) return refuse(loaded.error());
    *world = *std::move(loaded);
    return reply();
}

}  // namespace carom::js
