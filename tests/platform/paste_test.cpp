#include <gmock/gmock.h>

#include "platform/sdl_host.hpp"

namespace carom::platform {
namespace {

/// Its clipboard is SDL's own, since nothing shows its window.
struct SlowPaste : ::testing::Test, SdlHost {
    io::MemoryStorage files;

    SlowPaste() : SdlHost({.width = 64, .height = 64, .offscreen = true}) {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        copy_text("#a link, 链接");
        set_typing(false);
    }

    io::Storage& storage() override { return files; }

    void set_typing(bool typing) {
        draw::DrawList list;
        list.reset({64, 64}, {});
        show(list, {.text_input = typing});
        poll(display());
        take_raised();
    }

    ui::DeviceEvent meaning_of(SDL_Event event) {
        SDL_PushEvent(&event);
        poll(display());
        return take_raised().at(0);
    }

    ui::DeviceEvent control_with(SDL_Scancode position, SDL_Keycode letter) {
        return meaning_of(
            {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {position, letter, KMOD_LCTRL}}});
    }
};

TEST_F(SlowPaste, ControlVPastesWhatWasCopiedOnAnyLayout) {
    constexpr SDL_Keycode cyrillic_em = 0x43c;
    for (const auto& [position, letter] : {std::pair<SDL_Scancode, SDL_Keycode>{SDL_SCANCODE_V, SDLK_v},
                                           {SDL_SCANCODE_PERIOD, SDLK_v},
                                           {SDL_SCANCODE_V, cyrillic_em}}) {
        EXPECT_EQ(std::get<ui::PasteEvent>(control_with(position, letter)).text, "#a link, 链接");
    }
    EXPECT_TRUE(std::holds_alternative<ui::KeyEvent>(control_with(SDL_SCANCODE_V, SDLK_k)));
}

TEST_F(SlowPaste, InATextFieldItIsTyped) {
    set_typing(true);
    EXPECT_EQ(std::get<ui::TextEvent>(control_with(SDL_SCANCODE_V, SDLK_v)).text, "#a link, 链接");
}

TEST_F(SlowPaste, DroppedTextIsPasted) {
    const auto meaning = meaning_of({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup("#dropped")}});
    EXPECT_EQ(std::get<ui::PasteEvent>(meaning).text, "#dropped");
}

}  // namespace
}  // namespace carom::platform
