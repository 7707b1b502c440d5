#pragma once

// Takes snapshots apart and puts them together as docs/formats.md describes, with none of the engine's own
// code.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include <carom/hasher.hpp>
#include <carom/world.hpp>

namespace carom::testing {

using SnapshotBytes = std::vector<std::uint8_t>;

template <class Number>
Number number_at(std::span<const std::uint8_t> bytes, std::size_t place) {
    Number number{};
    std::memcpy(&number, &bytes[place], sizeof number);
    return number;
}

template <class Number>
void set_number(std::span<std::uint8_t> bytes, std::size_t place, Number number) {
    std::memcpy(&bytes[place], &number, sizeof number);
}

inline void repair_checksum(std::span<std::uint8_t> bytes) {
    if (bytes.size() < 8) return;
    const std::size_t size = bytes.size() - 8;
    const std::size_t whole = size / 64 * 64;
    std::array<Hasher, 8> hashes;
    for (std::size_t i = 0; i < whole; i += 8) hashes[i / 8 % 8].add(number_at<std::uint64_t>(bytes, i));
    Hasher all;
    all.add(size);
    for (const Hasher& hash : hashes) all.add(hash.value());
    for (std::size_t i = whole; i < size; ++i) all.add(bytes[i]);
    set_number(bytes, size, all.value());
}

/// A sound snapshot as its columns.
struct SnapshotColumns {
    struct Column {
        std::string name;
        SnapshotBytes bytes;
    };

    SnapshotBytes head;
    std::vector<Column> all;

    explicit SnapshotColumns(const SnapshotBytes& bytes) : head(bytes.begin(), bytes.begin() + 8) {
        for (const std::uint8_t* at = &bytes[8]; at < &bytes[bytes.size() - 8];) {
            const std::uint8_t* name_end = at + 1 + *at;
            const std::uint8_t* content = name_end + 8;
            const auto size = number_at<std::uint64_t>({name_end, content}, 0);
            all.push_back({{at + 1, name_end}, {content, content + size}});
            at = content + size;
        }
    }

    SnapshotBytes& operator[](const std::string& name) {
        const auto found =
            std::find_if(all.begin(), all.end(), [&](const Column& c) { return c.name == name; });
        return all.at(static_cast<std::size_t>(found - all.begin())).bytes;
    }

    SnapshotColumns& drop(const std::string& name) {
        std::erase_if(all, [&name](const Column& column) { return column.name == name; });
        return *this;
    }

    SnapshotBytes joined() const {
        SnapshotBytes bytes = head;
        for (const Column& column : all) {
            bytes.push_back(static_cast<std::uint8_t>(column.name.size()));
            bytes.insert(bytes.end(), column.name.begin(), column.name.end());
            bytes.resize(bytes.size() + 8);
            set_number<std::uint64_t>(bytes, bytes.size() - 8, column.bytes.size());
            bytes.insert(bytes.end(), column.bytes.begin(), column.bytes.end());
        }
        bytes.resize(bytes.size() + 8);
        repair_checksum(bytes);
        return bytes;
    }
};

/// Reads, steps, edits and saves a world that may have come from any bytes.
inline void exercise(World& world) {
    const auto look = [&world] {
        for (const JointId joint : world.joints()) (void)world.state(joint);
        (void)world.contacts();
        (void)world.shapes_at({0, 0.5f});
        (void)world.shapes_in({{-5, -1}, {5, 5}});
        (void)world.cast_ray({-30, 3}, {30, 0});
        (void)world.save();
    };
    look();
    for (int i = 0; i < 3; ++i) world.step();
    const std::vector<BodyId> bodies = world.bodies();
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (i % 7 == 3) (void)world.destroy(bodies[i]);
        if (i % 7 == 4) (void)world.redefine(bodies[i], *world.definition(bodies[i]));
        if (i % 7 == 5) (void)world.apply_impulse(bodies[i], {1, 2});
    }
    const BodyId ball = *world.create(BodyDef{.position = {20, 1}, .shapes = {{.geometry = Circle{}}}});
    (void)world.create(JointDef{.kind = Rope{}, .b = ball, .anchor_a = {20, 2}});
    for (int i = 0; i < 2; ++i) world.step();
    look();
}

}  // namespace carom::testing
