// Graphs, instruments and arrows, against known answers.

#include <gmock/gmock.h>

#include <cmath>

#include "games/sandbox/format/chart_svg.hpp"
#include "games/sandbox/format/readings_csv.hpp"
#include "games/sandbox/rules/forces.hpp"
#include "games/sandbox/rules/instruments.hpp"
#include "games/sandbox/rules/parameters.hpp"
#include "games/sandbox/rules/session.hpp"
#include "games/sandbox/scenes.hpp"
#include "support/property.hpp"

namespace carom::sandbox {
namespace {

using carom::testing::any_between;
using ::testing::HasSubstr;

template <class Function>
std::vector<Vec2> sampled(float from, float seconds, const Function& function) {
    std::vector<Vec2> points;
    for (int tick = 0; tick <= static_cast<int>(60 * seconds); ++tick) {
        const double t = from + tick / 60.0;
        points.push_back({static_cast<float>(t), static_cast<float>(function(t))});
    }
    return points;
}

RC_GTEST_PROP(Analysis, FindsTheCoefficientsOfAnyParabola, ()) {
    const Polynomial truth{{any_between(-9, 9), any_between(-9, 9), any_between(-9, 9)}};
    const auto found =
        fit_polynomial(sampled(any_between(0, 5), 3, [&](double t) { return truth.at(t); }), 2);
    for (std::size_t i = 0; i < 3; ++i)
        RC_ASSERT(std::abs(found->coefficients[i] - truth.coefficients[i]) < 0.002);
}

TEST(Analysis, FitsALineByLeastSquaresAndNothingToTooLittle) {
    const std::vector<Vec2> points{{0, 0}, {1, 0}, {2, 3}};
    EXPECT_THAT(fit_polynomial(points, 1)->coefficients, ::testing::ElementsAre(-0.5, 1.5, 0));
    EXPECT_FALSE(fit_polynomial(std::vector<Vec2>{{1, 0}, {1, 5}, {1, 7}}, 1));
    EXPECT_FALSE(fit_polynomial(std::vector<Vec2>{{1, 0}, {1, 5}, {2, 7}, {2, 8}}, 2));
}

RC_GTEST_PROP(Analysis, FindsThePeriodOfADampedSwingAboutAnyLevel, ()) {
    const double period = any_between(0.3f, 3);
    const double phase = any_between(0, 7);
    const double level = any_between(-20, 20);
    const double decay = any_between(0, 0.1f);
    const auto found = period_of(sampled(0, 10, [&](double t) {
        return level + std::exp(-decay * t) * std::sin(2 * pi * t / period + phase);
    }));
    RC_ASSERT(std::abs(*found / period - 1) < 0.005);
}

TEST(Analysis, FindsNoPeriodInAFallOrInRest) {
    EXPECT_FALSE(period_of(sampled(0, 5, [](double t) { return -5 * t * t; })));
    EXPECT_FALSE(period_of(sampled(0, 5, [](double t) { return 3 + 1e-6 * std::sin(20 * t); })));
}

RC_GTEST_PROP(Charts, HaveRoundTicksThatLieOnTheAxis, ()) {
    const float size = std::pow(10.0f, any_between(-2, 5));
    const float low = any_between(-5, 5) * size;
    const auto ticks = Axis{.low = low, .high = low + size}.ticks(8);
    RC_ASSERT(ticks.size() >= 3U && ticks.size() <= 9U);
    for (const auto& [value, label] : ticks) {
        RC_ASSERT(value >= low - 0.001f * size && value <= low + 1.001f * size);
        RC_ASSERT(std::abs(std::stod(label) - value) <= 1e-5 * size);
    }
}

Session thrown(int ticks) {
    Session session({.parts = {.bodies = {{{.velocity = {3, 10}, .shapes = {{Circle{}}}, .mass = 2}}}}});
    for (Events events; ticks > 0; --ticks) session.advance(events);
    return session;
}

TEST(Charts, FitOnlyWhatFollowedTheLastEdit) {
    Session session = thrown(30);
    Events events;
    session.apply(SetDial{Dial::gravity, 4}, events);
    for (int tick = 0; tick < 30; ++tick) session.advance(events);
    const Graph graph{.bodies = {1}, .fit = Fit::parabola};
    const Series whole = chart_of(graph, session.readings(), 60).series.at(0);
    EXPECT_EQ(whole.points.size(), 61U);
    EXPECT_NEAR(whole.fit->coefficients[2], -2, 0.002);
    EXPECT_NEAR(chart_of(graph, session.readings(), 30).series.at(0).fit->coefficients[2], -5, 0.005);
}

TEST(Charts, StackEnergyToItsTotal) {
    const Session session = thrown(150);
    const std::vector<Bar> bars = bars_of(chart_of({.bars = true}, session.readings(), 150), 40);
    ASSERT_GT(bars.size(), 15U);
    // It starts with 109 J of motion, and ends 6.25 m below the origin.
    for (const Bar& bar : bars) EXPECT_NEAR(bar.series == 2 ? bar.box.max.y : 234 + bar.box.min.y, 234, 0.1);
}

TEST(Charts, ExportNamesAsText) {
    Chart chart = chart_of({.against = Quantity::x, .bodies = {1}}, thrown(1).readings(), 0);
    chart.across.title = "x";
    chart.up.title = "-y";
    chart.series[0].name = "=A1&<b>\"";
    EXPECT_EQ(write_chart_csv(chart), "name,time_s,\"x\",\"'-y\"\r\n\"'=A1&<b>\"\"\",0.00000,0,0\r\n");
    const std::string picture = write_chart_svg(chart, "</svg>");
    EXPECT_THAT(picture, HasSubstr(">=A1&#38;&#60;b&#62;\"</text>"));
    EXPECT_EQ(picture.find("</svg>"), picture.size() - 7);
}

TEST(Instruments, AStopwatchGoesByTheScenesTime) {
    const Session session = thrown(120);
    Stopwatch watch;
    const auto reading = [&](int now) { return watch.seconds({}, session.view(), session.readings(), now); };
    watch.press(30);
    EXPECT_EQ(reading(60), 0.5f);
    watch.press(90);
    EXPECT_THAT((std::array{reading(0), reading(45), reading(120)}), ::testing::ElementsAre(0, 0.25f, 1));
}

/// The worst gap between the sum of a body's arrows and its mass times its acceleration, over the greatest of
/// those arrows.
float worst_imbalance(const Scene& scene, int ticks) {
    Game game(scene);
    const View& view = game.view();
    float worst = 0.0f;
    for (Events events; ticks > 0; --ticks, events.clear()) {
        const World before = view.world;
        game.step({}, events);
        const std::vector<Force> forces = forces_on(view, view.world.bodies());
        for (const BodyId id : view.world.bodies()) {
            const BodyState body = view.frame_of(id);
            Vec2 gap = (before.state(id)->velocity - body.velocity) * (60 * body.mass);
            float greatest = 1e-9f;
            for (const Force& force : std::ranges::equal_range(forces, id, {}, &Force::body)) {
                gap += force.newtons;
                greatest = std::max(greatest, length(force.newtons));
            }
            worst = std::max(worst, length(gap) / greatest);
        }
    }
    return worst;
}

TEST(Arrows, SumToMassTimesAccelerationInEveryTickOfEveryLesson) {
    for (std::size_t place = 0; place < lessons().scenes.size(); ++place) {
        const Scene scene = scene_in(lessons(), place);
        EXPECT_LT(worst_imbalance(scene, static_cast<int>(60 * scene.presentation.lesson->seconds)), 0.005f)
            << lessons().scenes[place];
    }
}

TEST(Arrows, SumSoForWhatBobsInWaterBouncesOrIsSlowedByAir) {
    const SceneBody pool{{.type = BodyType::fixed,
                          .position = {0, -5},
                          .shapes = {{.geometry = Box{{20, 10}}, .fluid = Fluid{2, 0.3f}}}}};
    const Outline hook{{{0, 0}, {2, 0}, {2, 1}, {1, 0.4f}, {0, 1}}};
    for (const Geometry& geometry :
         {Geometry{Circle{}}, Geometry{Box{{2, 1}}}, Geometry{hook}, Geometry{Capsule{{}, {1, 0}, 0.4f}}})
        EXPECT_LT(
            worst_imbalance(
                {.parts = {{pool, {{.position = {0, 0.2f}, .angle = 0.3f, .shapes = {{geometry}}}}}}}, 240),
            0.005f)
            << geometry.index();
    const SceneBody ground{{.type = BodyType::fixed, .shapes = {{Segment{{-50, 0}, {50, 0}}}}}};
    const SceneBody ball{{.position = {0, 2},
                          .velocity = {2, 0},
                          .shapes = {{.geometry = Circle{}, .material = {.restitution = 0.7f}}},
                          .linear_drag = 0.2f}};
    EXPECT_LT(worst_imbalance({.parts = {{ground, ball}}}, 300), 0.005f);
}

TEST(Arrows, OnASlopeAreWhatTheTextbookSaysOnceTheBlockHasSettled) {
    Session session(scene_in(lessons(), 4));
    Events settling;
    session.advance(settling);
    const float normal = 9.8f * std::cos(pi / 6);
    for (Events events; session.timeline().now() < 60;) {
        session.advance(events);
        EXPECT_NEAR(*value_of(Quantity::normal, session.readings().back(), 2), normal, 0.005f * normal);
        EXPECT_NEAR(*value_of(Quantity::friction, session.readings().back(), 2), 0.2f * normal,
                    0.001f * normal);
    }
}

/// A lesson as a student takes it: with its sliders set, run to its end, and read from its own instruments.
struct Experiment {
    Presentation shown;
    std::vector<double> set;  ///< What each slider stands at.
    Session session{{}};

    /// A bit of `ends` for each slider puts it at its upper end.
    Experiment(const Scene& scene, unsigned ends) : shown(scene.presentation) {
        Game start(scene);
        Events events;
        for (const LessonSlider& slider : shown.lesson->sliders) {
            const float value = (ends >> set.size() & 1U) != 0 ? slider.high : slider.low;
            set.push_back(value);
            start.step({edits_to_set(slider.sets, slider.part, value, start.view()), false}, events);
        }
        session = Session(scene_of(start.view(), shown));
        while (now() < std::lround(60 * shown.lesson->seconds)) session.advance(events);
    }

    int now() const { return session.timeline().now(); }
    Series curve(std::size_t series = 0) const {
        return chart_of(shown.lab.graphs.at(0), session.readings(), now()).series.at(series);
    }
    double slope() const { return curve().fit->coefficients[1]; }
    double ruler() const { return length(span_of(shown.lab.instruments.at(0), session.view())); }
    Passage gate() const {
        return last_passage(shown.lab.instruments.at(0), session.view(), session.readings(), now()).value();
    }
    double stopwatch() const {
        return Stopwatch().seconds(shown.lab, session.view(), session.readings(), now());
    }
};

/// What the instruments read, and what the lesson's formula gives.
std::pair<double, double> reading_and_formula(std::string_view lesson, const Experiment& run) {
    constexpr double g = 9.8;
    const std::vector<double>& set = run.set;
    const double angle = set[0] * pi / 180;
    if (lesson == "steady-speed") return {run.stopwatch(), 4 / set[0]};
    if (lesson == "free-fall") return {run.gate().seconds, std::sqrt(2 * set[0] / set[2])};
    if (lesson == "projectile") return {run.ruler(), set[1] * set[1] * std::sin(2 * angle) / g};
    if (lesson == "atwood") return {run.slope(), (set[0] - set[1]) * g / (set[0] + set[1])};
    if (lesson == "incline") return {run.slope(), g * (std::sin(angle) - set[1] * std::cos(angle))};
    if (lesson == "stopping") return {run.ruler(), set[0] * set[0] / (2 * set[1] * g)};
    if (lesson == "circle") return {run.curve().points.back().y, set[2] * set[0] * set[0] / set[1]};
    if (lesson == "energy") return {run.gate().speed, std::sqrt(2 * g * 2.5 * (1 - std::cos(angle)))};
    if (lesson == "collision")
        return {run.curve(1).points.back().y, (1 + set[1]) * set[0] * 2 / (set[0] + 1)};
    if (lesson == "pendulum") return {run.curve().period.value(), 2 * pi * std::sqrt(set[0] / set[2])};
    if (lesson == "spring") return {run.curve().period.value(), 2 * pi * std::sqrt(set[0] / set[1])};
    if (lesson == "archimedes") return {run.curve().points.back().y, (set[0] - set[1]) * 0.64 * g};
    throw std::runtime_error("a lesson has no formula to check");
}

TEST(Lessons, ReadWhatTheirFormulasGiveAtBothEndsOfEachSlider) {
    ASSERT_EQ(lessons().scenes.size(), 12U);
    double worst = 0;
    for (std::size_t place = 0; place < lessons().scenes.size(); ++place) {
        const Scene scene = scene_in(lessons(), place);
        for (unsigned ends = 0; ends < 1U << scene.presentation.lesson->sliders.size(); ++ends) {
            const auto [reading, formula] =
                reading_and_formula(lessons().scenes[place], Experiment(scene, ends));
            EXPECT_NEAR(reading / formula, 1, 0.005) << lessons().scenes[place] << ", ends " << ends;
            worst = std::max(worst, std::abs(reading / formula - 1));
        }
    }
    RecordProperty("worst", std::to_string(worst));
}

TEST(Lessons, AreInBothLanguagesAndReadBackAsWritten) {
    for (std::size_t place = 0; place < lessons().scenes.size(); ++place) {
        const Scene scene = scene_in(lessons(), place);
        const Lesson& lesson = *scene.presentation.lesson;
        std::vector<Label> labels{scene.presentation.title, lesson.question};
        for (const LessonSlider& slider : lesson.sliders) labels.push_back(slider.label);
        for (const Label& label : labels) EXPECT_TRUE(label.translations.contains("zh")) << label.text;
        EXPECT_THAT(lesson.formula.text, HasSubstr("="));
        EXPECT_EQ(scene_from(io::Source{"", write_scene(scene)}), scene);
    }
}

TEST(Lessons, FollowTheirPartsWhenOthersAreErased) {
    const Scene scene = scene_from(corpus_scene("scene-v2-lesson.json"));
    Game game(scene);
    Events events;
    game.step({{Erase{{{game.view().body_numbered(1)}}}}, false}, events);
    const Presentation after = scene_of(game.view(), scene.presentation).presentation;
    EXPECT_THAT(after.lab.graphs.at(0).bodies, ::testing::ElementsAre(1));
    EXPECT_THAT(after.lesson->sliders,
                ::testing::ElementsAre(::testing::Field(&LessonSlider::sets, Parameter::length),
                                       ::testing::Field(&LessonSlider::sets, Parameter::gravity)));
}

TEST(SceneCorpus, ALessonOfVersion2OpensWhole) {
    const Presentation shown = scene_from(corpus_scene("scene-v2-lesson.json")).presentation;
    EXPECT_EQ(shown.lab,
              (Lab{{{Quantity::kinetic, Quantity::x, {1, 2}, true, Fit::parabola, false, 4}, {.bars = true}},
                   {{Instrument::Kind::ruler, {{{0, 3}}, {{1, 1}, 2}}}},
                   0.25f,
                   0.1f}));
    EXPECT_EQ(shown.lesson, (Lesson{{"How long?", {{"zh", "多久？"}}},
                                    {"T = 2π √(L / g)"},
                                    {{Parameter::mass, 1, 1, 3, {"Cart"}},
                                     {Parameter::length, 1, 0.5f, 2.5f},
                                     {Parameter::gravity, 0, 1, 20}},
                                    8,
                                    true}));
}

}  // namespace
}  // namespace carom::sandbox
