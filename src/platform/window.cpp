#include "platform/window.hpp"

#include <algorithm>
#include <string>

#include "platform/locale.hpp"

namespace carom::platform {
namespace {

/// SDL takes this as a hint only since 2.0.22, but as a variable of the environment in every version.
constexpr const char* video_driver_variable = "SDL_VIDEODRIVER";

[[noreturn]] void fail_with_sdl_error(const Message& what) {
    fail_to_start(message("platform.with_detail", what, SDL_GetError()));
}

/// SDL falls back to a driver that shows nothing where it finds no display, unless told which to use.
bool fell_back_to_nothing() {
    const std::string driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && SDL_getenv(video_driver_variable) == nullptr;
}

}  // namespace

Window::Video::Video(bool offscreen) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Carom");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
#if SDL_VERSION_ATLEAST(2, 0, 22)
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
#endif
    if (offscreen) {
        SDL_setenv(video_driver_variable, "dummy", 1);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail_with_sdl_error(message("platform.no_display"));
}

Window::Window(const Options& options) : video_(options.offscreen) {
    if (options.offscreen) {
        // The window shows nothing, but has a size, a clipboard and events.
        window_.reset(SDL_CreateWindow("Carom", 0, 0, options.width, options.height, 0));
        if (!window_) fail_with_sdl_error(message("platform.no_display"));
        offscreen_.emplace(options.width, options.height);
        return;
    }
    if (fell_back_to_nothing()) fail_to_start(message("platform.no_display"));
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);

    SDL_Rect room{0, 0, options.width, options.height};
    SDL_GetDisplayUsableBounds(0, &room);
    window_.reset(SDL_CreateWindow("Carom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   std::min(options.width, room.w), std::min(options.height, room.h),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) fail_with_sdl_error(message("platform.no_opengl"));
    SDL_GL_SetSwapInterval(1);
}

ui::Display Window::display() const {
    SDL_Point points{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    SDL_GL_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
    return {
        .pixels = {static_cast<float>(std::max(pixels.x, 1)), static_cast<float>(std::max(pixels.y, 1))},
        .pixel_ratio = static_cast<float>(std::max(pixels.x, 1)) / static_cast<float>(std::max(points.x, 1))};
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return std::max(mode.refresh_rate, 60);
}

void Window::present() {
    if (context_) SDL_GL_SwapWindow(window_.get());
}

void Window::render(const draw::DrawList& list) {
    if (!renderer_) renderer_.emplace();
    renderer_->render(list);
}

}  // namespace carom::platform
