#pragma once

// When each pair is next to be looked at.

#include <optional>
#include <span>
#include <vector>

#include "impacts/time_of_impact.hpp"

namespace carom::detail {

struct Watch {
    float due = never;
    float not_before = 0.0f;
    Index sighting = no_index;
    Index patch = no_index;  ///< If the direct solver holds it: see `Checkpoints`.
    /// The pairs of each body that is awake form a list. A link is twice a pair, plus 1 for its body `b`.
    Index next[2]{no_index, no_index};
};

struct Appointment {
    float time = 0.0f;
    Index pair = 0;
};

class Agenda {
public:
    std::vector<Watch> watches;  ///< By pair.

    /// Forecasts every pair that the solvers did not hold. Returns whether anything needs a look.
    bool open(const Step& step, bool in_any_case);
    /// Takes the earliest appointment that still stands, if it comes before the given time.
    std::optional<Appointment> next(float before);
    void book(const Step& step, Index pair, float time);
    /// Forecasts the pairs of bodies whose paths have changed.
    void review(const Step& step, std::span<const Index> bodies, float now);
    /// Finds the pair's manifold, and counts the look.
    Sighting& take_sighting(const Step& step, Index pair, float now);
    void forget_looks(Index pair) { sightings_[watches[pair].sighting].looks = 0; }
    /// Lists every pair anew, after some bodies have woken.
    void relist(const Step& step);

    template <class Visit>
    void for_each_pair_of(Index body, const Visit& visit) const {
        for (Index link = first_pairs_[body]; link != no_index; link = watches[link / 2].next[link % 2])
            visit(link / 2);
    }

private:
    void forecast_range(const Step& step, Index begin, Index end);
    void adopt_new_pairs(State& state);
    void enlist(Index pair, Index a, Index b);

    std::vector<Index>
        first_pairs_;  ///< By body. The list of one that is not awake is never read, nor emptied.
    Findings<Appointment> first_looks_;
    std::vector<Sighting> sightings_;
    std::vector<Appointment> heap_;
    std::vector<std::uint64_t> keys_;
    std::vector<Index> strays_;
};

}  // namespace carom::detail
