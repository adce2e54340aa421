/* The coach in words: its banner and its light. */
#pragma once

#include "play/coach/coach.h"
#include "ui/screens/play/banner.h"

Banner hints_banner(const App *app, const Session *session, const Coach *coach);
bool hints_offer_attempt(const Coach *coach); /* "Show me" */
void hints_light(App *app, const Coach *coach, const Session *session, Rect place);
