#include "games/topple/screens/editor/workspace.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "games/topple/format/level_file.hpp"
#include "games/topple/format/level_model.hpp"
#include "games/topple/rules/bodies.hpp"
#include "games/topple/rules/trial.hpp"
#include "games/topple/screens/editor/level_picture.hpp"
#include "scene/building.hpp"
#include "scene/engine_error.hpp"
#include "scene_editor/tool_gesture.hpp"

namespace carom::ui::level_editor {
namespace {

using topple::Level;

bool lies_within_limits(const Level& level) {
    const Aabb range = Aabb{}.grown(static_cast<float>(topple::limits::place.high));
    const auto holds_piece = [&](const topple::PieceDef& piece) { return range.contains(piece.position); };
    const auto holds_joint = [&](const topple::Joint& joint) {
        return range.contains(joint.from) && range.contains(joint.to) && range.contains(joint.pulley_a) &&
               range.contains(joint.pulley_b);
    };
    return std::ranges::all_of(level.pieces, holds_piece) && std::ranges::all_of(level.joints, holds_joint);
}

/// Why no file could hold the level. A drag moves parts many times a frame, so it is spared the slow and sure
/// way of finding out, which is to write the file and read it.
std::optional<Message> fault_of(const Level& level, bool only_moved) {
    if (level.pieces.size() > topple::max_pieces || level.joints.size() > topple::max_joints)
        return message("topple_editor.full", topple::max_pieces, topple::max_joints);
    if (!lies_within_limits(level)) return message("topple_editor.too_far");
    if (const auto refusal = refusal_of(level))
        return message("scene_editor.refused", scene::describe(refusal->error));
    if (only_moved) return std::nullopt;
    const io::Result<Level> read = topple::read_level({"", write_level(level)});
    if (!read) return message("scene_editor.refused", read.error().cause);
    return std::nullopt;
}

/// Tells the player why, if it is not.
bool is_storable(Context& context, const Level& level, bool only_moved = false) {
    const std::optional<Message> fault = fault_of(level, only_moved);
    if (fault) context.toasts.tell(context.tr.words(*fault));
    return !fault;
}

}  // namespace

std::span<const scene_editor::ToolInfo> level_tools() {
    static const std::vector<scene_editor::ToolInfo> offered = [] {
        std::vector<scene_editor::ToolInfo> all;
        std::ranges::copy_if(scene_editor::tools, std::back_inserter(all),
                             [](const scene_editor::ToolInfo& each) {
                                 return each.tool != Tool::grab && each.tool != Tool::pour;
                             });
        return all;
    }();
    return offered;
}

std::string tool_name_of(const Context& context, Tool tool) {
    if (tool == Tool::ball) return context.tr("topple_editor.disc");
    if (tool == Tool::platform) return context.tr("topple_editor.shelf");
    return context.tr(fmt::format("tool.{}", info_of(tool).name));
}

std::string tool_help_of(const Context& context, Tool tool) {
    return context.tr(fmt::format("topple_editor.tool_{}", info_of(tool).name));
}

Workspace::Workspace(io::Store& store, const topple::LevelDocument& document)
    : Workbench(std::ranges::any_of(document.level.pieces, topple::counts) ? Tool::move : Tool::box,
                editor_accent),
      keeper(store, document),
      level_(document.level),
      model_(model_of(level_)) {
    grid = usual_pitch;
}

std::vector<std::size_t> Workspace::selected_pieces() const {
    std::vector<std::size_t> places;
    for (const BodyId body : selection.bodies) {
        if (const scene::Piece* piece = model_.find(body)) places.push_back(piece->look.tag - 1);
    }
    return places;
}

std::optional<std::size_t> Workspace::selected_joint() const {
    const scene::Link* link = selection.joints.empty() ? nullptr : model_.find(selection.joints.front());
    return link == nullptr ? std::nullopt : std::optional<std::size_t>(link->look.tag - 1);
}

void Workspace::commit(Level changed) {
    if (changed == level_) return;
    if (std::exchange(change_begun_, false)) past_.push_back(std::move(level_));
    if (past_.size() > most_undos) past_.pop_front();
    future_.clear();
    level_ = std::move(changed);
    ++revision_;
    keeper.note_change();
}

void Workspace::remodel(const std::vector<std::size_t>& pieces, std::optional<std::size_t> joint) {
    model_ = model_of(level_);
    ++generation_;
    selection = {};
    for (const std::size_t place : pieces) selection.bodies.push_back(model_.pieces.at(place).id);
    if (joint) selection.joints = {model_.links.at(*joint).id};
}

void Workspace::travel(std::deque<Level>& from, std::deque<Level>& to) {
    if (from.empty()) return;
    // Where parts come or go, the places of the selected ones mean others.
    if (from.back().pieces.size() != level_.pieces.size() ||
        from.back().joints.size() != level_.joints.size())
        selection = {};
    to.push_back(std::exchange(level_, std::move(from.back())));
    from.pop_back();
    remodel(selected_pieces(), selected_joint());
    change_begun_ = true;
    ++revision_;
    keeper.note_change();
}

scene::Selection Workspace::build(Context& context, const scene::Edit& edit) {
    scene::Model edited = model_;
    const Result<scene::Selection> added =
        std::visit([&](const auto& each) { return make_edit(edited, each); }, edit);
    if (!added) {
        context.toasts.tell(
            context.tr.words(message("scene_editor.refused", scene::describe(added.error()))));
        return {};
    }
    Level changed = level_of(edited, level_, material);
    if (!is_storable(context, changed, std::holds_alternative<scene::Move>(edit))) return {};
    model_ = std::move(edited);
    topple::renumber(model_);
    std::erase_if(selection.bodies, [&](BodyId body) { return model_.find(body) == nullptr; });
    std::erase_if(selection.joints, [&](JointId joint) { return model_.find(joint) == nullptr; });
    commit(std::move(changed));
    return *added;
}

void Workspace::alter(Context& context, const std::function<void(Level&)>& how) {
    Level changed = level_;
    how(changed);
    if (changed == level_ || !is_storable(context, changed)) return;
    commit(std::move(changed));
    remodel(selected_pieces(), selected_joint());
}

void Workspace::alter_selected(Context& context, const std::function<void(topple::PieceDef&)>& how) {
    alter(context, [&](Level& changed) {
        for (const std::size_t place : selected_pieces()) {
            topple::PieceDef& piece = changed.pieces[place];
            how(piece);
            // What must come down cannot be unbreakable.
            if (counts(piece) && piece.hits == 0) piece.hits.reset();
        }
    });
}

void Workspace::restack(Context& context, bool to_front) {
    std::vector<std::size_t> picked = selected_pieces();
    std::vector<std::size_t> order(level_.pieces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(
        order, [&](std::size_t place) { return (std::ranges::count(picked, place) == 0) == to_front; });
    const auto new_place = [&](std::size_t old) {
        return static_cast<int>(std::ranges::find(order, old) - order.begin());
    };
    alter(context, [&](Level& changed) {
        for (std::size_t i = 0; i < order.size(); ++i) changed.pieces[i] = level_.pieces[order[i]];
        for (topple::Joint& joint : changed.joints) {
            if (joint.a) joint.a = new_place(*joint.a);
            joint.b = new_place(joint.b);
        }
    });
    for (std::size_t& place : picked) place = new_place(place);
    remodel(picked, std::nullopt);
}

void Workspace::choose_material(Context& context, topple::Material chosen) {
    material = chosen;
    palette_open = false;
    if (is_drawing()) return;
    if (selection.bodies.empty()) tool = Tool::box;
    begin_change();
    alter_selected(context, [&](topple::PieceDef& piece) { piece.material = chosen; });
}

std::unique_ptr<scene_editor::Gesture> Workspace::start_gesture(Context& context, Vec2 point, float reach) {
    // A press beside the open palette only closes it, and one that has nothing to move looks around.
    const bool pans = std::exchange(palette_open, false) ||
                      (tool == Tool::move && !body_at(model_, camera.to_world(point), reach / camera.zoom));
    return std::make_unique<scene_editor::ToolGesture>(context, *this, pans ? Tool::pan : tool, point, reach);
}

scene_editor::StockSizes Workspace::stock_sizes() const {
    return {.radius = 0.75f,
            .box = {1, 1},
            .platform = {5, 0.5f},
            .least = 0.2f,
            .most_corners = topple::max_corners};
}

scene::SceneBody Workspace::new_body(BodyDef shape) const {
    return {body_of(piece_from(shape, material))};
}

void Workspace::preview(Context& context, const scene::SceneBody& body) const {
    draw_parts(context, camera, {.pieces = {piece_from(body.definition, material)}});
}

void Workspace::preview(Context& context, const JointDef& joint) const {
    draw_loose_joint(context, camera, topple::joint_from(model_, joint));
}

}  // namespace carom::ui::level_editor
