#include <gmock/gmock.h>

#include "platform/sdl_host.hpp"

namespace {
SDL_Rect text_input_rect{};
}

// SDL hands the rectangle to the input method and has no call to read it back, so this stands in for its own.
// It is named by its symbol, since SDL's declaration differs between versions.
void note_text_input_rect(const SDL_Rect* rect) __asm__("SDL_SetTextInputRect");
void note_text_input_rect(const SDL_Rect* rect) {
    text_input_rect = *rect;
}

namespace carom::platform {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;

struct SlowSdlHost : ::testing::Test, SdlHost {
    io::MemoryStorage files;
    float pixel_ratio = 1.0f;

    SlowSdlHost() : SdlHost({.width = 64, .height = 64, .offscreen = true}) {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    io::Storage& storage() override { return files; }
    ui::Display display() const override { return {.pixels = {64, 64}, .pixel_ratio = pixel_ratio}; }

    void wish(const ui::PlatformState& wanted) {
        draw::DrawList list;
        list.reset({64, 64}, {});
        show(list, wanted);
    }

    static void compose(const char* text, int start) {
        SDL_Event event{.edit = {.type = SDL_TEXTEDITING, .start = start}};
        SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
        SDL_PushEvent(&event);
    }

    std::vector<std::string> compositions() {
        poll(display());
        std::vector<std::string> texts;
        for (const ui::DeviceEvent& event : take_raised()) {
            if (const auto* composition = std::get_if<ui::CompositionEvent>(&event))
                texts.push_back(composition->text);
        }
        return texts;
    }
};

TEST_F(SlowSdlHost, ACompositionThatComesInPiecesIsJoined) {
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "0");
    wish({.text_input = true});
    compose("一二三四五六七八九十", 0);
    compose("qiu", 10);
    compose("", 0);
    EXPECT_THAT(compositions(), ElementsAre("一二三四五六七八九十", "一二三四五六七八九十qiu", ""));
}

#if SDL_VERSION_ATLEAST(2, 0, 22)
TEST_F(SlowSdlHost, ACompositionOfAnyLengthReplacesTheLastWhereverItsCursorIs) {
    const std::string whole = "一二三四五六七八九十qiu";
    wish({.text_input = true});
    compose("qi", 2);
    compose("qiu", 3);
    SDL_Event event{.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(whole.c_str()), .start = 13}};
    SDL_PushEvent(&event);
    EXPECT_THAT(compositions(), ElementsAre("qi", "qiu", whole));
}
#endif

TEST_F(SlowSdlHost, TheCandidatesFollowTheCaretInPoints) {
    pixel_ratio = 2.0f;
    wish({.text_input = true, .caret = {{20, 10}, {24, 50}}});
    EXPECT_THAT(text_input_rect, FieldsAre(10, 5, 2, 20));
    wish({.text_input = true, .caret = {{40, 10}, {44, 50}}});
    EXPECT_THAT(text_input_rect, FieldsAre(20, 5, 2, 20));
}

TEST_F(SlowSdlHost, TheScreensaverIsKeptOffOnlyWhileThatIsWanted) {
    for (const bool keep_awake : {false, true, false}) {
        wish({.keep_awake = keep_awake});
        EXPECT_EQ(SDL_IsScreenSaverEnabled() == SDL_FALSE, keep_awake);
    }
}

}  // namespace
}  // namespace carom::platform
