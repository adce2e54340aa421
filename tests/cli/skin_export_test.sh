source "$(dirname "$0")/../support/shell.sh"

test_an_exported_skin_is_drawn_the_same_without_its_bases() {
    corridor >level.sok
    boxman skin new base --from pixel 2>/dev/null
    cp base/food.png base/box.png
    mkdir top
    printf 'base = ../base\n' >top/skin.ini
    cp base/monster.png top/player.png
    boxman render level.sok --skin ./top -o before.png
    boxman skin export ./top -o - >out.zip
    rm -r base top
    boxman render level.sok --skin ./out.zip -o after.png
    cmp before.png after.png
}

test_export_needs_a_skin_and_a_place() {
    exits 2 'OUT.zip' boxman skin export dusk
    exits 2 'no skin called nothing' boxman skin export nothing -o out.zip
    [ ! -e out.zip ]
}

check_all
