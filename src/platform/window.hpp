#pragma once

#include <memory>

#include <SDL.h>

#include "draw/renderer.hpp"
#include "platform/offscreen_context.hpp"
#include "ui/viewport.hpp"

namespace carom::platform {

/// An SDL window with an OpenGL ES 3.0 context.
class Window {
public:
    struct Options {
        int width = 1280;
        int height = 720;
        bool offscreen = false;  ///< Needs no display, and shows nothing.
    };

    /// Throws `std::runtime_error`, worded for the player, if there is no display or no OpenGL.
    explicit Window(const Options& options);

    SDL_Window* handle() const { return window_.get(); }
    ui::Display display() const;
    /// Frames a second of the monitor that the window is on.
    int refresh_rate() const;

    void render(const draw::DrawList& list);
    void present();
    /// Call it when the graphics context has been lost and restored.
    void rebuild_graphics() { renderer_.reset(); }

private:
    struct Video {
        explicit Video(bool offscreen);
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
    std::optional<OffscreenContext> offscreen_;  ///< In place of `context_`.
    std::optional<draw::Renderer> renderer_;
};

}  // namespace carom::platform
