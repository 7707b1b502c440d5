#include "app/app.hpp"

#include "app/games.hpp"
#include "app/help_screen.hpp"
#include "app/import_screen.hpp"
#include "app/keys_screen.hpp"
#include "app/matches.hpp"
#include "app/records_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/requests.hpp"
#include "app/settings_screen.hpp"
#include "app/title_screen.hpp"
#include "app/trash_screen.hpp"
#include "io/backup.hpp"
#include "io/link.hpp"
#include "io/run_info.hpp"
#include "io/trash.hpp"
#include "replay/tick_clock.hpp"

namespace carom::ui {
namespace {

/// Whether screens must see the state after this event before any later one, or a quick click is lost.
bool ends_frame(const DeviceEvent& event) {
    if (const auto* press = std::get_if<KeyEvent>(&event)) return press->down && !press->repeat;
    if (const auto* pointer = std::get_if<PointerEvent>(&event))
        return pointer->kind != PointerEvent::Kind::move;
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) return button->down;
    return std::holds_alternative<FileEvent>(event) || std::holds_alternative<WidgetEvent>(event);
}

io::Result<ScreenPtr> screen_for_file(Context& context, const io::Source& source) {
    if (io::starts_as_replay(source.bytes)) return replay_screen(context, source);
    if (io::starts_as_backup(source.bytes)) return import_screen(source);
    // The first game, Breakout, takes whatever no other claims: its community format names no format.
    const auto& entries = game_entries();
    const auto owner =
        std::ranges::find_if(entries, [&](const GameEntry& entry) { return entry.claims(source); });
    return (owner == entries.end() ? entries.front() : *owner).open_file(context, source);
}

Routes all_routes() {
    Routes routes;
    routes.add<ShowSettings>(settings_screen);
    routes.add<ShowKeys>(keys_screen);
    routes.add<ShowRecords>(records_screen);
    routes.add<ShowRuns>(runs_screen);
    routes.add<ShowTrash>(trash_screen);
    routes.add<ShowDaily>(daily_screen);
    routes.add<ShowHelp>([](Context&, const ShowHelp& asked) { return help_screen(asked.game); });
    routes.add<ShowTopic>([](Context&, const ShowTopic& asked) { return help_screen(asked.topic); });
    routes.add<ShowGameMenu>([](Context& context, const ShowGameMenu& asked) {
        return std::ranges::find(game_entries(), asked.game, &GameEntry::name)->open_menu(context);
    });
    routes.add<OpenFile>([](Context& context, const OpenFile& asked) {
        return asked.file.and_then([&](const io::Source& file) { return screen_for_file(context, file); });
    });
    routes.add<WatchReplay>([](Context& context, const WatchReplay& asked) {
        return asked.replay.and_then([&](const io::Source& file) { return replay_screen(context, file); });
    });
    routes.add<RaceReplay>(
        [](Context& context, const RaceReplay& asked) { return race_screen(context, asked.replay); });
    routes.add<TakeOver>([](Context& context, const TakeOver& asked) {
        return take_over_screen(context, asked.replay, asked.tick);
    });
    routes.add<ContinueRun>(
        [](Context& context, const ContinueRun& asked) { return continue_screen(context, asked.save_name); });
    routes.add<PlayDaily>(
        [](Context& context, const PlayDaily& asked) { return daily_challenge(context, asked.game); });
    for (const GameEntry& entry : game_entries()) entry.add_routes(routes);
    return routes;
}

}  // namespace

App::App(Host& host) : context_(host), routes_(all_routes()) {
    stack_.push_back(title_screen(context_));
    io::expire_trash(context_.store);
}

io::Result<void> App::push(io::Result<ScreenPtr> screen) {
    return std::move(screen).map([this](ScreenPtr opened) {
        top().suspend(context_);
        stack_.push_back(std::move(opened));
        context_.screen_changed();
    });
}

io::Result<void> App::start(const Launch& launch) {
    const auto entry = std::ranges::find(game_entries(), launch.game, &GameEntry::name);
    if (entry == game_entries().end())
        return tl::unexpected(io::Problem{launch.game, 0, "there is no such game"});
    return push(entry->start(context_, launch));
}

io::Result<void> App::open_file(const io::Source& source) {
    return push(screen_for_file(context_, source));
}

std::vector<std::string> App::screen_names() {
    std::vector<std::string> names{"menu", "settings", "keys", "help", "records", "runs", "deleted", "daily"};
    for (const GameEntry& entry : game_entries()) {
        for (const char* suffix : {"", "-menu", "-help"}) names.push_back(std::string(entry.name) + suffix);
        for (const auto& [name, open] : entry.others) names.emplace_back(name);
    }
    return names;
}

io::Result<void> App::show(std::string_view name, Launch launch) {
    if (name == "menu") return {};
    if (name == "settings") return push(settings_screen());
    if (name == "keys") return push(keys_screen());
    if (name == "records") return push(records_screen());
    if (name == "runs") return push(runs_screen());
    if (name == "deleted") return push(trash_screen());
    if (name == "daily") return push(daily_screen());
    if (name == "help") return push(help_screen(game_entries().front().name));
    for (const GameEntry& entry : game_entries()) {
        if (name == std::string(entry.name) + "-menu") return push(entry.open_menu(context_));
        if (name == std::string(entry.name) + "-help") return push(help_screen(entry.name));
        for (const auto& [other, open] : entry.others) {
            if (name == other) return push(open(context_, launch));
        }
    }
    launch.game = name;
    return start(launch);
}

void App::deliver_events() {
    // Past this many, events are a flood that would make the controls lag if it were spread out.
    constexpr std::size_t longest_queue = 256;
    while (!events_.empty() && (context_.takes_presses() || !ends_frame(events_.front()))) {
        DeviceEvent event = std::move(events_.front());
        events_.pop_front();
        frames_owed_ = 3;  // A screen shows what a press changed only in the frames after it.
        if (const auto* pasted = std::get_if<PasteEvent>(&event);
            pasted != nullptr && io::holds_link(pasted->text)) {
            event = FileEvent{io::read_link(pasted->text)};
        }
        const bool last = ends_frame(event) && events_.size() < longest_queue;
        if (auto* font = std::get_if<FontEvent>(&event)) {
            context_.glyphs.add_full_font(std::move(font->bytes));
        } else if (const auto* dropped = std::get_if<FileEvent>(&event)) {
            context_.ask(OpenFile{dropped->file});
        } else {
            context_.handle(event);
        }
        if (last) break;
    }
}

void App::follow_settings() {
    Host& host = context_.host;
    if (!std::exchange(started_, true) && context_.settings().fullscreen) host.set_fullscreen(true);
    if (context_.controls.pressed(Action::fullscreen)) toggle_fullscreen(context_);
    const Language language = io::language_to_show(context_.settings().language, host.system_language());
    if (language != context_.tr.language()) context_.tr = Catalogue(language);
    host.set_volume(context_.settings().volume);
    if (!context_.controls.pointer().down) context_.profile.save_settings();
    if (context_.glyphs.wants_full_font() && !std::exchange(asked_for_font_, true)) host.request_full_font();
}

void App::change_screens() {
    const Navigation asked = std::exchange(context_.navigation, {});
    io::Result<ScreenPtr> answer =
        asked.request.has_value() ? routes_.answer(context_, asked.request) : ScreenPtr();
    if (!answer) return context_.toasts.warn(context_.tr(answer.error()));
    ScreenPtr opened = std::move(*answer);
    const bool closing = asked.back && stack_.size() > 1;
    if (!closing && !opened) return;
    top().suspend(context_);
    context_.profile.refresh();
    if (closing) stack_.pop_back();
    if (opened) stack_.push_back(std::move(opened));
    context_.screen_changed();
    entered_ = 0.0f;
    frames_owed_ = 1;
}

void App::frame(const Display& display, float seconds) {
    context_.viewport = Viewport(display);
    context_.seconds =
        std::clamp(seconds, 0.0f, static_cast<float>(replay::TickClock::longest_frame_seconds));
    context_.typing = std::exchange(context_.wanted, {}).text_input;
    context_.controls.begin_frame(seconds, context_.viewport.space.scale, context_.host.pointer_captured());
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    // A screen may lay a part out by what it measured in the frame before.
    if (std::exchange(display_, display) != display) frames_owed_ = 2;
    deliver_events();
    follow_settings();

    context_.begin_frame();
    context_.glyphs.recycle();
    context_.list.reset(display.pixels, theme::night);
    draw::Layer units(context_.list);
    units.use(context_.viewport.space);
    {
        draw::Layer entering(context_.list);
        entering.fade(entered_);
        if (!context_.settings().reduced_motion) entering.shift({0.0f, 14.0f * (1.0f - entered_)});
        top().frame(context_);
    }
    context_.end_frame();
    context_.ease(entered_, 1.0f);
    change_screens();
    storage_watch_.frame(context_);
    context_.toasts.frame(context_);
}

bool App::wants_frame() const {
    return context_.wanted.animating || frames_owed_ > 0 || !events_.empty() ||
           context_.controls.repeating() || storage_watch_.wants_frame(context_);
}

void App::suspend() {
    top().suspend(context_);
    context_.profile.save_settings();
    context_.store.retry();
}

bool App::request_close() {
    suspend();
    return storage_watch_.allows_closing(context_);
}

}  // namespace carom::ui
