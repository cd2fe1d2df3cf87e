# cmake -D ROOT=... -D INPUT=... -D OUTPUT=... -P stamp.cmake
# Puts the commit into about.c. It runs on every build, and touches the file only on a change.
set(COMMIT "")
if(EXISTS "${ROOT}/.git")
    execute_process(COMMAND git rev-parse --short=12 HEAD WORKING_DIRECTORY "${ROOT}"
                    OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    execute_process(COMMAND git --no-optional-locks status --porcelain -- CMakeLists.txt algorithms
                            bench scripts/gnuplot ":!*.md"
                    WORKING_DIRECTORY "${ROOT}" OUTPUT_VARIABLE changes ERROR_QUIET)
endif()
if(NOT COMMIT)
    set(COMMIT "unknown")
elseif(changes)
    string(APPEND COMMIT "-modified")
endif()
configure_file("${INPUT}" "${OUTPUT}" @ONLY)
