#include "base/system_files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* The owner's own mark counts for root too, whom the system would let through. */
static bool is_read_only(const char *path, const struct stat *status)
{
    return status->st_uid == geteuid() ? !(status->st_mode & S_IWUSR)
                                       : !(status->st_mode & 0222) || access(path, W_OK) != 0;
}

FileInfo system_file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){0};
    uint64_t time =
        (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec;
    uint64_t stamp = (time * 31 + (uint64_t)status.st_size) * 31 + status.st_ino;
    return (FileInfo){.identity = {(uint64_t)status.st_dev, status.st_ino},
                      .exists = true,
                      .is_folder = S_ISDIR(status.st_mode),
                      .is_regular = S_ISREG(status.st_mode),
                      .read_only = is_read_only(path, &status),
                      .size = (uint64_t)status.st_size,
                      .stamp = stamp};
}

bool system_list_folder(const char *path, Strings *names)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            ARRAY_PUSH(names, string_copy(entry->d_name));
    closedir(folder);
    strings_sort(names);
    return true;
}

bool system_make_folder(const char *path, bool is_private)
{
    return mkdir(path, is_private ? 0700 : 0777) == 0 || errno == EEXIST;
}

static bool reach_disk(int file)
{
#ifdef F_FULLFSYNC /* on macOS fsync() stops at the drive's cache */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

static bool write_and_close(int file, Slice bytes, bool sync)
{
    if (file < 0)
        return false;
    while (bytes.length) {
        ssize_t written = write(file, bytes.data, bytes.length);
        if (written < 0 && errno != EINTR)
            break;
        bytes = slice_from(bytes, (size_t)MAX(written, 0));
    }
    bool whole = !bytes.length && (!sync || reach_disk(file));
    return close(file) == 0 && whole;
}

bool system_replace_file(const char *path, Slice bytes)
{
    struct stat old;
    bool existed = stat(path, &old) == 0;
    /* A pipe or a device is written to; renaming over it would destroy it. */
    if (existed && !S_ISREG(old.st_mode))
        return write_and_close(open(path, O_WRONLY), bytes, false);
    /* A rename asks only the folder's permission. */
    if (existed && is_read_only(path, &old)) {
        errno = EACCES;
        return false;
    }

    char *target = system_absolute_path(path); /* through a link, so that the link survives */
    const char *slash = strrchr(target, '/');
    char *draft = string_format("%.*s.boxman-%d.tmp", slash ? (int)(slash - target) + 1 : 0, target,
                                getpid());
    int file =
        open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, existed ? old.st_mode & 0777 : 0666);
    bool done = write_and_close(file, bytes, true) && rename(draft, target) == 0;
    int cause = errno;
    if (!done)
        unlink(draft);
    free(draft);
    free(target);
    errno = cause;
    return done;
}

bool system_move_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove_file(const char *path)
{
    return remove(path) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

bool system_remove_tree(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0;
}

bool system_read_file(const char *path, size_t limit, Text *bytes)
{
    FILE *file = path ? fopen(path, "rb") : stdin;
    if (!file)
        return false;
    char chunk[1 << 15];
    while (bytes->length <= limit && !feof(file) && !ferror(file))
        text_add_bytes(bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    bool whole = !ferror(file);
    int cause = errno;
    if (path)
        fclose(file);
    errno = cause;
    return whole;
}

bool system_is_separator(char c)
{
    return c == '/';
}

size_t system_root_length(const char *path)
{
    return *path == '/';
}

Strings system_drives(void)
{
    return (Strings){0};
}

char *system_native_path(const char *path)
{
    return string_copy(path);
}

char *system_file_url(const char *path)
{
    Text url = {0};
    text_add(&url, "file://");
    for (const unsigned char *c = (const unsigned char *)path; *c; c++) {
        if ((isascii(*c) && isalnum(*c)) || strchr("/.-_", *c))
            text_add_char(&url, (char)*c);
        else
            text_add_format(&url, "%%%02X", *c);
    }
    return text_take(&url);
}

char *system_absolute_path(const char *path)
{
    char *absolute = realpath(path, NULL);
    return absolute ? absolute : string_copy(path);
}

struct FileLock {
    int file;
};

FileLock *system_lock_file(const char *path)
{
    int file = open(path, O_RDONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
    if (file < 0)
        return NULL;
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        close(file);
        return NULL;
    }
    FileLock *lock = NEW(FileLock);
    lock->file = file;
    return lock;
}

void system_unlock_file(FileLock *lock)
{
    if (lock)
        close(lock->file);
    free(lock);
}
