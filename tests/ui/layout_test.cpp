#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "games/breakout/screens/match.hpp"
#include "ui/screens.hpp"

namespace carom::testing {
namespace {

using ui::Role;
using ui::Widget;

bool lies_within(const Aabb& inner, const Aabb& outer) {
    return outer.grown(0.5f).contains(inner.min) && outer.grown(0.5f).contains(inner.max);
}

void expect_room_for_each(Rig& rig) {
    const Aabb screen{{}, rig.display.pixels};
    std::vector<const Widget*> earlier;
    for (const Widget& widget : rig.widgets()) {
        EXPECT_FALSE(widget.label.empty()) << widget.id;
        EXPECT_GE(std::min(widget.box.size().x, widget.box.size().y), 43.99f) << widget.label;
        // What scrolls is seen to come into sight when the focus comes to it.
        EXPECT_TRUE(widget.scroll_area != nullptr || lies_within(widget.box, screen)) << widget.label;
        // A canvas is the ground that other widgets may lie on.
        if (widget.role == Role::canvas || !widget.in_sight()) continue;
        for (const Widget* other : earlier)
            EXPECT_FALSE(widget.shown.grown(-0.05f).overlaps(other->shown))
                << widget.label << " over " << other->label;
        earlier.push_back(&widget);
    }
}

/// Goes round the screen with Tab or a shoulder. What takes no focus must have a key or a button of its own.
void expect_a_way_to_each(Rig& rig, bool pad) {
    std::set<std::string> reached;
    for (std::size_t presses = rig.widgets().size(); presses > 0; --presses) {
        pad ? rig.press(ui::PadButton::right_shoulder) : rig.press(ui::key::tab);
        const auto focused = [&] { return std::ranges::find(rig.widgets(), true, &Widget::focused); };
        if (focused() == rig.widgets().end()) continue;
        const auto in_sight = [&] { return lies_within(focused()->box, focused()->shown); };
        for (int frames = 0; frames < 12 && !in_sight(); ++frames) rig.frame(0.05f);
        EXPECT_TRUE(in_sight() && lies_within(focused()->box, {{}, rig.display.pixels})) << focused()->label;
        reached.insert(focused()->id);
    }
    for (const Widget& widget : rig.widgets()) {
        const bool direct = widget.action || (pad ? widget.pad.has_value() : widget.shortcut.key != 0);
        EXPECT_TRUE(widget.focusable ? reached.contains(widget.id) : direct)
            << widget.label << (pad ? " by pad" : " by keys");
    }
}

struct EveryScreen : ::testing::TestWithParam<std::size_t> {};

TEST_P(EveryScreen, HasRoomForEachControlAndAWayToIt) {
    for (const Language& language : io::languages()) {
        FakeHost host;
        host.language = language;
        host.picks_files = true;
        Rig rig(host);
        every_screen().at(GetParam()).reach(rig);
        for (const Vec2 size :
             {Vec2{390, 844}, Vec2{740, 340}, Vec2{1280, 720}, Vec2{844, 390}, Vec2{320, 520}}) {
            SCOPED_TRACE(fmt::format("{} at {}x{}", language, size.x, size.y));
            rig.display.pixels = size;
            rig.run(0.5f, 20);
            ASSERT_FALSE(rig.widgets().empty());
            expect_room_for_each(rig);
            // No time passes in these presses, or a game would end under them.
            rig.frame_seconds = 0.0f;
            for (const bool pad : {false, true}) expect_a_way_to_each(rig, pad);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryScreen, ::testing::Range<std::size_t>(0, every_screen().size()),
                         [](const auto& which) {
                             std::string name = every_screen().at(which.param).name;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(SmallScreens, AToastHidesNoControlOfAPageNorTheLowerField) {
    for (const Vec2 size : {Vec2{740, 340}, Vec2{844, 390}, Vec2{320, 520}}) {
        for (const char* screen : {"breakout", "balance", "settings", "records", "breakout-menu",
                                   "topple-menu", "topple-levels", "editor", "sandbox"}) {
            Rig rig;
            rig.display.pixels = size;
            ASSERT_TRUE(rig.app.show(screen, {}));
            rig.context().toasts.tell("The link is on the clipboard, and can be pasted.");
            rig.run(0.5f);
            const Aabb toast = rig.context().toasts.showing().at(0).box;
            EXPECT_TRUE(lies_within(toast, {{}, size}));
            for (const Widget& widget : rig.widgets()) {
                EXPECT_FALSE(widget.role != Role::canvas && widget.in_sight() &&
                             widget.shown.grown(-4).overlaps(toast))
                    << screen << " at " << size.x << ": " << widget.label;
            }
            if (screen != std::string("breakout")) continue;
            const auto& match = dynamic_cast<const ui::BreakoutMatch&>(rig.game().match());
            const Vec2 field = match.simulation().view().rules.field;
            EXPECT_FALSE(match.field_space().to_pixels(Aabb{{0, field.y / 2}, field}).overlaps(toast))
                << size.x;
        }
    }
}

TEST(SmallScreens, ACardShowsAllOfItsMenuAndBalancesPanelLeavesTheRodItsRoom) {
    for (const ScreenState& state : every_screen()) {
        const bool card =
            state.name.ends_with("-pause") || state.name.ends_with("-result") || state.name == "replay-menu";
        if (!card && state.name != "tuning") continue;
        Rig rig;
        state.reach(rig);
        for (const Vec2 size : {Vec2{740, 340}, Vec2{844, 390}, Vec2{320, 520}}) {
            rig.display.pixels = size;
            rig.run(0.5f, 20);
            EXPECT_TRUE(card || ui::area_of(rig.target("Rod")) > 0.5f * size.x * size.y) << size.x;
            for (const Widget& widget : rig.widgets())
                EXPECT_TRUE(!card || lies_within(widget.box, widget.shown))
                    << state.name << " at " << size.x << ": " << widget.label;
        }
    }
}

TEST(SmallScreens, TheTitleShowsAllOfItsMenuWithARunToContinue) {
    FakeHost host;
    host.picks_files = true;
    Rig rig(host);
    for (const ScreenState& state : every_screen()) {
        if (state.name == "title-continue") state.reach(rig);
    }
    for (const Vec2 size :
         {Vec2{740, 340}, Vec2{844, 390}, Vec2{320, 520}, Vec2{390, 844}, Vec2{1280, 720}}) {
        rig.display.pixels = size;
        rig.run(0.5f, 20);
        EXPECT_TRUE(rig.shows("Continue"));
        for (const Widget& widget : rig.widgets())
            EXPECT_TRUE(lies_within(widget.box, widget.shown)) << widget.label << " at " << size.x;
    }
}

TEST(SmallScreens, BreakoutsListOpensAtItsTop) {
    for (const Vec2 size : {Vec2{740, 340}, Vec2{844, 390}, Vec2{320, 520}}) {
        Rig rig;
        rig.display.pixels = size;
        ASSERT_TRUE(rig.app.show("breakout-menu", {}));
        rig.run(1);
        for (const char* label : {"Difficulty", size.x < size.y ? "Garden" : "Classic"})
            EXPECT_TRUE(lies_within(rig.target(label), rig.widget(label).shown)) << label << " at " << size.x;
    }
}

}  // namespace
}  // namespace carom::testing
