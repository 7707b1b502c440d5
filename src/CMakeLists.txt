# One library a module. docs/architecture.md says which may use which; scripts/check-modules enforces it.

add_subdirectory(${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data)

carom_module(core core USES carom::engine third_party::fmt)
carom_module(scene scene USES carom_core)
carom_module(io io
    USES carom_core third_party::expected
    HIDES carom_data third_party::json third_party::toml third_party::utf8 third_party::zlib)
# These two instantiate a whole parser each: keep them from being recompiled with their neighbours.
set_source_files_properties(io/toml.cpp io/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
carom_module(replay replay USES carom_io)

carom_module(command command USES carom_replay third_party::cli11)

add_library(carom_commands INTERFACE)
foreach(game IN LISTS CAROM_GAMES)
    carom_module(${game}_rules games/${game}/rules USES carom_scene)
    carom_module(${game}_format games/${game}/format USES carom_${game}_rules carom_replay HIDES third_party::utf8)
    carom_module(${game}_commands games/${game}/commands USES carom_${game}_format carom_command)
    target_link_libraries(carom_commands INTERFACE carom_${game}_commands)
endforeach()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
if(EMSCRIPTEN OR NOT CAROM_BUILD_WINDOW)
    list(FILTER cli_sources EXCLUDE REGEX "/window_[a-z_]+[.]cpp$")
endif()
add_executable(carom ${cli_sources})
target_link_libraries(carom PRIVATE carom_commands)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
set_target_properties(carom PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
carom_warnings(carom)

if(NOT CAROM_BUILD_WINDOW)
    return()
endif()

carom_module(draw draw USES carom::engine HIDES third_party::glesv2 third_party::stb third_party::utf8)
carom_module(sound sound)
carom_module(ui ui USES carom_replay carom_draw carom_sound HIDES third_party::utf8)
carom_module(shell shell USES carom_ui)
carom_module(scene_editor scene_editor USES carom_scene carom_ui)
carom_module(app app USES carom_shell)
foreach(game IN LISTS CAROM_GAMES)
    carom_module(${game}_screens games/${game}/screens USES carom_${game}_format carom_shell carom_scene_editor)
    target_sources(carom_${game}_screens PRIVATE games/${game}/entry.cpp)
    target_link_libraries(carom_app PUBLIC carom_${game}_screens)
endforeach()

if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/Browser.cmake)
else()
    carom_module(platform platform USES carom_app third_party::sdl2 HIDES third_party::egl third_party::stb)
    get_target_property(platform_sources carom_platform SOURCES)
    list(FILTER platform_sources EXCLUDE REGEX "/platform/browser/")
    set_target_properties(carom_platform PROPERTIES SOURCES "${platform_sources}")
    target_compile_definitions(carom_platform PRIVATE CAROM_FULL_FONT="${CAROM_FONT_CHINESE}" CAROM_SITE_ADDRESS="${CAROM_SITE_ADDRESS}")
    target_link_libraries(carom PRIVATE carom_platform)
    target_compile_definitions(carom PRIVATE CAROM_HAS_WINDOW)
endif()
