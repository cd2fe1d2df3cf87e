#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>

#include "compile/module.h"
#include "support/files.h"

enum { FIRST_DESCRIPTOR = 10 }; /* clear of those that a child process has fixed uses for */

bool module_keep(const void *bytes, size_t count, struct linked *linked, struct error *error)
{
    const int file = memfd_create("walkbench-module", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    const int seals = F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW;
    int kept = -1;
    if (file >= 0 && write_all(file, bytes, count) && fcntl(file, F_ADD_SEALS, seals) == 0)
        kept = fcntl(file, F_DUPFD, FIRST_DESCRIPTOR);
    if (kept < 0)
        (void)fail_on_file(error, "keep", "the compiled strategies in memory");
    else
        linked->descriptors[linked->count++] = kept;
    if (file >= 0)
        (void)close(file); /* the duplicate keeps the bytes */
    return kept >= 0;
}

static void *load(int descriptor, int mode)
{
    char path[32];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    return dlopen(path, mode);
}

void module_preload(const struct code *code, uint32_t round)
{
    if (code->library.count > 0)
        (void)load(linked_for(&code->library, round), RTLD_NOW); /* a failure shows again later */
}

const char *module_load(const struct code *code, uint32_t round, const void **strategy)
{
    void *module = load(linked_for(&code->library, round), RTLD_LAZY | RTLD_GLOBAL);
    if (module)
        module = load(linked_for(&code->module, round), RTLD_NOW);
    const void *(*entry)(size_t, size_t) = NULL;
    *(void **)&entry = module ? dlsym(module, ENTRY_SYMBOL) : NULL;
    if (entry) {
        *strategy = entry(code->problem, code->index);
        return NULL;
    }
    /* The message starts with the module's path, which means nothing to a user. */
    const char *const message = dlerror();
    if (!message)
        return "unknown cause";
    return *message == '/' && strstr(message, ": ") ? strstr(message, ": ") + 2 : message;
}

enum { MAX_LOADED = 128 };

/* Where each program and library of this process lies. */
struct loaded {
    struct {
        uintptr_t start, bytes, writable_start, writable_bytes;
    } at[MAX_LOADED];
    size_t count;
};

static int add_loaded(struct dl_phdr_info *code, size_t size, void *state)
{
    (void)size;
    struct loaded *const loaded = state;
    __typeof__(*loaded->at) *const added = &loaded->at[loaded->count++];
    for (const ElfW(Phdr) *at = code->dlpi_phdr; at < code->dlpi_phdr + code->dlpi_phnum; at++) {
        if (at->p_type != PT_LOAD)
            continue;
        const uintptr_t start = code->dlpi_addr + at->p_vaddr;
        if (added->bytes == 0)
            added->start = start;
        added->bytes = start + at->p_memsz - added->start;
        if (at->p_flags & PF_W) { /* the last such has the variables */
            added->writable_start = start;
            added->writable_bytes = at->p_memsz;
        }
    }
    return loaded->count == MAX_LOADED;
}

/* The place of the code that the address lies in, or the count if there is none. */
static size_t find_loaded(const struct loaded *loaded, uintptr_t address)
{
    size_t i = 0;
    while (i < loaded->count && address - loaded->at[i].start >= loaded->at[i].bytes)
        i++;
    return i;
}

struct range module_globals(const void *address)
{
    struct loaded loaded = {0};
    (void)dl_iterate_phdr(add_loaded, &loaded);
    const size_t i = find_loaded(&loaded, (uintptr_t)address);
    if (i == loaded.count)
        return (struct range){0};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers */
    char *const start = (char *)loaded.at[i].writable_start;
    return (struct range){start, start + loaded.at[i].writable_bytes};
}

uint64_t module_digest_globals(const void *address)
{
    const struct range globals = module_globals(address);
    return globals.start ? digest_of(globals.start, (size_t)(globals.end - globals.start)) : 0;
}

uint64_t module_digest_portable(const void *bytes, size_t count)
{
    struct loaded loaded = {0};
    (void)dl_iterate_phdr(add_loaded, &loaded);
    uint64_t digest = 0;
    for (size_t at = 0; at + sizeof(uintptr_t) <= count; at += sizeof(uintptr_t)) {
        uintptr_t word = 0;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        if (find_loaded(&loaded, word) == loaded.count)
            digest += scramble(word + scramble(at));
    }
    return digest;
}
