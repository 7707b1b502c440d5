#include "games/breakout/screens/editor/pages.hpp"

#include "games/breakout/screens/editor/help.hpp"
#include "games/breakout/screens/editor/toolbar.hpp"
#include "games/breakout/screens/look.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "shell/deletion.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::editor {
namespace {

class StartPage final : public Screen {
public:
    StartPage() { menu_.focus(1); }

    void frame(Context& context) override {
        if (std::exchange(stale_, false)) list(context);
        if (works_.empty()) deletion_.stop();
        std::vector<MenuItem> items{deletion_.switch_item(context, "editor.delete_packs")};
        items.back().enabled = !works_.empty();
        if (!deletion_.on()) items.push_back(new_pack_card(context));
        for (const auto& [name, card] : works_) {
            items.push_back(deletion_.guard(context, card, name, [this, &context, doomed = name] {
                stale_ = delete_files(context, breakout::files_of_pack(doomed));
            }));
        }
        menu_.frame(context, page(context, context.tr("editor.title"), 1100), items, card_grid(context, 3));
    }

    void suspend(Context& /*context*/) override { stale_ = true; }

private:
    static MenuItem new_pack_card(Context& context) {
        return {
            .label = context.tr("editor.new"),
            .detail = context.tr("editor.new_help"),
            .accent = theme::green,
            .activate = [&] { context.ask(EditProject{{context.store, blank_pack()}}); },
            .picture = [&](const Aabb& box) { context.icon("edit_add", box.centre(), 48, theme::green); }};
    }

    void list(Context& context) {
        works_.clear();
        io::Store& store = context.store;
        for (const std::string& name : Project::drafts(store)) add(context, name, "editor.draft");
        for (const std::string& name : Project::packs_without_draft(store)) add(context, name, "levels.own");
    }

    void add(Context& context, const std::string& name, std::string_view state) {
        auto opened = Project::open(context.store, name);
        if (!opened) {
            // It stays on show, so that it can be deleted.
            works_.emplace_back(
                name,
                MenuItem{.label = name,
                         .detail = context.tr.words(opened.error().cause),
                         .accent = theme::red,
                         .activate = [&context,
                                      fault = opened.error()] { context.toasts.warn(context.tr(fault)); },
                         .picture =
                             [&](const Aabb& box) { context.icon("cancel", box.centre(), 40, theme::red); }});
            return;
        }
        const auto project = std::make_shared<const Project>(std::move(*opened));
        const Document& document = project->bench.document();
        const std::string& title = context.tr(document.cover().title);
        works_.emplace_back(
            name, MenuItem{.label = !title.empty()            ? title
                                    : name == "untitled.toml" ? context.tr("editor.untitled")
                                                              : name,
                           .detail = context.tr("breakout.level_count", document.level_count()) + "\n" +
                                     context.tr(state),
                           .accent = theme::amber,
                           .activate = [&context, project] { context.ask(EditProject{*project}); },
                           .picture =
                               [&](const Aabb& box) {
                                   draw_level_thumbnail(context, document.cover().rules, document.level(),
                                                        box);
                               }});
    }

    std::vector<std::pair<std::string, MenuItem>> works_;  ///< Each with the name of its files.
    bool stale_ = true;
    Deletion deletion_;
    Menu menu_;
};

/// Asks for one line of text. The field lies at the top, clear of a phone's keyboard.
class TextPage final : public EditorPage {
public:
    explicit TextPage(const EditText& asked)
        : EditorPage(asked.session), heading_(asked.heading), place_(asked.place), text_(asked.text) {}

    void suspend(Context& context) override {
        Pack pack = document().pack();
        place_(pack, document().current(), context.tr.language(), text_);
        bench().edit().replace(pack);
        EditorPage::suspend(context);
    }

private:
    void show(Context& context) override {
        Aabb area = page(context, heading_, 640);
        if (!std::exchange(shown_, true)) context.gui.start_edit(heading_);
        const Response field =
            text_field(context, cut_top(area, 52.0f), {.label = heading_, .icon = "edit_titles"}, text_);
        cut_top(area, 12.0f);
        const bool done = tool_button(context, centred(cut_top(area, 48.0f), {140, 48}), "done",
                                      {.accent = theme::green}, true);
        if (done || (field.edit_end && field.edit_end != EditEnd::left)) context.ask(Back{});
    }

    std::string heading_;
    EditText::Place place_;
    std::string text_;
    bool shown_ = false;
};

class MenuPage final : public EditorPage {
public:
    using EditorPage::EditorPage;

private:
    MenuItem text_item(Context& context, const std::string& label, const std::string& text,
                       EditText::Place place) const {
        return {.label = label,
                .value = text,
                .icon = "edit_titles",
                .accent = theme::violet,
                .activate = [=, this, &context] { context.ask(EditText{session(), label, place, text}); }};
    }

    void show(Context& context) override {
        using breakout::PackFormat;
        const Catalogue& tr = context.tr;
        const Level& level = document().level();
        const Pack& cover = document().cover();
        EditorSession& work = *session();
        const std::vector<MenuItem> items{
            text_item(context, tr("editor.level_title"), tr(level.title),
                      [](Pack& pack, int at, const Language& language, const std::string& text) {
                          pack.levels[at].title.replace(language, text);
                      }),
            text_item(context, tr("editor.level_author"), level.author,
                      [](Pack& pack, int at, const Language&, const std::string& text) {
                          pack.levels[at].author = text;
                      }),
            text_item(context, tr("editor.pack_title"), tr(cover.title),
                      [](Pack& pack, int, const Language& language, const std::string& text) {
                          pack.title.replace(language, text);
                      }),
            text_item(context, tr("editor.pack_author"), cover.author,
                      [](Pack& pack, int, const Language&, const std::string& text) { pack.author = text; }),
            {.label = tr("editor.save"),
             .value = work.project.unsaved() ? tr("editor.draft") : "",
             .icon = "save",
             .accent = theme::amber,
             .activate = [&] { work.save(context); }},
            {.label = tr("editor.link"), .icon = "chain", .activate = [&] { work.share_level(context); }},
            {.label = tr("editor.export_carom"),
             .icon = "download",
             .activate = [&] { work.export_as(context, PackFormat::carom); }},
            {.label = tr("editor.export_lbreakout"),
             .icon = "download",
             .activate = [&] { work.export_as(context, PackFormat::lbreakout); }},
            {.label = tr("editor.test"),
             .icon = "play",
             .accent = theme::green,
             .activate = [&] { work.play_level(context); }},
            {.label = tr("editor.levels"),
             .icon = "edit_levels",
             .activate = [&] { context.ask(ShowOrder{session()}); }},
            {.label = tr("menu.help"),
             .icon = "help",
             .accent = theme::violet,
             .activate = [&] { context.ask(ShowTopic{help_topic()}); }},
            {.label = tr("editor.revert"),
             .icon = "restart",
             .accent = theme::red,
             .enabled = work.project.unsaved(),
             .activate = [&] {
                 work.project.revert();
                 context.toasts.tell(tr("editor.reverted"));
             }}};
        const Aabb area = page(context, tr("editor.menu"), 860);
        menu_.frame(context, area, items,
                    {.row_height = context.viewport.low() ? 44.0f : 52.0f,
                     .row_columns = area.size().x > 640.0f ? 2 : 1});
    }

    Menu menu_;
};

class OrderPage final : public EditorPage {
public:
    explicit OrderPage(std::shared_ptr<EditorSession> session) : EditorPage(std::move(session)) {}

private:
    void toolbar(Context& context, Aabb room) {
        const int at = document().current();
        const auto edit = [this]() -> Document& { return bench().edit(); };
        const float width = room.size().x / 6.0f;
        const auto next = [&](std::string_view name, const Button& spec) {
            return tool_button(context, cut_left(room, width), name, spec, width > 120.0f);
        };
        if (next("add", {.accent = theme::green, .shortcut = {key::letter('n')}, .pad = PadButton::start}))
            edit().add_level({.grid = document().level().grid});
        if (next("duplicate", {.icon = "edit_copy", .shortcut = {key::letter('d')}}))
            edit().add_level(document().level());
        if (next("earlier", {.icon = "edit_previous",
                             .enabled = at > 0,
                             .shortcut = {.key = key::page_up, .repeat = true},
                             .pad = PadButton::west}))
            edit().move_level(at - 1);
        if (next("later", {.icon = "edit_next",
                           .enabled = at + 1 < document().level_count(),
                           .shortcut = {.key = key::page_down, .repeat = true},
                           .pad = PadButton::north}))
            edit().move_level(at + 1);
        if (next("remove", {.icon = "edit_delete", .accent = theme::red, .shortcut = {key::erase}}))
            edit().remove_level();
        if (next("undo", {.icon = "undo",
                          .accent = theme::violet,
                          .enabled = document().can_undo(),
                          .shortcut = with_control('z')}))
            edit().undo();
    }

    void show(Context& context) override {
        Aabb area = page(context, context.tr("editor.levels"), 1100);
        toolbar(context, cut_top(area, 48.0f));
        cut_top(area, 10.0f);
        const bool by_pointer = context.controls.last_device() == Device::mouse ||
                                context.controls.last_device() == Device::touch;
        if (std::exchange(followed_, document().current()) != document().current())
            menu_.focus(document().current(), false);

        // The mouse crosses other cards on its way to the buttons, so only a click changes their level.
        std::vector<MenuItem> cards;
        for (int i = 0; i < document().level_count(); ++i) {
            const bool current = i == document().current();
            cards.push_back(
                {.label = numbered_title(context, document().level(i), i + 1),
                 .icon = current ? "edit_paint" : "",
                 .accent = current ? theme::amber : theme::blue,
                 .activate = [&, i, current] { current ? context.ask(Back{}) : bench().edit().turn_to(i); },
                 .picture =
                     [&, i, current](const Aabb& box) {
                         draw_level_thumbnail(context, bench().rules(), document().level(i), box);
                         if (current)
                             context.list.box(box, {.colour = theme::amber, .corner = 7, .outline = 2});
                     }});
        }
        MenuLayout layout = card_grid(context, 1);
        layout.card_height -= 42.0f;
        const int focused = menu_.focused();
        menu_.frame(context, area, cards, layout);
        if (!by_pointer && menu_.focused() != focused) bench().edit().turn_to(menu_.focused());
    }

    Menu menu_;
    int followed_ = -1;
};

}  // namespace

ScreenPtr start_page() {
    return std::make_unique<StartPage>();
}

ScreenPtr text_page(const EditText& asked) {
    return std::make_unique<TextPage>(asked);
}

ScreenPtr menu_page(std::shared_ptr<EditorSession> session) {
    return std::make_unique<MenuPage>(std::move(session));
}

ScreenPtr order_page(std::shared_ptr<EditorSession> session) {
    return std::make_unique<OrderPage>(std::move(session));
}

}  // namespace carom::ui::editor
