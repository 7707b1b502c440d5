#pragma once

#include <string>
#include <vector>

#include "scenes/rightness.hpp"

namespace carom::bench {

struct SpeedScene {
    std::string name;
    int steps = 0;
    std::function<Scene()> make;
    /// A timing counts only if the scene ends as it should: nothing escaped, fell over or tore.
    std::function<bool(const Scene&, const Frame& end)> is_sane;
    Flaw flaw;
};

std::vector<SpeedScene> speed_scenes();

Scene ballpit(int columns, int rows = 50);
Scene mixed_shower(int rows = 25);
Scene tumbler(int rows = 40);
Scene hanging_grid(int side = 50);
/// Balls and boxes whose sizes span a factor of 30, poured into a pit.
Scene uneven_pile(int rows = 30);

}  // namespace carom::bench
