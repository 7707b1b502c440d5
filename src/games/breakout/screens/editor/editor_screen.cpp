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
        follow_shortcuts(context);
        tools(context, layout);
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

    void tools(Context& context, const EditorLayout& layout) {
        Workbench& work = bench();
        int place = 0;
        const auto next = [&](std::string_view name, const Button& spec) {
            return tool_button(context, layout.tool_box(place++), name, spec);
        };
        for (std::size_t i = 0; i < tool_names.size(); ++i) {
            const auto tool = static_cast<Tool>(i);
            if (next(tool_names.at(i),
                     {.on = work.tool() == tool, .shortcut = plain(std::string_view("blfesi")[i])}))
                work.use(tool);
        }
        if (next("symmetry", {.accent = theme::amber, .on = work.symmetric, .shortcut = plain('y')}))
            work.symmetric = !work.symmetric;
        if (next("undo", {.icon = "undo",
                          .accent = theme::violet,
                          .enabled = document().can_undo(),
                          .shortcut = with_control('z', true),
                          .pad = PadButton::west}))
            work.edit().undo();
        if (next("redo", {.icon = "redo",
                          .accent = theme::violet,
                          .enabled = document().can_redo(),
                          .shortcut = with_control('y', true)}))
            work.edit().redo();
        if (next("mirror", {.accent = theme::violet, .shortcut = plain('m')})) work.flip(Flip::left_right);
        if (next("flip", {.accent = theme::violet, .shortcut = {.key = key::letter('m'), .shift = true}}))
            work.flip(Flip::top_bottom);
        if (next("copy", {.accent = theme::violet, .shortcut = with_control('c')})) copy(context);
        if (next("paste", {.accent = theme::violet,
                           .enabled = work.clipboard().has_value(),
                           .shortcut = with_control('v')}))
            work.paste(canvas_.cursor());
        if (next("delete",
                 {.accent = theme::red, .enabled = work.selection().has_value(), .shortcut = {key::erase}}))
            work.erase_selection();
    }

    /// Those that have no button.
    void follow_shortcuts(Context& context) {
        constexpr KeyCode left_bracket = 47;
        constexpr KeyCode right_bracket = 48;
        const Controls& controls = context.controls;
        const auto pressed = [&](const KeyEvent& shortcut) { return controls.pressed(shortcut); };
        Workbench& work = bench();
        if (pressed({key::f1})) context.ask(ShowTopic{help_topic()});
        if (pressed(with_control('a'))) work.select_all();
        if (pressed({.key = key::letter('z'), .repeat = true, .control = true, .shift = true}))
            work.edit().redo();
        if (work.selection() && pressed(with_control('x'))) copy(context);
        if (work.selection() && (pressed(with_control('x')) || pressed({key::backspace})))
            work.erase_selection();
        if (pressed(plain('n'))) work.edit().add_level({.grid = work.shown().grid});
        if (pressed({.key = left_bracket, .repeat = true})) palette_.step(work, -1);
        if (pressed({.key = right_bracket, .repeat = true}) || controls.pressed(PadButton::north))
            palette_.step(work, 1);
        if (controls.pressed(PadButton::select))
            work.use(static_cast<Tool>((static_cast<std::size_t>(work.tool()) + 1) % tool_names.size()));
    }

    void header(Context& context, Aabb room) {
        const bool wide = room.size().x > 800.0f;
        const float side = room.size().y;
        // These keep their keys where there is no room for their buttons, and the menu has them too.
        const float extra = room.size().x > 560.0f ? side : 0.0f;
        const float worded = wide ? 136.0f : side;
        Aabb files = cut_right(room, side + 2 * extra + 2 * worded);
        const int current = document().current();
        if (tool_button(context, cut_left(room, side), "leave", {.icon = "back"})) context.ask(Back{});
        if (wide) cut_left(room, side + 12.0f);
        room.max.x = std::min(room.max.x, room.min.x + 420.0f);
        const Aabb last = cut_right(room, extra);
        if (tool_button(context, cut_left(room, extra), "previous",
                        {.enabled = current > 0, .shortcut = {.key = key::page_up, .repeat = true}}))
            bench().edit().turn_to(current - 1);
        const std::string title = extra > 0.0f
                                      ? numbered_title(context, document().level(), current + 1)
                                      : fmt::format("{} / {}", current + 1, document().level_count());
        if (tool_button(context, room, "levels", {.text = title, .shortcut = plain('o')}))
            context.ask(ShowOrder{session()});
        if (tool_button(context, last, "next",
                        {.enabled = current + 1 < document().level_count(),
                         .shortcut = {.key = key::page_down, .repeat = true}}))
            bench().edit().turn_to(current + 1);
        if (tool_button(context, cut_left(files, worded), "pilots",
                        {.accent = theme::amber, .on = playtest_.has_value(), .shortcut = plain('a')}, wide))
            toggle_playtest(context);
        if (tool_button(context, cut_left(files, worded), "test",
                        {.icon = "play", .accent = theme::green, .shortcut = plain('t')}, wide)) {
            bench().release();
            session()->play_level(context);
        }
        if (tool_button(context, cut_left(files, extra), "save",
                        {.icon = "save",
                         .accent = session()->project.unsaved() ? theme::amber : theme::blue,
                         .shortcut = with_control('s')}))
            session()->save(context);
        if (tool_button(context, cut_left(files, extra), "link", {.icon = "chain"}))
            session()->share_level(context);
        if (tool_button(context, files, "menu", {.shortcut = plain('p'), .pad = PadButton::start}))
            context.ask(ShowMenu{session()});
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
    std::string hint_;  ///< About the swatch that is pointed at.
};

}  // namespace

ScreenPtr editor_screen(Project project) {
    return std::make_unique<EditorScreen>(std::move(project));
}

}  // namespace carom::ui::editor
