// The lists of fields that snapshots go by must keep up with the structs.

#include <set>
#include <string>
#include <typeindex>

#include "engine/lab.hpp"
#include "scenes/random_world.hpp"
#include "snapshot/snapshot.hpp"
#include "snapshot/state_fields.hpp"
#include "support/snapshots.hpp"
#include "world/advance.hpp"

namespace carom::testing {
namespace {

namespace snapshot = detail::snapshot;

struct AnyField {
    template <class Type>
    operator Type() const {
        return {};
    }
};

/// How many initialisers an aggregate takes. A plain array takes one for each item.
template <class Type, class... Given>
constexpr std::size_t initialisers_of() {
    if constexpr (requires { Type{Given{}..., AnyField{}}; }) {
        return initialisers_of<Type, Given..., AnyField>();
    } else {
        return sizeof...(Given);
    }
}

/// Follows the lists from a type through all that it holds and that is not derived.
struct FieldSurvey {
    std::set<std::type_index> seen;
    std::vector<std::string> incomplete;
    Hasher cache_layout;

    template <class Type>
    void add() {
        if constexpr (snapshot::Plain<Type>) {
            cache_layout.add(sizeof(Type), std::is_floating_point_v<Type>);
        } else if constexpr (std::is_array_v<Type>) {
            add<std::remove_extent_t<Type>>();
        } else if constexpr (snapshot::is_a<Type, std::variant>) {
            [this]<class... Kinds>(std::variant<Kinds...>* /*kinds*/) {
                (this->add<Kinds>(), ...);
            }(static_cast<Type*>(nullptr));
        } else if constexpr (requires { typename Type::value_type; }) {
            add<typename Type::value_type>();
        } else if constexpr (!std::is_same_v<Type, detail::Joint::Neighbours>) {
            if (seen.insert(typeid(Type)).second) add_fields<Type>();
        }
    }

    template <class Type>
    void add_fields() {
        const Type sample{};
        std::set<const void*> listed;
        std::size_t initialisers = 0;
        fields(snapshot::Of<Type>{},
               [&]<class Field>(auto role, const std::string& name, Field Type::* member) {
                   constexpr snapshot::Role part = decltype(role)::value;
                   if (listed.insert(&(sample.*member)).second)
                       initialisers += std::max<std::size_t>(std::extent_v<Field>, 1);
                   if constexpr (part == snapshot::Role::cached) {
                       for (const char letter : name) cache_layout.add(letter);
                       cache_layout.add(snapshot::packed_size(sample.*member));
                   }
                   // Named fields come and go with no new revision.
                   const Hasher before = cache_layout;
                   if constexpr (part != snapshot::Role::derived) add<Field>();
                   if (part == snapshot::Role::named || part == snapshot::Role::defined)
                       cache_layout = before;
               });
        if (initialisers != initialisers_of<Type>()) incomplete.emplace_back(typeid(Type).name());
    }
};

TEST(SnapshotFields, EveryFieldIsListed) {
    FieldSurvey survey;
    survey.add<detail::State>();
    survey.add<BodyDef>();
    EXPECT_TRUE(survey.seen.contains(typeid(detail::Manifold)) && survey.seen.contains(typeid(Motor)));
    EXPECT_EQ(survey.incomplete, std::vector<std::string>{})
        << "list their new fields in engine/src/snapshot";
}

TEST(SnapshotFields, CachesKeepTheirLayoutWithinARevision) {
    FieldSurvey survey;
    survey.add<detail::State>();
    // What is written by hand shows in the size of a world that has one of each such thing.
    Lab lab;
    lab.ground();
    const BodyId box = lab.box({0, 0.5f}, {1, 1});
    lab.join(Rope{9}, {}, box, {0, 5});
    lab.run(1);
    must(lab.world.destroy(lab.ball({0, 9}, 1)));
    must(lab.world.set_transform(box, {0, 0.5f}, 0));
    survey.cache_layout.add(SnapshotColumns{lab.world.save()}["caches"].size());

    // Add a line for each revision, and never change one.
    const std::vector<std::uint64_t> layouts{
        7124911413381641985U,
        10855427495097172317U,
        3825394365951835040U,
    };
    ASSERT_EQ(snapshot::cache_revision, layouts.size());
    EXPECT_EQ(survey.cache_layout.value(), layouts.back()) << "the caches have changed: raise cache_revision";
}

detail::State stepped_state(std::uint64_t seed, const detail::Kernels& kernels) {
    detail::State state;
    must(snapshot::load_state(bench::random_moment(seed).save(), state));
    detail::Workspace workspace;
    workspace.scratch.kernels = &kernels;
    for (int i = 0; i < 40; ++i) detail::advance(state, workspace, 1.0f / 60);
    return state;
}

TEST(SnapshotFields, WhatIsNotWrittenIsWorkedOutAgainExactly) {
    const auto agree = [](const auto& a, const auto& b) {
        return snapshot::agree_in<snapshot::Role::derived>(a, b) &&
               snapshot::agree_in<snapshot::Role::defined>(a, b);
    };
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const detail::State state = stepped_state(seed, *detail::usable_kernels().back());
        detail::State copy;
        must(snapshot::load_state(snapshot::save_state(state), copy));
        EXPECT_EQ(copy.awake, state.awake);
        for (detail::Index body = 0; body < state.bodies.size(); ++body) {
            if (!state.identities[body].alive) continue;
            // Shapes and their corners may lie elsewhere.
            detail::BodyRecord record = copy.records[body];
            detail::Index other = std::exchange(record.first_shape, state.records[body].first_shape);
            EXPECT_TRUE(agree(record, state.records[body]) && agree(copy.bodies[body], state.bodies[body]) &&
                        agree(copy.identities[body], state.identities[body]));
            state.for_each_shape_of(body, [&](detail::Index own) {
                detail::Shape shape = copy.shapes.at(other);
                EXPECT_TRUE(agree(copy.shape_traits[other], state.shape_traits[own]));
                other = std::exchange(shape.next, state.shapes[own].next);
                shape.first_group = state.shapes[own].first_group;
                EXPECT_TRUE(agree(shape, state.shapes[own]));
            });
        }
    }
}

TEST(SnapshotFields, VectorWidthChangesNoByte) {
    const std::vector<const detail::Kernels*> widths = detail::usable_kernels();
    if (widths.size() == 1) GTEST_SKIP() << "this processor has one width";
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const auto narrowest = snapshot::save_state(stepped_state(seed, *widths[0]));
        for (std::size_t i = 1; i < widths.size(); ++i) {
            EXPECT_TRUE(snapshot::save_state(stepped_state(seed, *widths[i])) == narrowest)
                << "seed " << seed << ", " << widths[i]->lanes << " lanes";
        }
    }
}

}  // namespace
}  // namespace carom::testing
