# The WebAssembly of the npm package. scripts/npm configures this through emcmake, and does the rest.
cmake_minimum_required(VERSION 3.22)
project(CaromPackage LANGUAGES CXX)

find_program(CAROM_CCACHE ccache)
if(CAROM_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CAROM_CCACHE})
endif()

# The engine is compiled for size. Its kernels, which take most of a step, are inlined by force all the same.
set(CMAKE_BUILD_TYPE None)
set(CMAKE_CXX_FLAGS "-Oz -DNDEBUG -msimd128 -fno-exceptions -fno-rtti")
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
add_subdirectory(.. carom EXCLUDE_FROM_ALL)
set_target_properties(carom_engine PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# Binaryen would merge a whole step into one function, which a browser is slow to compile. The two passes that
# are skipped make a module shorter, but hide its repeats from the packer. Building the control flow
# afresh saves a hundredth.
set(passes --one-caller-inline-max-function-size=50 --traps-never-happen
    --skip-pass=merge-similar-functions --skip-pass=reorder-functions --flatten --rereloop -Oz -Oz)
list(JOIN passes , passes)

# A bare module, without Emscripten's JavaScript.
function(carom_wasm name)
    add_executable(${name} ${ARGN})
    target_link_options(${name} PRIVATE -Oz -Wno-version-check --no-entry -sSTANDALONE_WASM -sINITIAL_HEAP=0
        -sBINARYEN_EXTRA_PASSES=${passes})
    carom_warnings(${name})
endfunction()

file(GLOB bindings CONFIGURE_DEPENDS wasm/*.cpp)
carom_wasm(engine ${bindings})
target_link_libraries(engine PRIVATE carom::engine)
target_link_options(engine PRIVATE -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)

foreach(way pack unpack)
    carom_wasm(${way} packer/packer.cpp)
    target_compile_definitions(${way} PRIVATE CAROM_PACKS=$<STREQUAL:${way},pack>)
    target_compile_options(${way} PRIVATE -Os -ffp-contract=off)
endforeach()

# The engine's module holds Emscripten's allocator and a little of musl. libc++ asks for no notice in a binary.
file(READ ${EMSCRIPTEN_ROOT_PATH}/LICENSE emscripten)
file(READ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT musl)
file(WRITE ${PROJECT_BINARY_DIR}/NOTICES
    "The WebAssembly in this package contains parts of Emscripten and of musl.\n\n${emscripten}\n\n${musl}")
