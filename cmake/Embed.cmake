# Run as a script: cmake -DOUTPUT=file.c -DFILES="name=path|name=path" -P Embed.cmake
# Writes a C file that holds each file's bytes, and the table that io/embedded.cpp reads.

string(REPLACE "|" ";" files "${FILES}")
set(arrays "")
set(rows "")
set(index 0)
foreach(entry IN LISTS files)
    string(REGEX MATCH "^([^=]*)=(.*)$" entry "${entry}")
    set(name "${CMAKE_MATCH_1}")
    set(path "${CMAKE_MATCH_2}")
    file(SIZE "${path}" size)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const unsigned char file_${index}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", (const char*)file_${index}, ${size}},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "${arrays}
struct EmbeddedRow { const char* name; const char* bytes; unsigned size; };
static const struct EmbeddedRow rows[] = {\n${rows}    {0, 0, 0}};
const struct EmbeddedRow* carom_embedded_rows(void) { return rows; }
")
