#pragma once

// All that takes part in one impact: the contacts that close at that moment, the joints of their bodies, and
// the dead contacts that support those.

#include <span>
#include <vector>

#include "impacts/checkpoints.hpp"

namespace carom::detail {

class Cluster {
public:
    struct Contact {
        Patch patch;     ///< Its points are those that touch.
        float approach;  ///< Of the fastest of them.
        bool bounces;
        Vec2 impulse{};  ///< On `b`, once resolved.
    };

    void open(const Step& step, Islands& islands, Agenda& agenda, Checkpoints& checkpoints);

    /// Starts from a pair whose manifold has only points that touch. Returns false if that pair is all.
    bool gather(Index pair, const Manifold& touching, float now);
    /// Changes the bodies' velocities, and ties those that do not part.
    void resolve();

    std::span<const Contact> contacts() const { return contacts_; }
    std::span<const Index> bodies() const { return bodies_; }

private:
    Patch patch_of(Index pair, const Manifold& manifold) const;
    float approach_of(const Patch& patch) const;
    Patch touching_patch(Index pair) const;
    void add_body(Index body);
    void add_contact(const Patch& patch);
    void consider(Index pair);
    void add_joints_of(Index body);
    bool is_free(Index body) const;
    void settle(const Contact& contact, bool violent);
    void release_if_bouncing(Index pair);
    void note_impulses();

    const Step* step_ = nullptr;
    Islands* islands_ = nullptr;
    Agenda* agenda_ = nullptr;
    Checkpoints* checkpoints_ = nullptr;
    float now_ = 0.0f;
    float latest_ = 0.0f;  ///< A pair that is due by then may be closing at this same moment.
    bool in_debris_ = false;
    Index supports_ = 0;
    std::vector<Index> bodies_;  ///< The dynamic ones.
    std::vector<Index> joints_;
    std::vector<Contact> contacts_;
};

}  // namespace carom::detail
