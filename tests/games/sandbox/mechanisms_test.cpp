// What the Sandbox's edits and readings make of outlines, fluids, wheels, gears, pulleys and joints that
// break.

#include <gmock/gmock.h>

#include "games/sandbox/format/collections.hpp"
#include "games/sandbox/rules/session.hpp"
#include "games/sandbox/scenes.hpp"
#include "io/embedded.hpp"
#include "scene/building.hpp"
#include "scene/linkage.hpp"
#include "scene/new_joints.hpp"

namespace carom::sandbox {
namespace {

struct Mechanisms : ::testing::Test {
    std::optional<Session> session;
    Events events;

    void open(const Scene& scene) { session.emplace(scene); }
    const View& view() const { return session->view(); }
    void run(int ticks) {
        for (; ticks > 0; --ticks) session->advance(events);
    }
    void change(const Edit& edit) {
        session->begin_change();
        session->apply(edit, events);
    }
    BodyId named(const std::string& name) const {
        for (const Piece& piece : view().pieces) {
            if (piece.look.name == name) return piece.id;
        }
        throw std::runtime_error("no body is called " + name);
    }
    BodyState state(const std::string& name) const { return view().frame_of(named(name)); }
    Pulley pulley(std::size_t link) const {
        return std::get<Pulley>(view().world.definition(view().links.at(link).id)->kind);
    }
};

TEST_F(Mechanisms, ABrokenJointIsGoneUntilRewindOrUndoBringsItBack) {
    const SceneJoint rope{{.kind = Rope{2}, .anchor_a = {0, 1}, .break_force = 20}, std::nullopt, 0};
    open({.parts = {{{{.shapes = {{Circle{}}}, .mass = 1}}}, {rope}}});
    const JointId joint = view().links[0].id;
    change(SetDial{Dial::bounce, 0});
    run(60);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_NEAR(std::get<Snapped>(events[0]).point.y, -1, 0.1f);
    EXPECT_TRUE(scene_of(view(), {}).parts.joints.empty());
    const std::uint64_t hash = session->game().hash();

    while (!session->approach(10)) continue;
    EXPECT_EQ(view().links.size(), 1U);
    run(50);
    EXPECT_EQ(session->game().hash(), hash);

    session->apply(Erase{{.joints = {joint}}}, events);
    session->apply(Join{.definition = {.kind = Rope{3}, .b = view().pieces[0].id}, .replaces = joint},
                   events);
    EXPECT_TRUE(view().world.joints().empty());
    session->undo();
    EXPECT_EQ(scene_of(view(), {}).parts.joints, std::vector{rope});
}

TEST_F(Mechanisms, AnOutlineIsPickedByItsWallsAndNotByItsHollow) {
    open(gallery_scene("outlines"));
    const Vec2 middle = state("cup").position;
    EXPECT_EQ(body_at(view(), middle + Vec2{0.55f, 0}, 0.01f), named("cup"));
    EXPECT_EQ(body_at(view(), middle, 0.1f), std::nullopt);
}

TEST_F(Mechanisms, ToolsWorkWithinAFluid) {
    // The water is in front of the ball.
    open({.parts = {
              .bodies = {{{.shapes = {{Circle{}}}}, {.name = "ball"}},
                         {{.type = BodyType::fixed, .shapes = {{.geometry = Box{{9, 9}}, .fluid = Fluid{}}}},
                          {.name = "water"}}}}});
    EXPECT_EQ(body_at(view(), {}, 0.1f), named("ball"));
    EXPECT_EQ(body_at(view(), {0.55f, 0}, 0.1f), named("ball"));
    EXPECT_EQ(body_at(view(), {3, 0}, 0.1f), std::nullopt);
    EXPECT_EQ(body_or_fluid_at(view(), {3, 0}), named("water"));
    EXPECT_EQ(new_joint(view(), scene::JointPreset::hinge, {.reach = 0.1f})->definition.a, BodyId{});
    change(Pour{{3, 0}});
    EXPECT_GT(view().pieces.size(), 2U);
}

TEST_F(Mechanisms, APulleyIsMovedAndCopiedWithItsFixedPoints) {
    open(gallery_scene("pulleys"));
    const Pulley before = pulley(0);
    const Pulley other = pulley(1);
    const auto shifted = [&](Vec2 shift) {
        return Pulley{before.pulley_a + shift, before.pulley_b + shift, before.ratio, before.length};
    };
    const std::vector<BodyId> pair = with_attached(view(), {named("1.1 kg")});
    change(duplicate(view(), pair, {0.5f, 0.25f}));
    EXPECT_EQ(pulley(2), shifted({0.5f, 0.25f}));
    change(Move{.bodies = pair, .shift = {-0.5f, 0}});
    EXPECT_EQ(pulley(0), shifted({-0.5f, 0}));
    EXPECT_EQ(pulley(1), other);
}

TEST_F(Mechanisms, APulleyIsPickedByItsRopeAndAGearWhereItMeshes) {
    open(gallery_scene("pulleys"));
    EXPECT_EQ(joint_at(view(), {1.4f, 4}, 0.05f), view().links[0].id);
    EXPECT_EQ(joint_at(view(), mix(Vec2{1.4f, 1.2f}, Vec2{2.3f, 4.3f}, 0.5f), 0.05f), std::nullopt);
    open(gallery_scene("gears"));
    const auto between = [&](float share) {
        return mix(state("10 teeth").centre, state("20 teeth").centre, share);
    };
    EXPECT_EQ(view().world.definition(joint_at(view(), between(1.0f / 3), 0.05f).value())->kind,
              JointKind(Gear{-0.5f}));
    EXPECT_EQ(joint_at(view(), between(0.7f), 0.05f), std::nullopt);
}

TEST_F(Mechanisms, TheArrowsDriveAWheelsMotor) {
    const SceneJoint axle{{Wheel{.motor = Motor{0, 50}}}, std::nullopt, 0, {.drive = -8}};
    open({.parts = {{{{.shapes = {{Circle{}}}}, {.name = "wheel"}}}, {axle}}});
    for (const int way : {1, 0, -1}) {
        change(Steer{way});
        run(10);
        EXPECT_NEAR(state("wheel").angular_velocity, -8.0f * static_cast<float>(way), 0.01f);
    }
    EXPECT_EQ(scene_of(view(), {}).parts.joints, std::vector{axle});
}

TEST_F(Mechanisms, AWheelsSpringHoldsTheEnergyThatItsBodyLoses) {
    open({.world = {.gravity = {}},
          .parts = {{{{.velocity = {1.2f, 1.6f}, .shapes = {{Circle{}}}, .mass = 1}}},
                    {{{Wheel{{3, 4}, 10}}, std::nullopt, 0}}}});
    run(30);
    EXPECT_LT(session->readings().back().kinetic, 0.01f);
    EXPECT_NEAR(session->readings().back().potential, 2, 0.02f);
}

TEST_F(Mechanisms, TheBlocksFloatAsDeepAsTheHintSays) {
    open(gallery_scene("buoyancy"));
    run(900);
    for (const auto& [name, share] : {std::pair{"1/4", 0.25f}, {"1/2", 0.5f}, {"3/4", 0.75f}})
        EXPECT_NEAR(state(name).centre.y, 3.2f + 0.56f * (0.5f - share), 0.01f) << name;
}

TEST_F(Mechanisms, ThePulleysDoAsTheHintSays) {
    open(gallery_scene("pulleys"));
    run(60);
    EXPECT_NEAR(state("1.1 kg").velocity.y, -0.467f, 0.003f);
    EXPECT_NEAR(state("2 kg").velocity.y, 0, 0.003f);
}

TEST_F(Mechanisms, TheBridgeBearsItsCratesButNotTheBoulder) {
    open(gallery_scene("breaking"));
    const std::size_t hinges = view().links.size();
    run(300);
    EXPECT_LT(view().links.size(), hinges);
    session->reset();
    change(Erase{{{named("boulder")}}});
    run(300);
    EXPECT_EQ(view().links.size(), hinges);
}

TEST(Collections, ListEverySceneOnceAndKeepTheirNumbers) {
    for (const Collection* collection : {&gallery(), &lessons(), &puzzles()}) {
        std::vector<std::string_view> files;
        for (const io::EmbeddedFile& file : io::embedded_files(collection->folder))
            files.push_back(file.stem());
        EXPECT_THAT(files, ::testing::UnorderedElementsAreArray(collection->scenes.begin(),
                                                                collection->scenes.end()));
    }
    EXPECT_EQ(gallery().scenes[0], "playground");
    EXPECT_EQ(gallery().scenes[14], "springs");
}

}  // namespace
}  // namespace carom::sandbox
