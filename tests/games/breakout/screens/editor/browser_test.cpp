#include <filesystem>
#include <set>

#include <gtest/gtest.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/screens/match.hpp"
#include "games/breakout/screens/requests.hpp"
#include "games/breakout/screens/sounds.hpp"
#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace carom::ui {
namespace {

/// A community set of three levels, each of one brick.
std::string small_set(const std::string& author) {
    breakout::Pack pack{.rules = breakout::lbreakout_rules()};
    for (const char* title : {"Anchor", "Lighthouse", "Gull"}) {
        const breakout::Grid grid = breakout::lbreakout_grid;
        const breakout::Cell cell{static_cast<int>(pack.levels.size()), 3};
        pack.levels.push_back({{title}, author, grid, {{grid.box_of(cell)}}});
    }
    return breakout::write_lbreakout_set(pack).text;
}

struct Browser : ::testing::Test, testing::Rig {
    testing::Scratch folder;

    void open() {
        io::write_file(folder / "Harbour", small_set("Ines"));
        io::write_file(folder / "Noise", "Level:\nnothing more");
        context().ask(BrowsePacks{{folder / ""}});
        run(0.3f);
    }

    const breakout::Setup& playing() {
        return dynamic_cast<const BreakoutMatch&>(game().match()).simulation().setup();
    }
};

TEST_F(Browser, IsReachedFromThePackScreenAndShowsThePlayersOwnPacks) {
    host.files.write("packs/Mine", small_set("Me"));
    choose("Breakout");
    choose("All levels");
    run(0.3f);
    EXPECT_TRUE(shows("Campaign") && shows("Mine") && shows("Your pack"));
}

TEST_F(Browser, StartsAtAnyLevelAloneOrPlayingOn) {
    open();
    EXPECT_TRUE(shows("Ines") && shows("Noise") && shows("Community sets: 2"));
    use("Harbour");
    choose("2. Lighthouse", true);
    EXPECT_EQ(playing().first_level, 1);
    EXPECT_TRUE(playing().single_level);

    context().profile.submit({{breakout::course_of(playing()), "Harbour", 4321, 1, true}});
    context().ask(ui::Back{});
    run(0.6f);
    EXPECT_TRUE(shows("Best 4,321"));
    choose("Play on after a level");
    choose("2. Lighthouse");
    EXPECT_FALSE(playing().single_level);
}

TEST_F(Browser, SearchFindsALevelByWordsOfItsTitleAndAuthor) {
    open();
    choose("Search titles and authors");
    send(TextEvent{"INES"});
    press(key::space);
    send(TextEvent{" gul"});
    run(0.2f);
    EXPECT_TRUE(shows("Found: 1"));
    press(key::enter);
    press(key::enter);
    EXPECT_EQ(playing().first_level, 2);
}

TEST_F(Browser, ADroppedSetPlaysNamesItsBrokenLevelAndIsListedAfterwards) {
    send(FileEvent{io::Source{"/somewhere/Reef", small_set("carom-scene") + "Level:\nA\nB\nBricks:\n..\n"}});
    run(0.1f);
    EXPECT_EQ(playing().pack->levels.size(), 3U);
    EXPECT_TRUE(shows("Broken levels left out: 1"));
    open();
    EXPECT_TRUE(shows("Received"));
}

TEST(PackLibrary, FindsSetsInTheDataFoldersWithoutReadingThem) {
    struct DiskStorage : io::MemoryStorage {
        std::string place_of(const std::string& name) const override { return "/data/carom/" + name; }
    } files;
    io::Store storage(files);
    const testing::Scratch root;
    for (const char* set : {"mine/lbreakouthd/levels/b", "system/games/lbreakouthd/levels/b",
                            "system/games/lbreakouthd/levels/C", "home/.lbreakouthd/levels/a"}) {
        std::filesystem::create_directories(std::filesystem::path(root / set).parent_path());
        io::write_file(root / set, "");
    }
    setenv("HOME", (root / "home").c_str(), 1);
    setenv("XDG_DATA_HOME", (root / "mine").c_str(), 1);
    setenv("XDG_DATA_DIRS", ("relative::" + (root / "system")).c_str(), 1);

    std::vector<std::string> places;
    for (const breakout::ListedPack& pack :
         breakout::list_packs(storage, breakout::community_folders(storage))) {
        EXPECT_FALSE(pack.is_loaded());
        if (pack.origin() == breakout::PackOrigin::community) places.push_back(pack.place());
    }
    EXPECT_EQ(places, (std::vector{root / "home/.lbreakouthd/levels/a", root / "mine/lbreakouthd/levels/b",
                                   root / "system/games/lbreakouthd/levels/C"}));
    io::MemoryStorage nowhere;
    EXPECT_TRUE(breakout::community_folders(io::Store(nowhere)).empty());
}

TEST(BonusSounds, NoTwoAreAlike) {
    std::set<std::string> heard;
    for (std::size_t i = 0; i < breakout::power_count; ++i) {
        std::string notes;
        for (const auto& tone :
             tones_for(breakout::PowerCaught{.power = static_cast<breakout::Power>(i)}, 800))
            notes += fmt::format("{} {} {};", static_cast<int>(tone.wave), tone.hertz, tone.glide);
        EXPECT_FALSE(notes.empty());
        heard.insert(notes);
    }
    EXPECT_EQ(heard.size(), breakout::power_count);
}

}  // namespace
}  // namespace carom::ui
