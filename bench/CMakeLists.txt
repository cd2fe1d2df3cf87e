enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_CXX_FLAGS_RELEASE)
    set(CMAKE_CXX_FLAGS_RELEASE ${CMAKE_C_FLAGS_RELEASE})
endif()

# walkbench_require(NAME HEADER CONDITION): stops unless the header meets the preprocessor's condition.
function(walkbench_require name header condition)
    string(MAKE_C_IDENTIFIER "HAVE_${name}" found)
    set(CMAKE_REQUIRED_INCLUDES ${JANSSON_INCLUDE})
    check_c_source_compiles("#include <${header}>\n#if ${condition}\nint main(void) { return 0; }\n#endif" ${found})
    if(NOT ${found})
        unset(${found} CACHE)
        message(FATAL_ERROR "The walkbench program needs ${name} or later. "
                            "-DWALKBENCH_PROGRAM=OFF builds the library alone.")
    endif()
endfunction()

include(CheckCSourceCompiles)
find_package(benchmark 1.6.1 REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
find_path(JANSSON_INCLUDE jansson.h REQUIRED)
walkbench_require("glibc 2.34" stdio.h "__GLIBC__ * 100 + __GLIBC_MINOR__ >= 234")
walkbench_require("Jansson 2.13" jansson.h "JANSSON_VERSION_HEX >= 0x020D00")
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(XXHASH_INCLUDE xxhash.h REQUIRED)

# For the optional yardsticks. Only headers are used, so the program needs neither to run.
add_library(walkbench_optional INTERFACE)
find_package(fmt 8 QUIET)
if(fmt_FOUND)
    target_link_libraries(walkbench_optional INTERFACE fmt::fmt-header-only)
    target_compile_definitions(walkbench_optional INTERFACE WALKBENCH_FMT)
endif()
find_path(BOOST_INCLUDE boost/unordered/unordered_flat_map.hpp HINTS ${Boost_ROOT} PATH_SUFFIXES include)
if(BOOST_INCLUDE)
    file(STRINGS ${BOOST_INCLUDE}/boost/version.hpp boost_version REGEX "define BOOST_LIB_VERSION")
    string(REGEX REPLACE ".*\"([0-9]+)_([0-9]+).*" "\\1.\\2" boost_version "${boost_version}")
    target_include_directories(walkbench_optional SYSTEM INTERFACE ${BOOST_INCLUDE})
    target_compile_definitions(walkbench_optional INTERFACE WALKBENCH_BOOST)
endif()
find_package(OpenMP QUIET COMPONENTS C)

include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/include
                    ${PROJECT_SOURCE_DIR}/algorithms/include)
include_directories(SYSTEM ${JANSSON_INCLUDE} ${XXHASH_INCLUDE})
if(WALKBENCH_SANITIZE)
    add_compile_definitions(WALKBENCH_SANITIZED)
endif()
if(WALKBENCH_SANITIZE MATCHES "address")
    add_compile_definitions(WALKBENCH_ADDRESS_SANITIZER)
endif()

# walkbench_part(NAME GLOBS pattern... [LINKS library...]): the library walkbench_NAME
function(walkbench_part name)
    cmake_parse_arguments(part "" "" "GLOBS;LINKS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${part_GLOBS})
    list(FILTER sources EXCLUDE REGEX "/main.c$")
    add_library(walkbench_${name} STATIC ${sources})
    target_link_libraries(walkbench_${name} PUBLIC ${part_LINKS})
    walkbench_warn(walkbench_${name})
endfunction()

function(walkbench_embed target symbol root)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${root} ${ARGN})
    list(JOIN files "," names)
    list(TRANSFORM files PREPEND ${root}/)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    add_custom_command(OUTPUT ${output} DEPENDS ${files} cmake/embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DROOT=${root} -DFILES=${names}
                -DOUTPUT=${output} -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed.cmake)
    target_sources(${target} PRIVATE ${output})
endfunction()

# Each part links only what it may use, so data flows one way.
walkbench_part(support GLOBS support/*.c LINKS m ${XXHASH_LIBRARY})
walkbench_part(shim GLOBS measure/shim/*.cc LINKS benchmark::benchmark)
walkbench_part(inputs GLOBS problems/inputs.c LINKS walkbench_algorithms walkbench_support)
walkbench_part(load GLOBS load/*.c compile/*.c LINKS walkbench_inputs ${CMAKE_DL_LIBS})
walkbench_part(check GLOBS check/*.c LINKS walkbench_inputs)
walkbench_part(results GLOBS results/*.c LINKS walkbench_support ${JANSSON_LIBRARY})
walkbench_part(analysis GLOBS analysis/*.c LINKS walkbench_results)
walkbench_part(measure GLOBS measure/*.c measure/worker/*.c
               LINKS walkbench_load walkbench_check walkbench_analysis walkbench_shim)
walkbench_part(report GLOBS report/*.c report/charts/*.c LINKS walkbench_analysis)
walkbench_part(cli GLOBS cli/*.c LINKS walkbench_measure walkbench_report)
# For core/decode.h and core/simd.h, which need no linking.
target_include_directories(walkbench_support PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
target_include_directories(walkbench_measure PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
set_target_properties(walkbench_support PROPERTIES POSITION_INDEPENDENT_CODE ON)
# A sanitizer calls malloc before it is ready for instrumented code.
set_source_files_properties(measure/worker/malloc.c measure/worker/counting_allocator.c support/arena.c
                            PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-fno-builtin-malloc")
set(library ${PROJECT_SOURCE_DIR}/algorithms)
set(library_files ${library}/include/walkbench/*.h)
foreach(folder core mower snail snail/table snail/locate snail/print)
    list(APPEND library_files ${library}/${folder}/*.[ch])
endforeach()
walkbench_embed(walkbench_load library_files ${library} ${library_files})
walkbench_embed(walkbench_load bench_headers ${CMAKE_CURRENT_SOURCE_DIR} include/walkbench/*.h)
walkbench_embed(walkbench_report templates ${PROJECT_SOURCE_DIR}/scripts/gnuplot
                ${PROJECT_SOURCE_DIR}/scripts/gnuplot/*.gp)
walkbench_embed(walkbench_report style_sheets ${CMAKE_CURRENT_SOURCE_DIR}/report report/*.css)

# walkbench_problems(NAME SOURCE...): files that define `built_in_problems`. Whatever links NAME
# can call them directly, and carries two modules of them with the library: the one that is timed,
# and one that counts basic blocks.
function(walkbench_problems name)
    get_target_property(strategies walkbench_algorithms SOURCES)
    add_library(${name} OBJECT ${ARGN})
    add_library(${name}_timed MODULE ${ARGN} ${strategies})
    add_library(${name}_counted MODULE ${ARGN} ${strategies})
    target_link_libraries(${name} PUBLIC walkbench_inputs)
    foreach(target ${name} ${name}_timed ${name}_counted)
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
        target_link_libraries(${target} PRIVATE walkbench_support walkbench_optional
                              $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
    endforeach()
    target_compile_options(${name}_counted PRIVATE -fsanitize-coverage=trace-pc -fno-sanitize=all -g0)
    foreach(kind timed counted)
        set_target_properties(${name}_${kind} PROPERTIES EXPORT_COMPILE_COMMANDS OFF
            SKIP_BUILD_RPATH ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/modules$<0:>)
        set(${kind} ${CMAKE_CURRENT_BINARY_DIR}/modules/lib${name}_${kind}.so)
    endforeach()
    set(bytes ${CMAKE_CURRENT_BINARY_DIR}/${name}_modules.c)
    configure_file(${PROJECT_SOURCE_DIR}/bench/cmake/modules.c.in ${bytes})
    set_source_files_properties(${bytes} PROPERTIES OBJECT_DEPENDS "${timed};${counted}")
    target_sources(${name} PRIVATE ${bytes})
    add_dependencies(${name} ${name}_timed ${name}_counted)
endfunction()

# walkbench_program(NAME PROBLEMS). The modules call one function of it, which counts the blocks.
function(walkbench_program name problems)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/bench/cli/main.c)
    target_link_libraries(${name} PRIVATE ${problems} walkbench_cli)
    target_link_options(${name} PRIVATE "LINKER:--dynamic-list=${PROJECT_SOURCE_DIR}/bench/cmake/exports.list")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                          INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

file(GLOB real_adapters CONFIGURE_DEPENDS problems/*/*.c problems/*/*.cc)
list(FILTER real_adapters EXCLUDE REGEX "/problems/tests/")
walkbench_problems(walkbench_problems problems/built_in.c ${real_adapters})
walkbench_warn(walkbench_problems)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
list(JOIN WALKBENCH_FLAGS " " strategy_flags)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} -std=c11 ${strategy_flags} ${OpenMP_C_FLAGS}" strategy_flags)
get_filename_component(compiler_command ${CMAKE_C_COMPILER} NAME)
set(has_openmp false)
if(OpenMP_C_FOUND)
    set(has_openmp true)
endif()
set(commit_placeholder "@COMMIT@")
configure_file(cmake/about.c.in about.c.in ESCAPE_QUOTES)
add_custom_target(walkbench_stamp BYPRODUCTS about.c VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DINPUT=about.c.in -DOUTPUT=about.c
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/stamp.cmake)
target_sources(walkbench_load PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/about.c)
add_dependencies(walkbench_load walkbench_stamp)

walkbench_program(walkbench walkbench_problems)
walkbench_warn(walkbench)
install(TARGETS walkbench)
install(DIRECTORY include/walkbench TYPE INCLUDE)
install(DIRECTORY examples TYPE DOC FILES_MATCHING PATTERN *.c)

# The program compiles these when it is given them. Building them here keeps them free of warnings.
file(GLOB examples CONFIGURE_DEPENDS examples/*.c)
add_library(walkbench_examples OBJECT ${examples})
walkbench_warn(walkbench_examples)
target_compile_options(walkbench_examples PRIVATE -Wno-unused-parameter -Wno-missing-field-initializers)
add_dependencies(walkbench walkbench_examples)

if(WALKBENCH_TESTS)
    add_subdirectory(tests)
endif()
