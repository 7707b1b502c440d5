#include "games/topple/screens/editor/pages.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "games/topple/format/launch.hpp"
#include "games/topple/format/level_file.hpp"
#include "games/topple/screens/editor/findings.hpp"
#include "games/topple/screens/editor/keeper.hpp"
#include "games/topple/screens/editor/level_picture.hpp"
#include "games/topple/screens/editor/requests.hpp"
#include "games/topple/screens/picture.hpp"
#include "shell/deletion.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::level_editor {
namespace {

using topple::LevelDocument;

constexpr float page_width = 1080;

MenuLayout card_layout(const Context& context) {
    return {.row_height = 48,
            .row_columns = context.viewport.safe.size().x > 560 ? 3 : 1,
            .card_width = 170,
            .card_height = context.viewport.low() ? 190.0f : 250.0f,
            .gap = 10};
}

MenuItem level_card(Context& context, const topple::Level& level) {
    return {.label = context.tr(level.title), .accent = editor_accent, .picture = [&](const Aabb& box) {
                topple_look::draw_thumbnail(context.list, level, box);
            }};
}

std::string byline(const Context& context, const LevelDocument& document) {
    if (document.kind == LevelDocument::Kind::draft) return context.tr("topple_editor.draft");
    const topple::Level& level = document.level;
    const std::string size = context.tr("topple_editor.size", level.pieces.size());
    return level.author.empty() ? size : context.tr("topple_editor.by", level.author, size);
}

class OwnLevelsPage final : public Screen {
public:
    void frame(Context& context) override {
        if (!std::exchange(loaded_, true)) load(context);
        const Catalogue& tr = context.tr;
        std::vector<MenuItem> items{{.label = tr("topple_editor.new"),
                                     .icon = "edit_add",
                                     .accent = theme::green,
                                     .activate = [&] { context.ask(EditLevel{new_level(context)}); }},
                                    {.label = tr("topple_editor.copy_built_in"),
                                     .icon = "tool_duplicate",
                                     .activate = [&] { context.ask(ShowStartingPoints{}); }}};
        if (context.host.can_pick_file())
            items.push_back({.label = tr("topple_editor.open_file"), .icon = "folder", .activate = [&] {
                                 context.host.pick_file();
                             }});
        for (const LevelDocument& document : documents_) {
            MenuItem card = level_card(context, document.level);
            card.detail = byline(context, document);
            if (document.kind == LevelDocument::Kind::draft) card.icon = "undo";
            card.activate = [&] { context.ask(ShowLevel{document}); };
            items.push_back(std::move(card));
        }
        Aabb area = page(context, tr("topple_editor.own_levels"), page_width);
        const MenuLayout layout = card_layout(context);
        if (!documents_.empty()) return menu_.frame(context, area, items, layout);
        menu_.frame(context, cut_top(area, Menu::height(area.size().x, items, layout)), items, layout);
        context.text.paragraph(tr("topple_editor.none_yet"), {area.centre().x, area.min.y + 32},
                               {.size = 18,
                                .colour = theme::muted,
                                .align = draw::Align::centre,
                                .max_width = std::min(area.size().x, 520.0f)});
    }

    /// A page above this one may save or delete a level.
    void suspend(Context& /*context*/) override { loaded_ = false; }

private:
    void load(Context& context) {
        documents_.clear();
        for (const std::string& name : topple::own_level_names(context.store)) {
            io::Result<LevelDocument> document = topple::read_own_level(context.store, name);
            if (document) {
                documents_.push_back(std::move(*document));
            } else {
                context.toasts.warn(context.tr(document.error()));
            }
        }
    }

    std::vector<LevelDocument> documents_;
    bool loaded_ = false;
    Menu menu_;
};

class StartingPointsPage final : public Screen {
public:
    void frame(Context& context) override {
        std::vector<MenuItem> items;
        for (const topple::Level& level : *topple::campaign().levels) {
            items.push_back(level_card(context, level));
            items.back().activate = [&] { context.ask_instead(EditLevel{{level}}); };
        }
        menu_.frame(context, page(context, context.tr("topple_editor.choose_to_copy"), page_width), items,
                    card_layout(context));
    }

private:
    Menu menu_;
};

class LevelPage final : public Screen {
public:
    explicit LevelPage(LevelDocument document) : document_(std::move(document)) {}

    void frame(Context& context) override {
        const topple::Level& level = document_.level;
        Aabb area = page(context, context.tr(level.title), 820);
        const std::vector<MenuItem> items = choices(context);
        const MenuLayout layout{.row_height = 46, .gap = context.viewport.low() ? 4.0f : 8.0f};
        const bool upright = context.viewport.portrait();
        if (!upright) area = cut_top(area, std::min(area.size().y, 470.0f));
        const Aabb menu = upright ? cut_bottom(area, Menu::height(area.size().x, items, layout))
                                  : cut_right(area, std::min(320.0f, 0.45f * area.size().x));
        menu_.frame(context, menu, items, layout);
        cut_right(area, upright ? 0 : 16);

        const draw::TextStyle style{.size = 16,
                                    .colour = theme::muted.lighter(0.2f),
                                    .align = draw::Align::centre,
                                    .max_width = area.size().x};
        std::string words = byline(context, document_);
        const std::string with_hint = context.tr(level.hint) + "\n" + words;
        if (level.hint != Label{} && context.text.paragraph_height(with_hint, style) < 0.4f * area.size().y)
            words = with_hint;
        const Aabb caption = cut_bottom(area, context.text.paragraph_height(words, style) + 16);
        context.text.paragraph(words, {caption.centre().x, caption.min.y + 7}, style);
        draw::Layer layer(context.list);
        layer.clip(area);
        topple_look::draw_thumbnail(context.list, level, area);
    }

private:
    std::vector<MenuItem> choices(Context& context) {
        const Catalogue& tr = context.tr;
        std::vector<MenuItem> items{{.label = tr("topple_editor.play"),
                                     .icon = "play",
                                     .accent = theme::green,
                                     .activate = [&] { play(context); }},
                                    {.label = tr("topple_editor.edit"),
                                     .icon = "edit_paint",
                                     .accent = editor_accent,
                                     .activate = [&] { context.ask_instead(EditLevel{document_}); }},
                                    {.label = tr("share.copy_link"),
                                     .icon = "chain",
                                     .activate = [&] { copy_level_link(context, document_.level); }},
                                    {.label = tr("topple_editor.export"),
                                     .icon = "download",
                                     .activate = [&] { export_level(context, document_.level); }}};
        if (document_.kind == LevelDocument::Kind::draft) std::swap(items[0], items[1]);
        if (document_.kind == LevelDocument::Kind::unkept) {
            items.insert(
                items.begin() + 2,
                {.label = tr("topple_editor.keep"), .icon = "save", .activate = [&] { keep(context); }});
        } else {
            items.push_back({.label = tr("topple_editor.delete"),
                             .icon = "edit_delete",
                             .accent = theme::red,
                             .activate = [&] {
                                 if (delete_files(context, {document_.stored.name})) context.ask(Back{});
                             }});
        }
        return items;
    }

    void play(Context& context) const {
        if (const auto obstacle = obstacle_of(document_.level))
            return context.toasts.tell(context.tr.words(*obstacle));
        context.ask(PlayLevel{document_.level});
    }

    /// A level that was kept before is not kept twice.
    void keep(Context& context) {
        const std::string title = context.tr(document_.level.title);
        const std::string text = write_level(document_.level);
        const std::vector<std::string> kept = context.store.list(topple::own_levels_folder);
        const auto twin = std::ranges::find_if(
            kept, [&](const std::string& name) { return context.store.holds(name, text); });
        document_.kind = LevelDocument::Kind::saved;
        document_.stored = {twin == kept.end() ? topple::free_level_name(context.store, title) : *twin, text};
        if (twin == kept.end()) context.store.write(document_.stored.name, text);
        context.confirm_stored(document_.stored.name, context.tr("topple_editor.saved", title));
    }

    LevelDocument document_;
    Menu menu_;
};

}  // namespace

ScreenPtr own_levels_page() {
    return std::make_unique<OwnLevelsPage>();
}

ScreenPtr starting_points_page() {
    return std::make_unique<StartingPointsPage>();
}

ScreenPtr level_page(LevelDocument document) {
    return std::make_unique<LevelPage>(std::move(document));
}

LevelDocument new_level(const Context& context) {
    return {{.title = {context.tr("topple_editor.untitled")},
             .pieces = {{.shape = {.size = {8, 0.5f}}, .position = {0, 15.75f}, .fixed = true}}}};
}

}  // namespace carom::ui::level_editor
