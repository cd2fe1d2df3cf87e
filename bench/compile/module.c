#include "compile/module.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/digest.h"
#include "support/files.h"

enum { FIRST_DESCRIPTOR = 10 }; /* clear of those that a child process has fixed uses for */

/* CMake builds the two modules, and puts their bytes here. */
extern const char timed_module[], timed_module_end[], counted_module[], counted_module_end[];

bool module_keep(const void *bytes, size_t count, int *descriptor, struct error *error)
{
    const int file = memfd_create("walkbench-module", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    const int seals = F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW;
    *descriptor = -1;
    if (file >= 0 && write_all(file, bytes, count) && fcntl(file, F_ADD_SEALS, seals) == 0)
        *descriptor = fcntl(file, F_DUPFD, FIRST_DESCRIPTOR);
    if (*descriptor < 0)
        (void)fail_on_file(error, "keep", "the compiled strategies in memory");
    if (file >= 0)
        (void)close(file); /* the duplicate keeps the bytes */
    return *descriptor >= 0;
}

bool module_unpack_built_in(struct module *module, struct error *error)
{
    if (!module_keep(timed_module, (size_t)(timed_module_end - timed_module), &module->timed,
                     error))
        return false;
    return module_keep(counted_module, (size_t)(counted_module_end - counted_module),
                       &module->counted, error);
}

static const void *load_symbol(struct module module, bool counted, int mode, const char *symbol)
{
    char path[32];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", counted ? module.counted : module.timed);
    void *const handle = dlopen(path, mode);
    return handle ? dlsym(handle, symbol) : NULL;
}

static const void *load_entry(struct module module, bool counted)
{
    const void *const *const entry = load_symbol(module, counted, RTLD_NOW, ENTRY_SYMBOL);
    return entry ? *entry : NULL;
}

const struct wb_info *module_load_strategy(const struct code *code, bool counted)
{
    const struct wb_problem *const *const problems =
        load_symbol(code->built_in, counted, RTLD_LAZY | RTLD_GLOBAL, "built_in_problems");
    if (!problems)
        return NULL;
    if (code->is_in_list) {
        const struct wb_info *(*const *strategy_at)(size_t) =
            load_symbol(code->added, counted, RTLD_NOW, ENTRY_SYMBOL);
        return strategy_at ? (*strategy_at)(code->index) : NULL;
    }
    if (code->added.timed)
        return load_entry(code->added, counted);
    const struct wb_problem_extension *const extension = problems[code->operation]->extension;
    if (code->is_yardstick)
        return extension->yardsticks[code->index].info;
    return extension->strategy_at(code->index);
}

const struct wb_problem *module_load_problem(struct module module, bool counted)
{
    return load_entry(module, counted);
}

struct globals {
    uintptr_t address;
    uint64_t digest;
};

static int digest_if_found(struct dl_phdr_info *module, size_t size, void *state)
{
    (void)size;
    struct globals *const globals = state;
    bool found = false;
    for (const ElfW(Phdr) *at = module->dlpi_phdr; at < module->dlpi_phdr + module->dlpi_phnum;
         at++)
        found |= at->p_type == PT_LOAD &&
                 globals->address - module->dlpi_addr - at->p_vaddr < at->p_memsz;
    for (const ElfW(Phdr) *at = module->dlpi_phdr;
         found && at < module->dlpi_phdr + module->dlpi_phnum; at++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers */
        const void *const start = (const void *)(module->dlpi_addr + at->p_vaddr);
        if (at->p_type == PT_LOAD && (at->p_flags & PF_W))
            globals->digest += digest_of(start, at->p_memsz);
    }
    return found;
}

uint64_t module_digest_globals(const void *address)
{
    struct globals globals = {.address = (uintptr_t)address};
    (void)dl_iterate_phdr(digest_if_found, &globals);
    return globals.digest;
}

/* dlerror starts with the module's path, which means nothing to a user. */
const char *module_failure(void)
{
    static const char ours[] = "/proc/self/fd/";
    const char *const message = dlerror();
    if (!message)
        return "unknown cause";
    const char *const rest = strstr(message, ": ");
    return rest && strncmp(message, ours, strlen(ours)) == 0 ? rest + 2 : message;
}
