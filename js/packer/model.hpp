#pragma once

// Predicts a byte from its contexts, and codes it. Each long context remembers the last two bytes that
// followed it. The first guess is right more often than not, and then one decision is all that is coded;
// otherwise the byte goes bit by bit. The log odds of a decision are a sum of weights, learnt as it goes, so
// nothing is stored but the decisions. The ideas are those of Matt Mahoney's PAQ, cut down for speed.

#include <array>
#include <cstdint>

#include "range_coder.hpp"

namespace carom::packer {

constexpr std::uint32_t hashed(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t product = (a + b * 0x3d4d51cbU + 1) * 0x2c9277b5U;
    return product ^ product >> 15U;
}

struct Contexts {
    static constexpr std::uint32_t kinds = 8;
    static constexpr std::uint32_t long_count = 8;
    static constexpr std::uint32_t short_count = 4;

    std::uint32_t kind = 0;                         ///< Each kind of byte has its own weights.
    std::array<std::uint32_t, long_count> longs{};  ///< Hashes, the most telling first.
    std::array<std::uint32_t, short_count> shorts{};
};

/// A term of the log odds. It learns fast at first, and more slowly the more it has been surprised.
struct Weight {
    float value;
    float surprise;

    /// Its rate falls from `least + boldness / caution` to `least`.
    struct Pace {
        float boldness, caution, least;
    };

    void learn(float error, Pace pace) {
        surprise += error * error;
        value += error * (pace.least + pace.boldness / (pace.caution + surprise));
    }
};

/// What a model learns. It starts as zeros, and is too large for a stack.
struct Memory {
    static constexpr std::uint32_t slot_bits = 21;
    static constexpr std::uint32_t bias_bits = 20;

    /// From the top: 10 bits of the hash, 6 of how it has fared, the byte before last, and the last.
    std::array<std::uint32_t, 1U << slot_bits> slots;
    std::array<Weight, 1U << bias_bits> biases;  ///< By short context and decision.
    /// By how many contexts knew better, kind, context and how it has fared; then see `Guess`.
    std::array<Weight, 4 * Contexts::kinds * Contexts::long_count * 64 * 8> trust;
    std::array<Weight, Contexts::kinds> exclusion;  ///< The trust in a first guess that was wrong.
};

template <bool Packs>
class Model {
public:
    Model(Memory& memory, RangeCoder<Packs>& coder) : memory_(memory), coder_(coder) {}

    /// Writes `byte`, or ignores it and reads one. Out of line, since a browser optimises only between calls.
    [[gnu::noinline]] std::uint32_t code(std::uint32_t byte, const Contexts& contexts) {
        std::array<std::uint32_t, Contexts::long_count> hashes;
        Guesses guesses;
        std::uint32_t known = 0;
        for (std::uint32_t i = 0; i < hashes.size(); ++i) {
            hashes[i] = (contexts.longs[i] + i) * 0x2545f491U;
            const std::uint32_t slot = slot_of(hashes[i]);
            const std::uint32_t row =
                ((known < 3 ? known : 3) * Contexts::kinds + contexts.kind) * hashes.size() + i;
            Weight* const trust = &memory_.trust[(row * 64 + (slot >> 16U & 63U)) * 8];
            const bool found = slot >> 22U == check_of(hashes[i]);
            known += found ? 1 : 0;
            guesses.add_if(found, {trust, slot & 255U});
            guesses.add_if(found && ((slot ^ slot >> 8U) & 255U) != 0, {trust + 4, slot >> 8U & 255U});
        }
        const std::uint32_t first = guesses.items[0].byte;
        const bool right = guesses.count > 0 && code_first_guess(byte == first, guesses, contexts);
        byte = right ? first : code_bits(byte, guesses, contexts);
        for (const std::uint32_t hash : hashes) remember(hash, byte);
        return byte;
    }

private:
    // How fast each kind of weight learns. These packed the engine smallest.
    static constexpr Weight::Pace trust_pace{0.8f, 3.0f, 0.01f};
    static constexpr Weight::Pace guess_bias_pace{0.48f, 2.0f, 0.03f};
    static constexpr Weight::Pace bit_bias_pace{0.5f, 0.94f, 0.08f};

    struct Guess {
        Weight* trust;  ///< Three weights: for its bits, for a first guess that it shares, and for another.
        std::uint32_t byte;
    };

    struct Guesses {
        std::array<Guess, 2 * Contexts::long_count + 1> items;
        std::uint32_t count = 0;

        /// Without a branch, which no processor could predict.
        void add_if(bool wanted, Guess guess) {
            items[count] = guess;
            count += wanted ? 1 : 0;
        }
    };

    struct Decision {
        bool bit;
        float error;
    };

    static constexpr std::uint32_t check_of(std::uint32_t hash) { return hash & 1023U; }
    std::uint32_t& slot_of(std::uint32_t hash) { return memory_.slots[hash >> (32 - Memory::slot_bits)]; }
    static constexpr std::uint32_t bias_place(std::uint32_t hash) { return hash >> (32 - Memory::bias_bits); }

    /// The logistic function, with (1 + x/16)^16 for the exponential: arithmetic is the same everywhere.
    Decision decide(bool bit, float log_odds) {
        float odds = 1.0f + __builtin_fabsf(log_odds) * (1.0f / 16);
        for (int i = 0; i < 4; ++i) odds *= odds;
        const float chance = 0.5f + __builtin_copysignf(0.5f - 1.0f / (1.0f + odds), log_odds);
        bit = coder_.code(bit, 8 + static_cast<std::int32_t>(chance * 65520.0f));
        return {bit, static_cast<float>(bit) - chance};
    }

    /// Afterwards, `guesses` are those that differ from the first, and the first itself.
    bool code_first_guess(bool right, Guesses& guesses, const Contexts& contexts) {
        const std::uint32_t first = guesses.items[0].byte;
        std::array<Weight*, Contexts::short_count> biases;
        float sum = 0.0f;
        for (std::uint32_t i = 0; i < biases.size(); ++i) {
            biases[i] = &memory_.biases[bias_place(hashed(contexts.shorts[i], first))];
            sum += biases[i]->value;
        }
        const std::uint32_t count = guesses.count;
        const auto weight_of = [first](Guess guess) { return guess.trust + (guess.byte == first ? 1 : 2); };
        for (std::uint32_t i = 0; i < count; ++i) sum += weight_of(guesses.items[i])->value;

        const auto [bit, error] = decide(right, sum);
        for (Weight* const bias : biases) bias->learn(error, guess_bias_pace);
        guesses.count = 0;
        for (std::uint32_t i = 0; i < count; ++i) {
            const Guess guess = guesses.items[i];
            weight_of(guess)->learn(error, trust_pace);
            guesses.add_if(guess.byte != first, guess);
        }
        guesses.add_if(true, {&memory_.exclusion[contexts.kind], first});
        return bit;
    }

    std::uint32_t code_bits(std::uint32_t byte, Guesses& guesses, const Contexts& contexts) {
        std::uint32_t prefix = 1;
        for (std::uint32_t place = 8; place-- > 0;) {
            const auto sign_of = [place](Guess guess) {
                return static_cast<float>(static_cast<std::int32_t>(guess.byte >> place & 1U) * 2 - 1);
            };
            const std::uint32_t count = guesses.count;
            float sum = 0.0f;
            for (const std::uint32_t hash : contexts.shorts)
                sum += memory_.biases[bias_place(hash) ^ prefix].value;
            for (std::uint32_t i = 0; i < count; ++i)
                sum += sign_of(guesses.items[i]) * guesses.items[i].trust->value;

            const auto [bit, error] = decide((byte >> place & 1U) != 0, sum);
            for (const std::uint32_t hash : contexts.shorts)
                memory_.biases[bias_place(hash) ^ prefix].learn(error, bit_bias_pace);
            guesses.count = 0;
            for (std::uint32_t i = 0; i < count; ++i) {
                const Guess guess = guesses.items[i];
                guess.trust->learn(error * sign_of(guess), trust_pace);
                guesses.add_if(((guess.byte >> place & 1U) != 0) == bit, guess);
            }
            prefix = 2 * prefix + (bit ? 1 : 0);
        }
        return prefix & 255U;
    }

    void remember(std::uint32_t hash, std::uint32_t byte) {
        std::uint32_t& slot = slot_of(hash);
        const std::uint32_t last = slot & 255U;
        const std::uint32_t before = slot >> 8U & 255U;
        const std::uint32_t run = slot >> 16U & 7U;
        // How the last run ended: it was the first; its end had been seen before; or it had not, once or
        // twice.
        const std::uint32_t ending = last == before            ? 1
                                     : before == byte          ? 3
                                     : (slot >> 19U & 7U) >= 5 ? 7
                                                               : 5;
        const std::uint32_t broken = (ending + (ending < 7 && run > 1 ? 1 : 0)) << 19U | last << 8U | byte;
        const std::uint32_t check = check_of(hash) << 22U;
        const std::uint32_t longer = slot + (run < 7 ? 1U << 16U : 0);
        slot = (slot ^ check) >> 22U != 0 ? check | byte * 257 : last == byte ? longer : check | broken;
    }

    Memory& memory_;
    RangeCoder<Packs>& coder_;
};

}  // namespace carom::packer
