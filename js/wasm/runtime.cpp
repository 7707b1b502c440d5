// What the C++ library asks of its host. The library's own versions would bring in printf and a file system.

#include <cstddef>
#include <cstdlib>
#include <new>

#include <malloc.h>

#include "call.hpp"

/// JavaScript throws from this, and gives the instance up.
extern "C" [[clang::import_module("host"), clang::import_name("out_of_memory"), noreturn]] void
out_of_memory();

namespace {

std::size_t bytes_taken = 0;

void* take_memory(std::size_t size, std::size_t alignment) {
    void* const block = memalign(alignment, size);
    if (block == nullptr) out_of_memory();
    bytes_taken += malloc_usable_size(block);
    return block;
}

void give_back(void* block) {
    if (block != nullptr) bytes_taken -= malloc_usable_size(block);
    std::free(block);
}

}  // namespace

CAROM_EXPORT(bytes_in_use) std::size_t bytes_in_use() {
    return bytes_taken;
}

// The other forms of new and delete call these.

void* operator new(std::size_t size) {
    return take_memory(size, __STDCPP_DEFAULT_NEW_ALIGNMENT__);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    return take_memory(size, static_cast<std::size_t>(alignment));
}

void operator delete(void* block) noexcept {
    give_back(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    give_back(block);
}

// NOLINTBEGIN(readability-identifier-naming): Emscripten and libc++ chose these names.

/// JavaScript sees for itself that its views have been detached.
extern "C" void emscripten_notify_memory_growth(std::size_t /*memory*/) {}

#ifdef _LIBCPP_VERSION
/// Without exceptions, this is where a vector ends up that is asked to be too long.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
    out_of_memory();
}
#endif

// NOLINTEND(readability-identifier-naming)
