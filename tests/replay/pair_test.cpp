// What holds for every game for two, in both modes.

#include <set>

#include <gmock/gmock.h>

#include "games/topple/format/traits.hpp"
#include "replay/autoplay.hpp"
#include "replay/runs.hpp"
#include "replay/verify.hpp"

namespace carom::testing {
namespace {

template <class G>
struct EachPair : ::testing::Test {
    using Traits = replay::GameTraits<G>;

    static typename G::Setup setup_for(Mode mode, std::uint64_t seed) {
        const bool is_breakout = Traits::name == "breakout";
        return must(Traits::start_of({.pack = is_breakout ? "garden" : "", .seed = seed, .seating = {mode}}))
            .setup;
    }

    static replay::Run<G> new_run(Mode mode, std::uint64_t seed) {
        const typename G::Setup setup = setup_for(mode, seed);
        return {setup, {.course = Traits::course_of(setup)}};
    }

    template <class Done>
    static void play_until(replay::Run<G>& run, typename G::Pilot& pilot, const Done& done) {
        for (typename G::Events events;
             !done(run.game().state().tally) && run.game().outcome() == Outcome::playing; events.clear())
            run.step(pilot.steer(run.game().view()), events);
    }

    /// Into the second round of versus, and a few seconds into co-op.
    static bool is_under_way(Mode mode, const PairTally& tally) {
        return tally.round == (mode == Mode::versus ? 1 : 0) && tally.round_ticks >= 5 * G::ticks_per_second;
    }
};

using PairGames = ::testing::Types<breakout::PairGame, balance::PairGame, topple::PairGame>;
template <class G>
using SlowEachPair = EachPair<G>;
TYPED_TEST_SUITE(EachPair, PairGames);
TYPED_TEST_SUITE(SlowEachPair, PairGames);

TYPED_TEST(EachPair, IsRecordedVerifiedWatchedSavedAndRewoundAcrossARound) {
    using Run = replay::Run<TypeParam>;
    for (const Mode mode : {Mode::coop, Mode::versus}) {
        Run run = this->new_run(mode, 3);
        typename TypeParam::Pilot pilot(PilotKind::casual, 3);
        this->play_until(run, pilot, [&](const PairTally& tally) { return this->is_under_way(mode, tally); });
        ASSERT_EQ(run.game().outcome(), Outcome::playing);
        const std::uint64_t hash = run.game().hash();
        EXPECT_EQ(must(replay::verify<TypeParam>({"run", run.replay_bytes()})).game.hash(), hash);

        for (const std::string& bytes : {run.replay_bytes(), run.brief_bytes()}) {
            Run watched = must(Run::watch({"run", bytes}));
            watched.seek(run.length());
            EXPECT_EQ(hash_of(watched.game().state().tally), hash_of(run.game().state().tally));
            EXPECT_NEAR(replay::GameTraits<TypeParam>::place_of(watched.game()),
                        replay::GameTraits<TypeParam>::place_of(run.game()), 0.01);
            ASSERT_TRUE(watched.take_over());
            EXPECT_EQ(watched.game().hash(), hash);
        }

        Run resumed = must(Run::resume({"save", run.save_bytes()}));
        EXPECT_TRUE(resumed.same_rules());
        const std::int64_t saved_at = run.length();
        typename TypeParam::Events events;
        for (int tick = 0; tick < 600; ++tick) {
            const auto input = pilot.steer(run.game().view());
            run.step(input, events);
            resumed.step(input, events);
        }
        EXPECT_EQ(resumed.game().hash(), run.game().hash());
        run.seek(saved_at);
        EXPECT_EQ(run.game().hash(), hash);
    }
}

TYPED_TEST(EachPair, KeepsItsRecordsApartFromOnePlayersAndFromEachOthers) {
    std::set<std::string> difficulties{
        replay::GameTraits<TypeParam>::Solo::course_of(this->setup_for(Mode::coop, 1)).difficulty};
    EXPECT_EQ(seating_in(*difficulties.begin()), std::nullopt);
    for (const Seating seating : {Seating{Mode::coop},
                                  {Mode::versus},
                                  {Mode::coop, PilotKind::expert},
                                  {Mode::coop, PilotKind::casual}}) {
        auto setup = this->setup_for(seating.mode, 1);
        setup.seating = seating;
        const std::string difficulty = replay::GameTraits<TypeParam>::course_of(setup).difficulty;
        EXPECT_TRUE(difficulties.insert(difficulty).second);
        EXPECT_EQ(seating_in(difficulty), seating);
    }
}

TYPED_TEST(EachPair, InVersusAPlayerWhoDoesNothingLosesEveryRound) {
    TypeParam game(this->setup_for(Mode::versus, 2));
    typename TypeParam::Pilot pilot(PilotKind::expert, 2);
    for (typename TypeParam::Events events; game.outcome() == Outcome::playing; events.clear())
        game.step({{typename TypeParam::Solo::Input{}, pilot.steer(game.view(), 1)}}, events);
    EXPECT_THAT(game.state().tally.rounds_won,
                ::testing::ElementsAre(0, TypeParam::Rules::rounds_to_win(game.setup())));
}

/// This is what makes the seats fair: any count of wins differs from a half by chance alone.
TYPED_TEST(SlowEachPair, InVersusSwappingThePlayersSwapsTheResult) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        TypeParam game(this->setup_for(Mode::versus, seed));
        TypeParam mirror = game;
        typename TypeParam::Pilot pilot(PilotKind::casual, seed);
        int parcels = 0;
        for (typename TypeParam::Events events; game.outcome() == Outcome::playing; events.clear()) {
            const auto input = pilot.steer(game.view());
            game.step(input, events);
            mirror.step({{input.seats[1], input.seats[0]}}, events);
            parcels += std::ranges::count(game.state().tally.parcels, 1, &Parcel::ticks_left);
        }
        const PairTally& tally = game.state().tally;
        EXPECT_GT(parcels, 0);
        EXPECT_NE(mirror.outcome(), Outcome::playing);
        EXPECT_THAT(mirror.state().tally.scores, ::testing::ElementsAre(tally.scores[1], tally.scores[0]));
        EXPECT_THAT(mirror.state().tally.rounds_won,
                    ::testing::ElementsAre(tally.rounds_won[1], tally.rounds_won[0]));
    }
}

TYPED_TEST(SlowEachPair, TwoCasualPilotsFinishWithNoStall) {
    for (const Mode mode : {Mode::coop, Mode::versus}) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            TypeParam game(this->setup_for(mode, seed));
            typename TypeParam::Pilot pilot(PilotKind::casual, seed);
            replay::autoplay(game, pilot, 3600);
            const PairTally& tally = game.state().tally;
            EXPECT_NE(game.outcome(), Outcome::playing) << "seed " << seed;
            EXPECT_LE(tally.longest_stall_ticks, 14 * TypeParam::ticks_per_second) << "seed " << seed;
            EXPECT_THAT(tally.scores, ::testing::Each(::testing::Gt(0))) << "seed " << seed;
        }
    }
}

}  // namespace
}  // namespace carom::testing
