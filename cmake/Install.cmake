# Installs the game as the component "game", and packs that alone as a .deb. The engine's library and
# headers are the component "engine".

install(TARGETS carom COMPONENT game)
install(FILES packaging/carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
install(FILES packaging/carom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)

configure_file(packaging/carom.6 carom.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/carom.6.gz PATHS ${PROJECT_BINARY_DIR}/carom.6
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${PROJECT_BINARY_DIR}/carom.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)

include(cmake/Notices.cmake)
carom_write_notices(${PROJECT_BINARY_DIR}/copyright)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/carom)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${manual_folder} COMPONENT game)
install(DIRECTORY docs/ DESTINATION ${manual_folder} COMPONENT game)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_CONTACT "The Carom authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ball-physics arcade: Topple, Breakout, Balance and a sandbox")
set(CPACK_PACKAGE_DESCRIPTION "Four games in English and Chinese, for keys, mouse, touch and gamepad.
Every run can be repeated exactly, and levels and scenes are plain files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens this as it runs, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1")
# The font serves only Chinese text in a user's own files.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
