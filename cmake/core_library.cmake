# libboxman-core: the game's own core/, built once more for other people's programs.

set(public_headers fault game grid level measures moves position puzzle reverse routes stuck walk)
list(TRANSFORM public_headers REPLACE ".+" "src/core/\\0.h")

get_target_property(core_sources core SOURCES)
add_library(core_objects OBJECT ${core_sources} src/base/alloc.c src/base/text.c)
target_include_directories(core_objects PRIVATE src)
target_compile_options(core_objects PRIVATE -fno-lto) # objcopy works on machine code
set_target_properties(core_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Joined into one object, its files need no global name but the public ones. The rest are made
# local, so that they cannot clash with a program's own.
add_custom_command(
  OUTPUT boxman-core.o
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o boxman-core.o $<TARGET_OBJECTS:core_objects>
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=sok_* boxman-core.o
  DEPENDS core_objects $<TARGET_OBJECTS:core_objects>
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(boxman-core STATIC ${PROJECT_BINARY_DIR}/boxman-core.o)
set_target_properties(boxman-core PROPERTIES LINKER_LANGUAGE C)

configure_file(cmake/boxman-core.pc.in boxman-core.pc @ONLY)
install(TARGETS boxman-core DESTINATION lib COMPONENT core)
install(FILES ${PROJECT_BINARY_DIR}/boxman-core.pc DESTINATION lib/pkgconfig COMPONENT core)
install(FILES ${public_headers} DESTINATION include/boxman COMPONENT core)
