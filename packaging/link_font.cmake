# Run by CPack on the staged tree. Debian forbids a second copy of a font that it has packaged, so
# the .deb links to the one that it depends on. CMake 3.18 does not run this, and ships the copy.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(fonts ${CPACK_TEMPORARY_DIRECTORY}/usr/share/boxman/fonts)
  file(REMOVE ${fonts}/DejaVuSans.ttf ${fonts}/LICENSE)
  file(CREATE_LINK ../../fonts/truetype/dejavu/DejaVuSans.ttf ${fonts}/DejaVuSans.ttf SYMBOLIC)
endif()
