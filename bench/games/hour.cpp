// Has an autopilot play each game for an hour of game time through the whole app, with no window, and prints
// the heap in use every ten minutes. A run that ends is started again.

#include <malloc.h>

#include <fmt/format.h>

#include "app/app.hpp"
#include "shell/game_screen.hpp"

namespace {

using namespace carom;

struct HeadlessHost : ui::Host {
    io::MemoryStorage files;
    std::uint64_t seed = 0;

    io::Storage& storage() override { return files; }
    std::uint64_t fresh_seed() override { return ++seed; }
};

double heap_mebibytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

bool play_an_hour(const Launch& launch) {
    constexpr int frames_a_minute = 60 * 60;
    HeadlessHost host;
    ui::App app(host);
    if (!app.start(launch)) return false;
    fmt::print("| {} |", launch.game);
    for (int frame = 1; frame <= 60 * frames_a_minute; ++frame) {
        app.frame({}, 1.0f / 60);
        const auto* game = dynamic_cast<ui::GameScreen*>(&app.top());
        if (game != nullptr && game->match().outcome() != Outcome::playing) {
            for (const bool down : {true, false}) app.post(ui::KeyEvent{ui::key::letter('r'), down});
        }
        if (frame % (10 * frames_a_minute) == 0) fmt::print(" {:.1f} |", heap_mebibytes());
    }
    fmt::print("\n");
    return true;
}

}  // namespace

int main() {
    fmt::print("| MiB of heap after minute | 10 | 20 | 30 | 40 | 50 | 60 |\n|---|---|---|---|---|---|---|\n");
    for (const char* game : {"breakout", "topple", "balance", "sandbox"}) {
        if (!play_an_hour({.game = game, .pilot = PilotKind::expert})) return 1;
    }
}
