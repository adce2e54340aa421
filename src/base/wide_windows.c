#include "base/wide.h"

#include <windows.h>

/* Without a prefix a path ends at MAX_PATH. This leaves room for what a library adds to a name. */
enum { LONGEST_PLAIN_PATH = 200 };

static const char long_prefix[] = "//?/", long_share_prefix[] = "//?/UNC/";

wchar_t *wide_from_utf8(const char *string)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, string, -1, NULL, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, length + 1);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, length);
    return wide;
}

char *wide_to_utf8(const wchar_t *string)
{
    int length = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *narrow = NEW_ARRAY(char, length + 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, narrow, length, NULL, NULL);
    return narrow;
}

wchar_t *wide_from_path(const char *path)
{
    wchar_t *given = wide_from_utf8(path);
    DWORD length = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = NEW_ARRAY(wchar_t, length + 1);
    GetFullPathNameW(given, length, full, NULL);
    free(given);
    bool has_prefix = wcsncmp(full, L"\\\\?\\", 4) == 0 || wcsncmp(full, L"\\\\.\\", 4) == 0;
    if (length <= LONGEST_PLAIN_PATH || has_prefix)
        return full;

    bool is_share = full[0] == L'\\';
    wchar_t *prefixed = NEW_ARRAY(wchar_t, length + sizeof long_share_prefix);
    wcscpy(prefixed, is_share ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(prefixed, is_share ? full + 1 : full);
    free(full);
    return prefixed;
}

char *wide_to_path(const wchar_t *wide)
{
    char *path = wide_to_utf8(wide);
    for (char *c = path; *c; c++)
        if (*c == '\\')
            *c = '/';
    if (slice_starts_with_nocase(slice_of(path), long_share_prefix))
        string_take(&path, string_format("//%s", path + strlen(long_share_prefix)));
    else if (slice_starts_with_nocase(slice_of(path), long_prefix))
        string_take(&path, string_copy(path + strlen(long_prefix)));
    return path;
}
