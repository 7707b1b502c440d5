#pragma once

#include <utility>
#include <vector>

#include "joints/articulation.hpp"
#include "joints/multibody.hpp"

namespace carom::detail {

/// Whether a `HingeTree` could take the joint.
bool suits_hinge_tree(const State& state, const Joint& joint);

/// What a `JointBlock` does, several times faster, for hinges that close no loop: a ragdoll, a chain or a drum.
class HingeTree {
public:
    /// Takes all that is jointed to a dynamic body. `anchor` is the one joint to a body that is not, if any.
    void build(const State& state, Index body, Index anchor);
    /// `row_of` gives each dynamic body's row in the solver.
    template <class RowOf>
    void find_rows(const RowOf& row_of) {
        for (std::size_t i = 0; i < links_.size(); ++i)
            links_[i].row = limbs_[i].mass.linear > 0.0 ? row_of(links_[i].body) : no_index;
    }

    void run(const Pass& pass, float step_seconds);
    /// Stores the forces that the next step starts from, and those that the joints report.
    void report(State& state, float seconds) const;

private:
    /// What a hinge's limit and motor do, in order of the rate at which it then turns. The first, middle and last lock it.
    enum class Mode : std::uint8_t { at_lower, driving_up, at_speed, driving_down, at_upper };

    /// What goes with a limb. Angles and torques are those of the limb on its parent, whichever is the joint's `b`.
    struct Link {
        Index body = 0;
        Index row = no_index;
        Index joint = no_index;
        bool governed = false;  ///< It has a limit or a motor.
        bool stalled = false;   ///< No mode could be found for it in this pass, so it is held still.
        Mode mode = Mode::driving_up;
        bool reversed = false;  ///< The limb is the joint's `a`.

        // As the step begins.
        Vec2d arm{}, parent_arm{}, opening{};
        double room_below = 0.0, room_above = 0.0;  ///< To each end of its limit.
        double speed = 0.0, effort = 0.0;
        double inertia = 0.0;  ///< Against a torque between the two bodies, if they were free.
        double least_arm = 0.0;

        Twist move, velocity;
        Vec2d turn{};
        Twist before;  ///< The velocity that the last pass left.
        Twist warm_start;          ///< The change of velocity that the solver repeats from the last substep.
        Twist force;               ///< In the last substep.
        Twist impulse;             ///< So far in the step.
        double motor_impulse = 0.0;
        double slowest = 0.0, fastest = 0.0;  ///< The rates that its limit allows in this pass.
    };

    void add_link(const State& state, Index body, Index parent, Index joint);
    void prepare(const Pass& pass);
    void follow(const Pass& pass);
    bool close_joints(const Pass& pass);
    void ask_for_mode(std::size_t index, double seconds);
    bool revise_mode(std::size_t index, double seconds, bool settling);
    bool break_overloaded(double step_seconds);
    void aim(const Pass& pass);
    void solve(const Pass& pass, float step_seconds);

    std::vector<Limb> limbs_;
    std::vector<Link> links_;
    std::vector<std::pair<Index, Breakable>> strengths_;  ///< Of the links that can break.
};

}  // namespace carom::detail
