#include "platform/desktop.hpp"

#include <chrono>
#include <thread>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

#include "platform/file_storage.hpp"
#include "platform/main_loop.hpp"
#include "platform/sdl_host.hpp"

namespace carom::platform {
namespace {

using Clock = std::chrono::steady_clock;

/// The system's copy of the Chinese font, or nothing if it has been removed.
ui::FontEvent installed_font() {
    return {io::read_file(CAROM_FULL_FONT).value_or(io::Source{}).bytes};
}

class DesktopHost final : public SdlHost {
public:
    DesktopHost() : SdlHost({}) {}

    io::Storage& storage() override { return storage_; }
    void request_full_font() override { raise(installed_font()); }
    bool can_quit() const override { return true; }
    void quit() override {
        SDL_Event event{.type = SDL_QUIT};
        SDL_PushEvent(&event);
    }

private:
    FileStorage storage_;
};

class WindowlessHost final : public ui::Host {
public:
    explicit WindowlessHost(Language language) : language_(std::move(language)) {}

    io::Storage& storage() override { return storage_; }
    Language system_language() const override { return language_; }
    bool can_quit() const override { return true; }
    std::string key_name(ui::KeyCode code) const override {
        return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    }

private:
    io::MemoryStorage storage_;
    Language language_;
};

std::string encode_picture(const std::vector<std::uint8_t>& rgb, int width, int height,
                           PictureFormat format) {
    // Above 90 the encoder keeps the colour of every pixel, which thin text needs.
    constexpr int jpeg_quality = 92;
    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<char*>(bytes), count);
    };
    if (format == PictureFormat::jpeg) {
        stbi_write_jpg_to_func(append, &file, width, height, 3, rgb.data(), jpeg_quality);
    } else {
        stbi_write_png_to_func(append, &file, width, height, 3, rgb.data(), width * 3);
    }
    return file;
}

}  // namespace

io::Result<void> try_opening(const Opening& opening) {
    WindowlessHost host(default_language);
    ui::App app(host);
    return opening(app);
}

io::Result<void> run_desktop(const Opening& opening) {
    DesktopHost host;
    MainLoop arcade(host);
    if (auto opened = opening(arcade.app()); !opened) return opened;

    Clock::time_point due = Clock::now();
    while (!arcade.closed()) {
        const bool drew =
            arcade.frame(std::chrono::duration<double>(Clock::now().time_since_epoch()).count());
        // Where presenting does not wait for the monitor, keep to its rate ourselves. Where it does, the
        // slightly shorter period means that the frame is always due already, and this never sleeps.
        const auto period = std::chrono::microseconds(990'000 / host.window().refresh_rate());
        due = std::max(due + period, Clock::now() - period);
        std::this_thread::sleep_until(drew ? due : Clock::now() + period);
    }
    return {};
}

io::Result<std::string> take_screenshot(const Opening& opening, const Shot& shot, PictureFormat format) {
    constexpr float frame_seconds = 1.0f / 60.0f;
    WindowlessHost host(shot.language);
    ui::App app(host);
    if (auto opened = opening(app); !opened) return tl::unexpected(opened.error());

    Window window({.width = shot.width, .height = shot.height, .offscreen = true});
    const ui::Display display = window.display();
    const auto run_for = [&](double seconds) {
        for (auto frames = std::llround(seconds / frame_seconds); frames > 0; --frames)
            app.frame(display, frame_seconds);
    };
    run_for(shot.seconds);
    if (shot.paused) {
        app.post(ui::Interruption{});
        run_for(0.5);
    }
    // One frame finds out which characters the picture needs, and the next has them.
    app.frame(display, 1e-6f);
    if (app.context().glyphs.wants_full_font()) app.post(installed_font());
    app.frame(display, 1e-6f);

    window.render(app.context().list);
    return encode_picture(draw::Renderer::read_pixels(shot.width, shot.height), shot.width, shot.height,
                          format);
}

}  // namespace carom::platform
