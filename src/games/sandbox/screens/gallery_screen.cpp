#include "games/sandbox/screens/gallery_screen.hpp"

#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/thumbnail.hpp"
#include "shell/deletion.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

class GalleryScreen final : public Screen {
public:
    void frame(Context& context) override {
        // Not on construction: the scene that this screen replaces writes its draft after that.
        if (documents_.empty()) load(context);
        const Catalogue& tr = context.tr;
        const bool has_own =
            std::ranges::any_of(documents_, [](const Document& each) { return !each.stored.name.empty(); });
        if (!has_own) deletion_.stop();
        std::vector<MenuItem> items = deletion_.on() ? std::vector<MenuItem>{} : doors(context);
        for (const Document& document : documents_) {
            if (!deletion_.on() || !document.stored.name.empty()) items.push_back(card(context, document));
        }
        if (context.host.can_pick_file() && !deletion_.on())
            items.push_back(
                {.label = tr("sandbox.open_file"), .icon = "folder", .accent = accent, .activate = [&] {
                     context.host.pick_file();
                 }});
        if (has_own) items.push_back(deletion_.switch_item(context, "sandbox.delete"));
        const bool low = context.viewport.low();
        menu_.frame(context, page(context, tr("sandbox.title"), 1080), items,
                    {.row_height = 46,
                     .row_columns = context.viewport.safe.size().x < 480 ? 2 : 3,
                     .card_width = low ? 190.0f : 240.0f,
                     .card_height = low ? 220.0f : 250.0f,
                     .gap = 12});
        if (std::exchange(stale_, false)) load(context);
    }

    /// A screen above this one may save over a scene.
    void suspend(Context& /*context*/) override { documents_.clear(); }

private:
    static std::vector<MenuItem> doors(Context& context) {
        const Catalogue& tr = context.tr;
        return {{.label = tr("sandbox.new"),
                 .icon = "edit_add",
                 .accent = accent,
                 .activate = [&] { context.ask_instead(OpenScene{blank_document(tr("sandbox.untitled"))}); }},
                {.label = tr("puzzle.title"),
                 .icon = "puzzle",
                 .accent = theme::amber,
                 .activate = [&] { context.ask(ShowCollection{&sandbox::puzzles()}); }},
                {.label = tr("lesson.title"), .icon = "lesson", .activate = [&] {
                     context.ask(ShowCollection{&sandbox::lessons()});
                 }}};
    }

    void load(Context& context) {
        documents_.clear();
        const auto add = [&](io::Result<Document> document) {
            if (!document) return context.toasts.warn(context.tr(document.error()));
            documents_.push_back(std::move(*document));
        };
        io::Store& store = context.store;
        for (const std::string& name : draft_names(store)) add(read_stored(store, name));
        for (const std::string& name : store.list(sandbox::scenes_folder)) {
            if (name.ends_with(".json")) add(read_stored(store, name));
        }
        for (std::size_t place = 0; place < sandbox::gallery().scenes.size(); ++place)
            add(read_document(sandbox::gallery().file(place), Document::Kind::gallery));
    }

    MenuItem card(Context& context, const Document& document) {
        const Catalogue& tr = context.tr;
        const bool draft = document.kind == Document::Kind::draft;
        const bool saved = document.kind == Document::Kind::saved;
        MenuItem item{.label = tr(document.scene.presentation.title),
                      .detail = draft   ? tr("sandbox.draft")
                                : saved ? tr("sandbox.yours")
                                        : tr(document.scene.presentation.hint),
                      .icon = draft   ? "undo"
                              : saved ? "save"
                                      : "",
                      .accent = draft ? theme::amber : accent,
                      .activate = [&] { context.ask_instead(OpenScene{document}); },
                      .picture = [&](const Aabb& box) { draw_thumbnail(context, document.scene, box); }};
        return deletion_.guard(context, std::move(item), document.stored.name,
                               [&] { stale_ = delete_files(context, {document.stored.name}); });
    }

    std::vector<Document> documents_;
    Menu menu_;
    Deletion deletion_;
    bool stale_ = false;
};

}  // namespace

ScreenPtr gallery_screen() {
    return std::make_unique<GalleryScreen>();
}

}  // namespace carom::ui::scene_editor
