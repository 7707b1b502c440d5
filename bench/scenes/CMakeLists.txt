# The tests and the benchmarks both add this folder, whichever comes first.
add_library(carom_scenes STATIC exactness.cpp game_worlds.cpp random_world.cpp rightness.cpp scene.cpp speed.cpp)
target_include_directories(carom_scenes PUBLIC ..)
target_link_libraries(carom_scenes PUBLIC carom::engine)
carom_warnings(carom_scenes)
