/* A level's rows in the symbols of its file, set on a grid so that they line up. */
#pragma once

#include "formats/legend/legend.h"
#include "formats/model/collection.h"
#include "ui/kit/ui.h"

typedef ARRAY(Symbols) SourceRows;

SourceRows source_rows_of(Slice file, const Legend *legend, const Entry *entry);
void source_rows_free(SourceRows *rows);
void source_rows_draw(const SourceRows *rows, Ui *ui, Rect room);
