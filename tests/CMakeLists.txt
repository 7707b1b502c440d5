find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# carom_test(FOLDER libraries...)
# Makes one program, such as test_games_breakout, from the .cpp files in FOLDER.
# A suite whose name starts with Slow is left out of the sanitizer run.
function(carom_test folder)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp)
    string(REPLACE "/" "_" target test_${folder})
    add_executable(${target} ${sources})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
    target_compile_definitions(${target} PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    # The time goes into compiling the test frameworks' templates, not into running the tests' own code.
    target_compile_options(${target} PRIVATE -O0)
    # A refused call shows in what a test then measures.
    target_compile_options(${target} PRIVATE -Wno-unused-result)
    carom_warnings(${target})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

list(TRANSFORM CAROM_GAMES REPLACE "(.+)" "carom_\\1_format" OUTPUT_VARIABLE game_formats)

carom_test(math carom::engine)
carom_test(core carom_core)
carom_test(io ${game_formats})
carom_test(replay ${game_formats})
carom_test(draw carom_ui)
carom_test(ui carom_app)
carom_test(sound carom_sound)
foreach(game IN LISTS CAROM_GAMES)
    carom_test(games/${game} carom_${game}_format)
    carom_test(games/${game}/screens carom_app)
endforeach()
foreach(folder games/breakout/screens/editor app app/replay app/keeping app/soak)
    carom_test(${folder} carom_app)
endforeach()
carom_test(catcher carom_app carom_command)
carom_test(platform carom_platform)

# These run the program itself, as a user would.
foreach(folder cli docs window)
    carom_test(${folder} ${game_formats})
    add_dependencies(test_${folder} carom)
    target_compile_definitions(test_${folder} PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
endforeach()
target_compile_definitions(test_docs PRIVATE
    CAROM_COMPILER="${CMAKE_CXX_COMPILER}" CAROM_ENGINE_LIBRARY="$<TARGET_FILE:carom::engine>")

add_subdirectory(engine)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    add_subdirectory(fuzz)
endif()
