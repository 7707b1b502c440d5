// Rollback netcode. Each peer steps at once with a guess at the other's input, and when the true one arrives
// it goes back and steps again. A third joins late, from bytes. All three end with the same world.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <carom/world.hpp>

namespace {

using namespace carom;

constexpr int ticks = 300;
constexpr int delay = 6;  // An input takes so many ticks to reach the other peer.

using Inputs = std::array<int, 2>;  // Of each player: -1, 0 or 1.
using Players = std::array<BodyId, 2>;

template <class Value>
Value checked(Result<Value> result) {
    if (result) return *std::move(result);
    std::fprintf(stderr, "%s\n", result.error().message().c_str());
    std::exit(1);
}

/// Stands in for a player's hands.
int pressed(int player, int tick) {
    return (tick / (45 + 20 * player) + 2 * player + 2) % 3 - 1;
}

void advance(World& world, const Players& players, const Inputs& inputs) {
    for (int i = 0; i < 2; ++i)
        checked(world.apply_force(players[i], {20.0f * static_cast<float>(inputs[i]), 0}));
    world.step();
}

struct Peer {
    int own = 0;
    Players players;
    std::vector<World> worlds;  // At the start of each tick. A game keeps only those that may yet change.
    std::vector<Inputs> inputs{};
    int guess = 0;  // That the other player still presses what was last heard of.
    int rollbacks = 0;

    void play(int input) {
        inputs.push_back({guess, guess});
        inputs.back()[own] = input;
        worlds.push_back(worlds.back());
        advance(worlds.back(), players, inputs.back());
    }

    void receive(std::size_t tick, int input) {
        if (input == guess) return;
        guess = input;
        ++rollbacks;
        for (; tick < inputs.size(); ++tick) {
            inputs[tick][1 - own] = guess;
            worlds[tick + 1] = worlds[tick];
            advance(worlds[tick + 1], players, inputs[tick]);
        }
    }
};

}  // namespace

int main() {
    World start;
    const Outline bowl{{{-9, -1}, {9, -1}, {9, 9}, {8, 0}, {-8, 0}, {-9, 9}}};
    checked(start.create(BodyDef{.type = BodyType::fixed, .shapes = {{.geometry = bowl}}}));
    for (const float y : {0.5f, 1.5f, 2.5f})
        checked(start.create(BodyDef{.position = {0, y}, .shapes = {{.geometry = Box{}}}}));
    const Players players{
        checked(start.create(BodyDef{.position = {-4, 0.5f}, .shapes = {{.geometry = Circle{}}}})),
        checked(start.create(BodyDef{.position = {4, 0.5f}, .shapes = {{.geometry = Circle{}}}}))};

    std::array peers{Peer{0, players, {start}}, Peer{1, players, {start}}};
    for (int tick = 0; tick < ticks + delay; ++tick) {
        for (Peer& peer : peers) {
            if (tick >= delay) peer.receive(tick - delay, pressed(1 - peer.own, tick - delay));
            if (tick < ticks) peer.play(pressed(peer.own, tick));
        }
    }

    // The late joiner is sent a world whose inputs are all known, and the inputs since. The handles work in
    // it.
    const std::vector<std::uint8_t> bytes = peers[0].worlds[ticks / 2].save();
    World joiner = checked(World::load(bytes));
    for (int tick = ticks / 2; tick < ticks; ++tick) advance(joiner, players, peers[0].inputs[tick]);

    const bool agree =
        peers[0].worlds.back().hash() == joiner.hash() && peers[1].worlds.back().hash() == joiner.hash();
    std::printf("%d rollbacks\n%s\n", peers[0].rollbacks + peers[1].rollbacks,
                agree ? "all three agree" : "out of step");
}
