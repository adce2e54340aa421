# The icon, the version information, the manifest and the further fonts of the game for Windows.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/boxman.svg)
set(icon ${PROJECT_BINARY_DIR}/boxman.ico)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/boxman.manifest)
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright")

set(pictures "")
foreach(size 16 20 24 32 40 48 64 256)
  add_custom_command(
    OUTPUT icon-${size}.png
    COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output icon-${size}.png ${drawing}
    DEPENDS ${drawing}
    VERBATIM)
  list(APPEND pictures icon-${size}.png)
endforeach()
# The largest stays a PNG inside the icon.
set(bitmaps ${pictures})
list(POP_BACK bitmaps largest)
add_custom_command(
  OUTPUT ${icon}
  COMMAND ${ICOTOOL} --create --output ${icon} ${bitmaps} --raw ${largest}
  DEPENDS ${pictures}
  VERBATIM)

configure_file(${CMAKE_CURRENT_LIST_DIR}/boxman.rc.in boxman.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/boxman.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/boxman.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
foreach(program boxman boxman_console)
  target_link_libraries(${program} PRIVATE resources)
endforeach()

# Windows may have no Chinese face.
file(COPY /usr/share/fonts/truetype/wqy/wqy-microhei.ttc DESTINATION ${DATA_DIR}/fonts)
configure_file(/usr/share/doc/fonts-wqy-microhei/copyright ${DATA_DIR}/fonts/LICENSE-wqy-microhei COPYONLY)
