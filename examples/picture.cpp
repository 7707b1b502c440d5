// Prints a world as an SVG picture, through the debug-draw walk.

#include <cstdio>

#include <carom/debug_draw.hpp>

struct Svg : carom::DebugDraw {
    void line(carom::Vec2 from, carom::Vec2 to, Part part) override {
        const char* colour = part == Part::contact ? "red" : part == Part::fixed ? "gray" : "blue";
        std::printf("<path d='M%g %gL%g %g' stroke='%s'/>\n", from.x, -from.y, to.x, -to.y, colour);
    }
};

int main() {
    using namespace carom;
    World world;
    const Outline bowl{{{-2, 1}, {0, 0}, {2, 1}, {2, -1}, {-2, -1}}};
    if (!world.create(BodyDef{.type = BodyType::fixed, .shapes = {{.geometry = bowl}}})) return 1;
    if (!world.create(BodyDef{.position = {0, 2}, .shapes = {{.geometry = Circle{0.5f}}}})) return 1;
    for (int step = 0; step < 60; ++step) world.step();

    std::puts("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-3 -3 6 5' stroke-width='0.02'>");
    Svg svg;
    debug_draw(world, svg);
    std::puts("</svg>");
}
