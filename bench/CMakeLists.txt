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
# The worker's library is made of these parts too, and is loaded as a program starts.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-ftls-model=initial-exec -ffunction-sections -fdata-sections)

# walkbench_part(NAME GLOBS pattern... [LINKS library...]): the library walkbench_NAME
function(walkbench_part name)
    cmake_parse_arguments(part "" "" "GLOBS;LINKS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${part_GLOBS})
    list(FILTER sources EXCLUDE REGEX "/(main|worker).c$")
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

# One part for each folder, from the lowest layer up. scripts/lint reads the order from here, and
# refuses an #include of a higher one.
walkbench_part(support GLOBS support/*.c LINKS m)
walkbench_part(compile GLOBS compile/*.c LINKS walkbench_support ${CMAKE_DL_LIBS})
walkbench_part(problem GLOBS problem/*.c LINKS walkbench_compile walkbench_algorithms)
walkbench_part(results GLOBS results/*.c LINKS walkbench_support ${JANSSON_LIBRARY})
walkbench_part(analysis GLOBS analysis/*.c LINKS walkbench_results)
walkbench_part(report GLOBS report/*.c report/charts/*.c LINKS walkbench_analysis)
walkbench_part(plan GLOBS plan/*.c LINKS walkbench_problem walkbench_analysis)
walkbench_part(shim GLOBS execute/shim/*.cc LINKS benchmark::benchmark)
walkbench_part(execute GLOBS execute/*.c execute/worker/*.c execute/search/*.c LINKS walkbench_plan walkbench_shim)
walkbench_part(check GLOBS check/*.c LINKS walkbench_execute)
walkbench_part(schedule GLOBS schedule/*.c LINKS walkbench_check)
walkbench_part(search GLOBS search/*.c LINKS walkbench_schedule)
walkbench_part(history GLOBS history/*.c LINKS walkbench_schedule)
walkbench_part(diagnose GLOBS diagnose/*.c LINKS walkbench_execute)
walkbench_part(cli GLOBS cli/*.c LINKS walkbench_diagnose walkbench_search walkbench_history walkbench_report)
# For core/decode.h and core/simd.h, which need no linking.
target_include_directories(walkbench_support PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
target_include_directories(walkbench_schedule PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
# A sanitizer calls malloc before it is ready for instrumented code.
set_source_files_properties(execute/worker/malloc.c execute/worker/counting_allocator.c execute/worker/touched.c
                            support/arena.c
                            PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-fno-builtin-malloc")
# A digest of static data also reads the gaps that a sanitizer puts between the variables.
set_source_files_properties(support/digest.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
set(library ${PROJECT_SOURCE_DIR}/algorithms)
set(library_files ${library}/include/walkbench/*.h)
foreach(folder core mower snail snail/table snail/locate snail/print)
    list(APPEND library_files ${library}/${folder}/*.[ch])
endforeach()
walkbench_embed(walkbench_compile library_files ${library} ${library_files})
walkbench_embed(walkbench_compile bench_headers ${CMAKE_CURRENT_SOURCE_DIR} include/walkbench/*)
walkbench_embed(walkbench_cli new_problems ${CMAKE_CURRENT_SOURCE_DIR}/examples/new examples/new/*)
walkbench_embed(walkbench_report templates ${PROJECT_SOURCE_DIR}/scripts/gnuplot
                ${PROJECT_SOURCE_DIR}/scripts/gnuplot/*.gp)
walkbench_embed(walkbench_report style_sheets ${CMAKE_CURRENT_SOURCE_DIR}/report report/*.css)

# What a worker needs, and no more: the linker takes only the files that these symbols lead to.
set(carried ${CMAKE_CURRENT_BINARY_DIR}/carried)
add_library(walkbench_worker SHARED execute/worker/worker.c)
walkbench_warn(walkbench_worker)
target_link_libraries(walkbench_worker PRIVATE walkbench_execute)
target_link_options(walkbench_worker PRIVATE LINKER:--gc-sections,--as-needed,-z,now
                    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/worker.map")
set_target_properties(walkbench_worker PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${carried}$<0:>)

# The built-in problems. The program calls them directly, and also carries their worker and
# modules of their strategies: one that counts basic blocks, and one to time at each placement.
file(GLOB built_in CONFIGURE_DEPENDS builtin/built_in.c builtin/*/*.c builtin/*/*.cc)
list(FILTER built_in EXCLUDE REGEX "/builtin/tests/")
get_target_property(strategies walkbench_algorithms SOURCES)
add_library(walkbench_built_in OBJECT ${built_in})
foreach(target walkbench_built_in walkbench_algorithms)
    target_compile_options(${target} PRIVATE -gdwarf-4 $<$<CONFIG:Release>:-g1 -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.>)
endforeach()
set(carried_targets walkbench_counted walkbench_built_in_worker)
set(carried_files libwalkbench_worker.so walkbench_built_in_worker libwalkbench_counted.so)
foreach(placement RANGE 7) # as in compile/module.h
    set(timed walkbench_timed_${placement})
    math(EXPR place "0x1000000 + ${placement} * 9 * 64" OUTPUT_FORMAT HEXADECIMAL)
    add_library(${timed} MODULE $<TARGET_OBJECTS:walkbench_built_in> $<TARGET_OBJECTS:walkbench_algorithms>)
    # The first keeps its lines of source, for the hot line.
    target_link_options(${timed} PRIVATE LINKER:-Ttext=${place} $<$<BOOL:${placement}>:LINKER:--strip-debug>)
    list(APPEND carried_targets ${timed})
    list(APPEND carried_files lib${timed}.so)
endforeach()
add_library(walkbench_counted MODULE ${built_in} ${strategies})
add_executable(walkbench_built_in_worker builtin/worker.c $<TARGET_OBJECTS:walkbench_built_in>)
walkbench_warn(walkbench_built_in)
target_link_libraries(walkbench_built_in_worker PRIVATE walkbench_worker walkbench_algorithms)
target_compile_options(walkbench_counted PRIVATE -fsanitize-coverage=trace-pc -fno-sanitize=all -fno-plt -g0
                       $<$<C_COMPILER_ID:Clang>:-fsanitize-coverage=no-prune>)
foreach(target walkbench_built_in ${carried_targets})
    target_include_directories(${target} PRIVATE ${library})
    target_link_libraries(${target} PRIVATE walkbench_problem walkbench_optional
                          $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
endforeach()
set_target_properties(walkbench_counted PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set_target_properties(${carried_targets} PROPERTIES
                      SKIP_BUILD_RPATH ON LIBRARY_OUTPUT_DIRECTORY ${carried}$<0:>
                      RUNTIME_OUTPUT_DIRECTORY ${carried}$<0:>)
list(TRANSFORM carried_files PREPEND ${carried}/)
configure_file(cmake/carried.c.in carried.c)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/carried.c PROPERTIES OBJECT_DEPENDS "${carried_files}")
add_library(walkbench_problems OBJECT ${CMAKE_CURRENT_BINARY_DIR}/carried.c)
target_sources(walkbench_problems INTERFACE $<TARGET_OBJECTS:walkbench_built_in>)
target_link_libraries(walkbench_problems PUBLIC walkbench_problem)
add_dependencies(walkbench_problems ${carried_targets})

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
# A user's strategy is compiled as ours are, but in the compiler's own dialect.
list(REMOVE_ITEM WALKBENCH_FLAGS -D_GNU_SOURCE)
list(JOIN WALKBENCH_FLAGS " " strategy_flags)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} ${strategy_flags}" strategy_flags)
get_filename_component(compiler_command ${CMAKE_C_COMPILER} NAME)
string(STRIP "${CMAKE_C_COMPILER_ARG1}" wrapped_compiler)
string(STRIP "${compiler_command} ${wrapped_compiler}" compiler_command)
if(OpenMP_C_FOUND)
    set(openmp_flag " ${OpenMP_C_FLAGS}")
endif()
if(WALKBENCH_SANITIZE)
    set(sanitizer_flags " -fsanitize=${WALKBENCH_SANITIZE} -fno-sanitize-recover=all")
endif()
set(commit_placeholder "@COMMIT@")
configure_file(cmake/about.c.in about.c.in ESCAPE_QUOTES)
add_custom_target(walkbench_stamp BYPRODUCTS about.c VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DINPUT=about.c.in -DOUTPUT=about.c
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/stamp.cmake)
target_sources(walkbench_compile PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/about.c)
add_dependencies(walkbench_compile walkbench_stamp)

add_executable(walkbench cli/main.c)
target_link_libraries(walkbench PRIVATE walkbench_problems walkbench_cli)
set_target_properties(walkbench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      INSTALL_RPATH_USE_LINK_PATH ON)
walkbench_warn(walkbench)
install(TARGETS walkbench)

# walkbench_help(FORM FILE FOLDER...): installs what "walkbench help FORM" prints.
function(walkbench_help form file)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/help/${file})
    add_custom_command(OUTPUT ${output} DEPENDS walkbench VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory help
        COMMAND walkbench help ${form} > ${output})
    add_custom_target(walkbench_${form} ALL DEPENDS ${output})
    foreach(folder ${ARGN})
        install(FILES ${output} DESTINATION ${folder})
    endforeach()
endfunction()

walkbench_help(man walkbench.1 ${CMAKE_INSTALL_MANDIR}/man1)
walkbench_help(bash walkbench ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# zsh looks in the first, except that Debian's looks in the second under /usr.
walkbench_help(zsh _walkbench ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
               ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY include/walkbench TYPE INCLUDE)
install(DIRECTORY examples TYPE DOC PATTERN *.md EXCLUDE)

# The program compiles these when it is given them. Building them here keeps them free of warnings.
file(GLOB examples CONFIGURE_DEPENDS examples/*.c examples/*.cc examples/*/*.c examples/*/*.cc)
add_library(walkbench_examples OBJECT ${examples})
target_link_libraries(walkbench_examples PRIVATE benchmark::benchmark)
walkbench_warn(walkbench_examples)
target_compile_options(walkbench_examples PRIVATE -Wno-unused-parameter -Wno-missing-field-initializers)
add_dependencies(walkbench walkbench_examples)

if(WALKBENCH_TESTS)
    add_subdirectory(tests)
endif()
