// Sorts the constraints by tier, colour and kind into blocks, by counting, and gives the bodies rows.

#include <array>
#include <span>
#include <utility>

#include "islands/islands.hpp"

namespace carom::detail {
namespace {

/// Threads count and place the contacts in shares of this many edges.
constexpr Index edges_at_once = 2048;

/// Of the widest. A tier is filled up to a multiple of this.
constexpr Index rows_in_vector = 4;

class Scheduler {
public:
    Scheduler(const Step& step, Islands& islands)
        : step_(step),
          islands_(islands),
          schedule_(islands.schedule),
          members_(islands.members.data()),
          hinge_edges_(islands.hinge_edges) {
        for (int tier = 0; tier < tolerance::tiers; ++tier) {
            if (schedule_.tiers[tier].rows > 0) tiers_[used_tiers_++] = tier;
        }
    }

    void run() {
        for (Tier& tier : schedule_.tiers) {
            tier.hinges.clear();
            tier.joint_blocks.clear();
            tier.trees.clear();
            tier.contacts.clear();
        }
        if (used_tiers_ == 0) return;
        count_edges();
        count_trees();
        for (const int tier : tiers()) lay_out(tier);
        resize(schedule_.blocks, blocks_);
        resize(schedule_.memory, memory_);
        resize(schedule_.row_bodies, rows_);
        for (const Index body : step_.state.awake) {
            Member& member = members_[body];
            if (member.row != no_index)
                schedule_.row_bodies[member.row += schedule_.tiers[member.tier].first_row] = body;
        }
        place_hinges();
        place_trees();
        place_contacts();
        for (const int tier : tiers()) {
            for (const Group& group : schedule_.tiers[tier].hinges) pad(tier, group, hinges_.lanes);
            for (const Group& group : schedule_.tiers[tier].contacts) pad(tier, group, contacts_.lanes);
            while (next_row_[tier] % rows_in_vector != 0) take_row(next_row_[tier], 0);
        }
    }

private:
    using Lanes = decltype(Tally::lanes);

    template <class Item>
    static void resize(std::vector<Item>& items, Index count) {
        make_room(items, count);
        if (count > items.size()) items.resize(count);
    }

    /// Those that have bodies. No other is counted, or even zeroed.
    std::span<const int> tiers() const { return {tiers_.data(), used_tiers_}; }

    void clear(Tally& tally) const {
        for (const int tier : tiers()) tally.lanes[tier] = {};
        tally.rows = {};
    }

    void count(const Edge& edge, Tally& tally) const {
        const int tier = members_[edge.b].tier;
        ++tally.lanes[tier][edge.group];
        if (edge.is(Edge::anchored)) ++tally.rows[tier];
    }

    /// Calls `visit(edge, pair, tally)` for each contact of this solver, on any thread.
    template <class Visit>
    void for_each_contact(const Visit& visit) const {
        step_.workers.share(count_of(step_.scratch.held), edges_at_once, [&](Index begin, Index end) {
            const Edge* edges = step_.scratch.edges.data();
            Tally& tally = schedule_.tallies[begin / edges_at_once];
            for (const Index pair : std::span{step_.scratch.held}.subspan(begin, end - begin)) {
                if (edges[pair].is_iterated()) visit(edges[pair], pair, tally);
            }
        });
    }

    void count_edges() {
        clear(hinges_);
        for (const Edge& edge : hinge_edges_) count(edge, hinges_);
        make_room(schedule_.tallies, step_.scratch.held.capacity() / edges_at_once + 1);
        schedule_.tallies.resize((step_.scratch.held.size() + edges_at_once - 1) / edges_at_once);
        for (Tally& tally : schedule_.tallies) clear(tally);
        for_each_contact([this](const Edge& edge, Index /*pair*/, Tally& tally) { count(edge, tally); });
        clear(contacts_);
        for (const Tally& tally : schedule_.tallies) {
            for (const int tier : tiers()) {
                contacts_.rows[tier] += tally.rows[tier];
                for (int i = 0; i < groups_in_tier; ++i) contacts_.lanes[tier][i] += tally.lanes[tier][i];
            }
        }
    }

    void count_trees() {
        for (Index i = 0; i < islands_.components.size(); ++i) {
            const Component& component = islands_.components[i];
            const Member& root = members_[component.root];
            if (!component.is_tree || root.direct) continue;
            schedule_.tiers[root.tier].trees.push_back(i);
            if (component.tree.shape.anchored) ++tree_anchors_[root.tier];
        }
    }

    void lay_out(int index) {
        Tier& tier = schedule_.tiers[index];
        if (!hinge_edges_.empty())
            lay_out_groups(hinges_.lanes[index], Group::Kind::hinge, Group::Kind::hinge, tier.hinges);
        lay_out_groups(contacts_.lanes[index], Group::Kind::point, Group::Kind::face, tier.contacts);
        tier.first_row = rows_;
        next_row_[index] = rows_ + tier.rows;
        // Each group has a spare row for its unused lanes.
        tier.rows += tree_anchors_[index] + hinges_.rows[index] + contacts_.rows[index] +
                     count_of(tier.hinges) + count_of(tier.contacts);
        tier.rows = (tier.rows + rows_in_vector - 1) / rows_in_vector * rows_in_vector;
        rows_ += tier.rows;
    }

    void lay_out_groups(std::array<Index, groups_in_tier>& lanes, Group::Kind cheap, Group::Kind general,
                        std::vector<Group>& groups) {
        for (std::uint8_t i = 0; i < groups_in_tier; ++i) {
            if (lanes[i] == 0) continue;
            const bool serial = is_overflow(i / 2);
            const Index blocks = serial ? lanes[i] : (lanes[i] + Block::lanes - 1) / Block::lanes;
            groups.push_back({i % 2 == 0 ? cheap : general, i, serial, blocks_, blocks, memory_});
            lanes[i] = blocks_ * Block::lanes;
            blocks_ += blocks;
            memory_ += (blocks + 1) / 2 * groups.back().kernel(*step_.scratch.kernels).floats;
        }
    }

    Index take_row(Index& next, Index body) {
        schedule_.row_bodies[next] = body;
        return next++;
    }

    /// Turns a tally's counts of rows into the first of as many that are set aside for it.
    void allot_rows(Tally& tally) {
        for (const int tier : tiers())
            tally.rows[tier] = std::exchange(next_row_[tier], next_row_[tier] + tally.rows[tier]);
    }

    static Index lanes_of_one(int group) { return is_overflow(group / 2) ? Block::lanes : 1; }

    void place(const Edge& edge, Index item, Tally& tally) {
        const int tier = members_[edge.b].tier;
        const Index lane = tally.lanes[tier][edge.group];
        tally.lanes[tier][edge.group] += lanes_of_one(edge.group);
        Block& block = schedule_.blocks[lane / Block::lanes];
        block.item[lane % Block::lanes] = item;
        block.row_a[lane % Block::lanes] =
            edge.is(Edge::anchored) ? take_row(tally.rows[tier], edge.a) : members_[edge.a].row;
        block.row_b[lane % Block::lanes] = members_[edge.b].row;
    }

    void place_hinges() {
        allot_rows(hinges_);
        for (Index i = 0; i < hinge_edges_.size(); ++i) place(hinge_edges_[i], i, hinges_);
    }

    void place_trees() {
        for (const int tier : tiers()) {
            for (const Index i : schedule_.tiers[tier].trees) {
                const HingeTree& tree = islands_.components[i].tree;
                const std::span<Link> links = islands_.links_of(tree);
                for (Link& link : links) link.row = members_[link.body].row;
                if (tree.shape.anchored) links[0].row = take_row(next_row_[tier], links[0].body);
            }
        }
    }

    void place_contacts() {
        for (Tally& tally : schedule_.tallies) {
            allot_rows(tally);
            for (const int tier : tiers()) {
                for (const Group& group : schedule_.tiers[tier].contacts) {
                    Index& next = contacts_.lanes[tier][group.index];
                    Index& own = tally.lanes[tier][group.index];
                    own = std::exchange(next, next + own * lanes_of_one(group.index));
                }
            }
        }
        for_each_contact([this](const Edge& edge, Index pair, Tally& tally) { place(edge, pair, tally); });
    }

    /// An unused lane repeats the block's first item between two rows that have no mass.
    void pad(int tier, const Group& group, const Lanes& lanes) {
        const Index spare = take_row(next_row_[tier], 0);
        const Index end = group.first_block + group.blocks;
        const Index used = group.serial ? 1 : lanes[tier][group.index] - (end - 1) * Block::lanes;
        for (Index i = group.serial ? group.first_block : end - 1; i < end; ++i) {
            Block& block = schedule_.blocks[i];
            for (Index lane = used; lane < Block::lanes; ++lane) {
                block.item[lane] = block.item[0];
                block.row_a[lane] = block.row_b[lane] = spare;
            }
        }
    }

    const Step& step_;
    Islands& islands_;
    Schedule& schedule_;
    Member* members_;
    const std::vector<Edge>& hinge_edges_;
    std::array<int, tolerance::tiers> tiers_{};
    std::size_t used_tiers_ = 0;
    Tally hinges_;
    Tally contacts_;  ///< The sum of the tallies, and then the first lane that none has been given.
    std::array<Index, tolerance::tiers> tree_anchors_{};
    std::array<Index, tolerance::tiers> next_row_{};
    Index blocks_ = 0;
    Index memory_ = 0;
    Index rows_ = 0;
};

}  // namespace

void schedule_constraints(const Step& step, Islands& islands) {
    Scheduler{step, islands}.run();
}

}  // namespace carom::detail
