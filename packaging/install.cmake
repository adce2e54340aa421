# The installed tree, which may be moved anywhere, and the packages made from it.
set(APP_ID org.boxman.Boxman)
set(HERE ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

if(BOXMAN_LINUX_LIBRARIES)
  include(${HERE}/linux/download.cmake)
endif()

# Debian wants the manual and the changelog compressed, with no date in them.
find_program(GZIP gzip REQUIRED)
foreach(page boxman.6 changelog)
  add_custom_command(
    OUTPUT ${CMAKE_BINARY_DIR}/${page}.gz
    COMMAND ${GZIP} -9nc ${HERE}/${page} > ${CMAKE_BINARY_DIR}/${page}.gz
    DEPENDS ${HERE}/${page})
endforeach()
add_custom_target(pages ALL DEPENDS ${CMAKE_BINARY_DIR}/boxman.6.gz ${CMAKE_BINARY_DIR}/changelog.gz)

# The game looks for its data in ../share/boxman, so these two folders are not configurable.
install(TARGETS boxman DESTINATION bin)
install(DIRECTORY levels assets/skins assets/sounds DESTINATION share/boxman)
install(FILES assets/boxman.svg assets/logo.svg assets/map.svg assets/music.ogg DESTINATION share/boxman)
install(FILES ${CATALOGUES} DESTINATION share/boxman/locale)
install(DIRECTORY ${DATA_DIR}/fonts DESTINATION share/boxman)

install(FILES assets/boxman.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${APP_ID}.svg)
install(FILES ${HERE}/${APP_ID}.desktop DESTINATION share/applications)
install(FILES ${HERE}/${APP_ID}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${HERE}/mime.xml DESTINATION share/mime/packages RENAME ${APP_ID}.xml)
install(FILES ${HERE}/completion.bash DESTINATION share/bash-completion/completions RENAME boxman)
install(FILES ${CMAKE_BINARY_DIR}/boxman.6.gz DESTINATION share/man/man6)
install(FILES ${CMAKE_BINARY_DIR}/changelog.gz README.md README.zh.md LICENSE DESTINATION share/doc/boxman)
install(DIRECTORY docs DESTINATION share/doc/boxman)
install(FILES LICENSE DESTINATION share/doc/boxman RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
# The packages are for players, and leave out the core library.
set(CPACK_INSTALL_CMAKE_PROJECTS ${CMAKE_BINARY_DIR} ${PROJECT_NAME} game /)
# Debian requires an address; the project has none, so it is one that is reserved as invalid.
set(CPACK_PACKAGE_CONTACT "The Boxman authors <authors@boxman.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Push every box onto a goal. Boxman opens the usual level formats, saves
every move, and can tell you whether a position is still winnable. It has a
level editor, a generator, skins, and two small arcade games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section requires /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-comfortaa, fonts-dejavu-core, fonts-wqy-microhei${LATE_PACKAGES}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS cavepacker-data)
set(CPACK_PRE_BUILD_SCRIPTS ${HERE}/link_font.cmake)
include(CPack)
