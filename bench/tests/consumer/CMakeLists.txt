# A user's C project, which gets the library from the git URL in FROM, or else as a package.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(FROM)
    include(FetchContent)
    FetchContent_Declare(walkbench GIT_REPOSITORY ${FROM} GIT_TAG main)
    FetchContent_MakeAvailable(walkbench)
else()
    find_package(walkbench 1 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE walkbench::algorithms)
