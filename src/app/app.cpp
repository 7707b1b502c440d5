#include "app/app.hpp"

#include "app/requests.hpp"
#include "app/routing.hpp"
#include "app/settings_screen.hpp"
#include "app/title_screen.hpp"
#include "io/link.hpp"
#include "io/trash.hpp"
#include "replay/tick_clock.hpp"
#include "ui/music.hpp"

namespace carom::ui {
namespace {

/// Whether screens must see the state after this event before any later one, or a quick click is lost.
bool ends_frame(const DeviceEvent& event) {
    if (const auto* press = std::get_if<KeyEvent>(&event)) return press->down && !press->repeat;
    if (const auto* pointer = std::get_if<PointerEvent>(&event))
        return pointer->kind != PointerEvent::Kind::move;
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) return button->down;
    return std::holds_alternative<FileEvent>(event) || std::holds_alternative<WidgetEvent>(event) ||
           std::holds_alternative<BackEvent>(event);
}

}  // namespace

App::App(Host& host, Games games) : games_(std::move(games)), context_(host), routes_(all_routes(games_)) {
    stack_.push_back(title_screen(context_, games_));
    io::expire_trash(context_.store);
}

io::Result<void> App::push(io::Result<ScreenPtr> screen) {
    return std::move(screen).map([this](ScreenPtr opened) {
        top().suspend(context_);
        stack_.push_back(std::move(opened));
        context_.gui.reset();
    });
}

io::Result<void> App::start(const Launch& launch) {
    return open(StartGame{launch});
}

io::Result<void> App::open_file(const io::Source& source) {
    return open(OpenFile{source});
}

std::vector<std::string> App::screen_names() {
    std::vector<std::string> names{"menu", "settings", "keys",  "help",       "records",
                                   "runs", "deleted",  "daily", "two-players"};
    for (const GameEntry& entry : game_entries()) {
        for (const char* suffix : {"", "-menu", "-help"}) names.push_back(std::string(entry.name) + suffix);
        for (const auto& [name, screen] : entry.others) names.emplace_back(name);
    }
    return names;
}

io::Result<void> App::show(std::string_view name, Launch launch) {
    if (name == "menu") return {};
    if (name == "settings") return open(ShowSettings{});
    if (name == "keys") return open(ShowKeys{});
    if (name == "records") return open(ShowRecords{});
    if (name == "runs") return open(ShowRuns{});
    if (name == "deleted") return open(ShowTrash{});
    if (name == "daily") return open(ShowDaily{});
    if (name == "two-players") return open(ShowLobby{});
    if (name == "help") return open(ShowHelp{});
    for (const GameEntry& entry : games_) {
        if (name == std::string(entry.name) + "-menu") return open(ShowGameMenu{entry.name});
        if (name == std::string(entry.name) + "-help") return open(ShowHelp{entry.name});
        for (const auto& [other, screen] : entry.others) {
            if (name == other) return push(screen(context_, launch));
        }
    }
    launch.game = name;
    return start(launch);
}

void App::deliver_events() {
    // Past this many, events are a flood that would make the controls lag if it were spread out.
    constexpr std::size_t longest_queue = 256;
    while (!events_.empty() && (context_.gui.takes_presses() || !ends_frame(events_.front()))) {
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
            context_.gui.handle(event);
        }
        if (last) break;
    }
}

void App::follow_settings() {
    Host& host = context_.host;
    if (!std::exchange(started_, true) && context_.settings().fullscreen) host.set_fullscreen(true);
    // A browser or a window manager can leave fullscreen too. Only a change counts, since a browser lets the
    // wish above wait for the first press.
    if (std::exchange(fullscreen_, host.is_fullscreen()) != host.is_fullscreen())
        context_.profile.edit_settings().fullscreen = fullscreen_;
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
    context_.gui.reset();
    entered_ = 0.0f;
    frames_owed_ = 1;
}

void App::frame(const Display& display, float seconds) {
    context_.viewport = Viewport(display);
    // Time at rest has not been played.
    constexpr auto longest = static_cast<float>(replay::TickClock::longest_frame_seconds);
    const bool rested = seconds > longest && !context_.wanted.animating && !context_.wanted.decorating;
    context_.seconds = rested ? 1.0f / 60.0f : std::clamp(seconds, 0.0f, longest);
    context_.elapsed = seconds;
    const std::optional<Halves> halves =
        std::exchange(context_.wanted, {.music = context_.wanted.music}).halves;
    context_.gui.pass_time(seconds);
    context_.controls.begin_frame(seconds, context_.viewport.space.scale, context_.host.pointer_captured());
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    // A screen may lay a part out by what it measured in the frame before.
    if (std::exchange(display_, display) != display) frames_owed_ = 2;
    deliver_events();
    context_.seats.follow(context_.controls, halves, context_.settings(), seconds,
                          context_.viewport.space.scale);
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
    context_.wanted.can_go_back = stack_.size() > 1;
    const io::Settings& settings = context_.settings();
    context_.host.play_music(music_named(context_.wanted.music), context_.wanted.mood,
                             settings.volume * settings.music_volume);
    storage_watch_.frame(context_);
    context_.toasts.frame(context_);
}

bool App::wants_frame() const {
    return context_.wanted.animating || frames_owed_ > 0 || !events_.empty() ||
           context_.controls.repeating() || !context_.gui.takes_presses() ||
           storage_watch_.wants_frame(context_);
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
