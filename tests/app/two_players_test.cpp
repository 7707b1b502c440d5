#include <set>

#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace carom::ui {
namespace {

struct Two : testing::Rig {
    using Rig::Rig;
    using Kind = PointerEvent::Kind;

    void start(const std::string& game, Mode mode, std::optional<PilotKind> partner = {}) {
        ASSERT_TRUE(app.start({.game = game, .seed = 1, .players = 2, .seating = {mode, partner}}));
        run(0.1f);
    }

    template <class Value>
    Value fact(std::string_view name) {
        const std::vector<Fact> facts = game().match().describe();
        return std::get<Value>(std::ranges::find(facts, name, &Fact::name)->value);
    }
    std::array<Vec2, 2> paddles() {
        return {fact<Aabb>("paddle").centre(), fact<Aabb>("secondPaddle").centre()};
    }

    /// Which way each paddle goes: -1, 0 or 1.
    template <class Act>
    std::array<int, 2> ways_on(const Act& act) {
        const auto before = paddles();
        act();
        run(0.1f);
        const auto after = paddles();
        const auto way = [&](int seat) {
            return after[seat].x > before[seat].x + 2 ? 1 : after[seat].x < before[seat].x - 2 ? -1 : 0;
        };
        return {way(0), way(1)};
    }

    void finger(int id, Kind kind, Vec2 at, Vec2 moved = {}) {
        send(PointerEvent{.kind = kind, .position = at, .moved = moved, .touch = true, .finger = id});
    }
    void lean(int pad, float x) { send(PadStickEvent{{x, 0}, pad}); }
};

using Ways = std::array<int, 2>;

struct EachPaddleMode : ::testing::TestWithParam<std::tuple<std::string, Mode>>, Two {
    EachPaddleMode() { start(std::get<0>(GetParam()), std::get<1>(GetParam())); }
};

TEST_P(EachPaddleMode, EachHalfOfTheKeyboardDrivesOnePaddle) {
    EXPECT_EQ(ways_on([&] { hold(key::letter('a')); }), (Ways{-1, 0}));
    EXPECT_EQ(ways_on([&] { hold(key::right); }), (Ways{-1, 1}));
    release(key::letter('a'));
    EXPECT_EQ(ways_on([] {}), (Ways{0, 1}));
}

TEST_P(EachPaddleMode, AFingerStaysWithTheHalfOnWhichItCameDown) {
    finger(7, Kind::down, {600, 600});
    finger(8, Kind::down, {900, 600});
    EXPECT_EQ(ways_on([&] { finger(7, Kind::move, {680, 600}, {80, 0}); }), (Ways{1, 0}));
    EXPECT_EQ(ways_on([&] { finger(8, Kind::move, {860, 600}, {-40, 0}); }), (Ways{0, -1}));
}

TEST_P(EachPaddleMode, TheMouseTakesTheSeatWhoseKeysAreFree) {
    press(key::right);
    last_point = paddles()[0];
    EXPECT_EQ(ways_on([&] { move(paddles()[0] - Vec2{60, 0}); }), (Ways{-1, 0}));
}

TEST_P(EachPaddleMode, PadsComeAndGo) {
    EXPECT_EQ(ways_on([&] { lean(11, -1), lean(12, 1); }), (Ways{-1, 1}));
    send(Interruption{11});
    EXPECT_TRUE(game().paused());
    use("Resume");
    run(1.3f);
    EXPECT_EQ(ways_on([&] { lean(13, 1); }), (Ways{1, 0}));
    lean(13, 0);
    EXPECT_EQ(ways_on([&] { lean(14, 1); }), (Ways{0, 0})) << "a third pad has no seat";
    EXPECT_EQ(ways_on([&] { lean(12, -1); }), (Ways{0, -1}));
}

TEST_P(EachPaddleMode, AKeyThatIsLetGoOnAnotherPageDoesNotStick) {
    hold(key::letter('d'));
    press(key::escape);
    use("Settings");
    release(key::letter('d'));
    press(key::escape);
    use("Resume");
    run(1.3f);
    EXPECT_EQ(ways_on([] {}), (Ways{0, 0}));
}

INSTANTIATE_TEST_SUITE_P(, EachPaddleMode,
                         ::testing::Combine(::testing::Values("breakout", "topple"),
                                            ::testing::Values(Mode::coop, Mode::versus)));

TEST(TwoPlayers, OnAnUprightPhoneTheySitOppositeEachOther) {
    testing::FakeHost phone;
    phone.is_phone = true;
    Two two(phone);
    two.display = {.pixels = {390, 844}};
    two.start("breakout", Mode::versus);
    two.finger(1, Two::Kind::down, {200, 60});
    // In its own upright picture, since the second player's right is the screen's left.
    EXPECT_EQ(two.ways_on([&] { two.finger(1, Two::Kind::move, {160, 60}, {-40, 0}); }), (Ways{0, 1}));
    const auto& quads = two.context().list.quads();
    const auto is_upside_down = [](const draw::Quad& quad) {
        return quad.turn == Vec2{-1, 0} && quad.centre.y < 400;
    };
    EXPECT_GT(std::ranges::count_if(quads, is_upside_down), 50);
}

TEST(TwoPlayers, AKeyOfASeatDoesNothingElseWhateverItIsBoundTo) {
    Two two;
    two.context().profile.edit_settings().bind(io::Binding::pause, key::letter('d'));
    two.start("breakout", Mode::coop);
    two.press(key::letter('d'));
    EXPECT_FALSE(two.game().paused());
}

TEST(TwoPlayers, EachLiftsOneEndOfTheRod) {
    for (const int seat : {0, 1}) {
        Two two;
        two.start("balance", Mode::coop);
        two.hold(seat == 0 ? key::letter('w') : key::up);
        two.run(2.8f);
        EXPECT_LT(two.paddles().at(seat).y, two.paddles().at(1 - seat).y - 20);
    }
}

TEST(TwoPlayers, TheLobbySeatsAnAutopilotThatContinueBringsBack) {
    Two two;
    two.use("Two players");
    two.use("Mode");
    two.use("Player 2");
    two.use("Start");
    two.run(0.1f);
    EXPECT_EQ(seating_in(two.game().match().run().info().course.difficulty),
              (Seating{Mode::versus, PilotKind::casual}));
    EXPECT_EQ(two.ways_on([&] { two.hold(key::left); })[0], -1) << "a player who is alone has both halves";
    two.run(5, 20);
    two.app.suspend();
    const auto hash = two.fact<std::string>("hash");

    Two later(testing::host_on(two.host.files));
    later.run(0.1f);
    EXPECT_TRUE(later.shows("Versus, autopilot"));
    later.use("Continue");
    later.run(0.1f);
    EXPECT_EQ(later.fact<std::string>("hash"), hash);
    later.use("Resume");
    std::set<float> places;
    for (int frame = 0; frame < 100; ++frame) later.frame(0.05f), places.insert(later.paddles()[1].x);
    EXPECT_GT(places.size(), 3U);
}

TEST(TwoPlayers, AMatchEndsWithItsWinnerAndSetsNoRecordOfOnePlayer) {
    Two two;
    two.start("balance", Mode::versus);
    two.hold(key::letter('a'));
    for (int frame = 0; frame < 2000 && !two.shows("Watch replay"); ++frame) two.frame(0.05f);
    EXPECT_TRUE(two.shows("Player 2 wins") && two.shows("0 : 3"));
    ASSERT_EQ(two.context().profile.scores().size(), 1U);
    EXPECT_EQ(seating_in(two.context().profile.scores()[0].course.difficulty), Seating{Mode::versus});
    two.use("Watch replay");
    for (int frame = 0; frame < 2000 && !two.shows("Close replay"); ++frame) two.frame(0.05f);
    EXPECT_TRUE(two.shows("Player 2 wins"));
}

TEST(TwoPlayers, TheSandboxSaysThatItIsForOne) {
    EXPECT_EQ(Two().app.start({.game = "sandbox", .players = 2}).error().reason(), "is for one player");
}

}  // namespace
}  // namespace carom::ui
