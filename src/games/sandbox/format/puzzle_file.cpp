#include "games/sandbox/format/puzzle_file.hpp"

#include "games/sandbox/format/scene_parts.hpp"
#include "games/sandbox/format/scene_table.hpp"

namespace carom::sandbox {
namespace {

Goal read_goal(const io::Field& table, const Assembly& parts) {
    Goal goal{.kind = table["type"].choice<Goal::Kind>(Goal::names),
              .body = read_serial(table["body"], parts.bodies.size())};
    if (goal.kind != Goal::Kind::ring) {
        goal.zone = read_scene_box(table["zone"]);
        return goal;
    }
    for (const io::Field& bell : table["bells"].required().items(Goal::most_bells))
        goal.bells.push_back(read_scene_point(bell));
    if (goal.bells.empty()) table["bells"].refuse(message("scene_file.too_few", 1));
    goal.bell_radius = table["bell_radius"].number(0.001f, max_magnitude, goal.bell_radius);
    return goal;
}

io::Node goal_node(const Goal& goal) {
    SceneTable table;
    table.put("type", name_in(Goal::names, goal.kind)).put("body", goal.body - 1);
    if (goal.kind != Goal::Kind::ring) return table.put("zone", goal.zone).node;
    return table.put("bells", goal.bells).put("bell_radius", goal.bell_radius, Goal{}.bell_radius).node;
}

TrayPart read_tray_part(const io::Field& table) {
    TrayPart part{.name = table["name"].label(),
                  .parts = read_scene_parts(table, TrayPart::most_bodies, 2 * TrayPart::most_bodies),
                  .count = table["count"].integer(1, TrayPart::most_copies, 1),
                  .turns = table["turns"].flag(true)};
    if (part.parts.bodies.empty()) table["bodies"].refuse(message("scene_file.too_few", 1));
    return part;
}

io::Node tray_part_node(const TrayPart& part) {
    SceneTable table;
    table.put("name", part.name, {})
        .put("count", part.count, 1)
        .put("turns", part.turns, true)
        .put("bodies", list_node(part.parts.bodies, body_node));
    if (!part.parts.joints.empty()) table.put("joints", list_node(part.parts.joints, joint_node));
    return std::move(table.node);
}

io::Node placement_node(const Placement& placement) {
    return SceneTable()
        .put("part", placement.part)
        .put("position", placement.position)
        .put("angle", placement.angle, 0.0f)
        .node;
}

}  // namespace

Puzzle read_puzzle(const io::Field& table, const Assembly& parts) {
    Puzzle puzzle;
    puzzle.seconds = table["seconds"].number(Puzzle::least_seconds, Puzzle::most_seconds, puzzle.seconds);
    for (const io::Field& goal : table["goals"].items(Puzzle::most_goals))
        puzzle.goals.push_back(read_goal(goal, parts));
    for (const io::Field& part : table["tray"].items(Puzzle::most_parts))
        puzzle.tray.push_back(read_tray_part(part));
    for (const io::Field& placement : table["solution"].items(Puzzle::most_parts * TrayPart::most_copies)) {
        puzzle.solution.push_back(
            {static_cast<std::size_t>(read_serial(placement["part"], puzzle.tray.size()) - 1),
             read_scene_point(placement["position"]), placement["angle"].number(-2 * pi, 2 * pi, 0.0f)});
    }
    return puzzle;
}

io::Node puzzle_node(const Puzzle& puzzle) {
    return SceneTable()
        .put("seconds", puzzle.seconds)
        .put("goals", list_node(puzzle.goals, goal_node))
        .put("tray", list_node(puzzle.tray, tray_part_node))
        .put("solution", list_node(puzzle.solution, placement_node))
        .node;
}

}  // namespace carom::sandbox
