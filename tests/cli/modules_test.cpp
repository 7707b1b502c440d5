#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "support/process.hpp"

namespace carom::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

using Files = std::vector<std::pair<std::string, std::string>>;

std::string including(const std::string& header) {
    return "#include \"" + header + "\"\n";
}

/// What the check says of a small tree that is in order, once `more` is added to it.
std::string verdict_on(const Files& more) {
    const Scratch root;
    root.put("engine/src/joints/a.cpp", "#include <vector>\n" + including("solver/system.hpp"));
    root.put("src/app/games.inc", "CAROM_GAME(golf)\nCAROM_GAME(darts)\n");
    root.put("src/games/golf/rules/game.hpp", including("core/game.hpp"));
    root.put("src/games/golf/screens/look.hpp", including("games/golf/rules/game.hpp"));
    root.put("src/games/golf/screens/editor/page.hpp", including("games/golf/screens/look.hpp"));
    root.put("src/games/golf/entry.cpp", including("games/golf/screens/editor/page.hpp"));
    root.put("src/games/darts/entry.cpp", including("shell/game_entry.hpp"));
    root.put("data/lang/en.toml", "[golf]\ntitle = 'Golf'\n");
    for (const auto& [name, text] : more) root.put(name, text);
    Process check({CAROM_SOURCE_DIR "/scripts/check-modules", root / ""});
    return check.wait() == 0 ? "accepted" : check.out() + check.err();
}

TEST(ModuleCheck, AcceptsATreeThatIsInOrder) {
    EXPECT_EQ(verdict_on({}), "accepted");
}

TEST(ModuleCheck, RefusesAnIncludeAgainstTheFlow) {
    const Files against{{"src/core/b.cpp", "io/source.hpp"},
                        {"src/scene/b.cpp", "ui/context.hpp"},
                        {"src/games/golf/format/c.cpp", "scene_editor/camera.hpp"},
                        {"src/io/b.cpp", "replay/profile.hpp"},
                        {"src/replay/b.cpp", "ui/context.hpp"},
                        {"src/command/b.cpp", "ui/context.hpp"},
                        {"src/draw/b.cpp", "ui/theme.hpp"},
                        {"src/ui/input/b.cpp", "shell/match.hpp"},
                        {"src/shell/b.cpp", "app/app.hpp"},
                        {"src/app/b.cpp", "platform/window.hpp"},
                        {"src/platform/b.cpp", "cli/games.hpp"},
                        {"src/games/golf/rules/b.cpp", "io/archive.hpp"},
                        {"src/games/golf/format/b.cpp", "ui/context.hpp"},
                        {"src/games/golf/commands/b.cpp", "games/golf/screens/look.hpp"},
                        {"src/games/golf/screens/editor/b.cpp", "app/games.hpp"},
                        {"src/games/golf/b.cpp", "games/darts/rules/game.hpp"}};
    for (const auto& [file, header] : against)
        EXPECT_THAT(verdict_on({{file, including(header)}}),
                    AllOf(HasSubstr(file + ":1:"), HasSubstr("may not include")));
}

TEST(ModuleCheck, RefusesACycleOfFiles) {
    EXPECT_THAT(verdict_on({{"src/ui/a.hpp", including("ui/b.hpp")},
                            {"src/ui/b.hpp", including("ui/c.hpp")},
                            {"src/ui/c.hpp", including("ui/a.hpp")}}),
                AllOf(HasSubstr("src/ui/b.hpp"), HasSubstr("files above include each other")));
}

TEST(ModuleCheck, RefusesACycleBetweenAFolderAndItsSubFolder) {
    EXPECT_THAT(
        verdict_on({{"src/games/golf/screens/menu.cpp", including("games/golf/screens/editor/page.hpp")}}),
        AllOf(HasSubstr("src/games/golf/screens/editor"), HasSubstr("folders above include each other")));
}

TEST(ModuleCheck, RefusesAPathThatClimbs) {
    EXPECT_THAT(verdict_on({{"src/ui/a.cpp", including("ui/../app/app.hpp")}}),
                HasSubstr("must give the header's path"));
}

TEST(ModuleCheck, RefusesAMentionOfAGameOutsideItsFolderAndItsLine) {
    const Files mentions{{"src/app/title.cpp", "if (game == \"golf\") {}\n"},
                         {"src/platform/a.hpp", "class GolfMatch;\n"},
                         {"src/games/darts/rules/a.hpp", "// As in Golf.\n"},
                         {"src/CMakeLists.txt", "carom_golf_rules\n"},
                         {"web/app/main.js", "start('golf');\n"}};
    for (const auto& mention : mentions)
        EXPECT_THAT(verdict_on({mention}),
                    AllOf(HasSubstr(mention.first + ":1:"), HasSubstr("may name that game")));
}

TEST(ModuleCheck, RefusesAnUnknownFolderAndAGameWithoutItsLine) {
    EXPECT_THAT(verdict_on({{"src/utils/a.cpp", ""}}), HasSubstr("src/utils has no place"));
    EXPECT_THAT(verdict_on({{"src/games/golf/misc/a.cpp", ""}}),
                HasSubstr("src/games/golf/misc has no place"));
    EXPECT_THAT(verdict_on({{"src/games/pool/entry.cpp", ""}}), HasSubstr("src/games/pool has no line"));
}

TEST(ModuleCheck, RefusesAnEngineLayerThatReachesUpOrIsUnknown) {
    for (const char* file : {"engine/src/solver/a.cpp", "engine/src/other/a.cpp"}) {
        const Scratch root;
        root.put(file, "#include \"joints/multibody.hpp\"\n");
        EXPECT_EQ(Process({CAROM_SOURCE_DIR "/scripts/check-modules", root / ""}).wait(), 1) << file;
    }
}

}  // namespace
}  // namespace carom::testing
