#include "base/system.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <pthread.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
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
    return (FileInfo){.exists = true,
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
    bool whole = !bytes.length && (!sync || fsync(file) == 0);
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

bool system_path_is_absolute(const char *path)
{
    return *path == '/';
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

char *system_executable_path(void)
{
    return system_absolute_path("/proc/self/exe");
}

char *system_home_folder(void)
{
    return string_copy(string_or(getenv("HOME"), "."));
}

/* The XDG base directory specification has a relative path ignored. */
static char *xdg_folder(const char *variable, const char *usual)
{
    const char *chosen = getenv(variable);
    if (chosen && system_path_is_absolute(chosen))
        return string_format("%s/boxman", chosen);
    char *home = system_home_folder();
    char *folder = string_format("%s/%s/boxman", home, usual);
    free(home);
    return folder;
}

char *system_data_folder(void)
{
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

char *system_config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

const char *system_variable(const char *name)
{
    return getenv(name);
}

const char *system_languages(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++)
        if (!string_is_empty(getenv(variables[i])))
            return getenv(variables[i]);
    return "en";
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_has_gpu(void)
{
    glob_t found;
    bool direct_rendering = glob("/dev/dri/renderD*", 0, NULL, &found) == 0;
    globfree(&found);
    return direct_rendering || access("/dev/nvidia0", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
}

uint64_t system_entropy(void)
{
    static atomic_uint calls; /* a coarse clock may not move between two */
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    unsigned call = atomic_fetch_add(&calls, 1);
    char moment[80];
    snprintf(moment, sizeof moment, "%u %d %ld %lld", call, getpid(), now.tv_nsec,
             (long long)now.tv_sec);
    return string_hash(moment);
}

void system_today(char date[11])
{
    time_t now = time(NULL);
    struct tm local = {0};
    tzset(); /* localtime_r() need not notice a change of time zone */
    localtime_r(&now, &local);
    if (strftime(date, sizeof "YYYY-MM-DD", "%Y-%m-%d", &local) == 0)
        date[0] = '\0';
}

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void system_sleep(double seconds)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

static atomic_bool interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

atomic_bool *system_catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    return &interrupted;
}

void system_release_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
}

void system_survive_size_limits(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

int system_mute_errors(void)
{
    int original = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (original >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    if (nowhere >= 0)
        close(nowhere);
    return original;
}

void system_unmute_errors(int muted)
{
    if (muted < 0)
        return;
    dup2(muted, STDERR_FILENO);
    close(muted);
}

struct Thread {
    pthread_t handle;
    void (*run)(void *);
    void *argument;
};

static void *run_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

Thread *system_thread_start(void (*run)(void *), void *argument)
{
    Thread *thread = NEW(Thread);
    *thread = (Thread){.run = run, .argument = argument};
    if (pthread_create(&thread->handle, NULL, run_thread, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void system_thread_join(Thread *thread)
{
    if (thread)
        pthread_join(thread->handle, NULL);
    free(thread);
}
