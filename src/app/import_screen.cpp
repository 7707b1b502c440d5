#include "app/import_screen.hpp"

#include "app/requests.hpp"
#include "replay/import.hpp"
#include "ui/card.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

class ImportScreen final : public Screen {
public:
    ImportScreen(io::Backup backup, io::WorkFolders works)
        : backup_(std::move(backup)), works_(std::move(works)), settings_(replay::settings_in(backup_)) {}

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        const bool other_settings = settings_ && *settings_ != context.settings();
        std::vector<MenuItem> answers{{.label = tr(other_settings ? "import.keep_settings" : "import.accept"),
                                       .icon = "download",
                                       .accent = theme::green,
                                       .activate = [&] { accept(context, false); }}};
        if (other_settings) {
            answers.push_back({.label = tr("import.take_settings"),
                               .icon = "settings",
                               .accent = theme::amber,
                               .activate = [&] { accept(context, true); }});
        }
        answers.push_back(
            {.label = tr("import.cancel"), .icon = "back", .accent = theme::red, .activate = [&] {
                 context.ask(Back{});
             }});
        if (context.controls.pressed(Action::back)) context.ask(Back{});
        draw_grid(context, context.viewport.whole);
        question_card(context, menu_, answers, tr("import.heading"),
                      tr(backup_.whole ? "import.note" : "import.cut_off", backup_.files.size()));
    }

private:
    void accept(Context& context, bool with_settings) const {
        const auto stored = replay::import_files(backup_, context.store, context.profile, works_);
        if (!stored) return context.toasts.warn(context.tr(stored.error()));
        if (with_settings) context.profile.replace_settings(*settings_);
        context.toasts.tell(context.tr("records.imported", backup_.files.size()));
        context.ask_instead(ShowRecords{});
    }

    io::Backup backup_;
    io::WorkFolders works_;
    std::optional<io::Settings> settings_;
    Menu menu_;
};

}  // namespace

io::Result<ScreenPtr> import_screen(const io::Source& backup, const io::WorkFolders& works) {
    return replay::open_backup(backup, works).map([&](io::Backup opened) -> ScreenPtr {
        return std::make_unique<ImportScreen>(std::move(opened), works);
    });
}

}  // namespace carom::ui
