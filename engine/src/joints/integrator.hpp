#pragma once

#include <vector>

#include "joints/multibody.hpp"
#include "joints/projection.hpp"

namespace carom::detail {

/// Takes a multibody through time by the implicit midpoint rule, in the form that keeps energy, momentum and
/// angular momentum: a constraint acts along its gradient at the mean of a substep's two poses, where it
/// does no work. Stiffness and mass ratios cost no substeps; only fast turning does.
class Integrator {
public:
    /// The solver must have analysed the multibody.
    void run(Multibody& multibody, double seconds);

private:
    struct Sweep {
        Twist velocity;  ///< The mean over the substep, as last guessed.
        Pose middle;
        Pose end;
        double resistance = 0.0;  ///< To turning, from the pull of its constraints. It adds to the inertia.
    };

    struct Track {
        double value = 0.0;  ///< At the start of the substep.
        double span = 0.0;
        double skew = 0.0;
        double mean_rate = 0.0;
        double half_impulse = 0.0;
        double resistance_a = 0.0;
        double resistance_b = 0.0;
        bool rebounds = false;  ///< It is on its way to a bounce, so it must not be held.
        bool stiff = false;     ///< A spring that no substep could follow.
    };

    void take_substeps(double seconds);
    double choose_substep(double left);
    bool hits(const Constraint& of, const Measurement& now, double approach) const;
    bool strike();
    void place(double seconds);
    void damp_zigzag(Index index);
    void set_row(Index index, double seconds);
    double solve_positions(double seconds, bool damped);
    bool converge(double seconds, bool last_resort);
    void finish_positions(double seconds);
    bool try_velocities(double seconds, bool keeps_friction);
    void solve_velocities(double seconds);

    Multibody* multibody_ = nullptr;
    double shortest_ = 0.0;
    int cuts_left_ = 0;
    std::vector<Sweep> sweeps_;
    std::vector<Track> tracks_;
    Projection projection_;
};

}  // namespace carom::detail
