#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/breakout/screens/editor/document.hpp"

namespace carom::ui::editor {

enum class Tool : std::uint8_t { paint, line, fill, erase, select, pick };

/// A document with the tools that work on it. It is a plain value, driven in cells by whatever device.
class Workbench {
public:
    explicit Workbench(const Pack& pack) : document_(pack) {}

    const Document& document() const { return document_; }
    /// For changes that are not drawing. It drops the stroke and the selection.
    Document& edit();
    const Rules& rules() const { return document_.cover().rules; }
    Patch bounds() const { return drawable_cells(document_.level(), rules()); }
    /// The current level as it will be if the stroke ends now.
    const Level& shown() const { return stroke_ ? stroke_->result : document_.level(); }

    Tool tool() const { return tool_; }
    void use(Tool tool);
    const Brush& brush() const { return brush_; }
    /// Also changes to painting from a tool that uses no brush.
    void use(const Brush& brush);
    /// Whether each stroke is repeated on the other side of the middle.
    bool symmetric = false;

    /// A stroke is one step of undo. With `erasing` a drawing tool takes bricks away.
    void press(Cell cell, bool erasing = false);
    void drag(Cell cell);
    void release();
    void cancel();
    bool in_stroke() const { return stroke_.has_value(); }

    const std::optional<Patch>& selection() const { return selection_; }
    void select_all();
    const std::optional<Clip>& clipboard() const { return clipboard_; }
    /// These take the selection, or the whole drawing if there is none.
    void copy();
    void flip(Flip flip);
    void erase_selection();
    /// Lays the clipboard down, selected, from `corner` or else where it was copied.
    void paste(std::optional<Cell> corner);

private:
    struct Stroke {
        Cell from;
        Cell to;
        Brush brush;
        std::vector<Cell> cells;
        std::optional<Patch> moving;  ///< The selection as it was when the stroke took hold of it.
        Level result;
    };
    /// The selection's content, kept apart from the rest so that moving it across bricks does not erase them.
    struct Lifted {
        Level ground;
        Clip clip;
    };

    Lifted lifted() const;
    void follow_selecting(Stroke& stroke);
    void follow_drawing(Stroke& stroke, Cell earlier) const;

    Document document_;
    Tool tool_ = Tool::paint;
    Brush brush_;
    std::optional<Stroke> stroke_;
    std::optional<Patch> selection_;
    std::optional<Lifted> lifted_;
    std::optional<Clip> clipboard_;
};

}  // namespace carom::ui::editor
