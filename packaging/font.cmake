# The font of last resort, which the build takes from the system's package and puts beside the data.
find_file(BOXMAN_FONT DejaVuSans.ttf REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "DejaVu Sans, to ship with the game"
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu truetype TTF)
find_file(BOXMAN_FONT_LICENSE NAMES copyright LICENSE REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "The licence of BOXMAN_FONT"
  PATHS /usr/share/doc /usr/share/licenses
  PATH_SUFFIXES fonts-dejavu-core dejavu-sans-fonts dejavu-fonts ttf-dejavu)
configure_file(${BOXMAN_FONT} ${DATA_DIR}/fonts/DejaVuSans.ttf COPYONLY)
configure_file(${BOXMAN_FONT_LICENSE} ${DATA_DIR}/fonts/LICENSE COPYONLY)
