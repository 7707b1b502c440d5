#include "app/help_screen.hpp"

#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

constexpr float help_picture_width = 70.0f;

draw::TextStyle help_text_style(float width) {
    return {.size = 16.5f, .colour = theme::muted, .max_width = width - help_picture_width - 16.0f};
}

void draw_help_row(Context& context, const HelpRow& row, Vec2 corner, float width, Colour accent) {
    if (row.text.empty()) {
        context.text.line(
            row.title, corner + Vec2{0, 22},
            {.size = 15, .colour = accent.lighter(0.2f), .weight = draw::Weight::bold, .tracking = 0.16f});
        context.list.fill({corner + Vec2{0, 38}, corner + Vec2{width, 39}}, theme::rule);
        return;
    }
    const draw::TextStyle style = help_text_style(width);
    if (row.picture) row.picture(corner + Vec2{28, 22});
    context.text.line(
        row.title, corner + Vec2{help_picture_width, 11},
        {.size = 19, .colour = theme::ink, .weight = draw::Weight::bold, .max_width = style.max_width});
    context.text.paragraph(row.text, corner + Vec2{help_picture_width, 22}, style);
}

class HelpScreen final : public Screen {
public:
    HelpScreen(std::vector<HelpTopic> topics, std::size_t first) : topics_(std::move(topics)), tab_(first) {}

    void frame(Context& context) override {
        Aabb area = page(context, context.tr("menu.help"), 900);
        tabs(context, cut_top(area, 48.0f));
        cut_top(area, 6.0f);
        if (context.controls.pressed(Action::down)) scroller_.scroll_by(80.0f);
        if (context.controls.pressed(Action::up)) scroller_.scroll_by(-80.0f);
        const std::vector<HelpRow> all = topics_.at(tab_).rows(context);
        std::string words;
        for (const HelpRow& row : all) words += row.title + "\n" + row.text + "\n";
        // While the text has the focus, the arrows scroll it and turn to another topic.
        context.gui.add({.id = "text",
                         .role = Role::canvas,
                         .label = title(context, tab_),
                         .detail = words,
                         .box = area,
                         .autofocus = true});
        const ScrollArea scroll(context, scroller_, area, height_, {12, 0});
        height_ = rows(context, all, area, area.min.y - scroll.origin().y);
    }

private:
    std::string title(const Context& context, std::size_t topic) const {
        return context.tr.words(topics_.at(topic).title);
    }

    void tabs(Context& context, Aabb strip) {
        const std::size_t count = topics_.size();
        std::size_t chosen = tab_;
        if (context.controls.pressed(Action::right)) chosen = (tab_ + 1) % count;
        if (context.controls.pressed(Action::left)) chosen = (tab_ + count - 1) % count;
        for (std::size_t i = 0; i < count; ++i) {
            const std::string name = title(context, i);
            if (button(context, column(strip, i, count),
                       {.label = name,
                        .accent = topics_[i].accent,
                        .look = Button::Look::outlined,
                        .text = name,
                        .on = i == tab_}))
                chosen = i;
        }
        if (chosen == tab_) return;
        tab_ = chosen;
        scroller_ = {};
    }

    /// Draws the rows in as many columns as fit, and returns their height.
    float rows(Context& context, const std::vector<HelpRow>& all, const Aabb& area, float offset) const {
        const HelpTopic& topic = topics_.at(tab_);
        const int columns = area.size().x > 660.0f ? 2 : 1;
        int column = 0;
        float top = 0.0f;
        float bottom = 0.0f;
        for (const HelpRow& row : all) {
            const bool heading = row.text.empty();
            if (heading || column == columns) {
                top = bottom;
                column = 0;
            }
            const float width = area.size().x / static_cast<float>(heading ? 1 : columns);
            const float height =
                heading ? 52.0f : 36.0f + context.text.paragraph_height(row.text, help_text_style(width));
            const Vec2 corner = area.min + Vec2{width * static_cast<float>(column), top - offset};
            if (area.overlaps({corner, corner + Vec2{width, height}}))
                draw_help_row(context, row, corner, width, topic.accent);
            bottom = std::max(bottom, top + height);
            column = heading ? columns : column + 1;
        }
        return bottom;
    }

    std::vector<HelpTopic> topics_;
    std::size_t tab_;
    Scroller scroller_;
    float height_ = 0.0f;
};

}  // namespace

ScreenPtr help_screen(std::vector<HelpTopic> topics, std::size_t first) {
    return std::make_unique<HelpScreen>(std::move(topics), first);
}

}  // namespace carom::ui
