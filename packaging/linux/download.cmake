# Links the game for the Linux download. BOXMAN_LINUX_LIBRARIES is the folder of archives that
# scripts/linux-libraries.sh makes; it is CMAKE_PREFIX_PATH too, so they are found before Debian's.

# What the archives need of each other is not in pkg-config's answers, so they all come again last.
file(GLOB archives ${BOXMAN_LINUX_LIBRARIES}/lib/*.a)
list(JOIN archives "\" \"" archives)
string(APPEND CMAKE_C_STANDARD_LIBRARIES " -Wl,--start-group \"${archives}\" -Wl,--end-group -lm")

target_sources(boxman PRIVATE ${CMAKE_CURRENT_LIST_DIR}/own_fonts.c)
target_link_libraries(boxman PRIVATE base PkgConfig::DRAWING)
target_link_options(boxman PRIVATE -static-libgcc
  LINKER:--as-needed,--wrap=FcInitLoadConfigAndFonts,-Map=${CMAKE_BINARY_DIR}/link.map)
set_target_properties(boxman PROPERTIES SKIP_BUILD_RPATH ON)
