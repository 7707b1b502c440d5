#pragma once

// What has come before in a WebAssembly module, as the contexts from which the next byte is predicted.

#include <array>
#include <cstdint>

#include "model.hpp"

namespace carom::packer {

enum class Kind : std::uint8_t { opcode, plain, get, set, call, constant, offset, other };

class History {
public:
    /// These are the twelve of thirty candidates that packed the engine smallest.
    Contexts contexts_for(Kind kind) const {
        const std::uint32_t now = hashed(current_, static_cast<std::uint32_t>(kind));
        const std::uint32_t one = hashed(now, recent_[0]);
        const std::uint32_t four = hashed(hashed(hashed(one, recent_[1]), recent_[2]), recent_[3]);
        const std::uint32_t six = hashed(hashed(four, recent_[4]), recent_[5]);
        const auto opcodes = static_cast<std::uint32_t>(opcodes_);
        const std::uint32_t one_opcode = hashed(now, opcodes & 0xffU);
        const std::uint32_t four_opcodes = hashed(now, opcodes);
        const std::uint32_t eight_opcodes = hashed(four_opcodes, static_cast<std::uint32_t>(opcodes_ >> 32U));
        const std::uint32_t origin = hashed(one_opcode, origin_);
        const auto stack = static_cast<std::uint32_t>(stack_);
        return {static_cast<std::uint32_t>(kind),
                {six, eight_opcodes, four, hashed(one, opcodes & 0xffffffU), four_opcodes,
                 hashed(now, stack & 0xffffffU), origin, hashed(now, constant_)},
                {now, one_opcode, origin, hashed(~now, stack & 0xffffU)}};
    }

    void note_byte(std::uint32_t byte) { current_ = hashed(current_, byte); }

    /// After the last byte of an instruction, which takes so many values from the stack and may leave one.
    void end_instruction(std::uint32_t opcode, std::uint32_t takes, bool leaves) {
        for (std::uint32_t i = recent_.size(); --i > 0;) recent_[i] = recent_[i - 1];
        recent_[0] = current_;
        if (opcode == 0x41) constant_ = current_;
        current_ = 0;
        opcodes_ = opcodes_ << 8U | (opcode & 255U);
        stack_ = takes > 7 ? 0 : stack_ >> 8 * takes;
        if (leaves)
            stack_ = stack_ << 8U | ((opcode == 0x20 || opcode == 0x22 ? origin_ ^ 128U : opcode) & 255U);
    }

    void note_local(std::uint32_t index, bool assigned) {
        std::uint8_t& origin = origins_[index % origins_.size()];
        if (assigned) origin = static_cast<std::uint8_t>(opcodes_);
        origin_ = origin;
    }

private:
    std::uint32_t current_ = 0;                ///< A hash of the instruction so far.
    std::array<std::uint32_t, 6> recent_{};    ///< Those of the instructions before it, the last first.
    std::uint32_t constant_ = 0;               ///< That of the last i32.const.
    std::uint64_t opcodes_ = 0;                ///< A byte each, the last in the lowest.
    std::uint64_t stack_ = 0;                  ///< Likewise, those that made the values on the stack.
    std::array<std::uint8_t, 256> origins_{};  ///< By local: the opcode that made its value.
    std::uint32_t origin_ = 0;                 ///< That of the last local.
};

}  // namespace carom::packer
