file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(carom_engine STATIC ${sources})
add_library(carom::engine ALIAS carom_engine)
set_target_properties(carom_engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
# Large units let the compiler inline across the phases of a step, so only an outright no prevents them.
if(CMAKE_UNITY_BUILD OR NOT DEFINED CMAKE_UNITY_BUILD OR NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(carom_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
foreach(source IN LISTS sources)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR}/src ${source})
    if(EMSCRIPTEN)
        set(unit whole)  # That is smallest.
    elseif(name MATCHES "^(collision|impacts|islands|simd|state)/|^geometry/(box_|manifold|hull)|^world/(advance|motion)")
        set(unit step)
    elseif(name MATCHES "^(joints|solver)/|^geometry/trigonometry")
        set(unit direct)
    elseif(name MATCHES "^snapshot/")
        set(unit snapshot)
    else()
        set(unit calls)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
endforeach()
target_include_directories(carom_engine
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
# A fused multiply-add rounds once where two operations round twice, so results would differ between
# processors. The flag is public because the inline math compiles in the user's own build.
target_compile_options(carom_engine
    PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>
    PRIVATE -fno-math-errno -fno-trapping-math
    # Pairing up floats that were stored one by one stalls the processor.
    $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>
    # In position-independent code g++ would inline no function that another library could replace.
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
carom_warnings(carom_engine)

# The solver's kernels are compiled once for each vector width. The library picks one when it runs.
set(kernels src/world)
set_source_files_properties(${kernels}/four_lanes.cpp ${kernels}/eight_lanes.cpp ${kernels}/sixteen_lanes.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN)
    target_compile_options(carom_engine PRIVATE -msimd128)
else()
    find_package(Threads REQUIRED)
    target_link_libraries(carom_engine PRIVATE Threads::Threads)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
        target_compile_definitions(carom_engine PRIVATE CAROM_HAS_AVX_KERNELS)
        set_source_files_properties(${kernels}/eight_lanes.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
        set_source_files_properties(${kernels}/sixteen_lanes.cpp PROPERTIES COMPILE_OPTIONS "-mavx512dq;-mavx512vl")
    endif()
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
write_basic_package_version_file(carom-config-version.cmake
    VERSION ${PROJECT_VERSION} COMPATIBILITY SameMajorVersion)
install(TARGETS carom_engine EXPORT carom-targets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT engine)
install(DIRECTORY include/carom DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT engine)
install(EXPORT carom-targets NAMESPACE carom:: DESTINATION ${package_folder} COMPONENT engine)
install(FILES carom-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/carom-config-version.cmake
    DESTINATION ${package_folder} COMPONENT engine)
