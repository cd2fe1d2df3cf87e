#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "execute/worker/caller.h"

static bool fail_on_stream(struct reply *reply)
{
    return reply_set(reply, CAUSE_CANNOT_START, "cannot use the stream for its text: %s",
                     strerror(errno));
}

bool answer_space_open(struct answer_space *space, struct answer *answer,
                       const struct problem *problem, uint64_t table_bytes, struct reply *reply)
{
    answer->stream = fopen("/dev/null", "we");
    *space = (struct answer_space){.answer = answer,
                                   .overrun = problem->wording->wrote_outside,
                                   .has_text = problem->prints,
                                   .discard = open("/dev/null", O_WRONLY | O_CLOEXEC),
                                   .record = memfd_create("walkbench-text", MFD_CLOEXEC)};
    if (!space->answer->stream || space->discard < 0 || space->record < 0 ||
        setvbuf(space->answer->stream, space->buffer, _IOFBF, sizeof space->buffer) != 0)
        return fail_on_stream(reply);

    space->descriptor = fileno(space->answer->stream);
    if (!guarded_open(&space->table, table_bytes))
        return reply_set(reply, CAUSE_NO_MEMORY, "the answer does not fit in memory");
    space->answer->memory = space->table.block;
    space->answer->numbers[0] = NO_NUMBER;
    return true;
}

/* Sends on what the stream holds, and then points it at `file`. */
static bool redirect(struct answer_space *space, int file, struct reply *reply)
{
    if (!space->has_text)
        return true;
    if (fcntl(space->descriptor, F_GETFD) < 0) {
        space->answer->stream = NULL;
        return reply_set(reply, CAUSE_STRAY_WRITE, "it closed its stream");
    }
    if (fflush(space->answer->stream) != 0 || dup2(file, space->descriptor) < 0)
        return fail_on_stream(reply);
    return true;
}

bool answer_space_clear(struct answer_space *space, struct reply *reply)
{
    space->answer->numbers[0] = NO_NUMBER;
    space->answer->numbers[1] = 0;
    memset(space->table.block, JUNK, space->table.bytes);
    return redirect(space, space->record, reply);
}

static bool take_text(int record, uint64_t *digest)
{
    struct stat file;
    if (fstat(record, &file) != 0)
        return false;
    if (file.st_size == 0)
        return true;
    const size_t bytes = (size_t)file.st_size;
    void *const text = mmap(NULL, bytes, PROT_READ, MAP_SHARED | MAP_POPULATE, record, 0);
    if (text == MAP_FAILED)
        return false;
    *digest = digest_of(text, bytes);
    (void)munmap(text, bytes);
    return ftruncate(record, 0) == 0 && lseek(record, 0, SEEK_SET) == 0;
}

bool answer_space_read(struct answer_space *space, uint64_t table_bytes,
                       struct fingerprint *fingerprint, struct reply *reply)
{
    if (!guarded_is_intact(&space->table))
        return reply_set(reply, CAUSE_STRAY_WRITE, "%s", space->overrun);
    if (!redirect(space, space->discard, reply))
        return false;
    *fingerprint = (struct fingerprint){
        .numbers = {space->answer->numbers[0], space->answer->numbers[1]},
        .table =
            guarded_is_untouched(&space->table) ? 0 : digest_of(space->table.block, table_bytes)};
    if (space->has_text && !take_text(space->record, &fingerprint->text))
        return fail_on_stream(reply);
    return true;
}

/* Nothing that these hold is wanted any more, so a failure loses nothing. */
void answer_space_close(struct answer_space *space)
{
    if (space->answer->stream)
        (void)fclose(space->answer->stream);
    (void)close(space->discard);
    (void)close(space->record);
    guarded_close(&space->table);
}
