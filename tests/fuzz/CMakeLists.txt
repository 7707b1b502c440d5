# Counters are all that libFuzzer needs to steer by, and they cost the other tests next to nothing.
foreach(module carom_io carom_replay ${game_formats})
    target_compile_options(${module} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

add_executable(carom_fuzz parsers.cpp)
target_include_directories(carom_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(carom_fuzz PRIVATE ${game_formats})
target_link_options(carom_fuzz PRIVATE -fsanitize=fuzzer)
carom_warnings(carom_fuzz)
