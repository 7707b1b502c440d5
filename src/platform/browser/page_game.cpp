// What the page calls. web/app/game.d.ts declares the same for JavaScript.

#include <algorithm>
#include <charconv>

#include <emscripten/bind.h>
#include <fmt/ranges.h>

#include "platform/browser/description.hpp"
#include "platform/browser/page_host.hpp"
#include "platform/browser/page_widgets.hpp"
#include "platform/main_loop.hpp"

namespace carom::platform {
namespace {

using emscripten::val;

/// Reads the query of an address such as ?play=GAME&pack=quick, named as `carom play` names its options.
io::Result<Launch> launch_from(const val& query) {
    std::optional<io::Problem> problem;
    const auto text = [&](const char* name) {
        const val value = query.call<val>("get", std::string(name));
        return value.isNull() ? std::string() : value.call<std::string>("toLowerCase");
    };
    const auto number = [&](const char* name, auto& value) {
        const std::string digits = text(name);
        const char* end = digits.data() + digits.size();
        const auto read = std::from_chars(digits.data(), end, value);
        if (!digits.empty() && (read.ec != std::errc{} || read.ptr != end || digits.front() == '-'))
            problem = {name, 0, message("platform.no_whole_number", digits)};
        return !digits.empty();
    };
    const auto choice = [&](const char* name, const auto& names) {
        const auto found = std::ranges::find(names, text(name));
        if (found == names.end() && !text(name).empty())
            problem = {name, 0, message("value.no_choice", fmt::join(names, ", "), text(name))};
        return found == names.end() ? -1 : static_cast<int>(found - names.begin());
    };

    Launch launch{.game = text("play"), .pack = text("pack")};
    number("level", launch.level);
    if (std::uint64_t seed = 0; number("seed", seed)) launch.seed = seed;
    if (const int pilot = choice("pilot", pilot_names); pilot >= 0)
        launch.pilot = static_cast<PilotKind>(pilot);
    if (choice("players", std::array<std::string_view, 2>{"1", "2"}) == 1) launch.players = 2;
    if (const int mode = choice("mode", mode_names); mode >= 0) launch.seating.mode = static_cast<Mode>(mode);
    const ui::GameEntry* game = ui::find_game(ui::game_entries(), launch.game);
    launch.difficulty = text("difficulty");
    // A game that has no difficulties says so itself.
    if (game != nullptr && !game->difficulties.empty()) choice("difficulty", game->difficulties);
    if (problem) return tl::unexpected(*problem);
    return launch;
}

class PageGame {
public:
    explicit PageGame(const val& page) : page_(page), widgets_(page["overlay"]), host_(page), loop_(host_) {
        app().context().text.transcribe_to(new_captions_);
    }

    void start(const val& query) {
        const auto started =
            launch_from(query).and_then([&](const auto& launch) { return app().start(launch); });
        if (!started) app().context().toasts.warn(app().context().tr(started.error()));
    }

    void frame(double now_seconds) {
        ui::Context& context = app().context();
        for (const std::string& key :
             emscripten::vecFromJSArray<std::string>(page_.call<val>("takeWarnings")))
            context.toasts.warn(context.tr(key));
        if (!loop_.frame(now_seconds)) return;
        captions_ = std::exchange(new_captions_, {});
        // Between two screens there are no widgets, which would send the page's focus to the canvas and back.
        if (context.gui.widgets().empty() && !context.gui.takes_presses()) return;
        widgets_.update(context.gui.widgets(), host_.display().pixel_ratio);
    }

    void suspend() { app().suspend(); }
    val mix(int frames, bool music) { return host_.mix(frames, music); }
    val describe() { return platform::describe(app(), captions_); }
    val narration() { return narrate(app(), captions_); }

    void run_transaction() { host_.storage().run_transaction(); }
    void end_transaction(const val& failure) {
        host_.storage().end_transaction(failure);
        refresh();
    }
    void refresh() { app().context().profile.refresh(); }
    bool is_waiting(const std::string& name) { return store().is_waiting(name); }
    bool is_failing() { return store().is_failing(); }

    val waiting_changes() {
        val changes = val::array();
        for (const io::Change& change : store().waiting_changes())
            changes.call<void>("push", change_object(change));
        return changes;
    }

    void adopt(const val& objects) {
        std::vector<io::Change> changes;
        for (const val& object : emscripten::vecFromJSArray<val>(objects))
            changes.push_back(change_from(object));
        store().adopt(std::move(changes));
        refresh();
    }

private:
    ui::App& app() { return loop_.app(); }
    io::Store& store() { return app().context().store; }

    std::vector<draw::Caption> captions_;  ///< Of the last frame that was drawn.
    std::vector<draw::Caption> new_captions_;
    val page_;
    PageWidgets widgets_;
    PageHost host_;
    MainLoop loop_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(carom) {
    emscripten::class_<PageGame>("Game")
        .constructor<val>()
        .function("start", &PageGame::start)
        .function("frame", &PageGame::frame)
        .function("suspend", &PageGame::suspend)
        .function("mix", &PageGame::mix)
        .function("describe", &PageGame::describe)
        .function("narration", &PageGame::narration)
        .function("runTransaction", &PageGame::run_transaction)
        .function("endTransaction", &PageGame::end_transaction)
        .function("refresh", &PageGame::refresh)
        .function("isWaiting", &PageGame::is_waiting)
        .function("isFailing", &PageGame::is_failing)
        .function("waitingChanges", &PageGame::waiting_changes)
        .function("adopt", &PageGame::adopt);
}

}  // namespace carom::platform
