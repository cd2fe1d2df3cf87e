enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_CXX_FLAGS_RELEASE)
    set(CMAKE_CXX_FLAGS_RELEASE ${CMAKE_C_FLAGS_RELEASE})
endif()

find_package(benchmark REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
find_path(JANSSON_INCLUDE jansson.h REQUIRED)
find_program(GNU_LINKER NAMES ld.bfd ld REQUIRED) # lld lacks --force-group-allocation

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

include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/algorithms/include)
include_directories(SYSTEM ${JANSSON_INCLUDE})
if(WALKBENCH_SANITIZE)
    add_compile_definitions(WALKBENCH_SANITIZED)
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
walkbench_part(support GLOBS support/*.c LINKS m)
walkbench_part(shim GLOBS measure/shim/*.cc LINKS benchmark::benchmark)
walkbench_part(results GLOBS results/*.c LINKS walkbench_support ${JANSSON_LIBRARY})
walkbench_part(analysis GLOBS analysis/*.c LINKS walkbench_results)
walkbench_part(report GLOBS report/*.c report/charts/*.c LINKS walkbench_analysis)
walkbench_part(inputs GLOBS problems/inputs.c LINKS walkbench_algorithms walkbench_support)
walkbench_part(measure GLOBS measure/*.c LINKS walkbench_inputs walkbench_analysis walkbench_shim)
walkbench_part(check GLOBS check/*.c LINKS walkbench_inputs)
walkbench_part(cli GLOBS cli/*.c load/*.c LINKS walkbench_measure walkbench_check walkbench_report
               ${CMAKE_DL_LIBS})
set(library ${PROJECT_SOURCE_DIR}/algorithms)
walkbench_embed(walkbench_cli library_headers ${library} ${library}/include/walkbench/*.h
                ${library}/core/*.h ${library}/mower/*.h ${library}/snail/*.h ${library}/snail/print/*.h)
walkbench_embed(walkbench_report templates ${PROJECT_SOURCE_DIR}/scripts/gnuplot
                ${PROJECT_SOURCE_DIR}/scripts/gnuplot/*.gp)
walkbench_embed(walkbench_report style_sheets ${CMAKE_CURRENT_SOURCE_DIR}/report report/*.css)

# walkbench_problems(NAME SOURCE...): adapters that define `operations`, built twice. The second
# build counts basic blocks. It becomes one object in which only `counted_operations` is global,
# so no name in it clashes with the first.
function(walkbench_problems name)
    get_target_property(strategies walkbench_algorithms SOURCES)
    add_library(${name} OBJECT ${ARGN})
    add_library(${name}_counted OBJECT ${ARGN} ${strategies})
    foreach(target ${name} ${name}_counted)
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/algorithms)
        target_link_libraries(${target} PUBLIC walkbench_inputs
            PRIVATE walkbench_optional $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
    endforeach()
    set_target_properties(${name}_counted PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_definitions(${name}_counted PRIVATE operations=counted_operations)
    target_compile_options(${name}_counted PRIVATE -fsanitize-coverage=trace-pc -fno-sanitize=all -g0
        $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}_counted.o)
    add_custom_command(OUTPUT ${object} COMMAND_EXPAND_LISTS VERBATIM
        DEPENDS ${name}_counted $<TARGET_OBJECTS:${name}_counted>
        COMMAND ${GNU_LINKER} -r --force-group-allocation -o ${object}
                $<TARGET_OBJECTS:${name}_counted>
        COMMAND ${CMAKE_OBJCOPY} --keep-global-symbol=counted_operations ${object})
    add_custom_target(${name}_object DEPENDS ${object})
    add_dependencies(${name} ${name}_object)
    target_link_libraries(${name} INTERFACE ${object})
endfunction()

file(GLOB real_adapters CONFIGURE_DEPENDS problems/*/*.c problems/*/*.cc)
list(FILTER real_adapters EXCLUDE REGEX "/problems/tests/")
walkbench_problems(walkbench_problems problems/operations.c ${real_adapters})
walkbench_warn(walkbench_problems)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
list(JOIN WALKBENCH_FLAGS " " strategy_flags)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} -std=c11 ${strategy_flags} ${OpenMP_C_FLAGS}" strategy_flags)
get_filename_component(compiler_command ${CMAKE_C_COMPILER} NAME)
set(commit_placeholder "@COMMIT@")
configure_file(cmake/build.c.in build.c.in ESCAPE_QUOTES)
add_custom_target(walkbench_stamp BYPRODUCTS build.c VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DINPUT=build.c.in -DOUTPUT=build.c
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/stamp.cmake)
target_sources(walkbench_measure PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/build.c)
add_dependencies(walkbench_measure walkbench_stamp)

add_executable(walkbench cli/main.c)
target_link_libraries(walkbench PRIVATE walkbench_problems walkbench_cli)
# A strategy of --add calls the library's helpers in the program itself.
set_target_properties(walkbench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      ENABLE_EXPORTS ON INSTALL_RPATH_USE_LINK_PATH ON)
walkbench_warn(walkbench)
install(TARGETS walkbench)

if(WALKBENCH_TESTS)
    add_subdirectory(tests)
endif()
