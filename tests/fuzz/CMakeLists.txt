# Counters are all that libFuzzer needs to steer by, and they cost the other tests next to nothing.
foreach(module carom_io carom_replay carom_breakout_format carom_balance_format carom_sandbox_format)
    target_compile_options(${module} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

add_executable(carom_fuzz parsers.cpp)
target_link_libraries(carom_fuzz PRIVATE carom_replay)
target_link_options(carom_fuzz PRIVATE -fsanitize=fuzzer)
carom_warnings(carom_fuzz)
