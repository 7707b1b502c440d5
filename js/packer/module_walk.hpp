#pragma once

// Walks a WebAssembly module, reading it to pack or writing it to unpack. What comes back is not the same
// bytes but the same program: hints of alignment are dropped, and the sizes of functions are worked out
// afresh. The opcodes are those of the WebAssembly 2.0 specification. js/tools/package.mjs checks the round
// trip.

#include <array>
#include <cstdint>

#include "history.hpp"

namespace carom::packer {

template <bool Packs>
class ModuleWalk {
public:
    ModuleWalk(Model<Packs>& model, std::uint8_t* module) : model_(model), next_(module) {}

    /// Returns the end of the module, after which must come a 0. Such would begin a custom section.
    std::uint8_t* run() {
        plain_bytes(8);
        for (std::uint32_t section = 0; (section = byte(Kind::other)) != 0;) {
            if (section == code_section) {
                sized([this] {
                    for (std::uint32_t left = number(Kind::other); left > 0; --left)
                        sized([this] { function(); });
                });
            } else {
                plain_bytes(number(Kind::other));
            }
        }
        return next_ - 1;
    }

private:
    static constexpr std::uint32_t code_section = 10;
    static constexpr std::uint32_t whole_stack = 8;

    static constexpr bool within(std::uint32_t value, std::uint32_t first, std::uint32_t last) {
        return value - first <= last - first;
    }

    [[gnu::noinline]] std::uint32_t token(std::uint32_t value, Kind kind) {
        value = model_.code(value, history_.contexts_for(kind));
        history_.note_byte(value);
        return value;
    }

    std::uint32_t byte(Kind kind) {
        *next_ = static_cast<std::uint8_t>(token(*next_, kind));
        return *next_++;
    }

    /// LEB128. Of one that is wider than 32 bits, the value is of no use.
    std::uint32_t number(Kind kind) {
        std::uint32_t value = 0;
        for (std::uint32_t shift = 0, part = 128; part >= 128; shift += 7) {
            part = byte(kind);
            value |= (part & 127U) << (shift & 31U);
        }
        return value;
    }

    void bytes(std::uint32_t count, Kind kind) {
        for (; count > 0; --count) byte(kind);
    }

    void plain_bytes(std::uint32_t count) {
        for (; count > 0; --count) history_.end_instruction(byte(Kind::plain), 0, true);
    }

    /// A number that is not coded as it stands.
    std::uint32_t read_number() {
        std::uint32_t value = 0;
        for (std::uint32_t shift = 0, part = 128; part >= 128; shift += 7) {
            part = *next_++;
            value |= (part & 127U) << shift;
        }
        return value;
    }

    /// What `content` walks, after its size. That is written as three bytes, which hold up to 2 MB.
    template <class Content>
    void sized(const Content& content) {
        std::uint8_t* const head = next_;
        if constexpr (Packs) read_number();
        if constexpr (!Packs) next_ += 3;
        content();
        if constexpr (!Packs) {
            const auto size = static_cast<std::uint32_t>(next_ - head - 3);
            for (std::uint32_t i = 0; i < 3; ++i) head[i] = (size >> 7 * i & 127U) | (i < 2 ? 128U : 0U);
        }
    }

    void function() {
        for (std::uint32_t groups = number(Kind::other); groups > 0; --groups) {
            number(Kind::other);
            byte(Kind::other);
        }
        history_.end_instruction(0, whole_stack, false);
        for (std::uint32_t i = 0; i < locals_.size(); ++i) locals_[i] = i;
        for (int depth = 1; depth > 0;) {
            const std::uint32_t opcode = instruction();
            depth += within(opcode, 0x02, 0x04) ? 1 : opcode == 0x0b ? -1 : 0;
        }
    }

    /// A local is coded by how lately it was used, so that like code looks alike whichever locals it has.
    void local(bool assigned) {
        std::uint32_t rank = 0;
        if constexpr (Packs) {
            for (const std::uint32_t index = read_number(); locals_[rank] != index;) ++rank;
        }
        std::uint32_t coded = 0;
        for (std::uint32_t part = 255; part == 255; coded += part)
            part = token(rank - coded < 255 ? rank - coded : 255, assigned ? Kind::set : Kind::get);
        const std::uint16_t index = locals_[coded];
        history_.note_local(index, assigned);
        for (; coded > 0; --coded) locals_[coded] = locals_[coded - 1];
        locals_[0] = index;
        if constexpr (!Packs) {
            if (index >= 128) *next_++ = index | 128U;
            *next_++ = index >= 128 ? index >> 7U : index;
        }
    }

    /// An alignment of 0 is always valid.
    void address() {
        if constexpr (!Packs) *next_ = 0;
        ++next_;
        number(Kind::offset);
    }

    void vector_instruction() {
        const std::uint32_t code = number(Kind::opcode);
        const bool lane_of_memory = within(code, 84, 91);
        if (code < 12 || within(code, 84, 93)) address();
        if (within(code, 12, 13)) bytes(16, Kind::constant);
        if (within(code, 21, 34) || lane_of_memory) byte(Kind::other);
        const bool stores = code == 11 || within(code, 88, 91);
        const bool unary = code < 11 || within(code, 15, 20) || code == 27 || code == 31 || code == 77 ||
                           within(code, 224, 227);
        history_.end_instruction(code * 7 + 1, code == 12 ? 0 : code == 82 ? 3 : unary ? 1 : 2, !stores);
    }

    /// How many values it takes from the stack. It only serves prediction, so it need not be exact.
    static std::uint32_t operands_of(std::uint32_t opcode) {
        if (opcode == 0x1b) return 3;
        if (opcode < 0x1b) return opcode == 0x04 || opcode == 0x0d || opcode == 0x1a ? 1 : whole_stack;
        if (opcode == 0x20 || opcode == 0x23 || within(opcode, 0x41, 0x44)) return 0;
        const bool unary =
            opcode < 0x36 || opcode == 0x45 || within(opcode, 0x8b, 0x91) || within(opcode, 0x99, 0x9f);
        return unary || opcode >= 0xa7 ? 1 : 2;
    }

    std::uint32_t instruction() {
        const std::uint32_t opcode = byte(Kind::opcode);
        if (opcode == 0xfd) {
            vector_instruction();
            return opcode;
        }
        if (within(opcode, 0x20, 0x22)) {
            local(opcode != 0x20);
        } else if (within(opcode, 0x28, 0x3e)) {
            address();
        } else if (within(opcode, 0x41, 0x42)) {
            number(Kind::constant);
        } else if (within(opcode, 0x43, 0x44)) {
            bytes(opcode == 0x43 ? 4 : 8, Kind::constant);
        } else if (within(opcode, 0x10, 0x11)) {
            number(Kind::call);
            if (opcode == 0x11) number(Kind::other);
        } else if (opcode == 0x0e) {
            for (std::uint32_t targets = number(Kind::other) + 1; targets > 0; --targets) number(Kind::other);
        } else if (opcode == 0xfc) {
            const std::uint32_t code =
                number(Kind::opcode);  // Conversions, or else memory.copy and memory.fill.
            bytes(code < 10 ? 0 : 12 - code, Kind::other);
        } else if (within(opcode, 0x02, 0x04) || within(opcode, 0x0c, 0x0d) || within(opcode, 0x23, 0x24) ||
                   within(opcode, 0x3f, 0x40)) {
            number(Kind::other);
        }
        const bool leaves = opcode > 0x1a && opcode != 0x21 && opcode != 0x24 && !within(opcode, 0x36, 0x3e);
        history_.end_instruction(opcode, operands_of(opcode), leaves);
        return opcode;
    }

    Model<Packs>& model_;
    std::uint8_t* next_;
    History history_;
    std::array<std::uint16_t, 1024> locals_{};  ///< Those of the function, the last used first.
};

}  // namespace carom::packer
