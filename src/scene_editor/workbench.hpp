#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "scene/edits.hpp"
#include "scene_editor/surface.hpp"
#include "scene_editor/tools.hpp"
#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// The sizes, in metres, of what the drawing tools make at a plain click.
struct StockSizes {
    float radius = 0.0f;  ///< Of a ball; a polygon is a little larger.
    Vec2 box;
    Vec2 platform;       ///< One that is dragged out has this thickness too.
    float least = 0.0f;  ///< Of a radius or side that is dragged out.
    std::size_t most_corners = 24;
};

/// What the tools work on. A game derives its own, which keeps the model and its undo, and says what new
/// parts are made of and how they look.
class Workbench : public Surface {
public:
    Workbench(Tool first, Colour colour) : tool(first), accent_(colour) {}

    scene::Selection selection;
    Tool tool;
    float grid = 0.0f;               ///< The pitch, in metres, to which the tools snap; 0 for none.
    std::optional<bool> panel_open;  ///< Until the player says, it is open wherever it fits.

    virtual const scene::Model& model() const = 0;
    /// Where the action is.
    virtual Aabb arena() const = 0;

    /// Makes the edits from here to the next call one step of undo. If there are none, there is no step.
    virtual void begin_change() = 0;
    /// Makes an edit as part of the present change and returns what it added, or tells the player why not.
    virtual scene::Selection build(Context& context, const scene::Edit& edit) = 0;

    virtual StockSizes stock_sizes() const = 0;
    /// Gives what a tool has drawn its material.
    virtual scene::SceneBody new_body(BodyDef shape) const = 0;
    /// Each of these draws a part that a tool is about to make.
    virtual void preview(Context& context, const scene::SceneBody& body) const = 0;
    virtual void preview(Context& context, const JointDef& joint) const = 0;
    /// The player has picked something with the Select tool.
    virtual void inspect() = 0;
    virtual std::string tool_name(const Context& context, Tool which) const;

    /// Makes an edit that is a step of undo by itself.
    scene::Selection change(Context& context, const scene::Edit& edit);
    void select_all();
    void duplicate_selection(Context& context);
    void erase_selection(Context& context);

protected:
    /// Marks what was just added, if anything, with a ring and a chime.
    void announce(Context& context, const scene::Selection& added);

private:
    Colour accent_;
};

}  // namespace carom::ui::scene_editor
