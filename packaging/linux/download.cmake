# Links the game for the Linux download. BOXMAN_LINUX_LIBRARIES is the folder of archives that
# scripts/linux-libraries.sh makes; CMake is told to look there, and not in Debian's.

# What the archives need of each other is not in pkg-config's answers, so they all come again last.
file(GLOB archives ${BOXMAN_LINUX_LIBRARIES}/lib/*.a)
list(JOIN archives "\" \"" archives)
string(APPEND CMAKE_C_STANDARD_LIBRARIES " -Wl,--start-group \"${archives}\" -Wl,--end-group -lm")

target_sources(boxman PRIVATE ${CMAKE_CURRENT_LIST_DIR}/own_fonts.c ${CMAKE_CURRENT_LIST_DIR}/older_glibc.c)
target_link_libraries(boxman PRIVATE base PkgConfig::DRAWING)
target_link_options(boxman PRIVATE -static-libgcc
  LINKER:--as-needed,-Map=${CMAKE_BINARY_DIR}/link.map
  LINKER:--wrap=FcInitLoadConfigAndFonts,--wrap=arc4random,--wrap=arc4random_buf)
set_target_properties(boxman PROPERTIES SKIP_BUILD_RPATH ON)
