# cmake -D SYMBOL=... -D ROOT=... -D FILES=a,b -D OUTPUT=... -P embed.cmake
# Writes a C list of embedded_file, each named by its path under ROOT.
string(REPLACE "," ";" files "${FILES}")
set(source "#include \"support/files.h\"\n\nconst struct embedded_file ${SYMBOL}[] = {\n")
foreach(name IN LISTS files)
    file(READ "${ROOT}/${name}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND source "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}    {0},\n};\n")
