/* Where a file keeps what it says of each board. No one gap can tell; the two ends of the file do.
 *
 *     METADATA_AS_SOK       METADATA_ABOVE       METADATA_BELOW
 *     ; One           Title: One        #####
 *     #####           Solution: R       #@$.#
 *     #@$.#           #####             #####
 *     #####           #@$.#             ; One
 *     Author: Ann     #####
 */
#pragma once

#include "base/array.h"
#include "formats/text/gap.h"

typedef enum { METADATA_AS_SOK, METADATA_ABOVE, METADATA_BELOW } MetadataPlace;

typedef ARRAY(Lines) Gaps; /* one before each board, and one after the last */

typedef struct {
    MetadataPlace metadata;
    int boards; /* that follow it: Boxman may have added some after them, in its own way */
    int paragraphs_above; /* each board, for METADATA_ABOVE */
} Layout;

Layout metadata_placement_of(const Gaps *gaps);
