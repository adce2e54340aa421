source "$(dirname "$0")/../support/shell.sh"

titled() { printf '; %s\n\n' "$1" && corridor; }
titles() { boxman list "$1" --json | jq -r .title | paste -sd ,; }

test_titles_survive_their_encoding() {
    while read -r encoding title; do
        titled "$title" | iconv -t "$encoding" >pack
        same "$(titles pack)" "$title"
    done <<'END'
UTF-16 Première 推箱子
GB18030 推箱子第一关
WINDOWS-1251 Склад
KOI8-R Первый уровень
EUC-KR 첫 번째 창고
SHIFT_JIS はじめての倉庫
WINDOWS-1252 “Déjà vu” – München
WINDOWS-1252 Café
WINDOWS-1252 It’s
END
}

test_gzip_and_zip_are_told_by_content() {
    titled One | gzip >a.bin
    titled Two >b.txt
    echo 'Have fun.' >readme.txt
    zip -q packs.dat a.bin b.txt readme.txt
    same "$(titles a.bin)" One
    same "$(titles packs.dat)" One,Two
    head -c 30 a.bin >cut.gz
    exits 2 'cut.gz: the gzip data is damaged' boxman list cut.gz
}

test_input_past_a_limit_is_refused_by_name() {
    head -c 70M /dev/zero | tr '\0' ' ' >large
    gzip -1k large
    zip -1q large.zip large
    for file in large large.gz large.zip; do
        exits 2 'limit of 64 MB' boxman list $file
    done
    python3 -c 'print("#####\n#@$.#\n#####\n\n" * 200001)' >many
    exits 2 'limit of 200,000 levels' boxman list many
}

test_a_skin_zip_may_not_point_outside_itself() {
    python3 -c 'import zipfile; zipfile.ZipFile("skin.zip", "w").writestr("../box.png", "x")'
    exits 2 'points outside its folder' boxman skin check skin.zip
}

check_all
