#pragma once

/// The graphs, instruments and lesson of a scene file. They name bodies and joints among `parts`.

#include "games/sandbox/format/scene_table.hpp"
#include "io/field.hpp"

namespace carom::sandbox {

/// These two are of the table `sandbox`.
Lab read_lab(const io::Field& table, const Assembly& parts);
void put_lab(SceneTable& table, const Lab& lab);

Lesson read_lesson(const io::Field& table, const Assembly& parts);
io::Node lesson_node(const Lesson& lesson);

}  // namespace carom::sandbox
