# One program for each engine that is installed: bench_carom, bench_box2d3 and so on. scripts/bench runs them.

if(NOT TARGET carom_scenes)
    add_subdirectory(scenes)
endif()
add_library(carom_bench_main OBJECT main.cpp)
target_link_libraries(carom_bench_main PUBLIC carom_scenes)
carom_warnings(carom_bench_main)

function(carom_bench engine)
    add_executable(bench_${engine} peers/${engine}.cpp)
    target_link_libraries(bench_${engine} PRIVATE carom_bench_main carom_scenes ${ARGN})
    set_target_properties(bench_${engine} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    carom_warnings(bench_${engine})
endfunction()

carom_bench(carom)
if(EMSCRIPTEN)
    target_link_options(bench_carom PRIVATE -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH ${CAROM_WASM_INLINING})
    return()
endif()

add_executable(bench_snapshot snapshot.cpp)
target_link_libraries(bench_snapshot PRIVATE carom_scenes)
set_target_properties(bench_snapshot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
carom_warnings(bench_snapshot)

carom_bench(node)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/peers peers/*.mjs)
foreach(script IN LISTS scripts ITEMS package.json)
    configure_file(peers/${script} ${PROJECT_BINARY_DIR}/bin/${script} COPYONLY)
endforeach()

find_package(box2d 3.2 QUIET CONFIG)
if(box2d_FOUND)
    carom_bench(box2d3 box2d::box2d)
endif()

# Both versions of Box2D are called box2d, so the older is looked for beside a header that only it has.
find_path(CAROM_BOX2D2_INCLUDE_DIR box2d/b2_world.h)
find_library(CAROM_BOX2D2_LIBRARY box2d NO_DEFAULT_PATH
    PATHS ${CAROM_BOX2D2_INCLUDE_DIR}/.. PATH_SUFFIXES lib/${CMAKE_LIBRARY_ARCHITECTURE} lib64 lib)
if(CAROM_BOX2D2_LIBRARY)
    carom_bench(box2d2 ${CAROM_BOX2D2_LIBRARY})
    target_include_directories(bench_box2d2 SYSTEM PRIVATE ${CAROM_BOX2D2_INCLUDE_DIR})
endif()

find_path(CAROM_CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CAROM_CHIPMUNK_LIBRARY chipmunk)
if(CAROM_CHIPMUNK_INCLUDE_DIR AND CAROM_CHIPMUNK_LIBRARY)
    carom_bench(chipmunk ${CAROM_CHIPMUNK_LIBRARY})
    target_include_directories(bench_chipmunk SYSTEM PRIVATE ${CAROM_CHIPMUNK_INCLUDE_DIR})
endif()
