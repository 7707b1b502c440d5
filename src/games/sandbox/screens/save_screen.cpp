#include "games/sandbox/screens/save_screen.hpp"

#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/screens/scene_link.hpp"
#include "games/sandbox/screens/thumbnail.hpp"
#include "io/field.hpp"
#include "io/text.hpp"
#include "ui/menu.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

class SaveScreen final : public Screen {
public:
    SaveScreen(Context& context, Workspace& work)
        : work_(work), scene_(work.scene()), title_(context.tr(work.presentation.title)) {
        // On a phone the keyboard would cover the buttons before anyone had asked for it.
        const Device device = context.controls.last_device();
        if (device == Device::keys || device == Device::mouse) asks_for_name_ = true;
    }

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        Aabb area = page(context, tr("sandbox.save_scene"), 460);
        if (std::exchange(asks_for_name_, false)) context.gui.start_edit(tr("sandbox.name"));
        const auto edit_end = text_field(context, cut_top(area, 50),
                                         {.label = tr("sandbox.name"), .icon = "edit_titles"}, title_)
                                  .edit_end;
        if (edit_end && edit_end != EditEnd::left) menu_.focus(0);
        cut_top(area, 9);

        std::string name = fmt::format("{}{}.json", sandbox::scenes_folder,
                                       io::file_stem(title_.empty() ? tr(work_.presentation.title) : title_));
        const std::vector<std::string> taken = context.store.list(sandbox::scenes_folder);
        // Some file systems ignore letter case, so names do here too.
        const auto twin =
            std::ranges::find_if(taken, [&](const std::string& other) { return io::same_word(other, name); });
        if (twin != taken.end()) name = *twin;
        const bool replaces = twin != taken.end() && name != work_.saved_as();
        // To replace a scene takes a second Enter, on the button that says so.
        if (edit_end == EditEnd::entered && !replaces) save(context, name);

        const std::vector<MenuItem> items = choices(context, name, replaces);
        const MenuLayout layout{.row_height = 46, .row_columns = context.viewport.low() ? 2 : 1};
        menu_.frame(context, cut_top(area, Menu::height(area.size().x, items, layout)), items, layout);
        cut_top(area, 12);
        cut_top(area, 10 + context.text.paragraph(
                               tr(replaces ? "sandbox.name_taken" : "sandbox.save_note"), area.min,
                               {.size = 15, .colour = theme::muted, .max_width = area.size().x}));
        if (area.size().y < 60) return;
        const Aabb picture = cut_top(area, std::min(area.size().y, 0.72f * area.size().x));
        draw::Layer layer(context.list);
        layer.clip(picture);
        draw_thumbnail(context, scene_, picture);
    }

private:
    std::vector<MenuItem> choices(Context& context, const std::string& name, bool replaces) {
        const Catalogue& tr = context.tr;
        return {{.label = tr(replaces ? "sandbox.replace" : "sandbox.save"),
                 .icon = "save",
                 .accent = replaces ? theme::red : accent,
                 .activate = [&] { save(context, name); }},
                {.label = tr("sandbox.export"),
                 .icon = "download",
                 .activate =
                     [&] {
                         retitle(context);
                         export_scene(context, work_);
                     }},
                {.label = tr("share.copy_link"), .icon = "chain", .activate = [&] {
                     retitle(context);
                     share_scene(context, work_);
                 }}};
    }

    /// A title that the player left as it was keeps its translation.
    void retitle(Context& context) {
        if (title_.empty()) title_ = context.tr(work_.presentation.title);
        if (title_ != context.tr(work_.presentation.title)) work_.retitle(title_);
    }

    void save(Context& context, const std::string& name) {
        retitle(context);
        work_.save(name);
        context.confirm_stored(name, context.tr("sandbox.saved", title_));
        context.ask(Back{});
    }

    Workspace& work_;
    sandbox::Scene scene_;
    std::string title_;
    bool asks_for_name_ = false;
    Menu menu_;
};

}  // namespace

ScreenPtr save_screen(Context& context, Workspace& work) {
    return std::make_unique<SaveScreen>(context, work);
}

}  // namespace carom::ui::scene_editor
