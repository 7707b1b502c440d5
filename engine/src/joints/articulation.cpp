#include "joints/articulation.hpp"

namespace carom::detail {
namespace {

CAROM_INLINE Vec2d product(double xx, double xy, double yy, Vec2d v) {
    return {xx * v.x + xy * v.y, xy * v.x + yy * v.y};
}

/// Moves a subtree's inertia to its hinge, takes out what the hinge lets go, and adds the rest to the parent.
CAROM_INLINE void fold_into(Limb& parent, Limb& limb) {
    const Vec2d lever = perpendicular(limb.arm);
    const Vec2d coupling = limb.turning.linear - product(limb.xx, limb.xy, limb.yy, lever);
    const double inertia = limb.turning.angular - dot(lever, limb.turning.linear + coupling);
    limb.turning = {coupling, inertia};
    limb.bias.angular -= dot(lever, limb.bias.linear);
    limb.freedom = limb.locked ? 0.0 : 1.0 / (inertia + limb.damper);
    limb.free_turn =
        limb.locked ? limb.turn : (limb.bias.angular + limb.driving + limb.damper * limb.turn) * limb.freedom;

    const Vec2d lost = coupling * limb.freedom;
    const double xx = limb.xx - lost.x * coupling.x;
    const double xy = limb.xy - lost.x * coupling.y;
    const double yy = limb.yy - lost.y * coupling.y;
    const Twist kept = limb.turning * (1.0 - inertia * limb.freedom);
    const Twist bias =
        limb.bias - limb.turning * limb.free_turn - Twist{product(xx, xy, yy, limb.shift), dot(kept.linear, limb.shift)};

    const Vec2d parent_lever = perpendicular(limb.parent_arm);
    const Vec2d moved = kept.linear + product(xx, xy, yy, parent_lever);
    parent.xx += xx;
    parent.xy += xy;
    parent.yy += yy;
    parent.turning += {moved, kept.angular + dot(parent_lever, kept.linear + moved)};
    parent.bias += {bias.linear, bias.angular + dot(parent_lever, bias.linear)};
}

Twist change_of_root(const Limb& root) {
    if (root.mass.linear == 0.0) return {};
    const double per_inertia = 1.0 / root.turning.angular;
    const Vec2d lost = root.turning.linear * per_inertia;
    const double xx = root.xx - lost.x * root.turning.linear.x;
    const double xy = root.xy - lost.x * root.turning.linear.y;
    const double yy = root.yy - lost.y * root.turning.linear.y;
    const Vec2d linear = product(yy, -xy, xx, root.bias.linear - lost * root.bias.angular) * (1.0 / (xx * yy - xy * xy));
    return {linear, root.bias.angular * per_inertia - dot(lost, linear)};
}

CAROM_INLINE void follow_parent(const Twist& parent, Limb& limb) {
    Twist at_hinge{parent.linear + perpendicular(limb.parent_arm) * parent.angular + limb.shift, parent.angular};
    at_hinge.angular += limb.free_turn - limb.freedom * dot(limb.turning, at_hinge);
    limb.change = {at_hinge.linear - perpendicular(limb.arm) * at_hinge.angular, at_hinge.angular};
    limb.impulse = Twist{product(limb.xx, limb.xy, limb.yy, at_hinge.linear) + limb.turning.linear * at_hinge.angular,
                         dot(limb.turning, at_hinge)} -
                   limb.bias;
}

}  // namespace

void solve_tree(std::span<Limb> limbs) {
    for (Limb& limb : limbs) {
        limb.xx = limb.yy = limb.mass.linear;
        limb.xy = 0.0;
        limb.turning = {{}, limb.mass.angular};
        limb.bias = {};
    }
    limbs[0].severed = true;
    for (std::size_t i = limbs.size() - 1; i > 0; --i) {
        if (!limbs[i].severed) fold_into(limbs[limbs[i].parent], limbs[i]);
    }
    for (Limb& limb : limbs) {
        if (limb.severed) {
            limb.change = change_of_root(limb);
            limb.impulse = {};
        } else {
            follow_parent(limbs[limb.parent].change, limb);
        }
    }
}

}  // namespace carom::detail
