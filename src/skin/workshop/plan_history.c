#include "skin/workshop/plan_history.h"

void plan_history_note(PlanHistory *history, SkinPlan *plan, int place)
{
    PlanStep step = {.pixel_art = plan->pixel_art, .is_keyed = plan->is_keyed, .place = place};
    for (Sprite role = 0; role < SPRITE_COUNT; role++) {
        for (int variant = 0; variant < PLAN_VARIANTS; variant++) {
            RoleChoice choice = *skin_plan_role(plan, role, variant);
            choice.file = string_copy(choice.file);
            step.choices[role][variant] = choice;
        }
    }
    ARRAY_PUSH(history, step);
}

int plan_history_undo(PlanHistory *history, SkinPlan *plan)
{
    history->count--;
    const PlanStep *step = &history->items[history->count];
    for (Sprite role = 0; role < SPRITE_COUNT; role++) {
        for (int variant = 0; variant < PLAN_VARIANTS; variant++) {
            skin_plan_clear_variant(plan, role, variant);
            *skin_plan_role(plan, role, variant) = step->choices[role][variant];
        }
    }
    if (!plan->scaling_is_chosen)
        plan->pixel_art = step->pixel_art;
    if (!plan->key_is_chosen)
        plan->is_keyed = step->is_keyed;
    return step->place;
}

void plan_history_free(PlanHistory *history)
{
    for (int i = 0; i < history->count; i++)
        for (Sprite role = 0; role < SPRITE_COUNT; role++)
            for (int variant = 0; variant < PLAN_VARIANTS; variant++)
                free(history->items[i].choices[role][variant].file);
    ARRAY_FREE(history);
}
