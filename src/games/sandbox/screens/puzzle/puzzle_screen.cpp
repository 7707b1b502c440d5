#include "games/sandbox/screens/puzzle/puzzle_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "games/sandbox/screens/puzzle/board_picture.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "scene_editor/chrome.hpp"
#include "ui/card.hpp"
#include "ui/form.hpp"
#include "ui/jingles.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

using Failure = sandbox::Attempt::Failure;

/// The parts of a Sandbox's layout, with the tray in the place of the tools.
Layout layout_for(const Viewport& viewport, std::size_t parts) {
    Layout layout(viewport, 0, false);
    Aabb& stage = layout.stage;
    if (viewport.portrait()) {
        // The tray lies between the stage and the thumb's buttons.
        layout.tools = cut_bottom(stage, viewport.safe.size().y > 600 ? 84.0f : 60.0f);
    } else {
        const bool is_crowded = stage.size().y < static_cast<float>(parts) * (theme::target + 4) + 8;
        layout.tool_columns = is_crowded ? 2 : 1;
        layout.tools = cut_left(stage, is_crowded ? 150.0f : viewport.low() ? 96.0f : 124.0f);
    }
    layout.divide_stage(viewport, stage);
    layout.picture.min.y = stage.min.y + 4;
    return layout;
}

std::string goal_words(const Catalogue& tr, const sandbox::Puzzle& puzzle) {
    std::vector<std::string> sentences;
    for (std::size_t kind = 0; kind < sandbox::Goal::names.size(); ++kind) {
        if (std::ranges::count(puzzle.goals, static_cast<sandbox::Goal::Kind>(kind), &sandbox::Goal::kind) >
            0)
            sentences.push_back(tr(fmt::format("goal_words.{}", sandbox::Goal::names.at(kind)),
                                   short_number(puzzle.seconds)));
    }
    if (std::ranges::count(puzzle.goals, puzzle.goals.front().body, &sandbox::Goal::body) <
        std::ssize(puzzle.goals))
        sentences.push_back(tr("goal_words.colours"));
    return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace

PuzzleScreen::PuzzleScreen(sandbox::Scene scene, PuzzleOptions options)
    : board_(std::move(scene)), options_(std::move(options)) {
    if (options_.on_solved) board_.arrange(board_.puzzle().solution);
    if (!options_.shown) return;
    board_.arrange(*options_.shown, true);
    board_.start();
}

void PuzzleScreen::play_or_stop(Context& context) {
    failure_ = Failure::none;
    seconds_over_ = 0.0f;
    input_.cancel(context);
    if (board_.is_running()) return board_.stop();
    if (!board_.start()) context.toasts.tell(context.tr("puzzle.misfit"));
}

void PuzzleScreen::follow_keys(Context& context) {
    const Controls& controls = context.controls;
    const std::size_t count = board_.arrangement().size();
    if (board_.is_running() || count == 0) return;
    if (controls.pressed(Action::accept) && !controls.pressed({key::space}))
        board_.chosen = board_.chosen ? (*board_.chosen + 1) % count : 0;
    const Vec2 way{static_cast<float>(controls.way(Action::left, Action::right)),
                   static_cast<float>(controls.way(Action::down, Action::up))};
    if (way == Vec2{}) return;
    if (!board_.chosen) board_.chosen = count - 1;
    board_.move_chosen(board_.arrangement()[*board_.chosen].position + way * (2 * board_.pitch()),
                       board_.arrangement() == nudged_to_);
    nudged_to_ = board_.arrangement();
}

/// Each bell has the next note of a scale.
void PuzzleScreen::celebrate(Context& context, const std::vector<sandbox::Attempt::Progress>& before) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        const sandbox::Goal& goal = board_.puzzle().goals[i];
        const sandbox::Attempt::Progress& now = board_.attempt().progress()[i];
        if (now.bells_rung == before[i].bells_rung && now.met == before[i].met) continue;
        const Vec2 place =
            board_.camera.to_screen(goal.bells.empty() ? goal.zone.centre() : goal.bells[now.bells_rung - 1]);
        board_.particles.ring(place, 46.0f, theme::amber);
        if (!context.settings().reduced_motion)
            board_.particles.sparks(Aabb::around(place, {8, 8}), theme::amber, now.met ? 36 : 12, 280.0f);
        context.host.play({.wave = sound::Wave::bell,
                           .hertz = sound::scale_pitch(523.0f, static_cast<int>(now.bells_rung)),
                           .seconds = 0.6f,
                           .gain = 0.22f});
    }
    if (board_.attempt().outcome() != Outcome::won) return;
    for (const sound::Tone& tone : jingle(Jingle::level)) context.host.play(tone);
    if (options_.on_solved) options_.on_solved(board_.arrangement());
    const bool is_pilots = options_.shown == board_.arrangement();
    if (options_.place && !is_pilots)
        context.profile.raise_progress(sandbox::progress_for(*options_.place, {true, has_medal()}));
}

void PuzzleScreen::run_time(Context& context) {
    constexpr float seconds_to_look = 1.1f;
    board_.particles.advance(context.seconds);
    echoes_.advance(context.seconds);
    if (!board_.is_running()) {
        seconds_over_ = 0.0f;
        context.wanted.animating = context.wanted.animating || board_.particles.spark_count() > 0;
        return;
    }
    // Behind the card the scene comes to a stop, so that a puzzle that is left open costs nothing.
    if (seconds_over_ > 6.0f) return;
    context.wanted.animating = context.wanted.keep_awake = true;
    for (int owed = clock_.advance(context.seconds, context.settings().game_speed); owed > 0; --owed) {
        const std::vector<sandbox::Attempt::Progress> before = board_.attempt().progress();
        const bool was_open = board_.attempt().outcome() == Outcome::playing;
        sandbox::Events events;
        board_.tick(events);
        echoes_.follow(context, board_, board_.attempt().game().view(), events);
        if (was_open) celebrate(context, before);
    }
    board_.poses.blend = clock_.blend();
    if (board_.attempt().outcome() == Outcome::playing) return;
    failure_ = board_.attempt().failure();
    seconds_over_ += context.seconds;
    if (seconds_over_ < seconds_to_look || result_) return;
    if (failure_ != Failure::none) return board_.stop();
    result_.emplace();
}

std::string PuzzleScreen::words(const Context& context) const {
    constexpr std::array<std::string_view, 6> failures{"",
                                                       "puzzle.too_slow",
                                                       "puzzle.came_to_rest",
                                                       "puzzle.fell_out",
                                                       "puzzle.left_zone",
                                                       "puzzle.wrong_bell"};
    const Catalogue& tr = context.tr;
    if (failure_ != Failure::none) return tr(failures.at(static_cast<std::size_t>(failure_)));
    if (help_ != Help::none && board_.scene().presentation.hint != Label{})
        return tr(board_.scene().presentation.hint);
    std::string goal = goal_words(tr, board_.puzzle());
    if (options_.place != 0U || board_.is_running()) return goal;
    return goal + " " + tr(board_.arrangement().empty() ? "puzzle.first_place" : "puzzle.then_play");
}

void PuzzleScreen::top_bar(Context& context, const Layout& layout) {
    const Catalogue& tr = context.tr;
    Aabb bar = centred(layout.top, {layout.top.size().x - 8, theme::target});
    if (button(context, cut_left(bar, theme::target),
               {.label = tr("button.back"), .icon = "back", .accent = theme::ink}))
        context.ask(Back{});
    if (button(context, cut_right(bar, theme::target),
               {.label = tr(help_ == Help::words ? "puzzle.show_part" : "puzzle.hint"),
                .icon = "bulb",
                .accent = theme::amber,
                .on = help_ != Help::none,
                .shortcut = {key::letter('h')},
                .pad = PadButton::select,
                .id = "hint"})) {
        const bool has_words = board_.scene().presentation.hint != Label{};
        help_ = help_ == Help::ghost               ? Help::none
                : help_ == Help::none && has_words ? Help::words
                                                   : Help::ghost;
        failure_ = Failure::none;
    }
    undo_buttons(context, board_, cut_right(bar, 2 * theme::target));
    const std::string& title = tr(board_.scene().presentation.title);
    draw_title(context, layout, bar,
               options_.place ? fmt::format("{}  {}", *options_.place + 1, title) : title);
}

void PuzzleScreen::action_bar(Context& context, Aabb bar) {
    const Catalogue& tr = context.tr;
    const bool runs = board_.is_running();
    bar = centred(bar, {std::min(bar.size().x - 8, 560.0f), theme::target});
    const bool can_turn = board_.knob().has_value();
    const auto pressed = [&](std::string_view label, const char* icon, bool enabled, KeyEvent shortcut,
                             std::optional<PadButton> pad) {
        return button(context, cut_left(bar, theme::target),
                      {.label = tr(label),
                       .icon = icon,
                       .accent = theme::ink,
                       .enabled = enabled,
                       .shortcut = shortcut,
                       .pad = pad})
            .activated;
    };
    for (const float way : {1.0f, -1.0f}) {
        const bool left = way > 0;
        if (pressed(left ? "puzzle.turn_left" : "puzzle.turn_right", left ? "restart" : "tool_rotate",
                    can_turn, {.key = key::letter(left ? 'q' : 'e'), .repeat = true},
                    left ? PadButton::west : PadButton::north))
            board_.turn_chosen(board_.arrangement()[*board_.chosen].angle + way * Board::turn_step, false);
    }
    if (pressed("puzzle.remove", "edit_delete", board_.chosen && !runs, {key::erase}, {}) ||
        (!runs && context.controls.pressed({key::backspace})))
        board_.remove_chosen();

    const std::string label = tr(runs ? "puzzle.stop" : "puzzle.run");
    if (button(context, cut_right(bar, std::min(0.55f * bar.size().x, 150.0f)),
               {.label = label,
                .icon = runs ? "stop" : "play",
                .accent = runs ? theme::amber : accent,
                .look = Button::Look::filled,
                .text = label,
                .on = true,
                .shortcut = {key::space},
                .action = Action::pause,
                .id = "run"}))
        play_or_stop(context);

    const std::size_t par = board_.puzzle().solution.size();
    const float seconds = static_cast<float>(board_.attempt().ticks()) / sandbox::Game::ticks_per_second;
    const Colour colour = runs ? theme::ink : has_medal() ? theme::amber : theme::muted;
    if (!runs && par == 0) return;
    context.icon(runs ? "stopwatch" : "star", bar.centre() - Vec2{24, 0}, 17, colour);
    context.text.line(runs ? fmt::format("{:.1f}", board_.puzzle().seconds - seconds)
                           : fmt::format("{} / {}", board_.arrangement().size(), par),
                      bar.centre() - Vec2{10, 0}, {.size = 17, .colour = colour, .even_digits = true});
}

/// A part is tapped to have it put down, or dragged to its place.
void PuzzleScreen::tray(Context& context, const Aabb& area) {
    const std::vector<sandbox::TrayPart>& parts = board_.puzzle().tray;
    const bool in_row = context.viewport.portrait();
    const std::size_t columns = in_row ? parts.size() : area.size().x > 140 ? 2 : 1;
    const std::size_t rows = (parts.size() + columns - 1) / std::max<std::size_t>(columns, 1);
    Aabb room = centred(area.grown(-3),
                        {100.0f * static_cast<float>(columns) + 18, 92.0f * static_cast<float>(rows)});
    const float height = room.size().y / static_cast<float>(rows);
    const auto& press = context.gui.press();
    const Vec2 pointer = press ? context.viewport.space.from_pixels(press->at) : Vec2{};
    Aabb row;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i % columns == 0) row = cut_top(room, height);
        Aabb box = column(row, i % columns, columns);
        const int left = board_.copies_left(i);
        const std::string name =
            parts[i].name == Label{} ? context.tr("puzzle.part", i + 1) : context.tr(parts[i].name);
        const Response response = button(context, box,
                                         {.label = name,
                                          .look = Button::Look::filled,
                                          .enabled = left > 0,
                                          .shortcut = {key::digit(static_cast<int>(i) + 1)},
                                          .id = fmt::format("part{}", i)});
        if (response) {
            board_.add(i);
            context.gui.focus("stage");
        }
        if (response.held && press) carried_ = i;
        draw::Layer layer(context.list);
        layer.fade(left > 0 ? 1.0f : 0.3f);
        box = box.grown(-7);
        context.text.line(
            fmt::format("×{}", left), {box.max.x, box.min.y + 7},
            {.size = 14, .colour = theme::ink, .align = draw::Align::right, .weight = draw::Weight::bold});
        if (box.size().y > 56 && box.size().x > 56) {
            context.text.line(name, cut_bottom(box, 16).centre(),
                              {.size = 13.5f,
                               .colour = theme::muted.lighter(0.3f),
                               .align = draw::Align::centre,
                               .max_width = box.size().x + 4});
        }
        cut_top(box, 8);
        draw_tray_part(context, board_, i, box.grown(-2));
    }
    if (!press) carried_.reset();
    if (!carried_ || !board_.stage.contains(pointer)) return;
    const Vec2 place = board_.camera.to_world(pointer);
    if (press->released) return board_.add(*std::exchange(carried_, std::nullopt), place);
    draw::Layer layer(context.list);
    layer.fade(0.7f);
    Painter(context.list, board_.camera).assembly(parts_at(board_.puzzle(), {*carried_, place}));
}

void PuzzleScreen::result_card(Context& context) {
    const Catalogue& tr = context.tr;
    std::vector<MenuItem> items;
    if (options_.place && *options_.place + 1 < sandbox::puzzles().scenes.size()) {
        items.push_back({.label = tr("puzzle.next"), .icon = "play", .accent = accent, .activate = [&] {
                             context.ask_instead(OpenPuzzle{*options_.place + 1});
                         }});
    }
    bool goes_on = context.controls.pressed(Action::back);
    items.push_back({.label = tr(options_.on_solved ? "puzzle.to_sandbox" : "puzzle.leave"),
                     .icon = "home",
                     .activate = [&] { context.ask(Back{}); }});
    items.push_back({.label = tr("puzzle.again"), .icon = "restart", .activate = [&] { goes_on = true; }});

    const bool medal = has_medal() && !options_.on_solved;
    const Colour colour = medal ? theme::amber : accent;
    Aabb head = menu_card(context, *result_, items, {150.0f, colour, true});
    const Vec2 badge = cut_top(head, 58).centre();
    context.list.circle(badge, 24, {.colour = colour.faded(0.5f), .glow = 22});
    context.list.circle(badge, 24, {colour});
    context.icon(medal ? "star" : "edit_done", badge, 30, theme::night);
    context.text.line(tr("puzzle.solved"), cut_top(head, 44).centre(),
                      {.size = 32,
                       .colour = colour.lighter(0.2f),
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = head.size().x,
                       .glow = 0.5f});
    context.text.paragraph(options_.on_solved
                               ? tr("puzzle.can_share")
                               : tr(medal ? "puzzle.medal" : "puzzle.no_medal", board_.arrangement().size(),
                                    board_.puzzle().solution.size()),
                           {head.centre().x, head.min.y},
                           {.size = 16,
                            .colour = theme::muted.lighter(0.3f),
                            .align = draw::Align::centre,
                            .max_width = head.size().x});
    if (!goes_on) return;
    result_.reset();
    board_.stop();
}

void PuzzleScreen::frame(Context& context) {
    context.wanted.music = "sandbox";
    context.wanted.mood.combo = board_.is_running() ? 1.0f : 0.0f;
    const Layout layout = layout_for(context.viewport, board_.puzzle().tray.size());
    board_.stage = layout.stage;
    if (board_.camera_fits)
        board_.camera = Camera::fitting(board_.attempt().game().view().arena, layout.picture);
    if (context.controls.interrupted()) suspend(context);
    const sandbox::Arrangement before = board_.arrangement();
    const bool on_stage = context.gui
                              .add({.id = "stage",
                                    .role = Role::canvas,
                                    .label = context.tr("sandbox.stage"),
                                    .detail = words(context),
                                    .box = layout.stage,
                                    .autofocus = true})
                              .focused;
    if (!result_) {
        if (context.controls.pressed(Action::back)) board_.is_running() ? board_.stop() : context.ask(Back{});
        if (on_stage) follow_keys(context);
        follow_zoom_keys(context, board_);
        input_.frame(context, board_);
    }
    run_time(context);
    {
        draw::Layer layer(context.list);
        layer.clip(layout.stage);
        draw_board(context, board_, help_ == Help::ghost);
        if (!board_.camera_fits) context.list.fill(layout.hint, theme::night.faded(0.85f));
        draw_hint(context, layout, words(context),
                  failure_ != Failure::none ? theme::red.lighter(0.45f)
                  : help_ != Help::none     ? theme::amber.lighter(0.45f)
                                            : theme::ink);
    }
    draw_chrome(context, layout);
    if (result_) {
        draw_title(context, layout, layout.top.grown(-6), context.tr(board_.scene().presentation.title));
        return result_card(context);
    }
    fit_button(context, board_, layout);
    tray(context, layout.tools);
    action_bar(context, layout.transport);
    top_bar(context, layout);
    if (board_.arrangement() != before) failure_ = Failure::none;
}

}  // namespace carom::ui::scene_editor
