#include "support/packs.h"

#include "support/support.h"

static void release_pack(void *pack)
{
    collection_free(pack);
}

static Collection *parse(const char *text, Error *error)
{
    return collection_parse(slice_of(text), "pack.txt", error);
}

Collection *pack_of(const char *text)
{
    return later_with(parse(text, NULL), release_pack);
}

Collection *pack_at(const char *path)
{
    Error error;
    Collection *pack = collection_load(path, &error);
    if (!pack)
        fail_msg("%s", error.message);
    return later_with(pack, release_pack);
}

const char *refusal_of(const char *text)
{
    Error *error = later(NEW(Error));
    assert_null(parse(text, error));
    return error->message;
}
