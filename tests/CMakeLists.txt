find_libraries(CMOCKA cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC ui PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC _GNU_SOURCE SOURCE_DIR="${CMAKE_SOURCE_DIR}")

# Every *_test.c is a program, and every *_test.sh drives the real one.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c *_test.sh)
foreach(file ${tests})
  string(REGEX REPLACE "_test\\.(c|sh)$" "" name ${file})
  if(file MATCHES "\\.c$")
    string(REPLACE "/" "_" target ${name})
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE support)
    add_test(NAME ${name} COMMAND ${target})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file} $<TARGET_FILE:boxman>)
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0)
  if(name MATCHES "^packaging/")
    set_tests_properties(${name} PROPERTIES LABELS packaging)
  elseif(name MATCHES "^(solver/limits|ui/coach|ui/monkey)$")
    set_tests_properties(${name} PROPERTIES LABELS threads)
  endif()
endforeach()

# Compiled everywhere so that they cannot rot; scripts/fuzz links them with libFuzzer.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_targets OBJECT ${fuzzers})
target_link_libraries(fuzz_targets PRIVATE formats)
