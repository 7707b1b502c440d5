#include "games/sandbox/rules/timeline.hpp"

#include <algorithm>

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

bool Timeline::at_cut() const {
    const auto& keyframe = keyframes_.at_or_before(now_);
    return keyframe.cut && keyframe.tick == now_;
}

void Timeline::repeat_edits(Events& events) {
    game_.step({edits_[now_ - first()], false}, events);
}

void Timeline::record(const Edit& edit, Events& events) {
    game_.step({{edit}, false}, events);
    edits_.back().push_back(edit);
    edit_bytes_ += bytes_of(edit);
}

/// The hand and the key that were down in the past are not down now.
void Timeline::let_go() {
    Events unheard;
    if (game_.view().grip) record(Release{}, unheard);
    if (game_.view().steering != 0) record(Steer{}, unheard);
}

void Timeline::forget_future() {
    for (; last() > now_; edits_.pop_back()) edit_bytes_ -= bytes_of(edits_.back());
    keyframes_.forget_after(now_);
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
        if (at_cut()) game_ = keyframes_.at_or_before(now_).game;
        return repeat_edits(events);
    }
    edits_.emplace_back();
    // A large scene is not copied more often than the budget could keep.
    const std::size_t affordable = std::max<std::size_t>(budget_bytes_ / keyframes_.last().cost, 1);
    const int spacing = std::max(closest_ticks, span_ticks / 2 / static_cast<int>(affordable));
    if (now_ - keyframes_.last().tick >= spacing) keep_keyframe(false);
    forget_before(now_ - span_ticks);
}

bool Timeline::approach(int moment) {
    moment = std::clamp(moment, first(), last());
    Events unheard;
    const auto& keyframe = keyframes_.at_or_before(moment);
    if (moment < now_ || keyframe.tick > now_) {
        game_ = keyframe.game;
        now_ = static_cast<int>(keyframe.tick);
        repeat_edits(unheard);
    } else if (now_ < moment) {
        advance(unheard);
    }
    return now_ == moment;
}

/// Keeps the game as it is at the last moment, in place of the edits that have led to it there.
void Timeline::keep_keyframe(bool cut) {
    edit_bytes_ -= bytes_of(edits_.back());
    edits_.back().clear();
    keyframes_.add({now_, game_, game_.snapshot_bytes(), cut});
    fit_budget();
}

void Timeline::forget_before(std::int64_t moment) {
    int oldest = first();
    keyframes_.forget_before(moment);
    for (; oldest < first(); ++oldest) {
        edit_bytes_ -= bytes_of(edits_.front());
        edits_.pop_front();
    }
}

void Timeline::fit_budget() {
    while (keyframes_.size() > 1 && !keyframes_.thin_to(budget_bytes_ - std::min(edit_bytes_, budget_bytes_)))
        forget_before(keyframes_[1].tick);
    // All that is left is a flood of edits, such as a huge selection dragged about while paused.
    if (bytes() > budget_bytes_ && bytes() > 2 * keyframes_.last().cost) keep_keyframe(true);
}

}  // namespace carom::sandbox
