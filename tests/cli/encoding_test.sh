# Files that are not UTF-8.
source "$(dirname "$0")/../support/shell.sh"

titled() { printf '; %s\n\n' "$1" && corridor; }
field() { boxman list --json "${@:2}" 2>/dev/null | jq -r "$1" | paste -sd ,; }
rows() { boxman list --json "$1" 2>/dev/null | jq -r '.board[]'; }

# slc DECLARED TITLE
slc() {
    printf '<?xml version="1.0" encoding="%s"?>\n<SokobanLevels><LevelCollection><Level Id="%s">' "$@"
    corridor | sed 's|.*|<L>&</L>|' | tr -d '\n'
    echo '</Level></LevelCollection></SokobanLevels>'
}

# zipped ENCODING NAME...: pack.zip, with names that do not say what they are in.
zipped() {
    local name names=()
    for name in "${@:2}"; do
        names+=("$(iconv -t "$1" <<<"$name")")
        corridor >"${names[-1]}"
    done
    LC_ALL=C zip -q pack.zip "${names[@]}"
}

test_the_encoding_is_named_on_standard_error_unless_it_is_certain() {
    titled Склад | tee plain | iconv -t CP1251 >pack
    boxman list pack >out 2>said
    same "$(<out)" "$(boxman list plain 2>&1)"
    grep -q 'pack: read as WINDOWS-1251.*--encoding' said
    same "$(boxman list pack --encoding CP1251 2>&1)" "$(<out)"
}

test_a_named_encoding_overrules_the_guess_and_the_declaration() {
    titled 仓库 | iconv -t GBK >pack
    same "$(field .title pack --encoding gbk)" 仓库
    slc ISO-8859-1 창고 | iconv -t EUC-KR >pack
    same "$(field .title pack --encoding EUC-KR)" 창고
}

test_every_command_that_reads_levels_heeds_it() {
    { corridor && echo 'Title: 仓库'; } | iconv -t GBK >pack
    for call in list verify 'convert --to sok' 'render -o out' solve 'optimize --moves r' 'progress import'; do
        exits 2 'pack: line 6: the text is not in the encoding UTF-8' boxman $call pack --encoding UTF-8
        exits 2 'not "klingon"' boxman $call pack --encoding klingon
    done
    exits 2 'not "klingon"' boxman pack --encoding klingon
    exits 2 'not ""' boxman list pack --encoding=
}

test_no_break_spaces_are_floor_whatever_the_title_is_taken_for() {
    while read -r encoding title; do
        titled "$title" | sed '3,$s/ /\xC2\xA0/g' | iconv -t "$encoding" >pack
        same "$(rows pack)" "$(corridor)"
        for declared in "$encoding" UTF-8 ISO-8859-1 nonsense; do
            slc "$declared" "$title" | sed 's/ \([ #.]\|\)\( *[#.]\)/\xC2\xA0\1\2/g' | iconv -t "$encoding" >pack
            same "$(rows pack)" "$(corridor)"
        done
    done <<'END'
WINDOWS-1252 It’s
WINDOWS-1251 Первый уровень
WINDOWS-1251 Склад
UTF-16 Première
END
}

test_utf16_without_its_mark_asks_for_the_encoding() {
    mkdir set
    corridor >set/a.txt
    for encoding in UTF-16LE UTF-16BE; do
        titled 'Première 推箱子' | iconv -t "$encoding" | tee set/b.txt >pack
        exits 2 'it needs --encoding NAME' boxman list pack
        same "$(field .title pack --encoding "$encoding")" 'Première 推箱子'
        [[ $(boxman list set 2>&1 || true) == *b.txt:*'--encoding NAME'* ]]
        same "$(field .title set --encoding "$encoding")" 'a,Première 推箱子'
    done
}

test_bytes_that_fit_no_encoding_ask_for_it() {
    { titled One | iconv -t UTF-16 && printf x; } >pack
    exits 2 'pack: line 8: there is no telling its encoding; use --encoding NAME' boxman list pack
}

test_a_title_deep_in_a_large_file_is_decoded() {
    { seq -f ':: %g' 100000 && titled 'Первый уровень' && seq -f ':: %g' 100000; } | iconv -t KOI8-R >pack
    same "$(field .title pack)" 'Первый уровень'
}

test_xml_is_read_as_it_declares() {
    slc GBK 仓库 | iconv -t GBK >pack
    same "$(field .title pack)" 仓库
    exits 0 'read as GBK' boxman list pack
}

test_the_names_in_a_zip_are_decoded() {
    zipped GBK 推箱子第一关.txt 仓库管理员的一天.txt
    same "$(field .title pack.zip)" 推箱子第一关,仓库管理员的一天
    exits 0 'read as GB18030' boxman list pack.zip
}

test_a_named_encoding_in_a_zip_spares_utf8_and_pictures() {
    zipped GBK 仓库.txt
    titled Café >a.txt
    printf '\x89PNG\xFF\xFF' >b.png
    zip -q pack.zip a.txt b.png
    same "$(field .title pack.zip --encoding GBK)" Café,仓库
    exits 2 'is not in the encoding ASCII' boxman list pack.zip --encoding ASCII
}

check_all
