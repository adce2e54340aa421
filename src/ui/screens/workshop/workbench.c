#include "ui/screens/workshop/workbench.h"

#include "skin/workshop/picture_sharing.h"
#include "skin/workshop/plan_choosing.h"
#include "skin/workshop/skin_proposal.h"
#include "skin/workshop/skin_save.h"
#include "ui/shell/current_skin.h"

static const double watch_interval = 0.45;

static void select_next_empty(Workbench *bench)
{
    if (bench->plan->on_common_sheet)
        return;
    for (int step = 0; step < MAIN_ROLES; step++) {
        int role = (bench->role + step) % MAIN_ROLES;
        if (!workbench_choice(bench, role)->file) {
            bench->role = role;
            return;
        }
    }
}

bool workbench_open(Workbench *bench, const char *path, Error *error)
{
    ArtPack *pack = art_pack_open(path, error);
    if (!pack)
        return false;
    *bench = (Workbench){.pack = pack,
                         .plan = skin_plan_new(pack),
                         .draft_is_stale = true,
                         .art_key = SDL_GetPerformanceCounter()};
    if (!bench->plan->ini)
        skin_propose(bench->plan, pack);
    select_next_empty(bench);
    return true;
}

void workbench_free(Workbench *bench)
{
    tiles_free(bench->draft_tiles);
    skin_free(bench->draft);
    ARRAY_FREE(&bench->history);
    skin_plan_free(bench->plan);
    art_pack_free(bench->pack);
}

RoleChoice *workbench_choice(const Workbench *bench, int role)
{
    return &bench->plan->roles[offered_roles[role].sprite][offered_roles[role].variant];
}

bool workbench_is_from_sheet(const Workbench *bench, int role)
{
    Sprite sprite = offered_roles[role].sprite;
    if (!bench->draft || offered_roles[role].variant || workbench_choice(bench, role)->file)
        return false;
    const char *origin = bench->draft->sprites[sprite].origin;
    if (workbench_choice(bench, ROLE_PLAYER)->layout && sprite > SPRITE_PLAYER &&
        sprite <= SPRITE_CHEER)
        return origin && string_equals(origin, bench->draft->sprites[SPRITE_PLAYER].origin);
    if (!bench->plan->on_common_sheet)
        return false;
    return origin && slice_starts_with_nocase(slice_of(origin), bench->pack->path);
}

bool workbench_has_one_picture(const Workbench *bench)
{
    return bench->pack->pictures.count == 1 && !bench->pack->entries.count;
}

void workbench_undo(Workbench *bench)
{
    if (!bench->history.count)
        return;
    bench->role = plan_history_undo(&bench->history, bench->plan);
    workbench_changed(bench);
}

/* A change that was refused leaves no step to undo. */
static void refuse(Workbench *bench, App *app, const Error *error)
{
    plan_history_undo(&bench->history, bench->plan);
    notify_error(app, error);
}

void workbench_hint_keys(Workbench *bench, const Ui *ui, Label hint)
{
    if (!ui->bindings->pad.in_use && !ui->bindings->finger_in_use)
        bench->hint = hint;
}

void workbench_changed(Workbench *bench)
{
    bench->unsaved = true;
    bench->draft_is_stale = true;
}

/* Poses that were proposed for another character would hide the one that has been chosen. */
static void drop_proposed_poses(Workbench *bench)
{
    if (bench->plan->ini)
        return;
    for (Sprite pose = SPRITE_PLAYER_ON_GOAL; pose <= SPRITE_CHEER; pose++)
        if (!bench->is_by_hand[pose])
            bench->plan->roles[pose][0] = (RoleChoice){0};
}

static void finish_choice(Workbench *bench, App *app, bool is_another_file)
{
    RoleInfo role = offered_roles[bench->role];
    bench->is_by_hand[role.sprite] = true;
    if (role.sprite == SPRITE_PLAYER && is_another_file)
        drop_proposed_poses(bench);
    workbench_changed(bench);
    const RoleChoice *choice = workbench_choice(bench, bench->role);
    if (choice->frames && !choice->name)
        notify(app, NOTICE_NEWS, _("It is taken for a strip of %d frames. Animate changes that."),
               choice->frames);
    else if (bench->role < MAIN_ROLES && !bench->adjuster)
        select_next_empty(bench);
}

void workbench_choose(Workbench *bench, App *app, const char *file, SDL_Rect part)
{
    RoleInfo role = offered_roles[bench->role];
    bool is_another = !string_equals(workbench_choice(bench, bench->role)->file, file);
    Error error;
    plan_history_note(&bench->history, bench->plan, bench->role);
    if (skin_plan_choose(bench->plan, bench->pack, role.sprite, role.variant, file, part, &error))
        finish_choice(bench, app, is_another);
    else
        refuse(bench, app, &error);
}

void workbench_choose_entry(Workbench *bench, App *app, const PackEntry *entry)
{
    RoleInfo role = offered_roles[bench->role];
    Error error;
    plan_history_note(&bench->history, bench->plan, bench->role);
    if (skin_plan_choose_entry(bench->plan, bench->pack, role.sprite, role.variant, entry, &error))
        finish_choice(bench, app, true);
    else
        refuse(bench, app, &error);
}

int workbench_role_for(const Workbench *bench, Layout layout)
{
    if (layouts[layout].kind == LAYOUT_IS_CHARACTER)
        return ROLE_PLAYER;
    return bench->role == ROLE_FLOOR ? ROLE_FLOOR : ROLE_WALL;
}

void workbench_choose_set(Workbench *bench, App *app, const char *file, SDL_Rect part,
                          Layout layout)
{
    int role = workbench_role_for(bench, layout);
    Error error;
    plan_history_note(&bench->history, bench->plan, bench->role);
    if (!skin_plan_choose_set(bench->plan, bench->pack, offered_roles[role].sprite, file, part,
                              layout, &error)) {
        refuse(bench, app, &error);
        return;
    }
    bench->role = role;
    workbench_changed(bench);
}

void workbench_set_sound(Workbench *bench, App *app, int slot, const char *file)
{
    Error error;
    plan_history_note(&bench->history, bench->plan, bench->role);
    if (!file) {
        bench->plan->sounds[slot] = NULL;
    } else if (!skin_plan_choose_sound(bench->plan, bench->pack, slot, file, &error)) {
        refuse(bench, app, &error);
        return;
    }
    workbench_changed(bench);
}

void workbench_adjust(Workbench *bench, RoleChoice adjusted)
{
    plan_history_note(&bench->history, bench->plan, bench->role);
    *workbench_choice(bench, bench->role) = adjusted;
    workbench_changed(bench);
}

void workbench_clear(Workbench *bench)
{
    if (workbench_choice(bench, bench->role)->file)
        workbench_adjust(bench, (RoleChoice){0});
}

void workbench_set_frames(Workbench *bench, App *app, int frames, int gap)
{
    RoleInfo role = offered_roles[bench->role];
    Error error;
    plan_history_note(&bench->history, bench->plan, bench->role);
    if (skin_plan_set_frames(bench->plan, bench->pack, role.sprite, role.variant, frames, gap,
                             &error))
        workbench_changed(bench);
    else
        refuse(bench, app, &error);
}

void workbench_watch_files(Workbench *bench, double now)
{
    if (!bench->draft || now < bench->watched_at + watch_interval)
        return;
    bench->watched_at = now;
    bench->draft_is_stale |= skin_changed(bench->draft);
}

void workbench_make_draft(Workbench *bench, App *app)
{
    bench->draft_is_stale = false;
    Error error;
    Skin *draft = skin_draft(bench->plan, bench->pack, &error);
    notices_retire(&app->notices, true);
    const Strings *problems = &bench->pack->problems;
    while (bench->told_problems < problems->count)
        notify(app, NOTICE_PROBLEM, "%s", problems->items[bench->told_problems++]);
    if (!draft) {
        notify_error(app, &error);
        return;
    }
    current_skin_tell_problems(app, draft);
    skin_share_pictures(draft, app->skin);
    tiles_free(bench->draft_tiles);
    skin_free(bench->draft);
    bench->draft = draft;
    bench->draft_tiles = tiles_new(draft);
    bench->draft_key = SDL_GetPerformanceCounter();
}
