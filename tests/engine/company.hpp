#pragma once

// Joints are solved in three ways, by what their island holds. These let one experiment meet each.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/lab.hpp"

namespace carom::testing {

enum class Company : std::uint8_t {
    alone,  ///< The direct solver.
    heap,   ///< The iterative solver, with the joints solved exactly among themselves.
    net,    ///< The same, with the joints iterated too.
};

/// Hinges a square of discs, a metre apart, and hangs it by its top row. Returns them, row by row from there.
inline std::vector<BodyId> hang_net(Lab& lab, Vec2 corner, int side) {
    std::vector<BodyId> discs;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const Vec2 place = corner + Vec2{static_cast<float>(i % side), static_cast<float>(-row)};
        discs.push_back(lab.ball(place, 0.3f));
        lab.join(Revolute{}, row == 0 ? BodyId{} : discs[i - side], discs[i], place + Vec2{0, 0.5f});
        if (i % side > 0) lab.join(Revolute{}, discs[i - 1], discs[i], place - Vec2{0.5f, 0});
    }
    return discs;
}

/// Puts a body in one island with something large and far away, by a rope that never comes taut.
inline void keep_company(Lab& lab, BodyId body, Company company) {
    if (company == Company::alone) return;
    BodyId last;
    if (company == Company::net) {
        last = hang_net(lab, {300, 0}, 40).back();
    } else {
        lab.wall({320, -1}, {60, 2});
        for (int row = 0; row < 2; ++row) {
            for (int i = 0; i < 40 - row; ++i) {
                const auto height = static_cast<float>(row);
                last = lab.box({300 + 1.1f * (static_cast<float>(i) + 0.5f * height), 0.5f + height}, {1, 1});
            }
        }
    }
    must(lab.world.create(JointDef{Rope{10000}, last, body}));
}

inline std::string name_of_company(const ::testing::TestParamInfo<Company>& info) {
    return info.param == Company::alone ? "Alone" : info.param == Company::heap ? "InAHeap" : "InANet";
}

/// Whether a measurement is within half a percent of its closed form.
inline ::testing::AssertionResult agrees(double measured, double exact) {
    if (std::abs(measured - exact) <= 0.005 * std::abs(exact)) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << measured << " is not within 0.5% of " << exact;
}

}  // namespace carom::testing
