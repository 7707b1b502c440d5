# carom_write_notices(FILE)
# Writes Carom's licence, then those of the libraries and fonts that are compiled into it. Their texts
# are those that Debian's packages install; on another system the file names them, and CMake warns.
function(carom_write_notices output)
    set(packages fonts-league-spartan fonts-wqy-microhei libcli11-dev libexpected-dev libfmt-dev
        libstb-dev libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev zlib1g-dev)
    list(TRANSFORM packages REPLACE ".+" "/usr/share/doc/\\0/copyright" OUTPUT_VARIABLE files)
    # toml++ may have been unpacked elsewhere.
    list(TRANSFORM files REPLACE "^/usr(/share/doc/libtoml)" "${CAROM_toml_INCLUDE_DIR}/..\\1")
    if(EMSCRIPTEN)
        # Debian's notices refer to this text by its path, which a visitor to the site cannot open.
        list(APPEND packages Apache-2.0 emscripten musl libc++)
        list(APPEND files /usr/share/common-licenses/Apache-2.0 ${EMSCRIPTEN_ROOT_PATH}/LICENSE
            ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
    endif()

    file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
    foreach(package path IN ZIP_LISTS packages files)
        set(text "Its licence is in its own distribution.\n")
        if(EXISTS ${path})
            file(READ ${path} text)
        else()
            message(WARNING "Add the licence of ${package} to ${output} before passing this build on.")
        endif()
        string(APPEND notices "\n======== ${package} ========\n\n${text}")
    endforeach()
    file(WRITE ${output}.new "${notices}")
    file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
endfunction()
