#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/topple/screens/editor/keeper.hpp"
#include "games/topple/screens/editor/level_picture.hpp"
#include "scene_editor/workbench.hpp"

namespace carom::ui::level_editor {

using scene_editor::Tool;

inline constexpr float usual_pitch = 0.5f;

enum class Tab : std::uint8_t { part, level };

/// All but the two tools that need time to pass.
std::span<const scene_editor::ToolInfo> level_tools();
std::string tool_name_of(const Context& context, Tool tool);
std::string tool_help_of(const Context& context, Tool tool);

/// The level that is being edited, with its undo, and how the player has set things up. An edit that would
/// give a level that no file can hold is refused, so a draft always opens again.
class Workspace final : public scene_editor::Workbench {
public:
    static constexpr std::size_t most_undos = 500;

    Workspace(io::Store& store, const topple::LevelDocument& document);

    topple::Material material = topple::Material::wood;  ///< Of the pieces to come.
    Tab tab = Tab::part;
    bool palette_open = false;  ///< Where the bar has no room for the materials.
    Keeper keeper;

    const topple::Level& level() const { return level_; }
    /// Rises with each change of the level.
    int revision() const { return revision_; }
    /// Rises each time that the model's handles are given out anew.
    int generation() const { return generation_; }

    /// As places in the level's lists.
    std::vector<std::size_t> selected_pieces() const;
    std::optional<std::size_t> selected_joint() const;

    /// Changes the level itself, as part of the present change. The lists must keep their lengths.
    void alter(Context& context, const std::function<void(topple::Level&)>& how);
    void alter_selected(Context& context, const std::function<void(topple::PieceDef&)>& how);
    /// Puts the selected pieces in front of all the others, or behind them.
    void restack(Context& context, bool to_front);
    /// Unless a drawing tool is in hand, the selected pieces take the material too.
    void choose_material(Context& context, topple::Material chosen);
    bool is_drawing() const { return tool >= Tool::ball && tool <= Tool::platform; }

    const scene::Model& model() const override { return model_; }
    Aabb arena() const override { return topple::field; }
    void begin_change() override { change_begun_ = true; }
    scene::Selection build(Context& context, const scene::Edit& edit) override;
    bool can_undo() const override { return !past_.empty(); }
    bool can_redo() const override { return !future_.empty(); }
    void undo() override { travel(past_, future_); }
    void redo() override { travel(future_, past_); }
    std::unique_ptr<scene_editor::Gesture> start_gesture(Context& context, Vec2 point, float reach) override;
    scene_editor::StockSizes stock_sizes() const override;
    scene::SceneBody new_body(BodyDef shape) const override;
    void preview(Context& context, const scene::SceneBody& body) const override;
    void preview(Context& context, const JointDef& joint) const override;
    void inspect() override { tab = Tab::part; }
    std::string tool_name(const Context& context, Tool which) const override {
        return tool_name_of(context, which);
    }

private:
    void commit(topple::Level changed);
    void travel(std::deque<topple::Level>& from, std::deque<topple::Level>& to);
    /// Makes the model anew from the level, and selects these places of it.
    void remodel(const std::vector<std::size_t>& pieces, std::optional<std::size_t> joint);

    topple::Level level_;
    scene::Model model_;
    std::deque<topple::Level> past_;
    std::deque<topple::Level> future_;
    int revision_ = 0;
    int generation_ = 0;
    bool change_begun_ = false;
};

}  // namespace carom::ui::level_editor
