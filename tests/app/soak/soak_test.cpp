#include <cmath>
#include <cstdlib>

#include <gtest/gtest.h>

#include <carom/hasher.hpp>

#include "app/soak/monkey.hpp"
#include "replay/run_library.hpp"

namespace carom::testing {
namespace {

int from_environment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text == nullptr ? otherwise : std::stoi(text);
}

bool is_finite(const draw::DrawList& list) {
    const auto finite = [](Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); };
    return std::ranges::all_of(list.quads(),
                               [&](const draw::Quad& quad) {
                                   return finite(quad.centre) && finite(quad.half_size) && finite(quad.turn);
                               }) &&
           std::ranges::all_of(list.vertices(), finite, &draw::Vertex::position);
}

/// Whatever the monkey left behind opens in a new copy of the app.
void expect_storage_is_sound(const FakeHost& host) {
    Rig next(host);
    EXPECT_TRUE(next.context().store.take_notices().empty());
    for (const char* folder : {"replays/", "packs/", "scenes/", "deleted/"}) {
        for (const std::string& name : next.host.files.list(folder)) {
            const auto opened = next.app.open_file(**next.host.files.read(name));
            EXPECT_TRUE(opened) << opened.error().message();
        }
    }
    EXPECT_EQ(replay::RunLibrary(next.context().store).saves().size(), next.host.files.list("saves/").size());
}

class Soak : public ::testing::TestWithParam<std::string> {};

// CAROM_SOAK_EVENTS is the total over all screens, and CAROM_SOAK_SEED picks other events.
TEST_P(Soak, RandomEventsCrashNothingAndSpoilNoFile) {
    const auto screen_count = static_cast<int>(ui::App::screen_names().size());
    const int events = from_environment("CAROM_SOAK_EVENTS", 10'000) / screen_count + 1;
    Hasher seed = Hasher{}.add(from_environment("CAROM_SOAK_SEED", 1));
    for (const char letter : GetParam()) seed.add(letter);

    Rig rig;
    Monkey monkey(rig, seed.value());
    // It soon wanders off, so it is brought back every so often.
    constexpr int events_in_visit = 250;
    while (monkey.events() < events) {
        const auto shown = rig.app.show(GetParam(), {});
        ASSERT_TRUE(shown) << shown.error().message();
        for (const int end = std::min(events, monkey.events() + events_in_visit); monkey.events() < end;) {
            monkey.act();
            ASSERT_TRUE(is_finite(rig.context().list)) << "after event " << monkey.events();
        }
        rig.app.suspend();
    }
    expect_storage_is_sound(rig.host);
}

INSTANTIATE_TEST_SUITE_P(EachScreen, Soak, ::testing::ValuesIn(ui::App::screen_names()));

}  // namespace
}  // namespace carom::testing
