#include "core/fields.hpp"

#include <array>
#include <set>
#include <vector>

#include <gtest/gtest.h>

namespace carom {
namespace {

struct Spark {
    Vec2 position;
    Vec2 previous;
};

struct Toy {
    int score = 0;
    std::optional<bool> won;
    std::string name;
    Label title;
    Random random{0};
    std::vector<Spark> sparks;
    std::vector<int> first;
    std::vector<int> second;
    std::variant<Spark, Random> held;
};

template <class Visitor>
void fields(Visitor& visit, Spark& spark) {
    visit.moving("position", spark.position, spark.previous, Bounds{0, 9});
}

template <class Visitor>
void fields(Visitor& visit, Toy& toy) {
    visit("score", toy.score, bounds::count);
    visit("won", toy.won);
    visit("name", toy.name);
    visit("title", toy.title);
    visit("random", toy.random);
    visit.movers("sparks", toy.sparks, 9);
    visit.list("first", toy.first, 9, bounds::count);
    visit.changes("second", toy.second, 9, bounds::count);
    visit("held", toy.held, std::array{"spark", "random"});
}

TEST(FieldHash, DiffersWithEachListedField) {
    const std::vector<Toy> toys{{},
                                {.score = 1},
                                {.won = false},
                                {.won = true},
                                {.name = "a"},
                                {.name = "b"},
                                {.random = Random(1)},
                                {.sparks = {{}}},
                                {.sparks = {{.position = {1, 0}}}},
                                {.sparks = {{.previous = {1, 0}}}},
                                {.first = {1}},
                                {.second = {1}},
                                {.second = {2}},
                                {.held = Spark{.position = {0, 1}}},
                                {.held = Random()}};
    std::set<std::uint64_t> hashes;
    for (const Toy& toy : toys) hashes.insert(hash_of(toy));
    EXPECT_EQ(hashes.size(), toys.size());
}

TEST(FieldHash, IsOfTheValuesInOrderAndLeavesLabelsOut) {
    EXPECT_EQ(hash_of(Spark{{1, 2}, {3, 4}}), Hasher().add(1.0f, 2.0f, 3.0f, 4.0f).value());
    EXPECT_EQ(hash_of(std::string("\xe9")), Hasher().add(1, 0xe9).value());
    EXPECT_EQ(hash_of(Toy{.title = {"a"}}), hash_of(Toy{}));
}

}  // namespace
}  // namespace carom
