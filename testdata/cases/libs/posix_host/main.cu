// The C library and POSIX in host code. The expected output is that of g++ with glibc.
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <inttypes.h>
#include <libgen.h>
#include <math.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void say(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
}

static void options(int argc, char **argv)
{
    static int verbose;
    static const struct option longs[] = {{"size", required_argument, 0, 's'}, {"verbose", no_argument, &verbose, 7}, {0, 0, 0, 0}};
    for (int c; (c = getopt_long(argc, argv, ":abs:o::", longs, NULL)) != -1;) say("option %d %s\n", c, optarg ? optarg : "-");
    say("verbose %d, then", verbose);
    while (optind < argc) say(" %s", argv[optind++]);
    puts("");
}

static void strings()
{
    char text[] = "a,,b c;d", *rest = text, path[] = "/x/y/z.txt", padded[6];
    for (char *field; (field = strsep(&rest, ",;"));) say("[%s]", field);
    strncpy(padded, "ab", sizeof padded);
    say(" %d %s %s %d %d\n", padded[5], strrchr(path, '/'), strpbrk(path, "zy"), strncasecmp("Ab", "aC", 2) < 0, (int)strspn(path, "/xy"));
    say("%s ", basename(path));
    say("%s %" PRIu64 " %5.1Lf|%-4s|%*d\n", dirname(path), UINT64_MAX, 2.25L, "é", -3, 1);
}

static void files()
{
    FILE *f = fopen("scratch.tmp", "w+");
    fputs("first line\nsecond\n12 rest", f);
    rewind(f);
    char *line = NULL, word[8];
    size_t size = 0;
    long length = getline(&line, &size, f);
    ungetc('S', f);
    int n = 0, count = fscanf(f, "%7s %d", word, &n);
    say("%ld %d %s %d at %ld\n", length, count, word, n, ftell(f));
    fseek(f, -4, SEEK_END);
    fputc('R', f);
    fclose(f);

    struct stat status;
    int fd = open("scratch.tmp", O_RDONLY);
    fstat(fd, &status);
    lseek(fd, 21, SEEK_SET);
    length = read(fd, word, sizeof word);
    close(fd);
    unlink("scratch.tmp");
    say("%ld %d %.*s ", (long)status.st_size, S_ISREG(status.st_mode), (int)length, word);
    count = access("scratch.tmp", F_OK);
    say("%d %s\n", count, strerror(errno));
}

struct Item { int key; const char *name; };
static int byKey(const void *a, const void *b) { return ((const Item *)a)->key - ((const Item *)b)->key; }

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t moved = PTHREAD_COND_INITIALIZER;
static int turn = 3;

static void *countDown(void *arg)
{
    pthread_mutex_lock(&lock);
    while (turn != *(int *)arg) pthread_cond_wait(&moved, &lock);
    say("thread %d\n", turn--);
    pthread_cond_broadcast(&moved);
    pthread_mutex_unlock(&lock);
    pthread_exit(arg);
}

int main(int argc, char **argv)
{
    options(argc, argv);
    strings();
    files();

    Item items[] = {{2, "b"}, {1, "z"}, {2, "a"}, {0, "q"}}, key = {1, NULL};
    qsort(items, 4, sizeof *items, byKey);
    for (Item &item : items) say("%s", item.name);
    say(" %s\n", ((Item *)bsearch(&key, items, 4, sizeof *items, byKey))->name);

    time_t when = 1700000000;
    char stamp[64];
    strftime(stamp, sizeof stamp, "%F %T %a %b %j %%", gmtime(&when));
    say("%s %d %.17g %.17g %zu\n", stamp, (int)log10(1000), sin(M_PI), pow(1.1, 100), sizeof(pow(2.f, 2)));

    pthread_t threads[3];
    int numbers[] = {1, 2, 3};
    void *result;
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, countDown, &numbers[i]);
    for (pthread_t thread : threads) pthread_join(thread, &result);
    say("last result %d\n", *(int *)result);
}
