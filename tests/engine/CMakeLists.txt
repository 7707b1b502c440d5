add_subdirectory(${PROJECT_SOURCE_DIR}/bench/scenes scenes)
carom_test(engine carom_scenes)
# The test of vector widths reaches below the API to choose one.
target_include_directories(test_engine PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
set_target_properties(test_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples examples)
function(carom_example name expected)
    carom_warnings(example_${name})
    add_test(NAME Example.${name} COMMAND example_${name})
    set_tests_properties(Example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}" TIMEOUT 20)
endfunction()
carom_example(bounce "^hit at 10.00 m/s\nhit at 5.00 m/s\nhit at 2.50 m/s\n.*asleep at height 0.50")
carom_example(car "^broke the gate at x = 20\nbraking from 4.0 m/s\nstopped [23] m from the wall")
carom_example(picture "^<svg.*stroke=.gray.*stroke=.red.*</svg>")
carom_example(platformer "^the crate lies at height 1.0\ntook the coin, standing at height 3.5")
carom_example(pool "^broke with 1.[0-9] N s\n(ball [0-9]+ is down\n)+[0-9]+ balls lie still")
carom_example(rewind "^the same again")
carom_example(rollback "^[1-9][0-9]* rollbacks\nall three agree")
carom_example(sweep "^touched at x = 93\nended at x = -814")

add_executable(example_api_v1 ${PROJECT_SOURCE_DIR}/tests/corpus/api-v1.cpp)
target_link_libraries(example_api_v1 PRIVATE carom::engine)
carom_example(api_v1 "^ok")

function(carom_package_test way flags)
    add_test(NAME SlowPackage.${way} COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${flags}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
endfunction()
file(CONFIGURE OUTPUT ignored_result.cpp CONTENT "#include <carom/world.hpp>\nvoid f(carom::World& w) { w.step(1); }\n")
add_test(NAME IgnoredResult.IsAWarning COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only
    -I${PROJECT_SOURCE_DIR}/engine/include ignored_result.cpp)
set_tests_properties(IgnoredResult.IsAWarning PROPERTIES PASS_REGULAR_EXPRESSION "nodiscard")
carom_package_test(installed "${CMAKE_CXX_FLAGS}")
if(EXISTS ${PROJECT_SOURCE_DIR}/.git)
    carom_package_test(fetched "")
endif()
