#include "platform/locale.hpp"

#include <stdexcept>

#include <SDL.h>

#include "io/catalogue.hpp"

namespace carom::platform {

Language preferred_language() {
    SDL_Locale* locales = SDL_GetPreferredLocales();
    std::vector<std::string> names;
    for (const SDL_Locale* locale = locales; locale != nullptr && locale->language != nullptr; ++locale)
        names.emplace_back(locale->language);
    SDL_free(locales);
    return io::language_for(names);
}

void fail_to_start(const Message& why) {
    throw std::runtime_error(io::catalogue_of(preferred_language()).words(why));
}

}  // namespace carom::platform
