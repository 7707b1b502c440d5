#include "games/sandbox/format/scene_file.hpp"

#include <gmock/gmock.h>

#include "games/sandbox/scenes.hpp"
#include "support/property.hpp"

namespace carom::sandbox {
namespace {

using io::Source;
using ::testing::HasSubstr;

Source scene_text(const std::string& members) {
    return {"a.json", R"({"format": "carom-scene", "version": 1, )" + members + "}"};
}

std::string refusal_of(const Source& source, const SceneLimits& limits = {}) {
    const auto scene = read_scene(source, limits);
    return scene ? "accepted" : scene.error().message();
}

std::string body_refusal(const std::string& body) {
    return refusal_of(scene_text(R"("bodies": [{"shapes": [{"circle": 1}]}, )" + body + "]"));
}

std::string joint_refusal(const std::string& joint) {
    return refusal_of(
        scene_text(R"("bodies": [{"shapes": [{"circle": 1}]}, {"shapes": [{"circle": 1}]}], "joints": [)" +
                   joint + "]"));
}

TEST(SceneFormat, WhatIsLeftOutHasTheDocumentedDefault) {
    const Scene bare = scene_from(scene_text(R"("bodies": [{"shapes": [{"circle": 0.25}]}])"));
    const Scene spelt = scene_from(scene_text(R"("gravity": [0, -10], "sleep": true, "bodies": [
        {"type": "dynamic", "position": [0, 0], "angle": 0, "velocity": [0, 0], "angular_velocity": 0,
         "linear_drag": 0, "angular_drag": 0,
         "shapes": [{"circle": 0.25, "offset": [0, 0], "density": 1, "friction": 0.6, "restitution": 0,
                     "rolling_resistance": 0, "collides": true}]}])"));
    EXPECT_EQ(bare, spelt);
}

TEST(SceneFormat, ATitleKeepsEveryLanguage) {
    const std::string title = R"("title":{"en":"Tower","pt-BR":"Torre","ru":"Башня","zh":"塔"})";
    const Scene scene = scene_from(scene_text(title + R"(, "bodies": [])"));
    EXPECT_EQ(scene.presentation.title.in("ru"), "Башня");
    EXPECT_THAT(write_scene(scene), HasSubstr(title));
}

TEST(SceneFormat, VersionOneKeepsItsBodies) {
    const Scene scene = scene_from(corpus_scene());
    EXPECT_EQ(scene.presentation, (Presentation{{"Everything", {{"zh", "全部"}}},
                                                {"Every key of version 1.", {{"zh", "第一版的所有键。"}}},
                                                Aabb{{-10, -2}, {10, 8}},
                                                {true, true, true, true}}));
    EXPECT_EQ(scene.world, (WorldDef{{0.5f, -9.8f}, false}));
    EXPECT_EQ(scene.dials, (Dials{0.25f, 0.5f, 0.125f}));
    const std::vector<SceneBody>& bodies = scene.parts.bodies;
    ASSERT_EQ(bodies.size(), 6U);
    EXPECT_EQ(bodies[0], (SceneBody{{.type = BodyType::fixed,
                                     .position = {0, -1},
                                     .shapes = {{Box{{40, 1}}}, {Segment{{-20, 0}, {-20, 10}}}}},
                                    {.name = "ground", .locked = true}}));
    const ShapeDef disc{Circle{0.25f}, {0.125f, 0}, 1, {2, 0.3f, 0.7f, 0.01f, 0.4f}, {2, 0xfffffffd}, false};
    EXPECT_EQ(bodies[1],
              (SceneBody{{BodyType::dynamic, {1, 2}, 0.5f, {3, 4}, -2, {disc}, 5, 0.75f, 0.1f, 0.2f, 0.5f},
                         {"wheel", rgb::red, true}}));
    EXPECT_EQ(bodies[2].definition.shapes[0].geometry, Geometry(Polygon{{{0, 0}, {1, 0}, {0, 1}}}));
    EXPECT_EQ(bodies[3].definition.type, BodyType::kinematic);
    EXPECT_EQ(bodies[3].definition.shapes[0],
              (ShapeDef{.geometry = Capsule{{-1, 0}, {1, 0}, 0.25f}, .sensor = true}));
}

TEST(SceneFormat, VersionOneKeepsItsJoints) {
    const std::vector<SceneJoint> joints = scene_from(corpus_scene()).parts.joints;
    ASSERT_EQ(joints.size(), 8U);
    EXPECT_EQ(joints[0].definition.kind, JointKind(Revolute{0.25f, Limit{-1, 1}, Motor{2, 10}}));
    EXPECT_EQ(joints[0].look, (JointLook{"axle", rgb::amber, -3}));
    EXPECT_TRUE(joints[0].definition.bodies_collide);
    EXPECT_EQ(joints[0].definition.anchor_a, (Vec2{1, 4}));
    // One metre straight above a body that is turned by 0.5.
    EXPECT_NEAR(joints[0].definition.anchor_b.x, 0.479426f, 1e-6f);
    EXPECT_NEAR(joints[0].definition.anchor_b.y, 0.877583f, 1e-6f);
    EXPECT_EQ(joints[1], (SceneJoint{{Rod{5}}, 1, 2}));
    EXPECT_EQ(joints[2], (SceneJoint{{.kind = Rope{3}, .anchor_a = {4, 8}}, std::nullopt, 2}));
    EXPECT_EQ(joints[3],
              (SceneJoint{{.kind = Spring{7, 5, 0.5f}, .anchor_a = {1, 0}, .anchor_b = {0, 1}}, 3, 2}));
    EXPECT_EQ(joints[4], (SceneJoint{{.kind = Weld{}, .anchor_a = {-0.5f, 0}, .anchor_b = {0.5f, 0}}, 4, 5}));
    EXPECT_EQ(joints[5].definition.kind, JointKind(Slider{{0, 1}, 0, Limit{-2, 0.5f}, Motor{-1, 20}}));
    EXPECT_EQ(joints[6].definition.kind, JointKind(Slider{{0, 2}}));
    EXPECT_EQ(joints[7].definition.kind, JointKind(Drag{2, 1, 50}));
}

TEST(SceneFormat, VersionOneKeepsItsOutlinesSurfacesAndFluids) {
    const std::vector<SceneBody> bodies = scene_from(corpus_scene("scene-v1-mechanisms.json")).parts.bodies;
    ASSERT_EQ(bodies.size(), 13U);
    const ShapeDef cup{
        .geometry = Outline{{{-1, 0}, {1, 0}, {1, 1}, {0, 0.25f}, {-1, 1}}},
        .material = {.friction_mixing = Mixing::minimum, .restitution_mixing = Mixing::average},
        .group = -3};
    EXPECT_EQ(bodies[6].definition, (BodyDef{.position = {8, 3},
                                             .velocity = {1, 0},
                                             .shapes = {cup},
                                             .fixed_rotation = true,
                                             .max_speed = 12,
                                             .floor_friction = 0.25f,
                                             .user_data = (std::uint64_t{1} << 52U) - 1}));
    EXPECT_EQ(
        bodies[7].definition.shapes[0],
        (ShapeDef{.geometry = Box{{4, 0.25f}}, .group = 2, .one_way = Vec2{0, 1}, .surface_speed = -1.5f}));
    EXPECT_EQ(bodies[8].definition.shapes[0], (ShapeDef{.geometry = Box{{6, 3}}, .fluid = Fluid{2, 0.5f}}));
}

TEST(SceneFormat, VersionOneKeepsItsWheelsGearsAndPulleys) {
    const std::vector<SceneJoint> joints = scene_from(corpus_scene("scene-v1-mechanisms.json")).parts.joints;
    ASSERT_EQ(joints.size(), 12U);
    EXPECT_EQ(joints[8].definition.kind, JointKind(Wheel{{1, 2}, 40, 2, Limit{-0.25f, 0.5f}, Motor{1, 3}}));
    EXPECT_EQ(joints[8].look.drive, -5);
    EXPECT_EQ(
        joints[9],
        (SceneJoint{
            {.kind = Wheel{{0, 3}}, .anchor_a = {1, 1}, .break_force = 500, .break_torque = 70}, 8, 10}));
    EXPECT_EQ(joints[10], (SceneJoint{{Gear{-2}}, 9, 10}));
    EXPECT_EQ(
        joints[11],
        (SceneJoint{{.kind = Pulley{{13, 7}, {15, 7}, 2, 5}, .anchor_a = {0, 0.25f}, .anchor_b = {0, 0.5f}},
                    11,
                    12}));
}

TEST(SceneFormat, AWheelsAxisIsUpInTheWorldAndAPulleyIsLeftToMeasureItself) {
    const Scene scene = scene_from(scene_text(R"(
        "bodies": [{"angle": 1.5707964, "shapes": [{"circle": 1}]}, {"shapes": [{"circle": 1}]}],
        "joints": [{"type": "wheel", "bodies": [0, 1], "anchor": [0, 0]},
                   {"type": "pulley", "bodies": [0, 1], "pulleys": [[0, 1], [0, 2]]}])"));
    EXPECT_NEAR(length(std::get<Wheel>(scene.parts.joints[0].definition.kind).axis - Vec2{1, 0}), 0, 1e-6f);
    EXPECT_EQ(scene.parts.joints[1].definition.kind, JointKind(Pulley{{0, 1}, {0, 2}}));
    EXPECT_EQ(scene_from(Source{"b", write_scene(scene)}), scene);
}

TEST(SceneFormat, AJointStartsAtEaseBetweenTurnedBodies) {
    const Scene scene = scene_from(scene_text(R"(
        "bodies": [{"angle": 1.5707964, "shapes": [{"circle": 1}]}, {"angle": 2, "shapes": [{"circle": 1}]}],
        "joints": [{"type": "slider", "bodies": [0, 1], "anchor": [0, 0], "axis": [0, 1]}])"));
    const auto slider = std::get<Slider>(scene.parts.joints[0].definition.kind);
    EXPECT_NEAR(slider.reference_angle, 2 - pi / 2, 1e-6f);
    EXPECT_NEAR(length(slider.axis - Vec2{1, 0}), 0, 1e-6f);
}

TEST(SceneFormat, ZeroIsNotTakenForTheDefault) {
    const Scene scene = scene_from(scene_text(
        R"("gravity": [0, 0], "sandbox": {"bounce": 0}, "bodies": [{"gravity_scale": 0, "shapes": [{"circle": 1, "friction": 0, "mask": 0}]}])"));
    const Scene again = scene_from(Source{"b", write_scene(scene)});
    EXPECT_EQ(again.world.gravity, Vec2{});
    EXPECT_EQ(again.dials.bounce, 0);
    EXPECT_EQ(again.parts.bodies[0].definition.gravity_scale, 0);
    EXPECT_EQ(again.parts.bodies[0].definition.shapes[0].material.friction, 0);
    EXPECT_EQ(again.parts.bodies[0].definition.shapes[0].filter.mask, 0U);
}

RC_GTEST_PROP(SceneFormat, WhatIsWrittenReadsBackEqual, ()) {
    static const Scene everything = scene_from(corpus_scene("scene-v1-mechanisms.json"));
    Scene scene = everything;
    for (SceneBody& body : scene.parts.bodies) {
        body.definition.position = direction(testing::any_between(0, 7)) * testing::any_between(0, 1e5f);
        body.definition.shapes[0].material.restitution = testing::any_between(0, 1);
    }
    scene.parts.joints[3].definition.anchor_b.x = testing::any_between(-1e-7f, 1e-7f);
    scene.parts.bodies[2].look.name = "\"{0}\" <b>\\\n球";
    RC_ASSERT(scene_from(Source{"b", write_scene(scene)}) == scene);
}

TEST(SceneFormat, KeepsAJointsRestitution) {
    const Scene scene = scene_from(corpus_scene("scene-v1-rebound.json"));
    EXPECT_EQ(
        std::ranges::count_if(scene.parts.joints,
                              [](const SceneJoint& joint) { return joint.definition.restitution == 0.5f; }),
        1);
    EXPECT_EQ(scene_from(Source{"", write_scene(scene)}), scene);
}

TEST(SceneFormat, AByteOrderMarkAndCrlfChangeNothing) {
    Source saved{"windows.json", "\xef\xbb\xbf"};
    for (const char letter : corpus_scene().bytes)
        saved.bytes += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(scene_from(saved), scene_from(corpus_scene()));
}

TEST(SceneFormat, AWrongBodyIsRefusedWithItsPath) {
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {R"({"shapes": [{"circle": 1, "frction": 1}]})", "bodies[1].shapes[0].frction: unknown key"},
        {R"({"shapes": [{"cirle": 1}]})", "bodies[1].shapes[0].cirle: unknown key"},
        {R"({"shape": [{"circle": 1}]})", "bodies[1].shape: unknown key"},
        {R"({})", "bodies[1].shapes: is missing"},
        {R"({"shapes": []})", "bodies[1].shapes: must"},
        {R"({"shapes": [{}]})", "bodies[1].shapes[0]: needs one of circle, box"},
        {R"({"shapes": [{"circle": 1, "box": [1, 1]}]})", "bodies[1].shapes[0]: is both a circle and a box"},
        {R"({"shapes": [{"circle": 1}, {"circle": 0}]})", "bodies[1].shapes[1].circle: its radius must be"},
        {R"({"shapes": [{"polygon": [[0, 0], [1, 0], [2, 0]]}]})",
         "bodies[1].shapes[0].polygon: its corners"},
        {R"({"shapes": [{"circle": 1, "restitution": 2}]})",
         "bodies[1].shapes[0].restitution: must be from 0 to 1"},
        {R"({"shapes": [{"circle": 1, "mask": 4294967296}]})", "bodies[1].shapes[0].mask: must be from"},
        {R"({"shapes": [{"outline": [[0, 0], [2, 2], [2, 0], [0, 1]]}]})",
         "bodies[1].shapes[0].outline: its corners must number from 3 to 1024"},
        {R"({"shapes": [{"circle": 1, "one_way": [0, 0]}]})",
         "bodies[1].shapes[0].one_way: must not be zero"},
        {R"({"shapes": [{"circle": 1, "friction_mixing": "max"}]})",
         "bodies[1].shapes[0].friction_mixing: must be one of"},
        {R"({"shapes": [{"circle": 1, "fluid": {"drag": -1}}]})", "bodies[1].shapes[0].fluid.drag: must be"},
        {R"({"shapes": [{"segment": {"from": [0, 0], "to": [1, 0]}, "fluid": {}}]})",
         "bodies[1].shapes[0].fluid: must fill"},
        {R"({"max_speed": 0, "shapes": [{"circle": 1}]})", "bodies[1].max_speed: must be from 0.0001"},
        {R"({"mass": 0, "shapes": [{"circle": 1}]})", "bodies[1].mass: must be positive"},
        {R"({"shapes": [{"circle": 1, "density": 0}]})", "bodies[1]: mass must be positive"},
        {R"({"type": "fixed", "shapes": [{"circle": 1}]})", "bodies[1].type: must be one of dynamic, static"},
        {R"({"position": [0, "1"], "shapes": [{"circle": 1}]})", "bodies[1].position[1]: must be a number"}};
    for (const auto& [body, message] : cases)
        EXPECT_THAT(body_refusal(body), HasSubstr("a.json: " + message));
}

TEST(SceneFormat, AWrongJointIsRefusedWithItsPath) {
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {R"({"type": "revolute", "bodies": [0, 2], "anchor": [0, 0]})", "joints[0].bodies[1]: must be"},
        {R"({"type": "revolute", "bodies": [1, 1], "anchor": [0, 0]})", "joints[0].bodies: must name two"},
        {R"({"type": "revolute", "bodies": [0, 1]})", "joints[0].anchor: is missing"},
        {R"({"type": "weld", "bodies": [0], "anchor": [0, 0], "length": 1})",
         "joints[0].length: unknown key"},
        {R"({"type": "wheel", "bodies": [0, 1]})", "joints[0].anchor: is missing"},
        {R"({"type": "gear", "bodies": [0, 1], "ratio": 0})", "joints[0].ratio: must not be zero"},
        {R"({"type": "pulley", "bodies": [0, 1]})", "joints[0].pulleys: is missing"},
        {R"({"type": "pulley", "bodies": [0, 1], "pulleys": [[0, 1], [1, 1]], "ratio": -1})",
         "joints[0].ratio: must not be zero, and for a pulley must be positive"},
        {R"({"type": "pulley", "bodies": [0, 1], "pulleys": [[0, 1], [1, 1]], "length": 0})",
         "joints[0].length: must be from 0.0001"},
        {R"({"type": "rod", "bodies": [0, 1]})", "joints[0]: length must be"},
        {R"({"type": "rod", "bodies": [0], "anchor": [0, 0], "anchors": []})",
         "joints[0].anchors: cannot be"},
        {R"({"type": "slider", "bodies": [0], "anchor": [0, 0], "axis": [0, 0]})",
         "joints[0].axis: must not"},
        {R"({"type": "revolute", "bodies": [0], "anchor": [0, 0], "limit": [1, 0]})",
         "joints[0].limit: must"}};
    for (const auto& [joint, message] : cases)
        EXPECT_THAT(joint_refusal(joint), HasSubstr("a.json: " + message));
}

TEST(SceneFormat, ANewerVersionIsToldFromDamage) {
    const auto scene = read_scene({"a.json", R"({"format": "carom-scene", "version": 3, "fluids": []})"});
    ASSERT_FALSE(scene);
    EXPECT_TRUE(scene.error().too_new);
    EXPECT_THAT(scene.error().message(), HasSubstr("a.json: version: 3 needs a newer Carom"));
}

TEST(SceneFormat, ACutOffFileIsRefusedWhereverItEnds) {
    const std::string whole = corpus_scene().bytes;
    for (std::size_t size = 0; size < whole.rfind('}'); size += 13)
        EXPECT_THAT(refusal_of({"cut.json", whole.substr(0, size)}),
                    HasSubstr(size == 0 ? "cut.json: is empty" : ": ends too early"));
}

TEST(SceneFormat, WhatIsPastALimitIsRefused) {
    EXPECT_THAT(refusal_of(scene_text(R"("bodies": )" + std::string(100'000, '['))),
                HasSubstr("nested more than"));
    EXPECT_THAT(refusal_of(scene_text(std::string(2 << 20, ' ')), {.bytes = 1 << 20}),
                HasSubstr("limit of 1 MiB"));
    EXPECT_THAT(refusal_of(scene_text(std::string(500'000, ',')), {.bytes = 1 << 20}), HasSubstr("values"));
    EXPECT_THAT(refusal_of(corpus_scene(), {.bodies = 5}),
                HasSubstr("bodies: has 6 entries; the limit is 5"));
}

}  // namespace
}  // namespace carom::sandbox
