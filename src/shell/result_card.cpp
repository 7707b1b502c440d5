#include "shell/result_card.hpp"

#include "ui/card.hpp"

namespace carom::ui {

void result_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, const Match& match,
                 const Standing& standing, const std::optional<Rival>& rival) {
    const Catalogue& tr = context.tr;
    Summary summary = match.summary(context);
    const bool counts = !match.run().info().practice;
    const std::int64_t score = summary.record.score;
    const bool new_best = counts && standing.holds_record && !summary.verdict;
    Colour accent = match.outcome() == Outcome::won ? theme::green : theme::red;
    if (match.outcome() == Outcome::playing) {
        summary.heading = tr("replay.ended");
        accent = theme::blue;
    }
    if (summary.verdict) {
        accent = summary.verdict->colour;
    } else if (rival) {
        summary.heading = tr(score > rival->score   ? rival->beaten
                             : score < rival->score ? rival->unbeaten
                                                    : "pair.draw");
        accent = score > rival->score ? theme::green : score < rival->score ? theme::violet : theme::amber;
        summary.stats.push_back({tr(rival->caption), match.score_text(rival->score)});
    } else {
        summary.stats.push_back(
            {tr("game.best"), match.score_text(context.profile.best_score(summary.record.course))});
    }
    const bool small = context.viewport.low() || context.viewport.portrait();

    const float news_height = summary.news ? 66.0f : 0.0f;
    Aabb head = menu_card(context, menu, items, {(small ? 184.0f : 250.0f) + news_height, accent, true});
    Aabb news = cut_bottom(head, news_height);
    if (summary.news) summary.news(context, cut_top(news, 58.0f));
    draw::TextStyle style{.size = small ? 34.0f : 42.0f,
                          .colour = accent.lighter(0.15f),
                          .align = draw::Align::centre,
                          .weight = draw::Weight::bold,
                          .max_width = head.size().x,
                          .tracking = 0.05f,
                          .glow = 0.7f};
    context.text.line(summary.heading, cut_top(head, small ? 40.0f : 56.0f).centre(), style);

    const std::string caption = summary.verdict ? summary.verdict->caption
                                : new_best      ? tr("game.new_best")
                                : counts        ? summary.score_caption
                                : standing.counted > 0
                                    ? tr("game.practice_after", match.score_text(standing.counted))
                                    : tr("game.practice");
    style = {.size = small ? 44.0f : 54.0f,
             .colour = new_best ? theme::amber : theme::ink,
             .align = draw::Align::centre,
             .max_width = head.size().x,
             .glow = new_best ? 0.5f : 0.0f};
    draw_stat(context, caption, summary.verdict ? summary.verdict->value : match.score_text(score),
              cut_top(head, small ? 84.0f : 108.0f).centre(), style);

    const float column = head.size().x / static_cast<float>(summary.stats.size());
    style = {.size = 24, .colour = theme::ink, .align = draw::Align::centre, .max_width = column - 8.0f};
    for (const Summary::Stat& stat : summary.stats) {
        draw_stat(context, stat.caption, stat.value, cut_left(head, column).centre() - Vec2{0, 6}, style);
    }
}

}  // namespace carom::ui
