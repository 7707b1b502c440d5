# Included by src/CMakeLists.txt under Emscripten. Links the same objects twice: as the static site in
# site/, and as carom.js, the commands that need no window, for node.

set(shared_link_options -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)

# Linking at -O1 leaves out Binaryen's passes, which take long and chiefly save download size.
target_link_options(carom PRIVATE ${shared_link_options} -O1 -sASSERTIONS=0
    -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sSINGLE_FILE)
set_target_properties(carom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB browser_sources CONFIGURE_DEPENDS platform/browser/*.cpp)
add_executable(carom_browser ${browser_sources} platform/main_loop.cpp platform/device_host.cpp)
target_link_libraries(carom_browser PRIVATE carom_app embind)
target_link_options(carom_browser PRIVATE ${shared_link_options} ${CAROM_WASM_INLINING} --no-entry
    -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORT_EXCEPTION_HANDLING_HELPERS)
set_target_properties(carom_browser PROPERTIES OUTPUT_NAME game)
carom_warnings(carom_browser)

# A frame's time goes into rules, drawing, sound and the engine's kernels, which are inlined by force. The rest is
# compiled for a quick download.
list(TRANSFORM CAROM_GAMES REPLACE "(.+)" "carom_\\1_format;carom_\\1_commands;carom_\\1_screens" OUTPUT_VARIABLE game_targets)
foreach(target carom carom_browser carom_engine carom_scene carom_scene_editor carom_io carom_replay carom_command
        carom_ui carom_shell carom_app ${game_targets})
    target_compile_options(${target} PRIVATE -Oz)
endforeach()
foreach(game IN LISTS CAROM_GAMES)
    target_compile_options(carom_${game}_rules PRIVATE -Os)
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Notices.cmake)
carom_write_notices(${PROJECT_BINARY_DIR}/licences.txt)

find_program(CAROM_RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.* ${PROJECT_SOURCE_DIR}/web/app/*.*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DFONT=${CAROM_FONT_CHINESE} -DRSVG_CONVERT=${CAROM_RSVG_CONVERT} -P ${PROJECT_SOURCE_DIR}/cmake/Site.cmake
    DEPENDS carom_browser ${page_files} ${PROJECT_BINARY_DIR}/licences.txt
        ${PROJECT_SOURCE_DIR}/packaging/carom.svg ${PROJECT_SOURCE_DIR}/cmake/Site.cmake
    COMMENT "Assembling the site" VERBATIM)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
