#include "games/breakout/screens/editor/workbench.hpp"

#include <algorithm>

namespace carom::ui::editor {

Document& Workbench::edit() {
    stroke_.reset();
    selection_.reset();
    lifted_.reset();
    return document_;
}

void Workbench::use(Tool tool) {
    if (tool != tool_) edit();
    tool_ = tool;
}

void Workbench::use(const Brush& brush) {
    brush_ = brush;
    if (tool_ != Tool::line && tool_ != Tool::fill) use(Tool::paint);
}

Workbench::Lifted Workbench::lifted() const {
    if (lifted_) return *lifted_;
    Lifted parts{document_.level()};
    Patch drawing = bounds();
    if (!parts.ground.bricks.empty()) {
        // Only the rows in use, so that turning a picture over does not bring it down to the paddle.
        const auto row_of = [&](const breakout::BrickDef& brick) {
            return drawing.nearest(parts.ground.grid.cell_at(brick.box.centre())).row;
        };
        const auto [top, bottom] = std::ranges::minmax(parts.ground.bricks, {}, row_of);
        drawing = {{0, row_of(top)}, {drawing.last.column, row_of(bottom)}};
    }
    parts.clip = lift(parts.ground, rules(), selection_.value_or(drawing));
    return parts;
}

void Workbench::press(Cell cell, bool erasing) {
    cancel();
    cell = bounds().nearest(cell);
    if (tool_ == Tool::pick) {
        if (const auto picked = brush_at(document_.level(), cell, brush_)) use(*picked);
        return;
    }
    Stroke stroke{.from = cell, .to = cell, .brush = brush_, .result = document_.level()};
    if (erasing || tool_ == Tool::erase) stroke.brush.kind = Brush::Kind::eraser;
    if (selection_ && selection_->contains(cell)) {
        lifted_ = lifted();
        stroke.moving = selection_;
    } else {
        edit();
    }
    tool_ == Tool::select ? follow_selecting(stroke) : follow_drawing(stroke, cell);
    stroke_ = std::move(stroke);
}

void Workbench::drag(Cell cell) {
    cell = bounds().nearest(cell);
    if (!stroke_ || cell == stroke_->to) return;
    const Cell earlier = std::exchange(stroke_->to, cell);
    tool_ == Tool::select ? follow_selecting(*stroke_) : follow_drawing(*stroke_, earlier);
}

void Workbench::follow_selecting(Stroke& stroke) {
    if (!stroke.moving || !lifted_) {
        selection_ = Patch::between(stroke.from, stroke.to);
        return;
    }
    const Cell start = stroke.moving->first;
    selection_ = stroke.moving->moved_to(
        {start.column + stroke.to.column - stroke.from.column, start.row + stroke.to.row - stroke.from.row},
        bounds());
    stroke.result = selection_ == stroke.moving
                        ? document_.level()
                        : stamped(lifted_->ground, rules(), lifted_->clip, selection_->first);
}

void Workbench::follow_drawing(Stroke& stroke, Cell earlier) const {
    const Level& level = document_.level();
    if (tool_ == Tool::line || tool_ == Tool::fill) {
        stroke.cells = tool_ == Tool::line ? cells_of_line(stroke.from, stroke.to)
                                           : cells_of_fill(level, rules(), stroke.to, stroke.brush);
    } else {
        // A quick hand skips cells between two frames.
        for (const Cell cell : cells_of_line(earlier, stroke.to)) stroke.cells.push_back(cell);
    }
    std::vector<Cell> cells = stroke.cells;
    const int last_column = bounds().last.column;
    for (const Cell cell : stroke.cells) {
        if (symmetric) cells.push_back({last_column - cell.column, cell.row});
    }
    stroke.result = painted(level, rules(), cells, stroke.brush);
}

void Workbench::release() {
    if (stroke_) document_.set_level(std::move(stroke_->result));
    stroke_.reset();
}

void Workbench::cancel() {
    if (stroke_) selection_ = stroke_->moving;
    stroke_.reset();
}

void Workbench::select_all() {
    edit();
    tool_ = Tool::select;
    selection_ = bounds();
}

void Workbench::copy() {
    cancel();
    clipboard_ = lifted().clip;
    if (selection_) clipboard_->source = *selection_;
}

void Workbench::flip(Flip flip) {
    cancel();
    Lifted parts = lifted();
    parts.clip = flipped(parts.clip, flip);
    const Cell corner = selection_.value_or(parts.clip.source).first;
    document_.set_level(stamped(parts.ground, rules(), parts.clip, corner));
    if (selection_) lifted_ = std::move(parts);
}

void Workbench::erase_selection() {
    cancel();
    Level ground = lifted().ground;
    edit().set_level(std::move(ground));
}

void Workbench::paste(std::optional<Cell> corner) {
    if (!clipboard_) return;
    const Level ground = edit().level();
    tool_ = Tool::select;
    selection_ = clipboard_->source.moved_to(corner.value_or(clipboard_->source.first), bounds());
    lifted_ = Lifted{ground, *clipboard_};
    document_.set_level(stamped(ground, rules(), *clipboard_, selection_->first));
}

}  // namespace carom::ui::editor
