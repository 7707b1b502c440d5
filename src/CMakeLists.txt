# One library a module. docs/architecture.md says which may use which; scripts/check-modules enforces it.

add_subdirectory(${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data)

carom_module(games_common games/common USES carom::engine)
add_library(carom_games INTERFACE)
target_link_libraries(carom_games INTERFACE carom_games_common)
foreach(game breakout balance sandbox)
    carom_module(${game} games/${game} USES carom_games_common)
    target_link_libraries(carom_games INTERFACE carom_${game})
endforeach()

carom_module(formats formats
    USES carom_games third_party::expected third_party::fmt
    HIDES carom_data third_party::json third_party::toml third_party::utf8 third_party::zlib)
# These two instantiate a whole parser each: keep them from being recompiled with their neighbours.
set_source_files_properties(formats/toml.cpp formats/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

carom_module(play play USES carom_formats)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
if(EMSCRIPTEN OR NOT CAROM_BUILD_WINDOW)
    list(FILTER cli_sources EXCLUDE REGEX "/window_[a-z_]+[.]cpp$")
endif()
add_executable(carom ${cli_sources})
target_link_libraries(carom PRIVATE carom_play third_party::cli11)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
set_target_properties(carom PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
carom_warnings(carom)

if(NOT CAROM_BUILD_WINDOW)
    return()
endif()

carom_module(draw draw USES carom::engine HIDES third_party::glesv2 third_party::stb third_party::utf8)
carom_module(sound sound)

# Each folder of screens is a unit of its own in a unity build.
carom_module(screens screens USES carom_play carom_draw carom_sound HIDES third_party::utf8)
get_target_property(screen_sources carom_screens SOURCES)
set_target_properties(carom_screens PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS screen_sources)
    string(REGEX MATCH "/screens/([a-z_]+)/" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
endforeach()

if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/Browser.cmake)
else()
    carom_module(platform platform USES carom_screens third_party::sdl2 HIDES third_party::egl third_party::stb)
    get_target_property(platform_sources carom_platform SOURCES)
    list(FILTER platform_sources EXCLUDE REGEX "/platform/browser/")
    set_target_properties(carom_platform PROPERTIES SOURCES "${platform_sources}")
    target_compile_definitions(carom_platform PRIVATE CAROM_FULL_FONT="${CAROM_FONT_CHINESE}")
    target_link_libraries(carom PRIVATE carom_platform)
    target_compile_definitions(carom PRIVATE CAROM_HAS_WINDOW)
endif()
