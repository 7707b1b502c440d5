#include "games/sandbox/rules/timeline.hpp"

#include <algorithm>
#include <limits>

namespace carom::sandbox {
namespace {

/// The closest spacing of keyframes. Going back a tick then costs at most a quarter second's steps.
constexpr int closest_ticks = 15;

std::size_t bytes_of(const Edit& edit) {
    const auto of_body = [](const SceneBody& body) {
        return sizeof(SceneBody) + body.definition.shapes.size() * sizeof(ShapeDef);
    };
    std::size_t bytes = sizeof(Edit);
    if (const auto* add = std::get_if<Add>(&edit)) {
        for (const SceneBody& body : add->parts.bodies) bytes += of_body(body);
        bytes += add->parts.joints.size() * sizeof(SceneJoint);
    }
    if (const auto* alter = std::get_if<Alter>(&edit)) bytes += of_body(alter->to);
    if (const auto* move = std::get_if<Move>(&edit)) bytes += move->bodies.size() * sizeof(BodyId);
    if (const auto* erase = std::get_if<Erase>(&edit)) bytes += erase->parts.bodies.size() * sizeof(BodyId);
    return bytes;
}

std::size_t bytes_of(const std::vector<Edit>& edits) {
    std::size_t bytes = 0;
    for (const Edit& edit : edits) bytes += bytes_of(edit);
    return bytes;
}

}  // namespace

Timeline::Timeline(Game game, std::size_t budget_bytes)
    : game_(std::move(game)), edits_(1), budget_bytes_(budget_bytes) {
    keep_keyframe(true);
}

const Timeline::Keyframe& Timeline::keyframe_before(int moment) const {
    return *std::prev(std::ranges::upper_bound(keyframes_, moment, {}, &Keyframe::moment));
}

bool Timeline::at_cut() const {
    const Keyframe& keyframe = keyframe_before(now_);
    return keyframe.cut && keyframe.moment == now_;
}

void Timeline::repeat_edits(Events& events) {
    game_.step({edits_[now_ - first()], false}, events);
}

void Timeline::record(const Edit& edit, Events& events) {
    game_.step({{edit}, false}, events);
    edits_.back().push_back(edit);
    bytes_ += bytes_of(edit);
}

/// The hand and the key that were down in the past are not down now.
void Timeline::let_go() {
    Events unheard;
    if (game_.view().grip) record(Release{}, unheard);
    if (game_.view().steering != 0) record(Steer{}, unheard);
}

void Timeline::forget_future() {
    for (; last() > now_; edits_.pop_back()) bytes_ -= bytes_of(edits_.back());
    for (; keyframes_.back().moment > now_; keyframes_.pop_back()) bytes_ -= keyframes_.back().bytes;
}

void Timeline::apply(const Edit& edit, Events& events) {
    if (now_ < last()) {
        forget_future();
        let_go();
    }
    record(edit, events);
    fit_budget();
}

void Timeline::cut_to(Game game) {
    forget_future();
    game_ = std::move(game);
    keep_keyframe(true);
    let_go();
}

void Timeline::advance(Events& events) {
    game_.step({}, events);
    if (++now_ <= last()) {
        if (at_cut()) game_ = keyframe_before(now_).game;
        return repeat_edits(events);
    }
    edits_.emplace_back();
    // A large scene is not copied more often than the budget could keep.
    const std::size_t affordable = std::max<std::size_t>(budget_bytes_ / keyframes_.back().bytes, 1);
    const int spacing = std::max(closest_ticks, span_ticks / 2 / static_cast<int>(affordable));
    if (now_ - keyframes_.back().moment >= spacing) keep_keyframe(false);
    while (keyframes_.size() > 1 && keyframes_[1].moment <= now_ - span_ticks) forget_oldest();
}

bool Timeline::approach(int moment) {
    moment = std::clamp(moment, first(), last());
    Events unheard;
    const Keyframe& keyframe = keyframe_before(moment);
    if (moment < now_ || keyframe.moment > now_) {
        game_ = keyframe.game;
        now_ = keyframe.moment;
        repeat_edits(unheard);
    } else if (now_ < moment) {
        advance(unheard);
    }
    return now_ == moment;
}

/// Keeps the game as it is at the last moment, in place of the edits that have led to it there.
void Timeline::keep_keyframe(bool cut) {
    bytes_ -= bytes_of(edits_.back());
    edits_.back().clear();
    if (!keyframes_.empty() && keyframes_.back().moment == now_) {
        bytes_ -= keyframes_.back().bytes;
        keyframes_.pop_back();
    }
    keyframes_.push_back({now_, game_, cut, game_.snapshot_bytes()});
    bytes_ += keyframes_.back().bytes;
    fit_budget();
}

void Timeline::forget_oldest() {
    for (int moment = first(); moment < keyframes_[1].moment; ++moment) {
        bytes_ -= bytes_of(edits_.front());
        edits_.pop_front();
    }
    bytes_ -= keyframes_.front().bytes;
    keyframes_.pop_front();
}

/// Drops the keyframe that leaves the smallest gap, if there is one that can be worked out again.
bool Timeline::thin() {
    std::size_t best = 0;
    int smallest_gap = std::numeric_limits<int>::max();
    for (std::size_t i = 1; i + 1 < keyframes_.size(); ++i) {
        const int gap = keyframes_[i + 1].moment - keyframes_[i - 1].moment;
        if (keyframes_[i].cut || gap >= smallest_gap) continue;
        best = i;
        smallest_gap = gap;
    }
    if (best == 0) return false;
    bytes_ -= keyframes_[best].bytes;
    keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(best));
    return true;
}

void Timeline::fit_budget() {
    while (bytes_ > budget_bytes_ && keyframes_.size() > 1) {
        if (!thin()) forget_oldest();
    }
    // All that is left is a flood of edits, such as a huge selection dragged about while paused.
    if (bytes_ > budget_bytes_ && bytes_ > 2 * keyframes_.back().bytes) keep_keyframe(true);
}

}  // namespace carom::sandbox
