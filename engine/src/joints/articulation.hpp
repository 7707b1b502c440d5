#pragma once

// The impulses that hold a tree of hinges together, found exactly in one sweep from the leaves and one back. It is
// Roy Featherstone's articulated-body method, in the plane and for changes of velocity.

#include <span>

#include "simd/index.hpp"
#include "solver/twist.hpp"

namespace carom::detail {

/// A body of a tree, and the hinge to its parent. The root has no hinge, and no mass if nothing moves it.
struct Limb {
    Index parent = 0;  ///< It comes earlier.
    Inertia mass;
    Vec2d arm{};  ///< From each centre to the hinge.
    Vec2d parent_arm{};

    // What is asked of the hinge.
    Vec2d shift{};  ///< The change in the velocity of its anchor, less that of its parent's.
    bool severed = false;  ///< It holds nothing, so the limb is a root.
    bool locked = false;
    double turn = 0.0;     ///< The same for the spin, which a lock gives and a damper draws toward.
    double damper = 0.0;   ///< An inertia.
    double driving = 0.0;  ///< An angular impulse, if it is not locked.

    // The answer.
    Twist change;
    Twist impulse;  ///< On this body, at the hinge.

    // Its subtree, as it answers a change of its motion: first at its centre, and then at the hinge.
    double xx = 0.0, xy = 0.0, yy = 0.0;
    Twist turning;  ///< The last row of that inertia.
    Twist bias;
    double freedom = 0.0;  ///< The hinge turns by `free_turn`, less this times the torque from its parent's change.
    double free_turn = 0.0;
};

void solve_tree(std::span<Limb> limbs);

}  // namespace carom::detail
