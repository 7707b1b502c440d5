#include "games/sandbox/rules/pilot.hpp"

#include <algorithm>

namespace carom::sandbox {

Input Pilot::pick_up(const View& view) {
    std::vector<BodyId> loose;
    for (const Piece& piece : view.pieces) {
        if (!piece.look.locked && view.frame_of(piece.id).type == BodyType::dynamic)
            loose.push_back(piece.id);
    }
    if (loose.empty()) return {};
    const BodyId body = loose[random_.below(static_cast<int>(loose.size()))];
    from_ = view.frame_of(body).centre;
    const float across = random_.between(0.3f, 0.7f);
    to_ = view.arena.min + Vec2{across * view.arena.size().x, 0.8f * view.arena.size().y};
    return {{Grab{body, from_}}};
}

Input Pilot::steer(const View& view) {
    constexpr int pull_ticks = 32;
    constexpr int fullest = 24;
    if (kind_ == PilotKind::idle) return {};
    const int round_ticks = kind_ == PilotKind::expert ? 52 : 130;
    const int tick = ticks_++ % round_ticks;
    if (tick == 0) return pick_up(view);
    if (tick < pull_ticks) {
        const float share = static_cast<float>(tick) / pull_ticks;
        return {{Pull{mix(from_, to_, share * share)}}};
    }
    if (tick == pull_ticks) return {{Release{}}};
    if (tick == pull_ticks + 8 && view.pieces.size() < fullest)
        return {{Spawn{BodyPreset::box, view.arena}, Spawn{BodyPreset::ball, view.arena}}};
    return {};
}

}  // namespace carom::sandbox
