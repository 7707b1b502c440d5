#include "snapshot/snapshot.hpp"

#include "snapshot/caches.hpp"
#include "snapshot/invariants.hpp"
#include "snapshot/named_part.hpp"
#include "snapshot/state_fields.hpp"
#include "world/parts.hpp"

namespace carom {
namespace detail::snapshot {
namespace {

/// A little more than most worlds need, so that the bytes are not moved as they grow.
std::size_t expected_size(const State& state) {
    return 8192 + 160 * state.bodies.size() + 100 * state.shapes.size() + 160 * state.joints.size() +
           96 * (state.pairs.size() + state.sleeping_pairs.size()) +
           64 * (state.events.size() + state.impacts.size());
}

}  // namespace

std::vector<std::uint8_t> save_state(const State& state) {
    Writer writer{expected_size(state)};
    write_named_part(writer, state);
    writer.write("caches", [&state](Output& output) {
        output.one(cache_revision);
        write_caches(output, state);
    });
    return writer.finish();
}

Status load_state(Bytes bytes, State& state) {
    Reader reader{bytes};
    read_named_part(reader, state);
    if (!reader.sound()) return reader.error();

    Input caches{reader.find("caches").value_or(Bytes{})};
    std::uint32_t revision = 0;
    caches.one(revision);
    if (revision != cache_revision) {
        start_afresh(state);
        return {};
    }
    read_caches(caches, state);
    if (reader.require(caches.sound(), "caches", "do not fit the bodies, shapes and joints"))
        check_invariants(reader, state);
    return reader.sound() ? Status{} : reader.error();
}

}  // namespace detail::snapshot

std::vector<std::uint8_t> World::save() const {
    return detail::snapshot::save_state(parts_->state);
}

Result<World> World::load(std::span<const std::uint8_t> bytes) {
    World world;
    if (const Status status = detail::snapshot::load_state(bytes, world.parts_->state); !status)
        return status.error();
    return world;
}

}  // namespace carom
