add_executable(bench_topple_ticks topple_ticks.cpp)
target_link_libraries(bench_topple_ticks PRIVATE carom_topple_format)
carom_warnings(bench_topple_ticks)
if(EMSCRIPTEN)
    set_target_properties(bench_topple_ticks PROPERTIES EXCLUDE_FROM_ALL ON)
    target_link_options(bench_topple_ticks PRIVATE -Wno-version-check -sENVIRONMENT=node -sNODERAWFS
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sSINGLE_FILE ${CAROM_WASM_INLINING})
    return()
endif()

find_package(benchmark REQUIRED)

add_executable(bench_breakout_ticks breakout_ticks.cpp)
target_link_libraries(bench_breakout_ticks PRIVATE carom_breakout_format benchmark::benchmark)
carom_warnings(bench_breakout_ticks)

add_executable(bench_breakout_sweep breakout_sweep.cpp)
target_link_libraries(bench_breakout_sweep PRIVATE carom_breakout_format)
carom_warnings(bench_breakout_sweep)

add_executable(bench_hour hour.cpp)
target_link_libraries(bench_hour PRIVATE carom_app)
carom_warnings(bench_hour)

add_executable(bench_topple_sweep topple_sweep.cpp)
target_link_libraries(bench_topple_sweep PRIVATE carom_topple_format)
carom_warnings(bench_topple_sweep)

add_executable(bench_music music.cpp)
target_link_libraries(bench_music PRIVATE carom_ui)
carom_warnings(bench_music)
