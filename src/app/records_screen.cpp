#include "app/records_screen.hpp"

#include <tuple>

#include "app/course_names.hpp"
#include "app/matches.hpp"
#include "app/requests.hpp"
#include "app/room_gauge.hpp"
#include "app/run_list.hpp"
#include "replay/daily.hpp"
#include "replay/import.hpp"
#include "replay/run_library.hpp"
#include "shell/deletion.hpp"
#include "shell/sharing.hpp"
#include "ui/menu.hpp"

namespace carom::ui {
namespace {

class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(const Games& games) : games_(games), names_(games), gauge_(work_folders(games)) {}

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        io::Scores scores = context.profile.scores();
        std::ranges::sort(scores, {}, [](const io::Record& each) {
            return std::tie(each.course.game, each.pack, each.course.level, each.course.difficulty,
                            each.course.revision, each.course.content);
        });
        for (const io::Record& record : scores)
            names_.add(context.store, record.course, record.pack,
                       replay::RunLibrary::best_name(record.course));
        if (scores.empty()) deletion_.stop();

        std::vector<MenuItem> items{
            {.label = tr("records.runs"), .icon = "film", .activate = [&] { context.ask(ShowRuns{}); }},
            {.label = tr("trash.title"),
             .icon = "undo",
             .accent = theme::violet,
             .activate = [&] { context.ask(ShowTrash{}); }},
            {.label = tr("records.export"),
             .icon = "download",
             .accent = theme::green,
             .activate = [&] { export_all(context); }},
            {.label = tr("records.import"), .icon = "folder", .accent = theme::amber, .activate = [&] {
                 if (context.host.can_pick_file()) return context.host.pick_file();
                 context.toasts.tell(tr("records.drop"));
             }}};
        if (!scores.empty()) items.push_back(deletion_.switch_item(context, "records.delete_records"));
        for (const io::Record& record : scores) items.push_back(record_item(context, record));
        Aabb area = page(context, tr("menu.records"), 760);
        gauge_.frame(context, area);
        run_list(context, menu_, area, items, scores.empty() ? tr("records.none") : "");
    }

private:
    MenuItem record_item(Context& context, const io::Record& record) {
        const Catalogue& tr = context.tr;
        const GameEntry* game = find_game(games_, record.course.game);
        std::string detail = tr(record.won ? "records.won" : "records.best");
        if (record.combo > 0) detail += " · " + tr("records.combo", record.combo);
        if (game == nullptr || !game->runs) {
            detail += " · " + tr("records.other_game");
        } else if (record.course.revision != game->runs->revision) {
            detail += " · " + tr("records.other_rules");
        }
        MenuItem item = names_.item(context, record.course, record.pack, record.score, detail);
        const std::string replay = replay::RunLibrary::best_name(record.course);
        item.activate = [&context, replay] {
            if (!context.store.is_free(replay)) return context.ask(WatchReplay{context.store.fetch(replay)});
            context.toasts.tell(context.tr("records.no_replay"));
        };
        return deletion_.guard(context, std::move(item), replay, [&context, course = record.course] {
            report_deletion(context, context.profile.delete_record(course));
        });
    }

    void export_all(Context& context) const {
        const auto backup = replay::back_up(context.store, work_folders(games_));
        if (!backup) return context.toasts.warn(context.tr(backup.error()));
        offer_file(context, "carom-" + replay::utc_date(context.host.now()) + ".backup", *backup);
    }

    const Games& games_;
    CourseNames names_;
    RoomGauge gauge_;
    Deletion deletion_;
    Menu menu_;
};

class RunsScreen final : public Screen {
public:
    explicit RunsScreen(const Games& games) : names_(games) { menu_.focus(1); }

    void frame(Context& context) override {
        if (!lists_) list(context);
        const bool empty = std::ranges::all_of(*lists_, [](const auto& runs) { return runs.empty(); });
        if (empty) deletion_.stop();
        std::vector<MenuItem> items;
        if (!empty) items.push_back(deletion_.switch_item(context, "records.delete"));
        for (std::size_t kind = 0; kind < lists_->size(); ++kind) {
            for (const replay::RunLibrary::Item& run : lists_->at(kind))
                items.push_back(run_item(context, run, kind));
        }
        run_list(context, menu_, page(context, context.tr("records.runs"), 760), items,
                 empty ? context.tr("records.none") : "");
    }

    void suspend(Context& /*context*/) override { lists_.reset(); }

private:
    void list(Context& context) {
        const replay::RunLibrary library(context.store);
        lists_ = {library.saves(), library.kept(), library.recent(), library.bests()};
        for (const std::vector<replay::RunLibrary::Item>& runs : *lists_) {
            for (const replay::RunLibrary::Item& run : runs)
                names_.add(context.store, run.info.course, run.info.pack, run.name);
        }
    }

    MenuItem run_item(Context& context, const replay::RunLibrary::Item& run, std::size_t kind) {
        static constexpr std::array kinds{"records.unfinished", "records.kept", "records.recent",
                                          "records.of_record"};
        std::string detail = context.tr(kinds.at(kind));
        if (run.info.started > 0) detail += " · " + replay::utc_date(run.info.started);
        if (run.info.practice) detail += " · " + context.tr("records.practice");
        MenuItem item = names_.item(context, run.info.course, run.info.pack, run.info.score, detail);
        item.activate = [&context, kind, name = run.name] {
            if (kind == 0) return context.ask(ContinueRun{name});
            context.ask(WatchReplay{context.store.fetch(name)});
        };
        return deletion_.guard(context, std::move(item), run.name, [this, &context, name = run.name] {
            delete_files(context, {name});
            lists_.reset();
        });
    }

    std::optional<std::array<std::vector<replay::RunLibrary::Item>, 4>> lists_;
    CourseNames names_;
    Deletion deletion_;
    Menu menu_;
};

class DailyScreen final : public Screen {
public:
    explicit DailyScreen(const Games& games) : games_(games), names_(games) {}

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        const std::string today = replay::utc_date(context.host.now());
        if (std::exchange(date_, today) != today) {
            courses_.clear();
            for (const GameEntry& game : games_) {
                if (game.runs) courses_.push_back(daily_course(game, context.host.now()));
            }
        }
        std::vector<MenuItem> items;
        for (const io::Course& course : courses_) {
            const io::Record* record = context.profile.record(course);
            items.push_back(names_.game_item(context, course.game, context.profile.best_score(course)));
            items.back().detail = tr.words(find_game(games_, course.game)->daily_note);
            if (record == nullptr) items.back().value.clear();
            items.back().activate = [&] { context.ask(PlayDaily{course.game}); };
        }
        Aabb area = page(context, tr("menu.daily"), 640);
        const draw::TextStyle style{.size = 18, .colour = theme::muted, .max_width = area.size().x};
        cut_top(area, context.text.paragraph(tr("daily.note", today), area.min, style) + 16.0f);
        menu_.frame(context, area, items, {.tall_row_height = 80});
    }

private:
    const Games& games_;
    CourseNames names_;
    std::string date_;
    std::vector<io::Course> courses_;
    Menu menu_;
};

}  // namespace

ScreenPtr records_screen(const Games& games) {
    return std::make_unique<RecordsScreen>(games);
}

ScreenPtr runs_screen(const Games& games) {
    return std::make_unique<RunsScreen>(games);
}

ScreenPtr daily_screen(const Games& games) {
    return std::make_unique<DailyScreen>(games);
}

}  // namespace carom::ui
