#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "games/breakout/screens/editor/drawing.hpp"

namespace carom::ui::editor {

/// A pack of one empty level, on the grid and with the rules that both file formats can hold.
Pack blank_pack();

/// Joins the author's unsaved changes with those made to the file, both since `base`. The rules are the
/// file's. Where both changed one level, both versions are kept, the file's first.
Pack merged(const Pack& base, const Pack& unsaved, const Pack& file);

/// A pack being edited, with its history. It always has a level. A change that alters nothing, or that would
/// pass a limit of the file format, is no step.
class Document {
public:
    static constexpr std::size_t most_steps = 1000;

    explicit Document(const Pack& pack) : now_(snapshot_of(pack, 0)) {}

    Pack pack() const;
    /// The pack without its levels.
    const Pack& cover() const { return now_.cover; }
    int level_count() const { return static_cast<int>(now_.levels.size()); }
    const Level& level(int index) const { return *now_.levels.at(index); }
    const Level& level() const { return level(now_.current); }
    int current() const { return now_.current; }
    /// Rises with every change, undoing included.
    std::uint64_t revision() const { return revision_; }

    void turn_to(int index);
    void set_level(Level level);
    /// Adds a level after the current one, and turns to it.
    void add_level(Level level);
    /// The only level is emptied instead.
    void remove_level();
    void move_level(int index);
    void replace(const Pack& pack);

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    /// Both turn to the level where the step was made.
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

private:
    /// Steps share the levels that they did not change.
    struct Snapshot {
        Pack cover;
        std::vector<std::shared_ptr<const Level>> levels;
        int current = 0;
    };

    static Snapshot snapshot_of(Pack pack, int current);
    void begin_step();
    void travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to);

    Snapshot now_;
    std::deque<Snapshot> past_;
    std::deque<Snapshot> future_;
    std::uint64_t revision_ = 0;
};

}  // namespace carom::ui::editor
