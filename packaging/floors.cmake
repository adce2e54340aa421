# Sets FLOOR_<name> for each row of floors.txt.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/floors.txt rows REGEX "^[^#]")
foreach(row ${rows})
  string(REGEX MATCH "^([^ ]+) +([^ ]+)" columns "${row}")
  set(FLOOR_${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
endforeach()

# Makes the target PkgConfig::<prefix> of the libraries that follow, none older than its floor.
function(find_libraries prefix)
  set(wanted "")
  foreach(name ${ARGN})
    if(NOT DEFINED FLOOR_${name})
      message(FATAL_ERROR "packaging/floors.txt has no row for ${name}")
    endif()
    list(APPEND wanted ${name}>=${FLOOR_${name}})
  endforeach()
  pkg_check_modules(${prefix} REQUIRED IMPORTED_TARGET ${wanted})
endfunction()
