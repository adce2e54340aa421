# Run by CPack on the staged tree. Debian forbids a second copy of a font that it has packaged, so
# the .deb links to those that it depends on. CMake 3.18 does not run this, and ships the copies.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(fonts ${CPACK_TEMPORARY_DIRECTORY}/usr/share/boxman/fonts)
  file(REMOVE_RECURSE ${fonts})
  file(MAKE_DIRECTORY ${fonts})
  foreach(font opentype/inter/Inter-Regular.otf opentype/inter/Inter-SemiBold.otf
               truetype/comfortaa/Comfortaa-Bold.ttf truetype/dejavu/DejaVuSans.ttf)
    get_filename_component(name ${font} NAME)
    file(CREATE_LINK ../../fonts/${font} ${fonts}/${name} SYMBOLIC)
  endforeach()
endif()
