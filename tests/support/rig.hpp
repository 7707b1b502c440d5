#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "app/app.hpp"
#include "shell/game_screen.hpp"

namespace carom::testing {

/// A platform that keeps what it is given, for a test to look at.
struct FakeHost : ui::Host {
    io::MemoryStorage files;
    std::vector<sound::Tone> tones;
    Language language = default_language;
    bool fullscreen = false;
    bool grants_capture = true;
    bool captured = false;
    bool picks_files = false;
    int pickers_opened = 0;
    std::uint64_t seed = 0;
    io::Storage* shared = nullptr;  ///< Takes the place of `files`.
    std::int64_t seconds = 0;
    std::string clipboard;
    bool is_phone = false;
    int vibrations = 0;
    const sound::Score* score = nullptr;
    sound::Mood mood;
    float music_volume = 0;

    io::Storage& storage() override { return shared != nullptr ? *shared : files; }
    std::int64_t now() const override { return seconds; }
    Language system_language() const override { return language; }
    std::uint64_t fresh_seed() override { return ++seed; }
    void play(const sound::Tone& tone) override { tones.push_back(tone); }
    void play_music(const sound::Score* piece, const sound::Mood& felt, float volume) override {
        std::tie(score, mood, music_volume) = std::tie(piece, felt, volume);
    }
    void vibrate(ui::Device /*device*/, float /*strength*/, float /*seconds*/) override { ++vibrations; }
    bool touch_first() const override { return is_phone; }
    bool is_fullscreen() const override { return fullscreen; }
    void set_fullscreen(bool wanted) override { fullscreen = wanted; }
    bool can_pick_file() const override { return picks_files; }
    void pick_file() override { ++pickers_opened; }
    void copy_text(const std::string& text) override { clipboard = text; }
    bool pointer_captured() const override { return captured; }
};

inline FakeHost host_on(io::Storage& storage) {
    FakeHost host;
    host.shared = &storage;
    return host;
}

/// The whole app with no window, driven as a player would drive it. Positions are in pixels.
struct Rig {
    using Pointer = ui::PointerEvent;

    FakeHost host;
    ui::App app;
    ui::Display display;
    std::vector<draw::Caption> captions;  ///< The text of the last frame.

    explicit Rig(FakeHost platform = {}, const ui::Games& games = ui::game_entries())
        : host(std::move(platform)), app(host, games) {
        context().text.transcribe_to(captions);
    }

    ui::Context& context() { return app.context(); }

    void frame(float seconds = 1.0f / 60) {
        captions.clear();
        app.frame(display, seconds);
        host.captured = host.grants_capture && context().wanted.capture_pointer;
    }

    void run(float seconds, float hertz = 60) {
        for (long i = std::lround(seconds * hertz); i > 0; --i) frame(1 / hertz);
    }

    /// As a person would, it acts only on what it has seen.
    void send(ui::DeviceEvent event) {
        if (!context().gui.takes_presses()) frame(0.0f);
        app.post(std::move(event));
        frame(frame_seconds);
    }

    void hold(ui::KeyCode key) { send(ui::KeyEvent{key}); }
    void release(ui::KeyCode key) { send(ui::KeyEvent{key, false}); }

    void press(ui::KeyCode key, bool control = false) {
        send(ui::KeyEvent{.key = key, .control = control});
        release(key);
    }

    void press(ui::PadButton button) {
        for (const bool down : {true, false}) send(ui::PadButtonEvent{button, down});
    }

    void point(Pointer::Kind kind, Vec2 at, bool touch = false) {
        send(Pointer{.kind = kind, .position = at, .moved = at - last_point, .touch = touch});
        last_point = at;
    }

    void move(Vec2 to, bool touch = false) { point(Pointer::Kind::move, to, touch); }

    void drag(Vec2 from, Vec2 to, bool touch = false, int steps = 8) {
        if (!touch) move(from);
        point(Pointer::Kind::down, from, touch);
        for (int i = 1; i <= steps; ++i)
            move(mix(from, to, static_cast<float>(i) / static_cast<float>(steps)), touch);
        point(Pointer::Kind::up, to, touch);
        frame();
    }

    void click(Vec2 at, bool touch = false) { drag(at, at, touch, 0); }

    /// Whether the last frame drew a line that has `text` in it.
    bool shows(const std::string& text) const {
        return std::ranges::any_of(
            captions, [&](const auto& each) { return each.text.find(text) != std::string::npos; });
    }

    /// Clicks the last line drawn that is exactly `text`.
    void choose(const std::string& text, bool touch = false) {
        run(0.45f);
        const auto found = std::find_if(captions.rbegin(), captions.rend(),
                                        [&](const auto& each) { return each.text == text; });
        if (found == captions.rend()) throw std::runtime_error("the screen does not show " + text);
        click(found->pixels.centre(), touch);
    }

    const std::vector<ui::Widget>& widgets() { return context().gui.widgets(); }

    /// What the screen offers by this name.
    const ui::Widget& widget(const std::string& label) {
        if (!context().gui.takes_presses()) frame(0.0f);
        const auto found = std::ranges::find(widgets(), label, &ui::Widget::label);
        if (found == widgets().end()) throw std::runtime_error("the screen does not offer " + label);
        return *found;
    }

    Aabb target(const std::string& label) { return widget(label).box; }

    /// Works a widget as a screen reader would, in sight or not.
    void use(const std::string& label) {
        send(ui::WidgetEvent{widget(label).id, ui::WidgetEvent::Kind::activate});
    }

    /// Goes to a widget by Tab, or by a pad's shoulder.
    void focus_on(const std::string& label, bool pad) {
        for (std::size_t presses = 0; !widget(label).focused; ++presses) {
            if (presses > widgets().size()) throw std::runtime_error("there is no way to " + label);
            pad ? press(ui::PadButton::right_shoulder) : press(ui::key::tab);
        }
    }

    bool says(const std::string& words) {
        return std::ranges::any_of(context().toasts.showing(), [&](const auto& toast) {
            return toast.text.find(words) != std::string::npos;
        });
    }

    ui::GameScreen& game() { return dynamic_cast<ui::GameScreen&>(app.top()); }

    Vec2 last_point;
    float frame_seconds = 1.0f / 60;  ///< Of the frame that takes an event.
};

}  // namespace carom::testing
