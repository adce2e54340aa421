source "$(dirname "$0")/../support/shell.sh"

# module PATH [INCLUDE]...: a header, and a source that includes it and the others.
module() {
    mkdir -p "src/$(dirname "$1")"
    printf 'int %s_count(void);\n' "${1##*/}" >"src/$1.h"
    {
        printf '#include "%s"\n' "$1.h" "${@:2}"
        printf '\nstatic int\nhidden(void)\n{\n}\n\nFAST static int quick(void)\n{\n}\n\nint %s_count(void)\n{\n}\n' "${1##*/}"
    } >"src/$1.c"
}

sound_tree() {
    cp -r "$source_dir"/{cmake,packaging} .
    module base/text
    module core/grid base/text.h
    module formats/read core/grid.h
    module solver/query core/grid.h
    module solver/board/maze solver/query.h
    module solver/solver solver/board/maze.h
    module generator/room solver/solver.h solver/query.h
    module play/session/session generator/room.h
    module ui/kit/widgets SDL.h
    module ui/screens/play/hud ui/kit/widgets.h play/session/session.h
    module ui/screens/play ui/screens/play/hud.h
    module ui/screens/title
    module ui/main/routes ui/screens/play.h ui/screens/title.h
    module base/system
    mv src/base/system.c src/base/system_posix.c
    echo 'int main(void);' >src/main.c
}

run_check() { cmake -DSOURCES=src -P cmake/check_includes.cmake; }

# refused FILE TEXT CAUSE: with that text added to the file, the check fails and gives that cause.
refused() {
    rm -rf src
    sound_tree
    mkdir -p "src/$(dirname "$1")"
    printf '%b\n' "$2" >>"src/$1"
    exits 1 "$3" run_check
}

test_a_sound_tree_passes() {
    sound_tree
    run_check
}

test_an_include_may_not_point_up_however_it_is_written() {
    for line in '#include "formats/read.h"' '#include <formats/read.h>' ' # include "../formats/read.h"'; do
        refused core/grid.h "$line" 'src/core/grid.h: error: includes formats/read.h, and core may not use formats'
    done
    refused solver/board/maze.c '#include "solver/solver.h"' 'solver/board may not use solver'
}

test_a_row_does_not_reach_what_is_kept_from_it() {
    refused generator/room.c '#include "solver/board/maze.h"' 'generator may not use solver/board'
    refused ui/kit/widgets.c '#include "formats/read.h"' 'ui/kit may not use formats'
    refused ui/kit/widgets.c '#include "play/session/session.h"' 'ui/kit may not use play/session'
    refused play/session/session.c '#include <SDL.h>' 'play/session may not use SDL'
    refused play/session/session.h '#include <SDL2/SDL_ttf.h>' 'play/session may not use SDL'
}

test_a_screen_may_not_include_another() {
    refused ui/screens/title.c '#include "ui/screens/play.h"' 'may not use each other'
    refused ui/screens/title.c '#include "play/hud.h"' 'may not use each other'
    refused ui/screens/play/hud.c '#include "ui/screens/title.h"' 'may not use each other'
}

test_a_circle_is_named_even_through_sources() {
    sound_tree
    module core/a core/b.h
    module core/b core/c.h
    module core/c core/a.h
    exits 1 'core/a -> core/b -> core/c -> core/a' run_check
}

test_each_source_has_a_header_that_declares_what_it_defines() {
    refused core/stray.c '' 'has no header core/stray.h'
    refused core/grid.c 'const char *\ntext_count(int a,\n           int b)\n{\n}' 'defines text_count(), which core/grid.h'
}

test_a_folder_needs_a_row() {
    refused core/extra/thing.h '' 'its folder has no row'
}

test_a_fault_stops_the_real_build() {
    cp -r "$source_dir"/{CMakeLists.txt,LICENSE,assets,cmake,packaging,scripts,src} .
    cmake -S . -B build -G Ninja >/dev/null
    cmake --build build --target check_includes >/dev/null
    echo '#include "core/grid.h"' >>src/base/random.h
    exits 1 'base may not use core' cmake --build build
}

check_all
