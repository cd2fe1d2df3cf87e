# A new strategy needs no line here: every C file in these folders is built.
file(GLOB sources CONFIGURE_DEPENDS core/*.c mower/*.c snail/*.c snail/table/*.c snail/locate/*.c
     snail/print/*.c)

add_library(walkbench_algorithms STATIC ${sources})
add_library(walkbench::algorithms ALIAS walkbench_algorithms)
set_target_properties(walkbench_algorithms PROPERTIES OUTPUT_NAME walkbench EXPORT_NAME algorithms
                      POSITION_INDEPENDENT_CODE ON)
target_include_directories(walkbench_algorithms
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(walkbench_algorithms PUBLIC c_std_11)
target_link_libraries(walkbench_algorithms PUBLIC m)
walkbench_warn(walkbench_algorithms)

find_package(OpenMP QUIET COMPONENTS C)
if(OpenMP_C_FOUND)
    target_link_libraries(walkbench_algorithms PRIVATE OpenMP::OpenMP_C)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/install.cmake)
endif()

walkbench_test(core core/tests/containers_test.c walkbench_algorithms)
walkbench_test(read tests/read_test.c walkbench_algorithms)
walkbench_test(mower mower/tests/strategies_test.c walkbench_algorithms)
walkbench_test(mower_auto mower/tests/auto_test.c walkbench_algorithms)
walkbench_test(snail snail/tests/table_test.c walkbench_algorithms)
walkbench_test(snail_locate snail/tests/locate_test.c walkbench_algorithms)
walkbench_test(snail_patch snail/tests/patch_test.c walkbench_algorithms)
walkbench_test(snail_print snail/tests/print_test.c walkbench_algorithms)
