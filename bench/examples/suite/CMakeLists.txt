cmake_minimum_required(VERSION 3.16)
project(words CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(benchmark REQUIRED)
add_executable(bench bench.cc words.cc)
target_link_libraries(bench PRIVATE benchmark::benchmark)
