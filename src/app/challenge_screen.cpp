#include "app/challenge_screen.hpp"

#include <utility>

#include "app/course_names.hpp"
#include "app/requests.hpp"
#include "ui/card.hpp"

namespace carom::ui {
namespace {

class ChallengeScreen final : public Screen {
public:
    ChallengeScreen(const Context& context, const Games& games, io::Source link, std::unique_ptr<Match> match)
        : link_(std::move(link)), match_(std::move(match)), names_(games) {
        names_.add(context.store, run().info().course, run().info().pack, "");
    }

    void frame(Context& context) override {
        if (context.controls.pressed(Action::back)) context.ask(Back{});
        context.wanted.music = match_->game();
        context.wanted.mood.muffled = true;
        // The first frame lets whatever sweeps in arrive.
        match_->draw(context, {.seconds = std::exchange(seconds_to_settle_, 0.0f), .paused = true});

        const Catalogue& tr = context.tr;
        std::vector<MenuItem> items{
            {.label = tr("challenge.race"), .icon = "ghost", .accent = theme::green, .activate = [&] {
                 context.ask_instead(RaceReplay{link_});
             }}};
        if (run().length() > 0) {
            items.push_back({.label = tr("challenge.watch"), .icon = "film", .activate = [&] {
                                 context.ask(WatchReplay{link_});
                             }});
        }
        items.push_back({.label = tr("game.leave"), .icon = "home", .accent = theme::red, .activate = [&] {
                             context.ask(Back{});
                         }});
        draw_head(context, menu_card(context, menu_, items, {168, theme::violet, true}));
    }

private:
    const replay::AnyRun& run() const { return std::as_const(*match_).run(); }

    void draw_head(Context& context, Aabb head) const {
        const io::RunInfo& info = run().info();
        draw::TextStyle style{.size = 28,
                              .colour = theme::violet.lighter(0.35f),
                              .align = draw::Align::centre,
                              .weight = draw::Weight::bold,
                              .max_width = head.size().x,
                              .tracking = 0.05f,
                              .glow = 0.5f};
        context.text.line(context.tr("challenge.heading"), cut_top(head, 40).centre(), style);
        style.size = 56;
        style.colour = theme::amber;
        context.text.line(match_->score_text(info.score), cut_top(head, 64).centre(), style);
        style = {.size = 17, .colour = theme::ink, .align = draw::Align::centre, .max_width = head.size().x};
        context.text.line(names_.game_item(context, info.course.game, 0).label + " · " +
                              names_.text(context, info.course, info.pack),
                          cut_top(head, 26).centre(), style);
        const std::int64_t best = context.profile.best_score(info.course);
        std::string note = info.practice ? context.tr("challenge.practice") : "";
        if (best > 0)
            note += (note.empty() ? "" : " · ") + context.tr("challenge.best", match_->score_text(best));
        style.size = 15;
        style.colour = theme::muted;
        context.text.line(note, cut_top(head, 24).centre(), style);
    }

    io::Source link_;
    std::unique_ptr<Match> match_;
    CourseNames names_;
    Menu menu_;
    float seconds_to_settle_ = 5.0f;
};

}  // namespace

ScreenPtr challenge_screen(Context& context, const Games& games, io::Source link,
                           std::unique_ptr<Match> match) {
    return std::make_unique<ChallengeScreen>(context, games, std::move(link), std::move(match));
}

}  // namespace carom::ui
