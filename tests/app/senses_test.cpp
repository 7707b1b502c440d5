// Music, vibration and the room for a thumb.

#include <gmock/gmock.h>

#include "support/rig.hpp"
#include "ui/music.hpp"

namespace carom::ui {
namespace {

TEST(Music, IsTheTitlesOrTheGamesAndIsMuffledInAPause) {
    for (const GameEntry& entry : game_entries()) {
        testing::Rig rig;
        rig.frame();
        ASSERT_NE(rig.host.score, nullptr);
        EXPECT_EQ(rig.host.score, music_named("title"));
        ASSERT_TRUE(rig.app.start({.game = std::string(entry.name)}));
        rig.run(0.1f);
        ASSERT_NE(rig.host.score, nullptr);
        EXPECT_EQ(rig.host.score, music_named(entry.name));
        EXPECT_FALSE(rig.host.mood.muffled);
        if (!entry.runs) continue;
        rig.press(key::escape);
        EXPECT_TRUE(rig.host.mood.muffled);
        rig.use("Settings");
        rig.run(0.1f);
        EXPECT_EQ(rig.host.score, music_named(entry.name));
    }
}

TEST(Music, FollowsComboDangerAndBoss) {
    const auto peak_of = [](const Launch& launch, float sound::Mood::* part, float seconds) {
        testing::Rig rig;
        EXPECT_TRUE(rig.app.start(launch));
        float peak = 0;
        for (; seconds > 0; seconds -= 0.05f) rig.frame(0.05f), peak = std::max(peak, rig.host.mood.*part);
        return peak;
    };
    EXPECT_EQ(peak_of({.game = "topple", .pack = "crab"}, &sound::Mood::boss, 0.1f), 1);
    EXPECT_EQ(peak_of({.game = "topple", .level = 1}, &sound::Mood::boss, 0.1f), 0);
    EXPECT_GT(peak_of({.game = "balance", .pilot = PilotKind::idle}, &sound::Mood::danger, 12), 0.8f);
    EXPECT_GT(peak_of({.game = "breakout", .pilot = PilotKind::expert}, &sound::Mood::combo, 4), 0);
}

TEST(Music, HasAVolumeOfItsOwnWithinTheWhole) {
    testing::Rig rig;
    rig.context().profile.edit_settings().volume = 0.5f;
    ASSERT_TRUE(rig.app.show("settings", {}));
    rig.send(WidgetEvent{rig.widget("Music").id, WidgetEvent::Kind::set_level, 0.4f});
    EXPECT_FLOAT_EQ(rig.host.music_volume, 0.2f);
    EXPECT_EQ(rig.context().settings().volume, 0.5f);
}

TEST(Vibration, ReachesAPlayerWhoWantsItAndNobodyWhoOnlyWatches) {
    const auto count_with = [](bool wanted, std::optional<PilotKind> pilot) {
        testing::Rig rig;
        rig.context().profile.edit_settings().vibration = wanted;
        EXPECT_TRUE(rig.app.start({.game = "breakout", .seed = 1, .pilot = pilot}));
        rig.click({600, 600}, true);
        rig.run(6, 20);
        return rig.host.vibrations;
    };
    EXPECT_GT(count_with(true, {}), 0);
    EXPECT_EQ(count_with(false, {}), 0);
    EXPECT_EQ(count_with(true, PilotKind::expert), 0);
}

TEST(UprightPhone, IsFirstOfferedPacksThatFillItAndLeaveRoomForAThumb) {
    // The whole screen, then within a notch and a home bar, and then between a browser's bars.
    for (const Display display :
         {Display{{390, 844}}, Display{{390, 844}, 1, {0, 47}, {0, 34}}, Display{{390, 664}}}) {
        for (std::size_t offer = 0; offer < 5; ++offer) {
            testing::FakeHost phone;
            phone.is_phone = true;
            testing::Rig rig(phone);
            rig.display = display;
            ASSERT_TRUE(rig.app.show("breakout-menu", {}));
            rig.run(0.1f);
            const auto editor =
                std::ranges::find(rig.widgets(), rig.context().tr("editor.title"), &Widget::label);
            rig.use(editor[1 + static_cast<std::ptrdiff_t>(offer)].label);
            rig.run(0.1f);
            std::map<std::string_view, Aabb> boxes;
            for (const Fact& fact : rig.game().match().describe()) {
                if (const auto* box = std::get_if<Aabb>(&fact.value)) boxes[fact.name] = *box;
            }
            EXPECT_GE(area_of(boxes["field"]), 0.6f * display.pixels.x * display.pixels.y);
            EXPECT_GE(display.pixels.y - display.inset_max.y - boxes["paddle"].max.y, 90);
        }
    }
}

}  // namespace
}  // namespace carom::ui
