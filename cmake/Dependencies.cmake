# The game's third-party libraries, each as a target named third_party::NAME.

# Exposes the listed files and folders, found beside `header`, through a private include folder.
# A system-wide include folder would put the host's C library in front of a cross compiler's.
function(carom_header_library name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ENTRIES;DEFINES")
    find_path(CAROM_${name}_INCLUDE_DIR ${header} REQUIRED
        PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
    set(folder ${PROJECT_BINARY_DIR}/third_party/include)
    file(MAKE_DIRECTORY ${folder})
    foreach(entry IN LISTS arg_ENTRIES)
        if(EXISTS ${CAROM_${name}_INCLUDE_DIR}/${entry})
            file(CREATE_LINK ${CAROM_${name}_INCLUDE_DIR}/${entry} ${folder}/${entry} SYMBOLIC COPY_ON_ERROR)
        endif()
    endforeach()
    add_library(third_party::${name} INTERFACE IMPORTED)
    target_include_directories(third_party::${name} INTERFACE ${folder})
    target_compile_definitions(third_party::${name} INTERFACE ${arg_DEFINES})
endfunction()

carom_header_library(cli11 CLI/CLI.hpp ENTRIES CLI)
carom_header_library(expected tl/expected.hpp ENTRIES tl)
carom_header_library(fmt fmt/format.h ENTRIES fmt DEFINES FMT_HEADER_ONLY)
carom_header_library(json nlohmann/json.hpp ENTRIES nlohmann)
carom_header_library(toml toml++/toml.h ENTRIES toml++)
carom_header_library(utf8 utf8cpp/utf8.h ENTRIES utf8cpp)
carom_header_library(stb stb/stb_truetype.h ENTRIES stb)

# carom_require_header(LIBRARY HEADER MACRO LEAST RELEASE)
# Compares the number that a header defines MACRO as with the least that will do.
function(carom_require_header library header macro least release)
    file(STRINGS ${header} definition REGEX "^#define ${macro} +[0-9]+")
    string(REGEX MATCH "[0-9]+$" found "${definition}")
    if(found AND found LESS least)
        message(FATAL_ERROR "Carom needs ${library} ${release} or later, and ${header} is older.")
    endif()
endfunction()

# Since fmt 11 the number is in another header, and is large enough.
carom_require_header(fmt ${CAROM_fmt_INCLUDE_DIR}/fmt/core.h FMT_VERSION 80100 8.1)
file(GLOB toml_version_header ${CAROM_toml_INCLUDE_DIR}/toml++/impl/version.h*)
if(toml_version_header)
    carom_require_header(toml++ ${toml_version_header} TOML_LIB_MINOR 3 3.3)
endif()
carom_require_header(CLI11 ${CAROM_cli11_INCLUDE_DIR}/CLI/Version.hpp CLI11_VERSION_MAJOR 2 2.0)

# carom_font(VARIABLE FILE_NAME)
function(carom_font variable name)
    find_file(${variable} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
        PATH_SUFFIXES opentype/league-spartan truetype/wqy)
endfunction()

carom_font(CAROM_FONT_REGULAR LeagueSpartan-Medium.otf)
carom_font(CAROM_FONT_BOLD LeagueSpartan-Bold.otf)
carom_font(CAROM_FONT_CHINESE wqy-microhei.ttc)

# carom_source_library(NAME VARIABLE FILE...)
# Compiles a library from the source folder that a CMake or environment variable names.
function(carom_source_library name variable)
    set(${variable} "$ENV{${variable}}" CACHE PATH "The source code of ${name}")
    list(TRANSFORM ARGN PREPEND "${${variable}}/" OUTPUT_VARIABLE sources)
    list(GET sources 0 first)
    if(NOT EXISTS "${first}")
        message(FATAL_ERROR "Set ${variable} to the source folder of ${name}, or let scripts/web fetch it.")
    endif()
    add_library(third_party_${name} STATIC ${sources})
    add_library(third_party::${name} ALIAS third_party_${name})
    set_target_properties(third_party_${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(third_party_${name} SYSTEM PUBLIC ${${variable}})
    target_compile_options(third_party_${name} PRIVATE -w -Os)
endfunction()

if(CMAKE_CROSSCOMPILING)
    carom_source_library(zlib CAROM_ZLIB_SOURCE_DIR
        adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
else()
    find_package(ZLIB REQUIRED)
    add_library(third_party::zlib ALIAS ZLIB::ZLIB)
endif()

if(EMSCRIPTEN)
    add_library(third_party::glesv2 INTERFACE IMPORTED)
    target_link_options(third_party::glesv2 INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
elseif(CAROM_BUILD_WINDOW)
    find_package(PkgConfig REQUIRED)
    foreach(library sdl2 glesv2 egl)
        pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
        add_library(third_party::${library} ALIAS PkgConfig::${library})
    endforeach()
    carom_require(SDL ${sdl2_VERSION} 2.0.18)
endif()
