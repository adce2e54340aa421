# What people expect of any command-line program.
source "$(dirname "$0")/../support/shell.sh"

test_a_dash_is_standard_output_for_every_command() {
    corridor >pack
    boxman render pack --tile 10 -o - >picture
    same "$(identify -format %m%w picture)" PNG80
    boxman convert pack --to xsb -o - >copy
    cmp copy pack
    boxman progress import "$source_dir/levels/classics.sok" >/dev/null
    boxman progress export -o - 2>/dev/null >solutions
    boxman verify solutions >/dev/null
    [ ! -e ./- ]
}

test_options_may_come_before_their_command() {
    exits 0 'Usage: boxman snake' boxman --lang=zh snake --help
    exits 0 'Usage: boxman beans' boxman --seed 3 --skin=dusk beans --help
    corridor >pack
    exits 0 '"width":8' boxman --json list pack
}

test_an_option_is_spelled_out() {
    corridor >pack
    for option in --lev --js -out -hx --help=x; do
        exits 2 "unknown option $option;" boxman verify pack $option 1
    done
    exits 2 '--json takes no value' boxman list pack --json=1
    exits 2 '--level needs a value' boxman verify pack --level
    boxman convert --to=xsb -o=-copy pack
    exits 0 '8 x 5' boxman list -- -copy
}

test_a_read_only_file_is_not_written_over() {
    corridor | tee pack >kept
    chmod a-w kept
    exits 2 'kept: cannot be written (permission is denied)' boxman convert pack --to slc -o kept
    cmp kept pack
}

test_data_folders_are_private_and_others_are_not() {
    not_on_windows 'it has no file modes'
    umask 022
    boxman progress 2>/dev/null
    boxman skin new elsewhere/mine 2>/dev/null
    same "$(stat -c %a .local .local/share/boxman elsewhere/mine | xargs)" '700 700 755'
}

check_all
