// What the C++ library asks of its host. The library's own versions would bring in printf and a file system.

#include <cstddef>
#include <cstdlib>
#include <new>

#include <malloc.h>

#include "call.hpp"

/// JavaScript throws from this, and gives the instance up.
extern "C" [[clang::import_module("host"), clang::import_name("out_of_memory"), noreturn]] void
out_of_memory();

// These are emmalloc's. The second walks the list of free blocks.
extern "C" std::size_t emmalloc_dynamic_heap_size();
extern "C" std::size_t emmalloc_free_dynamic_memory();

CAROM_EXPORT(bytes_in_use) std::size_t bytes_in_use() {
    return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory();
}

// The other forms of new and delete call these.

void* operator new(std::size_t size, std::align_val_t alignment) {
    void* const block = memalign(static_cast<std::size_t>(alignment), size);
    if (block == nullptr) out_of_memory();
    return block;
}

void* operator new(std::size_t size) {
    return operator new(size, std::align_val_t{__STDCPP_DEFAULT_NEW_ALIGNMENT__});
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    std::free(block);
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
