# Each example is a whole program. This folder also builds on its own, against an installed library:
#   cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.22)
project(CaromExamples LANGUAGES CXX)

if(NOT TARGET carom::engine)
    find_package(carom 1.0 REQUIRED)
endif()

foreach(example bounce car picture platformer pool rewind rollback sweep)
    add_executable(example_${example} ${example}.cpp)
    target_link_libraries(example_${example} PRIVATE carom::engine)
endforeach()
