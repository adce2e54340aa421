# Makes a library of each row of folders.cmake; that of ui/kit is called ui_kit.

function(folder path)
  cmake_parse_arguments(PARSE_ARGV 1 row "SDL;APART" "HEADER" "USES;BUT;LINKS")
  string(REPLACE "/" "_" name ${path})
  string(REPLACE "/" "_" uses "${row_USES}")
  file(GLOB sources CONFIGURE_DEPENDS src/${path}.c src/${path}/*.c)
  if(row_APART)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${path}/*.c)
  endif()
  list(FILTER sources EXCLUDE REGEX ${FOREIGN_SOURCES})
  list(REMOVE_ITEM sources "" ${sources_taken})
  set(sources_taken ${sources_taken} ${sources} PARENT_SCOPE)

  if(NOT sources)
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${uses} ${row_LINKS})
    return()
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_compile_options(${name} PRIVATE -Wmissing-prototypes)
  target_link_libraries(${name} PUBLIC ${uses} ${row_LINKS})
  add_dependencies(${name} check_includes)
endfunction()

# The check runs before anything compiles, whenever a source changes, comes or goes. Its stamp has
# the time at which it began, so that a file saved while it ran, or just as it ended, counts as newer.
file(GLOB_RECURSE checked CONFIGURE_DEPENDS src/*.c src/*.h)
file(GENERATE OUTPUT checked_files.txt CONTENT "${checked}")
add_custom_command(
  OUTPUT includes_checked
  COMMAND ${CMAKE_COMMAND} -E touch includes_checking
  COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_LIST_DIR}/check_includes.cmake
  COMMAND ${CMAKE_COMMAND} -E rename includes_checking includes_checked
  DEPENDS ${checked} ${PROJECT_BINARY_DIR}/checked_files.txt cmake/check_includes.cmake cmake/folders.cmake
  COMMENT "Checking the includes"
  VERBATIM)
add_custom_target(check_includes DEPENDS includes_checked)

include(${CMAKE_CURRENT_LIST_DIR}/folders.cmake)

# So that rounding a pixel is one instruction, and not a call.
foreach(name image render_canvas render_board)
  target_compile_options(${name} PRIVATE -fno-math-errno)
endforeach()
