#include <cstddef>

/// Takes the place of the standard library's, which would add 20 kB to the download for a name that the page
/// never shows. It fails, and the caller then uses the mangled name.
extern "C" char* __cxa_demangle(const char* /*name*/, char* /*buffer*/, std::size_t* /*size*/, int* status) {
    constexpr int not_a_mangled_name = -2;
    if (status != nullptr) *status = not_a_mangled_name;
    return nullptr;
}
