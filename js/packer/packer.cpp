// Packs the engine's WebAssembly, or with CAROM_PACKS=0 unpacks it. gzip would leave it half as large again,
// and as base64 twice. An instance does one job: JavaScript fills `input`, calls `run` and reads `output`.

#include <cstddef>

#include "module_walk.hpp"

namespace carom::packer {
namespace {

constexpr bool packs = CAROM_PACKS != 0;

Memory memory;
std::array<std::uint8_t, 1U << 20U> module_bytes;
std::array<std::uint8_t, 1U << 20U> packed_bytes;

}  // namespace

extern "C" [[clang::export_name("input")]] std::uint8_t* input() {
    return packs ? module_bytes.data() : packed_bytes.data();
}

extern "C" [[clang::export_name("output")]] std::uint8_t* output() {
    return packs ? packed_bytes.data() : module_bytes.data();
}

/// Returns the size of the output.
extern "C" [[clang::export_name("run")]] std::ptrdiff_t run() {
    RangeCoder<packs> coder{packed_bytes.data()};
    Model<packs> model{memory, coder};
    const std::uint8_t* const module_end = ModuleWalk<packs>{model, module_bytes.data()}.run();
    return (packs ? coder.finish() : module_end) - output();
}

}  // namespace carom::packer
