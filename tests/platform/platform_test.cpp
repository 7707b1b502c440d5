#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include <gmock/gmock.h>

#include "games/breakout/screens/match.hpp"
#include "platform/file_storage.hpp"
#include "platform/main_loop.hpp"
#include "platform/sdl_events.hpp"
#include "platform/sdl_host.hpp"
#include "replay/profile.hpp"
#include "shell/game_screen.hpp"
#include "support/scratch.hpp"

namespace {
bool disk_is_failing = false;
}

// A failing disk takes every write into the cache, and owns up only here. This stands in for the C library's.
extern "C" int fsync(int file) {
    if (!disk_is_failing) return static_cast<int>(syscall(SYS_fsync, file));
    errno = EIO;
    return -1;
}

namespace carom::platform {
namespace {

io::Course course_number(int level) {
    return {"breakout", "00ff", level, "normal", 1};
}

/// Runs `work` in a process of its own.
pid_t forked(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    work();
    _exit(0);
}

struct Files : ::testing::Test {
    testing::Scratch home;
    FileStorage storage{home / "config", home / "data"};
    io::Store store{storage};
};

TEST_F(Files, SettingsAndDataGoToTheirOwnFolders) {
    ASSERT_TRUE(storage.write("settings.toml", "a") && storage.write("packs/b.toml", "b") &&
                storage.write("packs/a", ""));
    EXPECT_EQ(testing::contents(home / "config/settings.toml"), "a");
    EXPECT_EQ(testing::contents(home / "data/packs/b.toml"), "b");
    EXPECT_THAT(storage.list("packs/"), ::testing::ElementsAre("packs/a", "packs/b.toml"));
    EXPECT_FALSE(storage.read("scores.toml")->has_value());
}

TEST_F(Files, AFullDiskLeavesTheOldFileWhole) {
    ASSERT_TRUE(storage.write("scores.toml", "old"));
    int status = 0;
    waitpid(forked([&] {
                const rlimit room{100, 100};
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &room);
                _exit(storage.write("scores.toml", std::string(5000, 'n')) ? 0 : 1);
            }),
            &status, 0);
    EXPECT_EQ(WEXITSTATUS(status), 1);
    EXPECT_EQ(testing::contents(home / "data/scores.toml"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(home / "data"), {}), 1);
}

TEST_F(Files, AFailingDiskLeavesTheOldFileWholeUntilItMends) {
    store.write("packs/mine.toml", "old");
    disk_is_failing = true;
    store.write("packs/mine.toml", "new");
    disk_is_failing = false;
    EXPECT_EQ(store.take_notices().at(0).problem.reason(), "Input/output error");
    EXPECT_EQ(testing::contents(home / "data/packs/mine.toml"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(home / "data/packs"), {}), 1);
    store.retry();
    EXPECT_EQ(testing::contents(home / "data/packs/mine.toml"), "new");
}

TEST_F(Files, ARewrittenFileKeepsItsPermissions) {
    for (const int mode : {0600, 0664, 0755}) {
        const std::string path = home.put("data/scores.toml", "old");
        std::filesystem::permissions(path, static_cast<std::filesystem::perms>(mode));
        ASSERT_TRUE(storage.write("scores.toml", "new"));
        EXPECT_EQ(static_cast<int>(std::filesystem::status(path).permissions()), mode);
    }
}

TEST_F(Files, ALinkIsWrittenThroughEvenBeforeItsFileExists) {
    std::filesystem::create_symlink("real", home / "link");
    for (const char* bytes : {"first", "second"}) {
        ASSERT_TRUE(io::write_file(home / "link", bytes));
        EXPECT_EQ(testing::contents(home / "real"), bytes);
    }
}

TEST_F(Files, AFullDeviceIsKnownForFull) {
    EXPECT_TRUE(io::write_file("/dev/full", "x").error().no_room);
}

TEST_F(Files, TwoCopiesAtOnceLoseNoScore) {
    const auto player = [&](int first) {
        return forked([&, first] {
            replay::Profile profile(store);
            for (int i = 0; i < 20; ++i) profile.submit({{course_number(first + i), "", 1}});
        });
    };
    for (const pid_t child : {player(0), player(100)}) waitpid(child, nullptr, 0);
    EXPECT_EQ(replay::Profile(store).scores().size(), 40U);
}

using SlowFiles = Files;

TEST_F(SlowFiles, TwoHundredKillsInMidSaveLoseNoEarlierScore) {
    replay::Profile(store).submit({{course_number(1), "", 777}});
    std::int64_t reached = 0;
    for (int kill_number = 0; kill_number < 200; ++kill_number) {
        const pid_t child = forked([&] {
            replay::Profile profile(store);
            for (std::int64_t score = reached + 1;; ++score) profile.submit({{course_number(2), "", score}});
        });
        usleep(500 + kill_number * 7919 % 9000);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        replay::Profile profile(store);
        ASSERT_TRUE(store.take_notices().empty());
        ASSERT_EQ(profile.record(course_number(1))->score, 777);
        const io::Record* latest = profile.record(course_number(2));
        ASSERT_GE(latest != nullptr ? latest->score : 0, reached);
        reached = latest != nullptr ? latest->score : 0;
    }
    EXPECT_GT(reached, 0);
}

TEST(SdlEvents, AClickMadeUpFromATapIsDroppedAndPointsBecomePixels) {
    SDL_Event event{
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .x = 100, .y = 40}};
    EXPECT_EQ(std::get<ui::PointerEvent>(*translate(event, {.pixel_ratio = 1.25f})).position,
              (Vec2{125, 50}));
    event.button.which = SDL_TOUCH_MOUSEID;
    EXPECT_FALSE(translate(event, {}));
}

TEST(SdlEvents, BothShouldersAreReported) {
    const auto meaning = [](Uint8 button) {
        const SDL_Event event{.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}};
        return std::get<ui::PadButtonEvent>(translate(event, {}).value()).button;
    };
    EXPECT_EQ(meaning(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), ui::PadButton::left_shoulder);
    EXPECT_EQ(meaning(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), ui::PadButton::right_shoulder);
}

/// Before a paused game goes on.
constexpr int countdown_frames = 72;

/// A game in a real window and OpenGL context that nobody sees.
struct SlowArcade : ::testing::Test, SdlHost {
    io::MemoryStorage files;
    MainLoop arcade{*this};
    double now = 0;

    SlowArcade() : SdlHost({.width = 400, .height = 300, .offscreen = true}) {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        arcade.app().start({.game = "breakout"});
        frames(5);
    }

    io::Storage& storage() override { return files; }
    ui::GameScreen& screen() { return dynamic_cast<ui::GameScreen&>(arcade.app().top()); }
    const breakout::Game& game() {
        return dynamic_cast<const ui::BreakoutMatch&>(screen().match()).simulation();
    }

    /// Returns how many were drawn.
    int frames(int count) {
        int drawn = 0;
        for (int i = 0; i < count; ++i) drawn += arcade.frame(now += 1.0 / 60) ? 1 : 0;
        return drawn;
    }

    std::vector<std::uint8_t> picture() {
        window().render(arcade.app().context().list);
        return draw::Renderer::read_pixels(400, 300);
    }
};

TEST_F(SlowArcade, APadThatIsUnpluggedPausesAndWorksWhenPluggedInAgain) {
    for (const Sint16 lean : {Sint16{32767}, Sint16{-32767}}) {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        frames(2);
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        ASSERT_NE(pad, nullptr);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, screen().paused() ? 1 : 0);
        frames(2 + countdown_frames);
        const float before = game().view().paddle.position.x;
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, lean);
        frames(12);
        EXPECT_NEAR(game().view().paddle.position.x - before, lean > 0 ? 100 : -100, 10);
        SDL_JoystickDetachVirtual(index);
        frames(5);
        EXPECT_TRUE(screen().paused());
    }
}

TEST_F(SlowArcade, LostFocusPausesDrawsNothingMoreAndLeavesNoBacklog) {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    frames(60);
    const std::int64_t ticks = game().view().ticks;
    EXPECT_EQ(frames(120 * 60), 0);
    raise(ui::KeyEvent{ui::key::escape});
    frames(1 + countdown_frames);
    EXPECT_NEAR(game().view().ticks - ticks, 2, 1);
}

TEST_F(SlowArcade, ALostContextPausesAndIsRebuiltWithTheSameState) {
    SDL_Event event{.type = SDL_RENDER_DEVICE_RESET};
    const std::uint64_t hash = game().hash();
    SDL_PushEvent(&event);
    frames(60);
    EXPECT_TRUE(screen().paused());
    EXPECT_EQ(game().hash(), hash);

    const std::vector<std::uint8_t> before = picture();
    const OffscreenContext fresh(400, 300);
    window().rebuild_graphics();
    EXPECT_TRUE(picture() == before);
    EXPECT_GT(std::ranges::max(before), 200);
}

}  // namespace
}  // namespace carom::platform
