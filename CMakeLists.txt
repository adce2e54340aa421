include(${CMAKE_CURRENT_LIST_DIR}/packaging/floors.cmake)
cmake_minimum_required(VERSION ${FLOOR_cmake})
project(boxman VERSION 1.2.0 DESCRIPTION "Sokoban with hints, skins and an editor" LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(BOXMAN_TESTS "Build the tests" OFF)
option(BOXMAN_BENCH "Build the benchmarks" OFF)
option(BOXMAN_WERROR "Treat warnings as errors" OFF)
set(BOXMAN_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

add_compile_definitions(BOXMAN_VERSION="${PROJECT_VERSION}")
# Initialisers lean on C's rule that the fields left out are zero.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
if(BOXMAN_WERROR)
  add_compile_options(-Werror)
endif()
if(BOXMAN_SANITIZE)
  add_compile_options(-fsanitize=${BOXMAN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${BOXMAN_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_libraries(UNICODE libutf8proc)
find_libraries(FORMATS libxml-2.0 zlib libzip uchardet inih)
find_libraries(SQLITE sqlite3)
if(WIN32)
  find_libraries(DRAWING sdl2 SDL2_image SDL2_ttf)
else()
  find_libraries(DRAWING sdl2 SDL2_image SDL2_ttf fontconfig)
endif()
find_libraries(MIXER SDL2_mixer)
find_libraries(JSON libcjson)
pkg_check_modules(X11 IMPORTED_TARGET x11)
add_library(x11_if_found INTERFACE)
if(X11_FOUND AND NOT APPLE AND NOT WIN32)
  target_compile_definitions(x11_if_found INTERFACE BOXMAN_X11)
  target_link_libraries(x11_if_found INTERFACE PkgConfig::X11)
endif()

include(cmake/platform.cmake)
include(cmake/libraries.cmake)
include(cmake/program.cmake)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT BOXMAN_LINUX_LIBRARIES)
  include(cmake/late_libraries.cmake)
endif()
if(NOT APPLE AND NOT WIN32) # it is made with the GNU tools for ELF
  include(cmake/core_library.cmake)
endif()

# The build tree links to the shipped data, so that an edit to it shows in the running game.
set(DATA_DIR ${CMAKE_BINARY_DIR}/share/boxman)
file(MAKE_DIRECTORY ${DATA_DIR}/locale)
foreach(shipped levels assets/skins assets/sounds
                assets/boxman.svg assets/logo.svg assets/map.svg assets/music.ogg)
  get_filename_component(name ${shipped} NAME)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${shipped} ${DATA_DIR}/${name} SYMBOLIC)
endforeach()

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB languages CONFIGURE_DEPENDS assets/locale/*.po)
foreach(language ${languages})
  get_filename_component(locale ${language} NAME_WE)
  set(catalogue ${DATA_DIR}/locale/${locale}.mo)
  add_custom_command(
    OUTPUT ${catalogue}
    COMMAND ${CMAKE_COMMAND} -E env MSGFMT=${MSGFMT}
            sh ${CMAKE_SOURCE_DIR}/scripts/compile-language ${language} ${catalogue}
    DEPENDS ${language} scripts/compile-language
    VERBATIM)
  list(APPEND CATALOGUES ${catalogue})
endforeach()
add_custom_target(translations ALL DEPENDS ${CATALOGUES})
add_dependencies(boxman translations)

include(packaging/font.cmake)
if(WIN32)
  include(packaging/windows/resources.cmake)
endif()
include(packaging/install.cmake)

# All that is played or installed, without the tests and the benchmarks.
add_custom_target(game)
add_dependencies(game boxman pages)
if(TARGET boxman-core)
  add_dependencies(game boxman-core)
endif()

if(BOXMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BOXMAN_BENCH)
  add_subdirectory(bench)
endif()
