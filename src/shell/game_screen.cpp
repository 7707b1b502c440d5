#include "shell/game_screen.hpp"

#include "io/trash.hpp"
#include "replay/run_library.hpp"
#include "shell/requests.hpp"
#include "shell/sharing.hpp"
#include "ui/card.hpp"

namespace carom::ui {
namespace {

/// The ending plays this long before the result covers it, which also swallows a late press.
constexpr float result_delay_seconds = 0.9f;
/// The most play that a crash can cost.
constexpr float autosave_seconds = 5.0f;
/// Time enough to find the ball and put a hand back on the controls.
constexpr float resume_seconds = 1.2f;
constexpr double rewind_speed = 2.0;
constexpr std::int64_t menu_rewind_seconds = 5;

}  // namespace

GameScreen::GameScreen(Context& context, std::unique_ptr<Match> match, std::optional<io::Source> save)
    : match_(std::move(match)),
      clock_(match_->ticks_per_second()),
      countdown_(match_->ticks_per_second()),
      earlier_save_(std::move(save)) {
    // It goes on under a new id, and so is again the newest.
    paused_ = earlier_save_ && !over();
    standing_.holds_record = earlier_save_ && replay::RunLibrary(context.store).is_best(match_->run());
    count_down(0.0f);
}

void GameScreen::count_down(float seconds) {
    const float opening = match_->opening_seconds();
    countdown_.start(!match_->has_player() ? 0.0f : opening > 0.0f ? opening : seconds);
}

void GameScreen::begin_run() {
    id_.clear();
    earlier_save_.reset();
    standing_ = {};
    paused_ = asking_ = false;
    seconds_unsaved_ = seconds_since_end_ = card_shown_ = 0.0f;
    count_down(0.0f);
    menu_ = {};
}

bool GameScreen::has_progress() const {
    const replay::AnyRun& run = match_->run();
    return match_->stored() && run.begun() && run.length() > 0 && run.info().outcome == Outcome::playing;
}

void GameScreen::store_record(Context& context) {
    const io::Record result = match_->summary(context).record;
    if (match_->run().info().practice || (result.score == 0 && !result.won)) return;
    context.profile.refresh();
    const std::int64_t best = context.profile.best_score(result.course);
    // Drawing level with a record takes it from nobody, and costs its holder nothing.
    if (result.score != best) standing_.holds_record = result.score > best;
    standing_.counted = result.score;
    context.profile.submit({result});
    if (standing_.holds_record) replay::RunLibrary(context.store).store_best(match_->run());
}

void GameScreen::store(Context& context) {
    const replay::AnyRun& run = match_->run();
    seconds_unsaved_ = 0.0f;
    if (!match_->stored() || run.length() == 0) return;
    store_record(context);
    // A run that was only looked at must not take Continue, or the room of a replay, from one that was
    // played.
    if (!run.begun()) return;
    replay::RunLibrary library(context.store);
    if (id_.empty()) id_ = library.new_id();
    library.store(id_, run);
    if (earlier_save_) library.supersede(*std::exchange(earlier_save_, {}), id_, run);
}

void GameScreen::ask_to_restart(Context& context) {
    if (asking_ || !has_progress()) return restart(context);
    set_paused(context, true);
    asking_ = true;
    menu_ = {};
}

void GameScreen::restart(Context& context) {
    store(context);
    if (has_progress()) io::discard(context.store, {replay::RunLibrary::save_name(id_)});
    match_->restart(context);
    begin_run();
}

void GameScreen::begin_practice(Context& context) {
    if (match_->run().info().practice) return;
    store(context);
    // What was done fairly keeps its own replay, and its save can be brought back. The practice gets others.
    if (has_progress())
        io::discard(context.store, {replay::RunLibrary::save_name(id_)}, {}, io::TrashReason::replaced);
    id_.clear();
    match_->run().mark_practice();
    seconds_unsaved_ = autosave_seconds;
}

void GameScreen::rewind(Context& context, std::int64_t ticks) {
    if (ticks == 0 || match_->run().position() == 0) return;
    const bool was_fair = !match_->run().info().practice;
    begin_practice(context);
    match_->seek(context, match_->run().position() - ticks);
    seconds_unsaved_ += context.seconds;
    if (was_fair) store(context);
    count_down(resume_seconds);
    seconds_since_end_ = card_shown_ = 0.0f;
}

void GameScreen::set_paused(Context& context, bool paused) {
    if (paused == paused_ || over()) return;
    paused_ = paused;
    asking_ = false;
    card_shown_ = 0.0f;
    menu_ = {};
    // A hidden tab may never come back.
    if (paused) store(context);
    if (!paused) count_down(resume_seconds);
}

void GameScreen::suspend(Context& context) {
    set_paused(context, true);
    if (seconds_unsaved_ > 0.0f) store(context);
}

void GameScreen::follow_actions(Context& context) {
    Controls& controls = context.controls;
    if (controls.interrupted()) {
        set_paused(context, true);
    } else if (controls.pressed(Action::restart)) {
        ask_to_restart(context);
    } else if ((over() && controls.pressed(Action::back)) || (paused_ && controls.leaving())) {
        context.ask(Back{});
    } else if (!over() && (controls.pressed(Action::pause) || controls.pressed(Action::back))) {
        play_ui_sound(context, paused_ ? UiSound::accept : UiSound::back);
        set_paused(context, !paused_);
    } else {
        return;
    }
    controls.consume();
}

void GameScreen::play(Context& context) {
    const io::Settings& settings = context.settings();
    const bool was_playing = !over();
    const bool mouse = match_->mouse_steers() && context.controls.steering().device == Device::mouse;
    // Sensitivity means nothing to a free pointer, whose place on the screen is what steers.
    context.wanted.capture_pointer =
        was_playing && mouse && (settings.capture_pointer || settings.pointer_sensitivity != 1.0f);
    if (rewinding_) return rewind(context, clock_.advance(context.seconds, rewind_speed));
    if (was_playing && settings.game_speed < 1.0f) begin_practice(context);

    const replay::AnyRun& run = match_->run();
    const std::int64_t before = run.length();
    const float speed = settings.game_speed * (countdown_.running() ? 1.0f : match_->pace());
    match_->advance(context, countdown_.spend(context, clock_.advance(context.seconds, speed)));
    if (run.length() != before) seconds_unsaved_ += context.seconds;
    if (match_->awaits_practice()) {
        begin_practice(context);
        // The help that made it practice is what plays on, and needs no time to get ready.
        countdown_.start(0.0f);
    }
    if (match_->holds_time()) count_down(resume_seconds);
    if (seconds_unsaved_ >= autosave_seconds || (was_playing && over())) store(context);
}

void GameScreen::frame(Context& context) {
    follow_actions(context);
    const Aabb& safe = context.viewport.safe;
    const Vec2 button{safe.max.x - 30.0f, safe.min.y + 30.0f};
    const bool running = !paused_ && !over();
    context.wanted.animating = !paused_;
    context.wanted.keep_awake = running;
    context.wanted.music = match_->game();
    context.wanted.mood = running ? match_->mood() : sound::Mood{.muffled = true};
    context.wanted.hide_cursor = running && match_->mouse_steers();
    rewinding_ = !paused_ && context.controls.held(io::Binding::rewind);
    if (!paused_) play(context);
    match_->draw(context, {.blend = rewinding_ || countdown_.running() ? 1.0f : clock_.blend(),
                           .seconds = paused_ ? 0.0f : context.seconds * context.settings().game_speed,
                           .paused = paused_ || rewinding_,
                           .countdown_seconds = countdown_.seconds_left()});
    if (!paused_ && !rewinding_ && !match_->holds_time() && match_->opening_seconds() == 0.0f)
        countdown_.draw(context);

    if (rewinding_) {
        context.icon("rewind", safe.centre(), 72.0f, theme::amber);
    } else if (over() || paused_) {
        seconds_since_end_ += over() ? context.seconds : 0.0f;
        if (over() && seconds_since_end_ < result_delay_seconds) return;
        context.ease(card_shown_, 1.0f, paused_ ? 18.0f : 10.0f);
        draw::Layer layer(context.list);
        layer.fade(card_shown_);
        if (asking_)
            return question_card(context, menu_, {resume_item(context), restart_item(context)},
                                 context.tr("game.ask_restart"), context.tr("game.restart_note"));
        if (paused_) return headed_card(context, menu_, items(context), context.tr("game.paused"));
        std::optional<Rival> rival;
        if (const io::RunInfo* ghost = match_->rival())
            rival = {ghost->score, "challenge.ghost", "challenge.you_win", "challenge.ghost_wins"};
        result_card(context, menu_, items(context), *match_, standing_, rival);
    } else if (icon_button(context, "pause", button, {.action = Action::pause, .focusable = false})) {
        set_paused(context, true);
    }
}

void GameScreen::add_replay_items(Context& context, std::vector<MenuItem>& all) {
    if (match_->outcome() != Outcome::won) {
        all.push_back({.label = context.tr("game.rewind", menu_rewind_seconds),
                       .icon = "rewind",
                       .accent = theme::violet,
                       .activate = [&] {
                           rewind(context, menu_rewind_seconds * match_->ticks_per_second());
                           set_paused(context, true);
                       }});
    }
    if (over() && match_->rival() != nullptr) {
        all.push_back({.label = context.tr("challenge.answer"),
                       .icon = "chain",
                       .accent = theme::violet,
                       .activate = [&] { copy_link(context, match_->run()); }});
    }
    if (over()) {
        all.push_back({.label = context.tr("game.replay"), .icon = "film", .activate = [&] {
                           context.ask(WatchReplay{io::Source{"replay", match_->run().replay_bytes()}});
                       }});
    }
}

MenuItem GameScreen::resume_item(Context& context) {
    return {.label = context.tr("game.resume"), .icon = "play", .accent = theme::green, .activate = [&] {
                set_paused(context, false);
            }};
}

MenuItem GameScreen::restart_item(Context& context) {
    const bool by_keys = context.controls.last_device() == Device::keys;
    return {.label = context.tr(paused_ ? "game.restart" : "game.again"),
            .value = by_keys ? context.key_name(io::Binding::restart) : "",
            .icon = "restart",
            .accent = theme::amber,
            .activate = [&] { ask_to_restart(context); }};
}

std::vector<MenuItem> GameScreen::items(Context& context) {
    const Catalogue& tr = context.tr;
    std::vector<MenuItem> all;
    if (paused_) all.push_back(resume_item(context));
    for (MenuItem& extra : match_->extra_items(context)) {
        if (extra.activate) {
            extra.activate = [&, inner = std::move(extra.activate)] {
                if (over()) store(context);
                inner();
                if (paused_) return set_paused(context, false);
                if (!over()) begin_run();
            };
        }
        all.push_back(std::move(extra));
    }
    all.push_back(restart_item(context));
    add_replay_items(context, all);
    if (paused_) {
        all.push_back({.label = tr("menu.settings"), .icon = "settings", .activate = [&] {
                           context.ask(ShowSettings{});
                       }});
        all.push_back({.label = tr("menu.help"), .icon = "help", .accent = theme::violet, .activate = [&] {
                           context.ask(ShowHelp{match_->game()});
                       }});
    }
    all.push_back({.label = tr("game.leave"), .icon = "home", .accent = theme::red, .activate = [&] {
                       context.ask(Back{});
                   }});
    return all;
}

}  // namespace carom::ui
