# The executable. On Windows a program either has a console or has none, and a shell waits only for
# one that has. So it is linked twice: boxman.exe for Explorer and shortcuts, and boxman.com, which
# a shell prefers when "boxman" is typed.

add_executable(boxman WIN32 src/main.c)
target_link_libraries(boxman PRIVATE cli)

if(WIN32)
  add_executable(boxman_console src/main.c)
  target_link_libraries(boxman_console PRIVATE cli)
  set_target_properties(boxman_console PROPERTIES OUTPUT_NAME boxman SUFFIX .com
    ARCHIVE_OUTPUT_NAME boxman_console)
  add_dependencies(boxman boxman_console)
  install(TARGETS boxman_console DESTINATION bin COMPONENT game)
endif()
