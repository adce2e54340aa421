/* The workshop's work on a pack of 2,000 pictures, as a folder and as a zip, and on large sheets.
 */
#include "formats/bytes/zip_write.h"
#include "skin/workshop/grid_guess.h"
#include "skin/workshop/skin_proposal.h"
#include "skin/workshop/skin_save.h"

#include "base/random.h"

enum { PICTURES = 2000, TILE = 64 };

static double milliseconds(void)
{
    return 1000.0 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void insist(bool done, const Error *error)
{
    if (done)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

/* Grainy, so that it packs no better than real art. */
static SDL_Surface *draw_tiles(int columns, int rows, Random *random)
{
    SDL_Surface *sheet = pixels_new(columns * TILE, rows * TILE);
    for (int i = 0; i < columns * rows; i++) {
        Uint32 colour = (Uint32)random_next(random) | 0xFF000000;
        for (int y = 0; y < TILE; y++) {
            Uint32 *row = (Uint32 *)pixel_at(sheet, i % columns * TILE, i / columns * TILE + y);
            for (int x = 0; x < TILE; x++)
                row[x] = colour ^ ((Uint32)random_next(random) & 0x030303);
        }
    }
    return sheet;
}

static void write_packs(Random *random)
{
    static const char *const kinds[] = {"crate", "ground", "block", "target", "player", "tree"};
    Error error;
    Members members = {0};
    SDL_Surface *tile = draw_tiles(1, 1, random);
    insist(picture_save_png(tile, "tile.png", &error), &error);
    SDL_FreeSurface(tile);
    for (int i = 0; i < PICTURES; i++) {
        const char *kind = kinds[i % COUNT_OF(kinds)];
        Member member = {.name = string_format("pack/PNG/%s/%s_%d.png", kind, kind, i)};
        char *folder = path_parent(member.name);
        insist(file_read("tile.png", &member.bytes, &error) && folder_make(folder, &error) &&
                   file_write(member.name, text_slice(&member.bytes), &error),
               &error);
        free(folder);
        ARRAY_PUSH(&members.list, member);
    }
    Text zip = {0};
    insist(zip_write_members(&members, &zip, &error) &&
               file_write("pack.zip", text_slice(&zip), &error),
           &error);
    text_free(&zip);
    members_free(&members);
}

static void time_pack(const char *path)
{
    Error error;
    double start = milliseconds();
    ArtPack *pack = art_pack_open(path, &error);
    insist(pack, &error);
    SkinPlan *plan = skin_plan_new(pack);
    skin_propose(plan, pack);
    double opened = milliseconds();
    char *folder = skin_save(plan, pack, NULL, &error);
    insist(folder, &error);
    printf("%s, %d pictures: opened with proposals in %.0f ms, saved in %.0f ms\n", path,
           pack->pictures.count, opened - start, milliseconds() - opened);
    free(folder);
    skin_plan_free(plan);
    art_pack_free(pack);
}

static void time_guess(int columns, int rows, Random *random)
{
    SDL_Surface *sheet = draw_tiles(columns, rows, random);
    SheetGrid grid;
    double start = milliseconds();
    grid_guess(sheet, "sheet.png", &grid);
    printf("sheet of %d x %d: cells of %d x %d guessed in %.0f ms\n", sheet->w, sheet->h,
           grid.width, grid.height, milliseconds() - start);
    SDL_FreeSurface(sheet);
}

int main(void)
{
    Random random = {0};
    write_packs(&random);
    time_pack("pack");
    time_pack("pack.zip");
    time_guess(13, 8, &random);
    time_guess(64, 64, &random);
    return 0;
}
