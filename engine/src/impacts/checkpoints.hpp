#pragma once

// An impact cannot simply bend the path of a body that joints or contacts tie to others. Instead all those
// bodies are stepped again by the direct solver: from their last checkpoint to the impact, and on from there.
// A large group is let loose after that, and only a violent impact ties it again.

#include <span>
#include <vector>

#include "impacts/agenda.hpp"
#include "islands/islands.hpp"

namespace carom::detail {

struct Checkpoint {
    float time = 0.0f;
    float until = never;  ///< Its path holds no longer than this.
    Pose pose;
    Twist velocity;
    /// From all that is not tied to the body. If the iterative solver moved it, that includes its supports.
    Twist acceleration;
    float slice = never;   ///< The length of its last, if that did not reach the end of the step.
    bool pending = false;  ///< Its path does not start from here yet.
};

class Checkpoints {
public:
    void open(const Step& step, Islands& islands, Agenda& agenda);

    bool is_tied(Index body) const;

    bool has_pending() const { return !pending_.empty(); }
    /// Steps a tied body to `now`, with all that it is tied to.
    void bring_to(Index body, float now);
    /// As it is at `now`, to which a tied body must have been brought.
    Checkpoint state_at(Index body, float now) const;
    Twist velocity_at(Index body, float now) const;
    void set_velocity(Index body, float now, const Twist& velocity);
    /// Adds to the acceleration with which a body is stepped again from its checkpoint, if it has one.
    void accelerate(Index body, const Twist& change);

    /// Unless its island is stepped again from the start, a wheel's spring has given its force to the paths
    /// already, and is to add only the change in that. If it rings too fast for a path to show, going on from
    /// there could make energy, so it is locked for the rest of the step: as an equality, or as a motor
    /// that keeps its rate, where the paths are only to be bent.
    void adapt_springs(Multibody& multibody, Law lock) const;

    /// Has a body stepped again from `now`, with all that it is tied to.
    void tie(Index body, float now);
    /// Has the direct solver hold a contact for the rest of the step.
    void tie(const Patch& patch, float now);

    /// Gives new paths to the bodies that have been brought to `now`, or halts them there. Returns them.
    std::span<const Index> resume(float now, bool halt);

    /// When the next path runs out.
    float next_lapse() const { return lapses_.empty() ? never : lapses_.front().time; }
    /// Brings the bodies whose paths those are to that time.
    void take_lapse();

private:
    struct Lapse {
        float time;
        Index serial;
        Index body;

        friend auto operator<=>(const Lapse&, const Lapse&) = default;
    };

    void add_lapse(Index body, float time);
    float run_slice(float now, float longest, bool may_shorten);
    void resume_group(Index body, float now, bool halt);

    Checkpoint& keep(Index body, float now);
    void gather(Index body, float now);

    const Step* step_ = nullptr;
    Islands* islands_ = nullptr;
    Agenda* agenda_ = nullptr;
    bool rough_ = false;  ///< What was last gathered is rubble or a tangle, which gets little time.
    std::vector<Checkpoint> checkpoints_;
    std::vector<Patch> patches_;
    std::vector<Lapse> lapses_;  ///< A heap.
    std::vector<Node> starts_;
    std::vector<Constraint> unspent_;
    std::vector<Index> pending_;
    std::vector<Index> resumed_;
};

/// What is left of a motor's effort in this step, as an impulse.
inline double motor_impulse_left(const Step& step, const Constraint& motor) {
    return most(motor.effort * step.seconds - step.state.joints[motor.joint].motor_impulse, 0.0);
}

}  // namespace carom::detail
