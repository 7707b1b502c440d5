#include "app/replay_screen.hpp"

#include "app/matches.hpp"
#include "app/requests.hpp"
#include "replay/run_library.hpp"
#include "replay/tick_clock.hpp"
#include "shell/result_card.hpp"
#include "shell/sharing.hpp"
#include "ui/button.hpp"
#include "ui/card.hpp"
#include "ui/slider.hpp"

namespace carom::ui {
namespace {

constexpr std::array replay_speeds{0.125f, 0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f};
constexpr int jump_seconds = 5;
/// The ending plays this long before the result covers it.
constexpr float ending_seconds = 1.2f;

std::string clock_text(const Match& match, std::int64_t ticks) {
    const std::int64_t tenths = ticks * 10 / match.ticks_per_second();
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

class ReplayScreen final : public Screen {
public:
    ReplayScreen(const Games& games, io::Source source, std::unique_ptr<Match> match)
        : games_(games),
          source_(std::move(source)),
          match_(std::move(match)),
          clock_(match_->ticks_per_second()) {}

    void frame(Context& context) override {
        follow_actions(context);
        // Some damage shows only when playing reaches it.
        if (!run().whole() && !std::exchange(warned_of_damage_, true))
            context.toasts.warn(context.tr("replay.cut_off", clock_text(*match_, run().length()),
                                           clock_text(*match_, run().info().ticks)));
        const Aabb safe = context.viewport.safe;
        const Aabb bar = cut_bottom(context.viewport.safe, safe.size().x < 620.0f ? 104.0f : 56.0f);
        const bool moving = playing_ && !in_menu_ && !scrubbing_;
        const float speed = moving ? replay_speeds.at(speed_) : 0.0f;
        match_->advance(context, clock_.advance(context.seconds, speed * match_->pace()));
        match_->draw(context, {moving && !at_end() ? clock_.blend() : 1.0f, context.seconds * speed});
        context.wanted.keep_awake = moving && !at_end();
        context.viewport.safe = safe;
        context.wanted.animating = context.wanted.animating || moving;

        context.wanted.music = match_->game();
        context.wanted.mood = moving && !at_end() ? match_->mood() : sound::Mood{.muffled = true};
        seconds_at_end_ = moving && at_end() ? seconds_at_end_ + context.seconds : 0.0f;
        if (shows_result()) return result(context);
        if (in_menu_) return headed_card(context, menu_, items(context), context.tr("replay.heading"));
        // While the picture has the focus, the arrows and Space work the transport.
        context.gui.add({.role = Role::canvas,
                         .label = context.tr("replay.heading"),
                         .box = {safe.min, {safe.max.x, bar.min.y}},
                         .autofocus = true});
        transport(context, bar);
        if (icon_button(context, "more", {safe.max.x - 30.0f, safe.min.y + 30.0f}, {.action = Action::pause}))
            in_menu_ = true;
    }

private:
    const replay::AnyRun& run() const { return std::as_const(*match_).run(); }
    bool at_end() const { return run().position() >= run().length(); }
    bool shows_result() const { return seconds_at_end_ >= ending_seconds; }

    /// The run is measured against the player's own best on its course, unless it is that.
    void result(Context& context) {
        const Catalogue& tr = context.tr;
        const io::RunInfo& info = run().info();
        const std::int64_t best = context.profile.best_score(info.course);
        const std::string best_name = replay::RunLibrary::best_name(info.course);
        std::optional<Rival> rival;
        if (best > 0 && best != info.score)
            rival = {best, "challenge.your_best", "challenge.run_wins", "challenge.best_wins"};
        std::vector<MenuItem> offers{race_item(context)};
        if (best > info.score) {
            offers.push_back({.label = tr("challenge.send_best"), .icon = "chain", .activate = [&] {
                                  const auto own =
                                      context.store.fetch(best_name).and_then([&](const io::Source& file) {
                                          return open_match(context, games_, file, Opened::to_watch);
                                      });
                                  if (!own) return context.toasts.tell(tr("records.no_replay"));
                                  copy_link(context, (*own)->run());
                              }});
        } else {
            offers.push_back(link_item(context));
        }
        offers.push_back(
            {.label = tr("replay.back_to_it"), .icon = "film", .activate = [this] { playing_ = false; }});
        offers.push_back(close_item(context));
        result_card(context, result_menu_, offers, *match_, {}, rival);
    }

    void toggle(Context& context) {
        playing_ = !playing_ || at_end();
        if (at_end()) match_->seek(context, 0);
    }

    void single_step(Context& context, int way) {
        playing_ = false;
        match_->seek(context, run().position() + way);
    }

    void jump(Context& context, int way) {
        match_->seek(context, run().position() + way * jump_seconds * match_->ticks_per_second());
    }

    void follow_actions(Context& context) {
        Controls& controls = context.controls;
        if (controls.interrupted()) playing_ = false;
        if (controls.leaving()) {
            context.ask(Back{});
            return controls.consume();
        }
        if (shows_result()) {
            if (controls.pressed(Action::back)) playing_ = false;
            return;
        }
        if (controls.pressed(Action::back) || controls.pressed(Action::pause)) {
            in_menu_ = !in_menu_;
            return controls.consume();
        }
        if (in_menu_) return;
        if (controls.pressed(Action::accept)) toggle(context);
        if (controls.pressed(Action::restart)) match_->seek(context, 0);
        if (controls.pressed(Action::up)) speed_ = std::min(speed_ + 1, replay_speeds.size() - 1);
        if (controls.pressed(Action::down)) speed_ -= speed_ > 0 ? 1 : 0;
        const int way = controls.way(Action::left, Action::right);
        if (way != 0 && !playing_) single_step(context, way);
        if (way != 0 && playing_) jump(context, way);
    }

    void timeline(Context& context, const Aabb& box) {
        const auto total = static_cast<double>(std::max<std::int64_t>(run().length(), 1));
        const Response moved =
            slider(context, box,
                   {.label = context.tr("replay.timeline"),
                    .value = clock_text(*match_, run().position()),
                    .level = static_cast<float>(static_cast<double>(run().position()) / total),
                    .accent = theme::blue,
                    .captioned = false});
        scrubbing_ = moved.held;
        if (moved.level) match_->seek(context, std::llround(*moved.level * total));
        if (moved.step != 0) jump(context, moved.step);
    }

    void transport(Context& context, const Aabb& bar) {
        context.list.fill({{context.viewport.whole.min.x, bar.min.y}, context.viewport.whole.max},
                          theme::panel.darker(0.2f));
        Aabb row = centred(bar.grown(-6.0f), {1000, 1e6f});
        const bool two_rows = row.size().y > 80.0f;
        if (two_rows) timeline(context, cut_top(row, 46.0f));
        const auto button = [&](std::string_view icon) {
            return icon_button(context, icon, cut_left(row, 46.0f).centre(),
                               {.id = icon == "pause" ? "play" : std::string(icon)});
        };
        if (button("step_back")) single_step(context, -1);
        if (button(playing_ && !at_end() ? "pause" : "play")) toggle(context);
        if (button("skip")) single_step(context, 1);
        if (button("speed")) speed_ = (speed_ + 1) % replay_speeds.size();
        draw::TextStyle style{.size = 17,
                              .colour = theme::ink,
                              .align = draw::Align::centre,
                              .max_width = 44,
                              .even_digits = true};
        context.text.line(fmt::format("{:g}×", replay_speeds.at(speed_)), cut_left(row, 46.0f).centre(),
                          style);
        const Aabb time = cut_right(row, 132.0f);
        style.max_width = time.size().x;
        const std::string whole = time.size().x > 100.0f ? " / " + clock_text(*match_, run().length()) : "";
        context.text.line(clock_text(*match_, run().position()) + whole, time.centre(), style);
        if (!two_rows) timeline(context, row);
    }

    void keep(Context& context) const {
        context.confirm_stored(replay::RunLibrary(context.store).keep(run().replay_bytes()),
                               context.tr("replay.kept"));
    }

    MenuItem race_item(Context& context) const {
        return {
            .label = context.tr("replay.race"), .icon = "ghost", .accent = theme::violet, .activate = [&] {
                context.ask(RaceReplay{source_});
            }};
    }

    MenuItem link_item(Context& context) const {
        return {.label = context.tr("share.copy_link"), .icon = "chain", .activate = [&] {
                    copy_link(context, run());
                }};
    }

    static MenuItem close_item(Context& context) {
        return {.label = context.tr("replay.close"), .icon = "home", .accent = theme::red, .activate = [&] {
                    context.ask(Back{});
                }};
    }

    std::vector<MenuItem> items(Context& context) {
        const Catalogue& tr = context.tr;
        return {
            {.label = tr("game.resume"),
             .icon = "play",
             .accent = theme::green,
             .activate = [this] { in_menu_ = false; }},
            {.label = tr("replay.take_over"),
             .icon = "pad",
             .accent = theme::amber,
             .enabled = match_->outcome() == Outcome::playing,
             .activate = [&] { context.ask(TakeOver{source_, run().position()}); }},
            race_item(context),
            {.label = tr("replay.keep"),
             .icon = "star",
             .accent = theme::amber,
             .activate = [&] { keep(context); }},
            link_item(context),
            {.label = tr("share.save_file"),
             .icon = "download",
             .activate = [&] { offer_file(context, replay_file_name(run().info()), run().replay_bytes()); }},
            close_item(context)};
    }

    const Games& games_;
    io::Source source_;
    std::unique_ptr<Match> match_;
    replay::TickClock clock_;
    Menu menu_;
    Menu result_menu_;
    std::size_t speed_ = 3;  ///< An index into `replay_speeds`.
    bool playing_ = true;
    bool scrubbing_ = false;
    bool in_menu_ = false;
    float seconds_at_end_ = 0.0f;  ///< While it plays.
    bool warned_of_damage_ = false;
};

}  // namespace

ScreenPtr replay_screen(const Games& games, io::Source replay, std::unique_ptr<Match> match) {
    return std::make_unique<ReplayScreen>(games, std::move(replay), std::move(match));
}

}  // namespace carom::ui
