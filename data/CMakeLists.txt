# Compiles the content of this folder, and the parts of the fonts that it needs, into the library carom_data.

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.toml *.json)
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE texts)
set(paths ${texts})

# Ubuntu 22.04 has only the second. Their options are the same but for one.
find_program(CAROM_HB_SUBSET NAMES hb-subset pyftsubset REQUIRED)
set(first_face --face-index=0)
if(CAROM_HB_SUBSET MATCHES "pyftsubset$")
    set(first_face --font-number=0)
endif()

# embed_font(NAME FILE hb-subset-options...)
macro(embed_font name file)
    add_custom_command(OUTPUT ${name}.font
        COMMAND ${CAROM_HB_SUBSET} ${file} ${first_face} --no-hinting --desubroutinize --layout-features=
            --output-file=${name}.font ${ARGN}
        DEPENDS ${file} letters.txt
        COMMENT "Subsetting the ${name} font" VERBATIM)
    list(APPEND names fonts/${name}.font)
    list(APPEND paths ${CMAKE_CURRENT_BINARY_DIR}/${name}.font)
endmacro()

add_custom_command(OUTPUT letters.txt COMMAND ${CMAKE_COMMAND} -E cat ${texts} > letters.txt DEPENDS ${texts})
# The degree sign and raised 2 of these two are too small to read, so the third supplies them.
set(latin 20-af,b1,b3-17f,2010-2026,2212)
embed_font(regular ${CAROM_FONT_REGULAR} --unicodes=${latin})
embed_font(bold ${CAROM_FONT_BOLD} --unicodes=${latin})
embed_font(chinese ${CAROM_FONT_CHINESE} --text-file=letters.txt)

set(entries "")
foreach(name path IN ZIP_LISTS names paths)
    list(APPEND entries "${name}=${path}")
endforeach()
list(JOIN entries "|" entries)
add_custom_command(OUTPUT embedded.c
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.c "-DFILES=${entries}" -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Embedding data" VERBATIM)
add_library(carom_data STATIC embedded.c)
