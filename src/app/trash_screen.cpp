#include "app/trash_screen.hpp"

#include <filesystem>

#include "app/course_names.hpp"
#include "app/room_gauge.hpp"
#include "app/run_list.hpp"
#include "io/file_names.hpp"
#include "io/run_info.hpp"
#include "io/trash.hpp"
#include "replay/daily.hpp"
#include "replay/import.hpp"
#include "shell/deletion.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// What an item is, judged by its first file.
struct Contents {
    std::string_view kind = "trash.file";  ///< A key of the catalogue.
    std::string_view icon = "folder";
    Label title;
    std::optional<io::Record> run;  ///< For a record, a replay or a save.
};

Contents contents_of(const io::Source& file, const Games& games) {
    const std::string folder = io::folder_of(file.name);
    if (file.name == io::settings_name) return {"menu.settings", "settings"};
    if (file.name == io::scores_name) {
        const io::Scores scores = io::read_scores(file).value_or(io::Scores{});
        if (!scores.empty()) return {.kind = "trash.record", .run = scores.front()};
    }
    if (const auto info = io::read_run_info(file)) {
        return {.kind = folder == io::saves_folder ? "trash.save" : "trash.replay",
                .run = io::Record{info->course, info->pack, info->score}};
    }
    for (const GameEntry& game : games) {
        const auto holds = [&](const std::vector<std::string>& group) {
            return std::ranges::count(group, folder) > 0;
        };
        if (std::ranges::none_of(game.folders, holds)) continue;
        const WorkSummary work = game.summarise(file);
        return {work.kind, work.icon,
                work.title != Label{} ? work.title : Label{std::filesystem::path(file.name).stem().string()}};
    }
    return {};
}

class TrashScreen final : public Screen {
public:
    explicit TrashScreen(const Games& games) : games_(games), names_(games), gauge_(work_folders(games)) {
        menu_.focus(2);
    }

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        if (std::exchange(stale_, false)) list(context);
        std::vector<MenuItem> items;
        if (listed_.empty()) {
            deletion_.stop();
        } else {
            items = {deletion_.switch_item(context, "trash.delete"), empty_item(context)};
        }
        for (const io::TrashItem& item : listed_) items.push_back(row(context, item));
        if (menu_.focused() != 1) about_to_empty_ = false;

        Aabb area = page(context, tr("trash.title"), 760);
        const draw::TextStyle style{.size = 17, .colour = theme::muted, .max_width = area.size().x};
        if (!context.viewport.low())
            cut_top(area, context.text.paragraph(tr("trash.note", io::trash_days), area.min, style) + 14.0f);
        gauge_.frame(context, area);
        run_list(context, menu_, area, items, listed_.empty() ? tr("trash.none") : "");
    }

    void suspend(Context& /*context*/) override { stale_ = true; }

private:
    void list(Context& context) {
        listed_ = io::list_trash(context.store);
        for (const io::TrashItem& item : listed_) {
            if (contents_.contains(item.name)) continue;
            const auto backup = context.store.fetch(item.name).and_then(
                [&](const io::Source& file) { return replay::open_backup(file, work_folders(games_)); });
            const Contents& held = contents_[item.name] =
                backup && !backup->files.empty() ? contents_of(backup->files.front(), games_) : Contents{};
            if (held.run) names_.add(context.store, held.run->course, held.run->pack, "");
        }
    }

    MenuItem empty_item(Context& context) {
        return {.label = context.tr(about_to_empty_ ? "trash.empty_again" : "trash.empty"),
                .icon = about_to_empty_ ? "alert" : "edit_delete",
                .accent = theme::red,
                .activate = [this, &context] {
                    about_to_empty_ = !about_to_empty_;
                    if (about_to_empty_) return;
                    for (const io::TrashItem& item : listed_) context.store.remove(item.name);
                    stale_ = true;
                }};
    }

    MenuItem row(Context& context, const io::TrashItem& item) {
        const Catalogue& tr = context.tr;
        const Contents& held = contents_.at(item.name);
        std::string detail = tr(item.reason == io::TrashReason::replaced ? "trash.replaced" : "trash.deleted",
                                replay::utc_date(item.since));
        const bool titled = held.run || held.title != Label{};
        if (titled) detail = tr(held.kind) + " · " + detail;
        MenuItem shown = held.run
                             ? names_.item(context, held.run->course, held.run->pack, held.run->score, detail)
                             : MenuItem{.label = titled ? tr(held.title) : tr(held.kind),
                                        .detail = detail,
                                        .icon = held.icon,
                                        .accent = theme::green};
        shown.activate = [this, &context, item] {
            const io::Result<void> restored =
                replay::restore(item, context.store, context.profile, work_folders(games_));
            if (restored) context.toasts.tell(context.tr("trash.restored"));
            if (!restored) context.toasts.warn(context.tr(restored.error()));
            stale_ = true;
        };
        return deletion_.guard(context, std::move(shown), item.name, [this, &context, item] {
            context.store.remove(item.name);
            stale_ = true;
        });
    }

    const Games& games_;
    std::vector<io::TrashItem> listed_;
    std::map<std::string, Contents> contents_;
    bool stale_ = true;
    bool about_to_empty_ = false;
    CourseNames names_;
    RoomGauge gauge_;
    Deletion deletion_{"deletion.for_good"};
    Menu menu_;
};

}  // namespace

ScreenPtr trash_screen(const Games& games) {
    return std::make_unique<TrashScreen>(games);
}

}  // namespace carom::ui
