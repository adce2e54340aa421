# clone.sh PROGRAM: what git holds is enough to build the game, which then needs none of it.
source "$(dirname "$0")/../support/window.sh"

test_a_clone_builds_and_plays_after_it_is_moved_and_its_sources_are_gone() {
    git -c safe.directory='*' -C "$source_dir" rev-parse 2>/dev/null || skip 'this is not a git checkout'
    git config --global safe.directory '*'
    git clone -q "$source_dir" clone
    cmake -S clone -B build -G Ninja -DCMAKE_BUILD_TYPE=None >/dev/null
    cmake --build build >/dev/null
    cmake --install build --prefix installed >/dev/null
    rm -rf clone build
    mv installed 'moved here'
    plays_to_a_win "$HOME/moved here/bin/boxman"
}

check_all
