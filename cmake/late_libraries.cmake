# Names the libraries that are loaded late; src/base/late_library.h says why. They stay on the link
# line, where the linker finds that nothing needs them.

function(load_late row macro library)
  get_filename_component(file ${library} REALPATH)
  string(REGEX MATCH "[^/]+\\.so\\.[0-9]+" file ${file})
  if(NOT file) # a static one
    return()
  endif()
  target_compile_definitions(${row} PRIVATE ${macro}="${file}")
  target_link_options(${row} PUBLIC LINKER:--as-needed)
  # dpkg-shlibdeps cannot see it. Debian names a library's package after its file.
  string(REPLACE "_" "-" package ${file})
  string(REGEX REPLACE "([0-9])\\.so\\." "\\1-" package ${package})
  string(REPLACE ".so." "" package ${package})
  string(TOLOWER ${package} package)
  set(LATE_PACKAGES "${LATE_PACKAGES}, ${package}" PARENT_SCOPE)
endfunction()

load_late(formats_bytes BOXMAN_ZIP_FILE ${pkgcfg_lib_FORMATS_zip})
load_late(ui_platform BOXMAN_MIXER_FILE ${pkgcfg_lib_MIXER_SDL2_mixer})
