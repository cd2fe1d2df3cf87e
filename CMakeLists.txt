cmake_minimum_required(VERSION 3.21)
project(walkbench VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Benchmarks and compares algorithms for two grid-walk problems")

option(WALKBENCH_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(WALKBENCH_TESTS "Build the tests, if cmocka is found" ${PROJECT_IS_TOP_LEVEL})
option(WALKBENCH_STRICT "Treat warnings in the source as errors" OFF)
set(WALKBENCH_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

# Where a loop falls in a cache line can change its time by a tenth. With every function on a
# line of its own, the same source takes the same time wherever the linker puts it.
set(WALKBENCH_FLAGS -D_GNU_SOURCE -falign-functions=64 -falign-loops=32 -fno-math-errno
                    -fno-semantic-interposition)
if(WALKBENCH_SANITIZE)
    list(APPEND WALKBENCH_FLAGS -fsanitize=${WALKBENCH_SANITIZE} -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=${WALKBENCH_SANITIZE})
endif()
add_compile_options(${WALKBENCH_FLAGS})

function(walkbench_warn target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow
        $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
        $<$<BOOL:${WALKBENCH_STRICT}>:-Werror>)
endfunction()

if(WALKBENCH_TESTS)
    find_library(CMOCKA_LIBRARY cmocka)
    if(CMOCKA_LIBRARY)
        enable_testing()
    else()
        message(STATUS "cmocka not found: the tests are left out")
        set(WALKBENCH_TESTS OFF)
    endif()
endif()

# walkbench_test(NAME SOURCE LIBRARY...)
function(walkbench_test name source)
    if(WALKBENCH_TESTS)
        add_executable(${name}_test ${source})
        target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
        target_link_libraries(${name}_test PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
        add_test(NAME ${name} COMMAND ${name}_test)
        set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    endif()
endfunction()

include(GNUInstallDirs)
add_subdirectory(algorithms)
if(WALKBENCH_PROGRAM)
    add_subdirectory(bench)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ DEB)
    set(CPACK_PACKAGE_CONTACT "The walkbench project")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, libc6-dev")
    include(CPack)
endif()
