# How every target of ours is compiled.

# carom_require(WHAT FOUND_VERSION LEAST_VERSION)
function(carom_require what found least)
    if(found VERSION_LESS least)
        message(FATAL_ERROR "Carom needs ${what} ${least} or later, and this system has ${found}. "
            "Debian 12, Ubuntu 22.04 and their later releases have all that it needs.")
    endif()
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    carom_require(g++ ${CMAKE_CXX_COMPILER_VERSION} 11)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    carom_require(Clang ${CMAKE_CXX_COMPILER_VERSION} 16)
else()
    message(FATAL_ERROR "Carom needs g++ or Clang, for their vector extensions.")
endif()

find_program(CAROM_CCACHE ccache)
if(CAROM_CCACHE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_C_COMPILER_LAUNCHER ${CAROM_CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CAROM_CCACHE})
endif()

# Left alone, Binaryen merges a whole step into one function, which a browser is slow to compile.
set(CAROM_WASM_INLINING -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50)

function(carom_warnings target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # Definitions are written with designated initialisers that name only what differs.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wno-missing-field-initializers
        $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:-Werror>)
    # Clang 19 blames us for what libstdc++ 12 uses within std::stable_sort. g++ still reports our own uses.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# carom_module(NAME FOLDER [USES targets...] [HIDES targets...])
# Makes the library carom_NAME from every .cpp file under FOLDER. USES are the targets that its
# headers include; HIDES are those that only its .cpp files include.
function(carom_module name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;HIDES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    add_library(carom_${name} STATIC ${sources})
    target_include_directories(carom_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(carom_${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
    carom_warnings(carom_${name})
    # In a unity build each folder is one unit.
    set_target_properties(carom_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        string(REGEX MATCH "([a-z_]+)/[^/]+$" leaf ${source})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endforeach()
endfunction()
