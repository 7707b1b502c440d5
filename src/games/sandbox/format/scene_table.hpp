#pragma once

/// What the writers of a scene's parts share.

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <fmt/format.h>

#include "games/sandbox/format/scene_file.hpp"
#include "io/node.hpp"

namespace carom::sandbox {

inline io::Node scene_node(io::Node node) {
    return node;
}
template <class Value>
    requires std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>
io::Node scene_node(const Value& value) {
    return io::Node::of(value);
}
inline io::Node scene_node(Mixing rule) {
    return io::Node::of_text(mixing_names.at(static_cast<std::size_t>(rule)));
}
inline io::Node scene_node(Vec2 point) {
    return io::Node::of_list({scene_node(point.x), scene_node(point.y)});
}
inline io::Node scene_node(const std::vector<Vec2>& points) {
    io::Node list = io::Node::of_list();
    for (const Vec2 point : points) list.children.push_back(scene_node(point));
    return list;
}
inline io::Node scene_node(const Fluid& fluid) {
    io::Node table;
    table.set("density", scene_node(fluid.density)).set("drag", scene_node(fluid.drag));
    return table;
}
inline io::Node scene_node(const Aabb& box) {
    return io::Node::of_list({scene_node(box.min), scene_node(box.max)});
}
inline io::Node scene_node(const Limit& limit) {
    return scene_node(Vec2{limit.lower, limit.upper});
}
inline io::Node scene_node(const Label& label) {
    if (label.translations.empty()) return scene_node(label.text);
    io::Node table;
    table.set(default_language, scene_node(label.text));
    for (const auto& [language, text] : label.translations) table.set(language, scene_node(text));
    return table;
}

/// A table that leaves out what the reader would fill in.
struct SceneTable {
    io::Node node;

    template <class Value>
    SceneTable& put(std::string_view key, const Value& value) {
        node.set(key, scene_node(value));
        return *this;
    }
    template <class Value>
    SceneTable& put(std::string_view key, const std::optional<Value>& value) {
        return value ? put(key, *value) : *this;
    }
    template <class Value>
    SceneTable& put(std::string_view key, const Value& value, const Value& usual) {
        return value == usual ? *this : put(key, value);
    }
    SceneTable& put_name_and_colour(const std::string& name, std::optional<Rgb> colour) {
        put("name", name, {});
        return colour ? put("colour", fmt::format("#{:06x}", *colour)) : *this;
    }
};

template <class Item, class NodeOf>
io::Node list_node(const std::vector<Item>& items, const NodeOf& node_of) {
    io::Node list = io::Node::of_list();
    for (const Item& item : items) list.children.push_back(node_of(item));
    return list;
}

/// The name of an enumerator, among names in the enumerators' order.
template <class Enum, std::size_t Count>
std::string name_in(const std::array<std::string_view, Count>& names, Enum value) {
    return std::string(names.at(static_cast<std::size_t>(value)));
}

io::Node body_node(const SceneBody& body);
io::Node joint_node(const SceneJoint& joint);

}  // namespace carom::sandbox
