# The typefaces, which the build takes from the system's packages and puts beside the data.

# ship_family(VARIABLE LICENCE name FILES file... FOLDERS folder... PACKAGES package...)
# The files lie together. VARIABLE names the first, and VARIABLE_LICENSE their licence.
function(ship_family variable)
  cmake_parse_arguments(ARG "" LICENCE "FILES;FOLDERS;PACKAGES" ${ARGN})
  list(GET ARG_FILES 0 first)
  list(GET ARG_PACKAGES 0 package)
  find_file(${variable} ${first} REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "${first}, from ${package}, to ship with the game"
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES ${ARG_FOLDERS} opentype truetype OTF TTF)
  find_file(${variable}_LICENSE NAMES copyright LICENSE LICENSE.txt OFL.txt REQUIRED
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The licence of ${variable}"
    PATHS /usr/share/doc /usr/share/licenses
    PATH_SUFFIXES ${ARG_PACKAGES})
  configure_file(${${variable}_LICENSE} ${DATA_DIR}/fonts/${ARG_LICENCE} COPYONLY)

  get_filename_component(folder ${${variable}} DIRECTORY)
  set(source ${${variable}})
  foreach(file IN LISTS ARG_FILES)
    if(NOT file STREQUAL first)
      set(source ${folder}/${file})
    endif()
    configure_file(${source} ${DATA_DIR}/fonts/${file} COPYONLY)
  endforeach()
endfunction()

ship_family(BOXMAN_TEXT_FONT LICENCE LICENSE-Inter
  FILES Inter-Regular.otf Inter-SemiBold.otf
  FOLDERS opentype/inter rsms-inter-fonts inter
  PACKAGES fonts-inter rsms-inter-fonts inter-font)
ship_family(BOXMAN_DISPLAY_FONT LICENCE LICENSE-Comfortaa
  FILES Comfortaa-Bold.ttf
  FOLDERS truetype/comfortaa aajohan-comfortaa-fonts comfortaa
  PACKAGES fonts-comfortaa aajohan-comfortaa-fonts ttf-comfortaa)
# The font of last resort, for scripts and signs that those lack.
ship_family(BOXMAN_FONT LICENCE LICENSE-DejaVuSans
  FILES DejaVuSans.ttf
  FOLDERS truetype/dejavu dejavu-sans-fonts dejavu
  PACKAGES fonts-dejavu-core dejavu-sans-fonts dejavu-fonts ttf-dejavu)
