#include "base/system.h"

#include <fcntl.h>
#include <glob.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>
#endif

char **system_start(char **arguments)
{
    return arguments;
}

void system_alert(const char *message)
{
    (void)message;
}

char *system_executable_path(void)
{
#ifdef __APPLE__
    char path[2 * PATH_MAX];
    uint32_t size = sizeof path;
    return system_absolute_path(_NSGetExecutablePath(path, &size) == 0 ? path : "boxman");
#else
    return system_absolute_path("/proc/self/exe");
#endif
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
#ifdef __APPLE__
    return true;
#else
    glob_t found;
    bool direct_rendering = glob("/dev/dri/renderD*", 0, NULL, &found) == 0;
    globfree(&found);
    return direct_rendering || access("/dev/nvidia0", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
#endif
}

Date system_today(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    tzset(); /* localtime_r() need not notice a change of time zone */
    localtime_r(&now, &local);
    return date_of(local);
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
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as under nohup */
        sigaction(SIGHUP, &action, NULL);
    return &interrupted;
}

void system_release_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
}

void system_release_small_blocks(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void system_survive_closed_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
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

int system_processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

Thread *system_thread_start(void (*run)(void *), void *argument)
{
    enum { LEAST_STACK = 2 << 20 }; /* macOS gives half a megabyte */
    pthread_attr_t attributes;
    size_t stack = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &stack);
    pthread_attr_setstacksize(&attributes, MAX(stack, LEAST_STACK));

    Thread *thread = NEW(Thread);
    *thread = (Thread){.run = run, .argument = argument};
    bool started = pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    if (started)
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
