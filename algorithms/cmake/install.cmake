# Installs the library with its public headers, a CMake package and a pkg-config file.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/walkbench)

install(TARGETS walkbench_algorithms EXPORT walkbench)
install(DIRECTORY include/walkbench TYPE INCLUDE)
install(DIRECTORY examples TYPE DOC)
install(EXPORT walkbench NAMESPACE walkbench:: FILE walkbench-targets.cmake
        DESTINATION ${package_dir})

file(CONFIGURE OUTPUT walkbench-config.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
if("@OpenMP_C_FOUND@")
    find_dependency(OpenMP COMPONENTS C)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/walkbench-targets.cmake")
]])
write_basic_package_version_file(walkbench-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/walkbench-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/walkbench-config-version.cmake
        DESTINATION ${package_dir})

# Paths are relative to the file itself, so the tarball works wherever it is unpacked.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CONFIGURE OUTPUT walkbench.pc @ONLY CONTENT [[
Name: walkbench
Description: Algorithms for the mower and snail grid-walk problems
Version: @PROJECT_VERSION@
Cflags: -I${pcfiledir}/@to_headers@
Libs: -L${pcfiledir}/.. -lwalkbench -lm @OpenMP_C_FLAGS@
]])
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/walkbench.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
