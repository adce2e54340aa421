cmake_minimum_required(VERSION 3.18)
project(boxman VERSION 1.0.0 DESCRIPTION "Sokoban with hints, skins and an editor" LANGUAGES C)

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
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET expat mxml zlib libzip uchardet inih)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.35)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET sdl2 SDL2_image>=2.6 SDL2_ttf>=2.20 fontconfig)
pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(JSON REQUIRED IMPORTED_TARGET libcjson)

# One library for each folder of src/; the rest of the arguments are what it may use.
function(boxman_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

boxman_module(base Threads::Threads m)
set_source_files_properties(src/base/system.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
boxman_module(core base)
boxman_module(formats core PkgConfig::FORMATS Iconv::Iconv)
boxman_module(arcade core)
boxman_module(profile formats arcade PkgConfig::SQLITE)
boxman_module(render formats PkgConfig::DRAWING)
boxman_module(solver core)
boxman_module(generator solver formats)
boxman_module(ui profile render generator PkgConfig::MIXER)
boxman_module(cli ui PkgConfig::JSON)

add_executable(boxman src/main.c)
target_link_libraries(boxman PRIVATE cli)

# The build tree links to the shipped data, so that an edit to it shows in the running game.
set(DATA_DIR ${CMAKE_BINARY_DIR}/share/boxman)
file(MAKE_DIRECTORY ${DATA_DIR}/locale)
foreach(shipped levels assets/skins assets/boxman.svg)
  get_filename_component(name ${shipped} NAME)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${shipped} ${DATA_DIR}/${name} SYMBOLIC)
endforeach()

find_program(MSGFMT msgfmt REQUIRED)
add_custom_command(
  OUTPUT ${DATA_DIR}/locale/zh_CN.mo
  COMMAND ${MSGFMT} --check-format -o ${DATA_DIR}/locale/zh_CN.mo ${CMAKE_SOURCE_DIR}/assets/locale/zh_CN.po
  DEPENDS assets/locale/zh_CN.po)
add_custom_target(translations ALL DEPENDS ${DATA_DIR}/locale/zh_CN.mo)

include(packaging/install.cmake)
if(BOXMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BOXMAN_BENCH)
  add_subdirectory(bench)
endif()
