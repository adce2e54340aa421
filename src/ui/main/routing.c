#include "ui/main/routing.h"

#include "play/campaign/campaign.h"
#include "play/campaign/endless.h"
#include "ui/main/commands.h"
#include "ui/screens/arcade.h"
#include "ui/screens/bookmarks.h"
#include "ui/screens/chapter/chapter.h"
#include "ui/screens/copy_moves.h"
#include "ui/screens/editor/editor.h"
#include "ui/screens/ending.h"
#include "ui/screens/endless.h"
#include "ui/screens/keys.h"
#include "ui/screens/legend/legend.h"
#include "ui/screens/levels/levels.h"
#include "ui/screens/map/map.h"
#include "ui/screens/packs/packs.h"
#include "ui/screens/pause.h"
#include "ui/screens/play/play.h"
#include "ui/screens/replay.h"
#include "ui/screens/review/review.h"
#include "ui/screens/shorten.h"
#include "ui/screens/solutions.h"
#include "ui/screens/variations.h"
#include "ui/screens/workshop/workshop.h"

bool routing_offer(App *app, Action action)
{
    Screen top = ARRAY_LAST(&app->screens);
    return top.type->act && top.type->act(app, top.state, action);
}

static void act(App *app, Action action)
{
    if (!routing_offer(app, action))
        commands_do(app, action);
}

static void play_spot(App *app, LevelRef spot)
{
    if (!spot.pack || !play_open(app, spot.pack, spot.index))
        levels_open(app, NULL, 0);
}

static void resume(App *app, Pack *pack)
{
    if (pack)
        play_spot(app, (LevelRef){.pack = pack, .index = campaign_last_index(app->progress, pack)});
    else
        play_spot(app, campaign_continue(&app->library, app->progress));
}

static void go_onward(App *app, Pack *pack, int index)
{
    pack_load(pack);
    OnwardKind onward = campaign_onward(pack, index);
    if (onward == ONWARD_CHAPTER)
        app_go(app, (Route){.kind = ROUTE_CHAPTER, .index = chapter_of(pack->id) + 1});
    else if (onward == ONWARD_ENDING)
        app_go(app, (Route){.kind = ROUTE_ENDING});
    else if (onward == ONWARD_WRAP && pack_is_endless(pack))
        endless_open_next(app, pack);
    else
        play_open(app, pack, campaign_next_index(pack, index));
}

static void follow(App *app, const Route *route)
{
    switch (route->kind) {
    case ROUTE_ACTION:
        act(app, route->action);
        break;
    case ROUTE_PLAY:
        play_open(app, route->pack, route->index);
        break;
    case ROUTE_RESUME:
        resume(app, route->pack);
        break;
    case ROUTE_RESUME_OTHER:
        play_spot(app, campaign_other(&app->library, app->progress));
        break;
    case ROUTE_ONWARD:
        go_onward(app, route->pack, route->index);
        break;
    case ROUTE_CHAPTER:
        chapter_open(app, route->index);
        break;
    case ROUTE_MAP:
        map_open(app, route->pack);
        break;
    case ROUTE_ENDING:
        ending_open(app);
        break;
    case ROUTE_TRIAL:
        play_trial(app, route->entry);
        break;
    case ROUTE_TRIAL_WON:
        editor_screen_take_win(app, route->text);
        break;
    case ROUTE_LEVELS:
        levels_open(app, route->pack, route->index);
        break;
    case ROUTE_LEGEND:
        if (!legend_open(app, route->pack->path, false))
            play_open(app, route->pack, route->index); /* which says what is wrong */
        break;
    case ROUTE_PAUSE:
        pause_open(app, route->session);
        break;
    case ROUTE_KEYS:
        keys_open(app);
        break;
    case ROUTE_REPLAY:
        replay_open(app, route);
        break;
    case ROUTE_SOLUTIONS:
        solutions_open(app, route->session);
        break;
    case ROUTE_REVIEW:
        review_screen_open(app, route->session);
        break;
    case ROUTE_SHORTEN:
        shorten_open(app, route->session, route->name, route->text, route->is_own);
        break;
    case ROUTE_COPY_MOVES:
        copy_moves_open(app, route->session, route->text, route->solves);
        break;
    case ROUTE_BOOKMARKS:
        bookmarks_open(app, route->session);
        break;
    case ROUTE_VARIATIONS:
        variations_screen_open(app, route->session, route->spoilers);
        break;
    case ROUTE_ENDLESS_NEXT:
        endless_open_next(app, route->pack);
        break;
    case ROUTE_EDIT:
        editor_open(app, route->pack, route->index);
        break;
    case ROUTE_NEW_LEVEL:
        editor_open_new(app, route->text, route->name);
        break;
    case ROUTE_MY_PACKS:
        packs_open(app, route->text, route->index);
        break;
    case ROUTE_BEANS:
        arcade_open_beans(app, route->text, NULL);
        break;
    case ROUTE_SNAKE:
        arcade_open_snake(app, NULL);
        break;
    case ROUTE_WORKSHOP:
        workshop_open(app, route->text);
        break;
    }
}

/* Following one route may queue another. */
void routing_follow_queue(App *app)
{
    while (app->routes.count) {
        Route route = app->routes.items[0];
        ARRAY_REMOVE(&app->routes, 0);
        follow(app, &route);
        route_free(&route);
    }
}
