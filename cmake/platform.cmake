# What differs from system to system. Of x_posix.c and x_windows.c, one is built.

# A fused multiply-add rounds differently, and one seed must give the same levels everywhere.
add_compile_options(-ffp-contract=off)
add_compile_definitions(SDL_MAIN_HANDLED)
# SDL.h would bring in every vector instruction, which takes longer to compile than most files do.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

if(WIN32)
  set(FOREIGN_SOURCES "_posix\\.c$")
  set(SYSTEM_LIBRARIES shell32 user32)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 WIN32_LEAN_AND_MEAN)
  add_compile_definitions(SDL_cpuinfo_h_) # here only leaving out that header keeps them away
  add_link_options(-Wl,--stack,8388608) # as on Linux, for every thread
else()
  set(FOREIGN_SOURCES "_windows\\.c$")
  set(SYSTEM_LIBRARIES Threads::Threads m ${CMAKE_DL_LIBS})
  set_source_files_properties(src/base/system_posix.c src/base/system_files_posix.c
    PROPERTIES COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE")
endif()
