cmake_minimum_required(VERSION 3.22)
project(Carom VERSION 1.1.0 DESCRIPTION "A ball-physics arcade and its 2D rigid-body engine" LANGUAGES C CXX)

# A project that fetches Carom gets the engine alone, which needs nothing but the standard library.
option(CAROM_BUILD_GAME "Build the games and the carom command" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_BUILD_WINDOW "Give the carom command its window; without it, it needs neither SDL nor OpenGL" ON)
option(CAROM_BUILD_TESTS "Build the tests and examples (needs CAROM_BUILD_GAME)" OFF)
option(CAROM_BUILD_BENCH "Build the benchmarks" OFF)
option(CAROM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(CAROM_SITE_ADDRESS "" CACHE STRING "The address of a Carom site, to which links made on the desktop lead")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(PROJECT_IS_TOP_LEVEL)
    option(CMAKE_UNITY_BUILD "Compile each folder as one file, which is several times as quick" ON)
endif()

include(GNUInstallDirs)
include(cmake/Module.cmake)

add_subdirectory(engine)

if(CAROM_BUILD_GAME)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    include(cmake/Dependencies.cmake)
    file(GLOB CAROM_GAMES CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/games src/games/*)
    add_subdirectory(src)
    if(NOT EMSCRIPTEN)
        include(cmake/Install.cmake)
    endif()
endif()

if(CAROM_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(CAROM_BUILD_BENCH)
    add_subdirectory(bench)
endif()
# The browser's build always offers those of the games, so that they time the very code that it ships.
if(CAROM_BUILD_GAME AND (CAROM_BUILD_BENCH OR EMSCRIPTEN))
    add_subdirectory(bench/games)
endif()
