# Run as a script: cmake -DSOURCE=folder -DBUILD=folder -DFONT=file -DRSVG_CONVERT=program -P Site.cmake
# Assembles BUILD/site. The program's folder and the font are named after their content, so that no
# cache between the host and the player can mix two releases.

set(site ${BUILD}/site)
file(REMOVE_RECURSE ${site})
file(GLOB program ${SOURCE}/web/app/*.js ${SOURCE}/web/app/*.css)
file(COPY ${program} ${BUILD}/bin/game.js ${BUILD}/bin/game.wasm DESTINATION ${site}/app)
file(COPY ${SOURCE}/web/manifest.json ${SOURCE}/packaging/carom.svg ${BUILD}/licences.txt DESTINATION ${site})
foreach(size 192 512)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${RSVG_CONVERT} --width ${size} --height ${size}
        --background-color "#0a0a1a" --output ${site}/carom-${size}.png ${SOURCE}/packaging/carom.svg)
endforeach()

# The page needs the table [page] of each language before the game has loaded. A one-line string of TOML is
# one of JavaScript too.
file(GLOB catalogues ${SOURCE}/data/lang/*.toml)
set(wording "")
set(no_script "")
foreach(catalogue IN LISTS catalogues)
    file(READ ${catalogue} text)
    if("\n${text}" MATCHES "\n\\[page\\]((\n+[a-z#][^\n]*)+)")
        string(REGEX REPLACE "\n#[^\n]*" "" table "${CMAKE_MATCH_1}")
        string(REGEX REPLACE "\n([a-z_]+) *= *([^\n]+)" "\n  \\1: \\2," members "${table}")
        get_filename_component(language ${catalogue} NAME_WE)
        string(APPEND wording "'${language}': {${members}\n},\n")
        if(table MATCHES "\nno_script *= *\"([^\n]*)\"")
            set(words "${CMAKE_MATCH_1}")
            string(APPEND no_script "<p lang=\"${language}\">${words}</p>")
        endif()
    endif()
endforeach()
file(WRITE ${site}/app/wording.js "export default {\n${wording}};\n")

file(GLOB_RECURSE inputs ${site}/*)
set(digests "")
foreach(input IN LISTS inputs ITEMS ${SOURCE}/web/index.html ${SOURCE}/web/service-worker.js ${FONT})
    file(SHA256 ${input} digest)
    string(APPEND digests ${digest})
endforeach()
string(SHA256 release ${digests})
string(SUBSTRING ${release} 0 12 release)
file(SIZE ${site}/app/game.wasm wasm_bytes)
file(RENAME ${site}/app ${site}/app-${release})

file(GLOB_RECURSE offline_files RELATIVE ${site} ${site}/*)
# Only installing the game needs the large icon, and that needs the network.
list(REMOVE_ITEM offline_files licences.txt carom-512.png)
file(SHA256 ${FONT} digest)
string(SUBSTRING ${digest} 0 12 digest)
set(full_font chinese-${digest}.ttc)
file(COPY_FILE ${FONT} ${site}/${full_font})

configure_file(${SOURCE}/web/service-worker.js ${site}/service-worker.js @ONLY)
configure_file(${SOURCE}/web/index.html ${site}/index.html @ONLY)
