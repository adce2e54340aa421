find_libraries(CMOCKA cmocka)

if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(host_root Z:) # where Wine shows the files of the system that it runs on
endif()

add_compile_options(-O1) # a test spends its time in the code under test

set(host_sources support/host_posix.c support/host_windows.c)
list(FILTER host_sources EXCLUDE REGEX ${FOREIGN_SOURCES})
add_library(support STATIC support/support.c support/exhaustive.c support/restricted.c
  support/ideas.c ${host_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC core PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC _GNU_SOURCE
  HOST_ROOT="${host_root}" SOURCE_DIR="${host_root}${CMAKE_SOURCE_DIR}")
if(WIN32)
  target_link_options(support PUBLIC -Wl,--wrap=__imp__beginthreadex)
endif()
add_library(support_packs STATIC support/packs.c)
target_link_libraries(support_packs PUBLIC support formats)
add_library(support_driver STATIC support/driver.c support/ways.c)
target_link_libraries(support_driver PUBLIC support_packs ui_main -Wl,--wrap=SDL_OpenURL)

# What the C tests of each layer link besides support, and what single ones need on top.
set(links_arcade arcade)
set(links_formats support_packs)
set(links_solver generator support_packs)
set(links_generator generator support_packs)
set(links_profile profile_transfer edit support_packs)
set(links_levels profile_library solver support_packs)
set(links_edit edit support_packs)
set(links_play play_lines play_coach play_solutions profile_transfer support_packs)
set(links_image skin_load)
set(links_skin skin_workshop render_board support_packs)
set(links_mod mod profile_transfer)
set(links_render render_board support_packs)
set(links_ui support_driver)
set(links_ui/platform/audio -Wl,--wrap=Mix_OpenAudio,--wrap=Mix_CloseAudio,--wrap=Mix_PlayMusic
  -Wl,--wrap=SDL_GetNumAudioDrivers,--wrap=SDL_LoadObject)
set(links_ui/platform/desktop -Wl,--wrap=SDL_GetRendererInfo,--wrap=SDL_RenderSetVSync
  -Wl,--wrap=SDL_GetDisplayUsableBounds,--wrap=SDL_GetWindowBordersSize)
set(links_ui/large_text -Wl,--wrap=ui_touch,--wrap=canvas_clip,--wrap=canvas_text
  -Wl,--wrap=canvas_paragraph,--wrap=ui_end,--wrap=island_view_draw)
set(links_ui/music -Wl,--wrap=audio_use_music,--wrap=audio_use_sounds)
set(links_ui/shown_text -Wl,--wrap=canvas_text)
set(links_ui/workshop -Wl,--wrap=audio_preview)
set(links_ui/touch -Wl,--wrap=SDL_GetDisplayDPI,--wrap=SDL_StartTextInput,--wrap=camera_pinch)
set(links_ui/translation -Wl,--wrap=TTF_SizeUTF8)
set(links_ui/monkey -Wl,--wrap=system_file_info,--wrap=file_read,--wrap=store_database)

# Every *_test.c is a program, and every *_test.sh drives the real one.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c *_test.sh)
if(WIN32)
  list(FILTER tests EXCLUDE REGEX "\\.sh$")
  # These start the game for every screen, which takes minutes in Wine, to try only portable code.
  list(FILTER tests EXCLUDE REGEX "^ui/(hands|large_text|monkey)_test")
else()
  list(REMOVE_ITEM tests base/windows_test.c)
endif()
foreach(file ${tests})
  string(REGEX REPLACE "_test\\.(c|sh)$" "" name ${file})
  if(file MATCHES "\\.c$")
    string(REPLACE "/" "_" target ${name})
    add_executable(${target} ${file})
    string(REGEX MATCH "^[^/]+" layer ${name})
    target_link_libraries(${target} PRIVATE support ${links_${layer}} ${links_${name}})
    add_test(NAME ${name} COMMAND ${target})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file} $<TARGET_FILE:boxman>)
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0)
  if(name MATCHES "^packaging/")
    set_tests_properties(${name} PROPERTIES LABELS packaging)
  elseif(name MATCHES "^(cli/batch|solver/(limits|search/shorten)|play/(coach|lines|session/session|solutions)|ui/(coach|editor|library|monkey|platform/audio|table))")
    set_tests_properties(${name} PROPERTIES LABELS threads)
  endif()
endforeach()
if(NOT WIN32)
  set_tests_properties(ui/monkey PROPERTIES COST 100) # the longest starts first
endif()

set(made_up ${CMAKE_CURRENT_BINARY_DIR}/xx_YY.mo)
add_custom_command(
  OUTPUT ${made_up}
  COMMAND ${CMAKE_COMMAND} -E env MSGFMT=${MSGFMT}
          sh ${CMAKE_SOURCE_DIR}/scripts/compile-language ${CMAKE_CURRENT_SOURCE_DIR}/base/xx_YY.po ${made_up}
  DEPENDS base/xx_YY.po ../scripts/compile-language
  VERBATIM)
target_sources(base_catalogue PRIVATE ${made_up})
target_compile_definitions(base_catalogue PRIVATE MADE_UP_CATALOGUE="${host_root}${made_up}")

# Compiled by the lint so that they cannot rot; scripts/fuzz links them with libFuzzer.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_targets OBJECT ${fuzzers})
target_link_libraries(fuzz_targets PRIVATE formats)

# Likewise, and for the lint. packaging/core_library builds them against the installed library.
file(GLOB examples CONFIGURE_DEPENDS ../examples/*.c)
add_library(examples OBJECT ${examples})
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/src/core ${CMAKE_CURRENT_BINARY_DIR}/include/boxman SYMBOLIC)
target_include_directories(examples PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
