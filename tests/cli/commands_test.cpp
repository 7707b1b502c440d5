#include <gmock/gmock.h>

#include "io/field.hpp"
#include "support/process.hpp"

namespace carom::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

TEST(Commands, HelpAndVersionGoToStdout) {
    EXPECT_THAT(run_carom({"--version"}).out, MatchesRegex("carom [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    const Finished help = run_carom({"--help"});
    EXPECT_EQ(help.code, 0);
    for (const char* command : {"play", "autoplay", "screenshot"}) EXPECT_THAT(help.out, HasSubstr(command));
}

TEST(Commands, WrongUsageExitsWithTwo) {
    for (const Words& words : std::vector<Words>{{"autoplay"},
                                                 {"autoplay", "pong"},
                                                 {"--colour"},
                                                 {"autoplay", "breakout", "--pilot", "ace"},
                                                 {"autoplay", "breakout", "--level", "0"},
                                                 {"autoplay", "breakout", "--seed", "-1"},
                                                 {"autoplay", "breakout", "--max-seconds", "nan"},
                                                 {"screenshot", "nowhere", "out.png"},
                                                 {"screenshot", "menu", "out.png", "--size", "100"}}) {
        const Finished run = run_carom(words);
        EXPECT_EQ(run.code, 2) << words.back();
        EXPECT_EQ(run.out, "");
        EXPECT_NE(run.err, "");
    }
}

TEST(Commands, AutoplayReportsAWonGameAsOneLineOfJson) {
    const Scratch home;
    const Finished run = run_carom({"autoplay", "breakout", "--pack", "quick", "--seed", "3", "--json"},
                                   {"HOME=" + home / ""});
    EXPECT_EQ(run.code, 0);
    EXPECT_THAT(
        run.out,
        MatchesRegex(R"(\{"outcome":"won","score":36,"seconds":[0-9.]+,"ticks":[0-9]+,"hash":"[0-9a-f]{16}",)"
                     R"("bricks_total":36,"bricks_left":0,"longest_stall_seconds":[0-9.]+\})"
                     "\n"));
    EXPECT_TRUE(std::filesystem::is_empty(home / ""));
}

TEST(Commands, AutoplaySolvesPuzzles) {
    const auto autoplay = [](Words more) {
        more.insert(more.begin(), {"autoplay", "sandbox", "--json"});
        return run_carom(more);
    };
    EXPECT_THAT(autoplay({"--pack", "puzzles", "--level", "7"}).out,
                MatchesRegex(R"(\{"outcome":"won","score":1,.*"parts":2\})"
                             "\n"));
    EXPECT_THAT(autoplay({"--pack", "puzzles", "--level", "7", "--pilot", "idle"}).out,
                MatchesRegex(R"(\{"outcome":"lost","score":0,.*"parts":0\})"
                             "\n"));
    EXPECT_THAT(autoplay({"--pack", "puzzles"}).out, HasSubstr(R"("outcome":"won","score":30,)"));
    EXPECT_THAT(autoplay({"--level", "1", "--max-seconds", "1"}).out, HasSubstr(R"("outcome":"timeout")"));
    EXPECT_THAT(autoplay({"--pack", "puzzles", "--level", "31"}).err, HasSubstr("the last is 30"));
    EXPECT_THAT(autoplay({"--pack", "cradle"}).err, HasSubstr("is no puzzle"));
    EXPECT_EQ(autoplay({"--record", "unwritten.replay"}).code, 1);
}

TEST(Commands, ALostGameAndATimeoutAreSuccesses) {
    const Finished lost = run_carom({"autoplay", "breakout", "--pilot", "IDLE", "--json"});
    EXPECT_EQ(lost.code, 0);
    EXPECT_THAT(lost.out, StartsWith(R"({"outcome":"lost")"));
    EXPECT_THAT(run_carom({"autoplay", "breakout", "--max-seconds", "2.5", "--json"}).out,
                MatchesRegex(R"(\{"outcome":"timeout","score":[0-9]+,"seconds":2.5,"ticks":300,.*)"));
}

TEST(Commands, ABadPackGetsFileLineAndCause) {
    const Scratch folder;
    const std::string path = folder.put("{0} %s.toml", "format = \"carom-breakout\"\n\nversion = \"one\"\n");
    for (const Words& words : std::vector<Words>{
             {"autoplay", "breakout", "--pack", path}, {"play", "breakout", "--pack", path}, {path}}) {
        const Finished run = run_carom(words);
        EXPECT_EQ(run.code, 1);
        EXPECT_EQ(run.err, "carom: " + path + ":3: version: must be a number, not text in quotes\n");
    }
}

TEST(Commands, AMissingPackOrLevelIsBadInput) {
    const Finished pack = run_carom({"autoplay", "breakout", "--pack", "clasic"});
    EXPECT_EQ(pack.code, 1);
    EXPECT_THAT(pack.err, HasSubstr("classic"));
    const Finished level = run_carom({"autoplay", "breakout", "--level", "6"});
    EXPECT_EQ(level.code, 1);
    EXPECT_EQ(level.err, "carom: classic: has no level 6: its last is 5\n");
}

TEST(Commands, NoneWritesOverItsOwnInputUnderAnyName) {
    const Scratch folder;
    const std::string text = contents(CAROM_SOURCE_DIR "/tests/corpus/breakout-v1.toml");
    const std::string pack = folder.put("q.toml", text);
    for (const char* name : {"link.png", "link.gif"}) std::filesystem::create_symlink(pack, folder / name);
    for (const Words& words :
         std::vector<Words>{{"autoplay", "breakout", "--pack", pack, "--record", folder / "./q.toml"},
                            {"screenshot", "breakout", pack, "--pack", pack},
                            {"screenshot", "breakout", folder / "link.png", "--pack", pack},
                            {"levels", "convert", pack, pack, "--to", "lbreakout"},
                            {"replay", "export", pack, folder / "link.gif"}}) {
        const Finished run = run_carom(words);
        EXPECT_EQ(run.code, 1) << words[0];
        EXPECT_THAT(run.err, HasSubstr("is the file being read"));
        EXPECT_EQ(contents(pack), text);
    }
}

TEST(Commands, AResultThatCannotBeWrittenIsAFailure) {
    for (const char* words : {"levels check quick", "levels check quick --json",
                              "autoplay breakout --pack quick", "simulate beam --steps 1", "--version"}) {
        Process shell({"sh", "-c", std::string(R"("$0" )") + words + " >/dev/full", CAROM_PROGRAM});
        EXPECT_EQ(shell.wait(), 1) << words;
        EXPECT_THAT(shell.err(), HasSubstr("cannot write")) << words;
    }
}

TEST(SlowCommands, AScreenshotIsOfTheFormatThatItsNameSays) {
    const Scratch folder;
    const auto shoot = [&](const std::string& name) {
        return run_carom({"screenshot", "settings", folder / name, "--size", "64x64", "--seconds", "0"},
                         {"XDG_CACHE_HOME=" + folder / "cache"})
            .code;
    };
    EXPECT_EQ(shoot("x.JPG"), 0);
    EXPECT_THAT(contents(folder / "x.JPG"), StartsWith("\xff\xd8\xff"));
    EXPECT_EQ(shoot("x.webp"), 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "x.webp"));
}

TEST(SlowCommands, ScreenshotIsRepeatableAndOfTheSizeAsked) {
    const Scratch folder;
    const auto shoot = [&](const std::string& language) {
        const Finished run = run_carom(
            {"screenshot", "breakout", folder / "shot.png", "--size", "321x480", "--lang", language},
            {"XDG_CACHE_HOME=" + folder / "cache"});
        EXPECT_EQ(run.code, 0) << run.err;
        return contents(folder / "shot.png");
    };
    const std::string png = shoot("en");
    EXPECT_EQ(png.substr(12, 12), std::string("IHDR\0\0\x01\x41\0\0\x01\xe0", 12));
    EXPECT_TRUE(png == shoot("en"));
    EXPECT_FALSE(png == shoot("zh"));
}

}  // namespace
}  // namespace carom::testing
