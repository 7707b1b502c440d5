#include "games/breakout/screens/editor/editor_screen.hpp"

#include <chrono>

#include <fmt/ranges.h>

#include "games/breakout/format/letters.hpp"
#include "games/breakout/screens/editor/canvas.hpp"
#include "games/breakout/screens/editor/help.hpp"
#include "games/breakout/screens/editor/layout.hpp"
#include "games/breakout/screens/editor/palette.hpp"
#include "games/breakout/screens/editor/requests.hpp"
#include "games/breakout/screens/editor/toolbar.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::editor {
namespace {

constexpr std::array<std::string_view, 6> tool_names{"paint", "line", "fill", "erase", "select", "pick"};

KeyEvent plain(char letter) {
    return {.key = key::letter(letter)};
}

KeyEvent with_control(char letter) {
    return {.key = key::letter(letter), .control = true};
}

KeyEvent repeating(KeyEvent shortcut) {
    shortcut.repeat = true;
    return shortcut;
}

/// A clip as the rows of a pack's file, with "?" for a brick that has no standard letter.
std::string rows_of(const Clip& clip) {
    const Cell size = clip.source.size();
    std::vector<std::string> rows(size.row, std::string(size.column, breakout::empty_cell));
    for (const Clip::Piece& piece : clip.pieces) {
        if (piece.style)
            rows[piece.cell.row][piece.cell.column] =
                breakout::letter_in(breakout::standard_bricks(), *piece.style).value_or('?');
    }
    return fmt::format("{}\n", fmt::join(rows, "\n"));
}

std::string tally_text(const Context& context, PilotKind pilot, const Playtest::Tally& tally) {
    const std::string name = context.tr(pilot == PilotKind::expert ? "editor.expert" : "editor.casual");
    const std::vector<int>& times = tally.clear_seconds;
    if (tally.runs == 0) return name + "…";
    const std::string time =
        times.empty() ? "–"
                      : fmt::format("{}:{:02}", times[times.size() / 2] / 60, times[times.size() / 2] % 60);
    return context.tr("editor.tally", name, times.size(), tally.runs, time,
                      fmt::format("{:.1f}", static_cast<double>(tally.lives_lost) / tally.runs));
}

class EditorScreen final : public EditorPage {
public:
    explicit EditorScreen(Project project)
        : EditorPage(std::make_shared<EditorSession>(std::move(project))), palette_(document()) {}

    void suspend(Context& context) override {
        canvas_.let_go(bench());
        EditorPage::suspend(context);
    }

private:
    void show(Context& context) override {
        const EditorLayout layout(context.viewport, bench().rules().field);
        hint_.clear();
        draw_grid(context, context.viewport.whole);
        canvas_.follow(context, layout.canvas, bench());
        follow_back(context);
        follow_shortcuts(context, further_shortcuts(context));
        const std::vector<Command> tools = tool_commands(context);
        follow_shortcuts(context, tools);
        for (int i = 0; i < std::ssize(tools); ++i)
            command_button(context, tools[i], layout.tool_box(i), hint_);
        header(context, layout.header);
        if (const Brush* hovered = palette_.frame(context, layout.palette, bench()))
            hint_ = brush_help(context, *hovered);

        follow_level();
        run_playtest(context);
        canvas_.draw(context, layout.canvas, bench(), analysis_, playtest_ ? &*playtest_ : nullptr);
        draw_status(context, layout.status);
    }

    /// Going back first drops whatever is in hand.
    void follow_back(Context& context) {
        if (!context.controls.pressed(Action::back)) return;
        if (bench().in_stroke() || bench().selection()) {
            bench().edit();
        } else if (playtest_) {
            playtest_.reset();
        } else {
            context.ask(Back{});
        }
    }

    void follow_level() {
        if (bench().shown() == analysed_ && bench().rules() == analysed_rules_) return;
        analysed_ = bench().shown();
        analysed_rules_ = bench().rules();
        analysis_ = breakout::analyse(analysed_, analysed_rules_);
        playtest_.reset();
    }

    void run_playtest(Context& context) {
        // Half of a frame at 60 Hz. The clock decides only how soon the results come, not what they are.
        constexpr std::chrono::milliseconds share_of_frame(8);
        constexpr int ticks_between_looks = 16;
        if (!playtest_ || playtest_->finished()) return;
        const auto end = std::chrono::steady_clock::now() + share_of_frame;
        while (!playtest_->finished() && std::chrono::steady_clock::now() < end)
            playtest_->advance(ticks_between_looks);
        context.wanted.animating = true;
    }

    void toggle_playtest(const Context& context) {
        bench().release();
        follow_level();
        if (playtest_) return playtest_.reset();
        playtest_.emplace(session()->level_setup(context));
    }

    void copy(Context& context) {
        bench().copy();
        // This also takes any link off the system's clipboard, which the next paste would otherwise open.
        if (const auto& clip = bench().clipboard()) context.host.copy_text(rows_of(*clip));
    }

    std::vector<Command> tool_commands(Context& context) {
        Workbench& work = bench();
        std::vector<Command> all;
        for (std::size_t i = 0; i < tool_names.size(); ++i) {
            const auto tool = static_cast<Tool>(i);
            all.push_back({.name = tool_names.at(i),
                           .run = [&work, tool] { work.use(tool); },
                           .shortcut = plain(std::string_view("blfesi")[i]),
                           .on = work.tool() == tool});
        }
        const bool selected = work.selection().has_value();
        all.insert(all.end(), {{.name = "symmetry",
                                .run = [&] { work.symmetric = !work.symmetric; },
                                .shortcut = plain('y'),
                                .accent = theme::amber,
                                .on = work.symmetric},
                               {.name = "undo",
                                .run = [&] { work.edit().undo(); },
                                .shortcut = repeating(with_control('z')),
                                .pad = PadButton::west,
                                .icon = "undo",
                                .accent = theme::violet,
                                .enabled = document().can_undo()},
                               {.name = "redo",
                                .run = [&] { work.edit().redo(); },
                                .shortcut = repeating(with_control('y')),
                                .icon = "redo",
                                .accent = theme::violet,
                                .enabled = document().can_redo()},
                               {.name = "mirror",
                                .run = [&] { work.flip(Flip::left_right); },
                                .shortcut = plain('m'),
                                .accent = theme::violet},
                               {.name = "flip",
                                .run = [&] { work.flip(Flip::top_bottom); },
                                .shortcut = {.key = key::letter('m'), .shift = true},
                                .accent = theme::violet},
                               {.name = "copy",
                                .run = [&] { copy(context); },
                                .shortcut = with_control('c'),
                                .accent = theme::violet},
                               {.name = "paste",
                                .run = [&] { work.paste(canvas_.cursor()); },
                                .shortcut = with_control('v'),
                                .accent = theme::violet,
                                .enabled = work.clipboard().has_value()},
                               {.name = "delete",
                                .run = [&] { work.erase_selection(); },
                                .shortcut = {.key = key::erase},
                                .accent = theme::red,
                                .enabled = selected}});
        return all;
    }

    /// Those that have no button.
    std::vector<Command> further_shortcuts(Context& context) {
        constexpr KeyCode left_bracket = 47;
        constexpr KeyCode right_bracket = 48;
        Workbench& work = bench();
        const bool selected = work.selection().has_value();
        return {{.run = [&] { context.ask(ShowTopic{help_topic()}); }, .shortcut = {key::f1}},
                {.run = [&] { work.select_all(); }, .shortcut = with_control('a')},
                {.run = [&] { work.edit().redo(); },
                 .shortcut = {.key = key::letter('z'), .repeat = true, .control = true, .shift = true}},
                {.run =
                     [&] {
                         copy(context);
                         work.erase_selection();
                     },
                 .shortcut = with_control('x'),
                 .enabled = selected},
                {.run = [&] { work.erase_selection(); },
                 .shortcut = {.key = key::backspace},
                 .enabled = selected},
                {.run = [&] { work.edit().add_level({.grid = work.shown().grid}); }, .shortcut = plain('n')},
                {.run = [&] { palette_.step(work, -1); }, .shortcut = repeating({left_bracket})},
                {.run = [&] { palette_.step(work, 1); },
                 .shortcut = repeating({right_bracket}),
                 .pad = PadButton::north},
                {.run =
                     [&] {
                         work.use(static_cast<Tool>((static_cast<std::size_t>(work.tool()) + 1) %
                                                    tool_names.size()));
                     },
                 .pad = PadButton::select}};
    }

    void header(Context& context, Aabb room) {
        const bool wide = room.size().x > 800.0f;
        const float side = room.size().y;
        // A command keeps its key where there is no room for its button.
        const auto offer = [&](const Command& command, const Aabb& box, const std::string& label = "") {
            follow_shortcuts(context, {&command, 1});
            if (box.size().x > 0.0f) command_button(context, command, box, hint_, label);
        };
        const auto labelled = [&](const Command& command) {
            offer(command, cut_right(room, wide ? 136.0f : side),
                  wide ? context.tr(fmt::format("editor.{}", command.name)) : "");
        };
        const float extra = room.size().x > 560.0f ? side : 0.0f;
        const int current = document().current();
        const auto turn = [&](int way) {
            return [this, current, way] { bench().edit().turn_to(current + way); };
        };

        offer({.name = "leave", .run = [&] { context.ask(Back{}); }, .icon = "back"}, cut_left(room, side));
        offer({.name = "menu",
               .run = [&] { context.ask(ShowMenu{session()}); },
               .shortcut = plain('p'),
               .pad = PadButton::start},
              cut_right(room, side));
        offer({.name = "link", .run = [&] { session()->share_level(context); }, .icon = "chain"},
              cut_right(room, extra));
        offer({.name = "save",
               .run = [&] { session()->save(context); },
               .shortcut = with_control('s'),
               .icon = "save",
               .accent = session()->project.unsaved() ? theme::amber : theme::blue},
              cut_right(room, extra));
        labelled({.name = "test",
                  .run =
                      [&] {
                          bench().release();
                          session()->play_level(context);
                      },
                  .shortcut = plain('t'),
                  .icon = "play",
                  .accent = theme::green});
        labelled({.name = "pilots",
                  .run = [&] { toggle_playtest(context); },
                  .shortcut = plain('a'),
                  .accent = theme::amber,
                  .on = playtest_.has_value()});

        if (wide) cut_left(room, side + 12.0f);
        room.max.x = std::min(room.max.x, room.min.x + 420.0f);
        offer({.name = "previous",
               .run = turn(-1),
               .shortcut = repeating({key::page_up}),
               .enabled = current > 0},
              cut_left(room, extra));
        offer({.name = "next",
               .run = turn(1),
               .shortcut = repeating({key::page_down}),
               .enabled = current + 1 < document().level_count()},
              cut_right(room, extra));
        const std::string title = extra > 0.0f
                                      ? numbered_title(context, document().level(), current + 1)
                                      : fmt::format("{} / {}", current + 1, document().level_count());
        offer({.name = "levels", .run = [&] { context.ask(ShowOrder{session()}); }, .shortcut = plain('o')},
              room, title);
    }

    std::pair<std::string, Colour> verdict(const Context& context) const {
        const std::size_t bricks = analysis_.unreachable_bricks.size();
        const std::size_t bonuses = analysis_.sealed_bonuses.size() + analysis_.idle_loose_bonuses.size();
        std::vector<std::string> faults;
        if (bricks > 0) faults.push_back(context.tr("editor.unreachable", bricks));
        if (bonuses > 0) faults.push_back(context.tr("editor.never_drop", bonuses));
        if (!faults.empty())
            return {fmt::format("{}", fmt::join(faults, " · ")),
                    bricks > 0 ? theme::red.lighter(0.25f) : theme::amber};
        const int count = analysed_.must_clear_count();
        if (count == 0) return {context.tr("editor.empty"), theme::muted};
        return {context.tr("editor.sound", count), theme::green};
    }

    void draw_status(Context& context, const Aabb& box) const {
        const auto write = [&](const std::string& text, int line, Colour colour) {
            context.text.line(
                text, box.centre() + Vec2{0.0f, line == 0 ? -8.0f : 12.0f},
                {.size = 16, .colour = colour, .align = draw::Align::centre, .max_width = box.size().x});
        };
        if (playtest_) {
            for (int i = 0; i < 2; ++i)
                write(tally_text(context, Playtest::pilots.at(i), playtest_->tallies().at(i)), i, theme::ink);
            const Vec2 start = box.min + Vec2{4, 3};
            if (!playtest_->finished())
                context.list.line(start, start + Vec2{(box.size().x - 8.0f) * playtest_->progress(), 0}, 3,
                                  {theme::amber});
            return;
        }
        const Tool tool = bench().tool();
        const std::string about_tool =
            tool <= Tool::fill
                ? brush_help(context, bench().brush())
                : context.tr(fmt::format("editor.{}_help", tool_names.at(static_cast<std::size_t>(tool))));
        const auto [text, colour] = verdict(context);
        const bool by_keys = context.controls.last_device() == Device::keys;
        write(by_keys ? text + "  ·  " + context.tr("editor.help_key") : text, 0, colour);
        write(hint_.empty() ? about_tool : hint_, 1, hint_.empty() ? theme::muted : theme::ink);
    }

    Canvas canvas_;
    Palette palette_;
    Level analysed_;
    Rules analysed_rules_;
    breakout::LevelAnalysis analysis_;
    std::optional<Playtest> playtest_;
    std::string hint_;  ///< About whatever the mouse is over.
};

}  // namespace

ScreenPtr editor_screen(Project project) {
    return std::make_unique<EditorScreen>(std::move(project));
}

}  // namespace carom::ui::editor
