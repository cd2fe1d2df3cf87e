set(bench ${PROJECT_SOURCE_DIR}/bench)

add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}"
                        C_COMPILER="${CMAKE_C_COMPILER}")
walkbench_test(support ${bench}/support/tests/support_test.c walkbench_support)
walkbench_test(shim ${bench}/execute/shim/tests/shim_test.c walkbench_shim)
walkbench_test(workloads ${bench}/builtin/tests/workloads_test.c walkbench_problems walkbench_schedule)
walkbench_test(results ${bench}/results/tests/results_test.c walkbench_results)
walkbench_test(findings ${bench}/analysis/tests/findings_test.c walkbench_report)
walkbench_test(rendering ${bench}/report/tests/rendering_test.c walkbench_report)
walkbench_test(charts ${bench}/report/tests/charts_test.c walkbench_report)
walkbench_test(named_causes ${bench}/report/tests/causes_test.c walkbench_report)
walkbench_test(answer ${bench}/report/tests/answer_test.c walkbench_report)
walkbench_test(drawing ${bench}/builtin/tests/drawing_test.c walkbench_problems walkbench_schedule)
walkbench_test(rounds ${bench}/schedule/tests/rounds_test.c walkbench_problems walkbench_schedule)
walkbench_test(vote ${bench}/check/tests/answers_test.c walkbench_schedule)

# These drive the programs from a shell, as a user does.
add_executable(contestant contestant.c)
target_compile_options(contestant PRIVATE -fno-sanitize=all) # it starts thousands of times
target_link_options(contestant PRIVATE -fno-sanitize=all)
set_target_properties(contestant PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(walkbench-liar liar.c ${bench}/cli/main.c)
target_link_libraries(walkbench-liar PRIVATE walkbench_problems walkbench_cli)
set_target_properties(walkbench-liar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(suites answers busy contest tuning history worst help judging own_code own_problem habits isolation against commands faults programs gate repository compiling
           signals machines report browser causes released)
if(NOT WALKBENCH_SANITIZE)
    list(APPEND suites install)
endif()
foreach(suite IN LISTS suites)
    walkbench_test(${suite} ${suite}_test.c)
    add_dependencies(${suite}_test walkbench walkbench-liar contestant)
endforeach()
# The sanitizers slow these down most, so scripts/test --sanitize takes only a few of them.
list(REMOVE_ITEM suites programs compiling signals help report causes released)
set_tests_properties(${suites} PROPERTIES LABELS long)

# scripts/fuzz builds these with clang.
add_executable(input_fuzz EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/algorithms/tests/input_fuzz.c)
add_executable(results_fuzz EXCLUDE_FROM_ALL ${bench}/results/tests/results_fuzz.c)
target_link_libraries(input_fuzz PRIVATE walkbench_algorithms -fsanitize=fuzzer)
target_link_libraries(results_fuzz PRIVATE walkbench_report -fsanitize=fuzzer)
add_custom_target(fuzzers DEPENDS input_fuzz results_fuzz)
