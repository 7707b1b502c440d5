#include "games/sandbox/rules/session.hpp"

#include <algorithm>
#include <utility>

namespace carom::sandbox {

Session::Session(const Scene& scene, std::uint64_t seed) : opened_(scene, seed), timeline_(opened_) {
    read();
}

void Session::read() {
    Reading reading = take_reading(view(), watched_, timeline_.now());
    reading.cut = timeline_.at_cut();
    reading.disturbed = std::exchange(edited_, false);
    if (readings_.empty() || reading.moment > readings_.back().moment) {
        readings_.push_back(std::move(reading));
    } else {
        const int place = reading.moment - readings_.front().moment;
        reading.disturbed = reading.disturbed || readings_[place].disturbed;
        readings_[place] = std::move(reading);
    }
    while (readings_.front().moment < timeline_.first()) readings_.pop_front();
}

bool Session::approach(int moment) {
    edited_ = edited_ && moment >= timeline_.now();
    if (timeline_.now() == timeline_.last() && moment < timeline_.now()) latest_ = game();
    return timeline_.approach(moment);
}

/// What is left in the future by now is play, which is undone by rewinding past it.
void Session::forget_future() {
    while (!undos_.empty() && undos_.back().moment > timeline_.now()) undos_.pop_back();
    while (readings_.back().moment > timeline_.now()) readings_.pop_back();
    last_work_ = std::min(last_work_, timeline_.now());
}

void Session::branch_off() {
    const bool leaves_work = has_work_ahead();
    if (leaves_work) {
        for (Step& step : undos_) step.moment = std::min(step.moment, timeline_.now());
        keep_for_undo(*latest_);
    }
    forget_future();
    if (!leaves_work) return;
    const bool begun = change_begun_;
    cut_to({0, game(), ++last_branch_});
    change_begun_ = begun;
}

void Session::keep_for_undo(const Game& kept) {
    undos_.push_back({timeline_.now(), kept, branch_});
    std::size_t bytes = 0;
    for (const Step& each : undos_) bytes += each.game.snapshot_bytes();
    while (undos_.size() > most_undos || (bytes > undo_budget_bytes && undos_.size() > 2)) {
        bytes -= undos_.front().game.snapshot_bytes();
        undos_.pop_front();
    }
}

void Session::apply(const Edit& edit, Events& events) {
    branch_off();
    const bool first_of_change = !std::holds_alternative<Steer>(edit) && std::exchange(change_begun_, false);
    if (first_of_change) keep_for_undo(game());
    const std::size_t heard = events.size();
    timeline_.apply(edit, events);
    edited_ = true;
    if (!is_play(edit)) last_work_ = timeline_.now();
    if (!first_of_change) return;

    const bool refused = events.size() > heard && (std::holds_alternative<Refused>(events[heard]) ||
                                                   std::holds_alternative<Full>(events[heard]));
    if (refused) return undos_.pop_back();
    redos_.clear();
}

void Session::advance(Events& events) {
    timeline_.advance(events);
    read();
}

void Session::cut_to(Step step) {
    change_begun_ = false;
    branch_ = step.branch;
    last_work_ = timeline_.now();
    step.game.count_on_from(game());
    if (latest_) step.game.count_on_from(*latest_);
    timeline_.cut_to(std::move(step.game));
    read();
}

void Session::undo() {
    if (!can_undo()) return;
    if (has_work_ahead()) {
        // The changes that were rewound past are as good as undone, so redo leads through them to the last.
        redos_.push_back({0, *latest_, branch_});
        branch_ = ++last_branch_;
        for (Step& step : undos_) step.branch = branch_;
        for (; undos_.back().moment > timeline_.now(); undos_.pop_back())
            redos_.push_back(std::move(undos_.back()));
    }
    forget_future();
    redos_.push_back({0, game(), branch_});
    cut_to(std::move(undos_.back()));
    undos_.pop_back();
}

void Session::redo() {
    if (!can_redo()) return;
    branch_off();
    keep_for_undo(game());
    cut_to(std::move(redos_.back()));
    redos_.pop_back();
}

void Session::reset() {
    branch_off();
    keep_for_undo(game());
    redos_.clear();
    cut_to({0, opened_, ++last_branch_});
}

}  // namespace carom::sandbox
