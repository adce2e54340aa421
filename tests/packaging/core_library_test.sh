source "$(dirname "$0")/../support/shell.sh"

# Installs the library alone, and moves it, as a user might.
install_core() {
    cmake --install "$(dirname "$program")" --component core --prefix "$HOME/first" >/dev/null
    mv first moved
    export PKG_CONFIG_LIBDIR=$HOME/moved/lib/pkgconfig
    strict=(-pedantic-errors -Wall -Wextra -Wconversion -Werror)
    headers=(moved/include/boxman/*.h)
}

include_all() { printf '#include <boxman/%s>\n' "${headers[@]##*/}"; }

test_the_example_builds_with_pkg_config_alone_as_c_and_as_cpp() {
    install_core
    for compiler in 'cc -x c -std=c99' 'c++ -x c++ -std=c++11'; do
        $compiler "${strict[@]}" "$source_dir/examples/play_moves.c" $(pkg-config --cflags --libs boxman-core) -o example
        same "$(./example)" $'#######\n#   @*#\n#######\nsolved: 3 moves, 2 pushes'
        same "$(./example rrl)" $'#######\n# @ $.#\n#######\nunsolved: 3 moves, 1 pushes'
        exits 1 'Moves are' ./example rx
    done
}

test_the_manual_shows_the_example_as_it_is() {
    same "$(sed -n '/^```c$/,/^```$/{//!p}' "$source_dir/docs/core-library.md")" "$(<"$source_dir/examples/play_moves.c")"
}

test_each_header_compiles_alone() {
    install_core
    for header in "${headers[@]##*/}"; do
        echo "#include <boxman/$header>" >alone.c
        cc -std=c99 "${strict[@]}" -fsyntax-only $(pkg-config --cflags boxman-core) alone.c
        c++ -x c++ -std=c++11 "${strict[@]}" -fsyntax-only $(pkg-config --cflags boxman-core) alone.c
    done
}

test_the_library_exports_exactly_the_functions_of_its_headers() {
    install_core
    include_all | cc -x c -E -P $(pkg-config --cflags boxman-core) - >declared
    same "$(nm -g --defined-only moved/lib/*.a | awk 'NF == 3 { print $3 }' | sort)" \
        "$(sed -n '/^static/d; s/^\w[^(]*\b\(sok_\w*\)(.*/\1/p' declared | sort)"
}

test_the_library_needs_only_memory_and_strings() {
    install_core
    nm -u moved/lib/*.a | awk 'NF == 2 { print $2 }' >needed
    grep -qx calloc needed
    local plain='[cm]alloc|realloc|free|abort|(mem|str)[a-z]+|qsort|vsnprintf'
    local compilers='_GLOBAL_OFFSET_TABLE_|__(ctype_b_loc|errno_location|stack_chk_fail|[a-z]+san_.*|aarch64_.*)'
    same "$(grep -vxE "(__(isoc23_)?)?($plain)(_chk)?|$compilers" needed || true)" ''
}

test_the_headers_define_no_macro_without_the_prefix() {
    install_core
    macros() { cc -x c -E -dM $(pkg-config --cflags boxman-core) - | awk '{ sub(/\(.*/, "", $2); print $2 }' | sort; }
    include_all | macros >ours
    printf '#include <%s.h>\n' stdbool stddef stdint | macros >standard
    grep -qx SOK_EACH_DIRECTION ours
    same "$(comm -23 ours standard | grep -v '^SOK_' || true)" ''
}

# Every word of the headers is declared again as a variable and as a tag, which clashes with any
# type, function or constant of that name.
test_the_headers_declare_no_name_without_the_prefix() {
    install_core
    local keywords='auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|inline|int|long|register|restrict|return|short|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile|while'
    {
        include_all
        cat "${headers[@]}" | grep -oE '\b[A-Za-z_]\w*' | sort -u |
            grep -vxE "(sok_|Sok|SOK_|__)\w*|$keywords|bool|true|false|NULL|\w+_t" |
            sed 's/.*/union & { char c; } &;/'
    } >names.c
    grep -q 'union grid ' names.c
    cc -std=c99 -fno-builtin -fsyntax-only $(pkg-config --cflags boxman-core) names.c
}

check_all
