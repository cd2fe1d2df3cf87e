#include "cli/command.h"
#include "problem/problem.h"

LIST_TYPE(specs, const struct option_spec);

static struct specs specs_for(struct pool *pool, const struct command *command)
{
    struct specs specs = {0};
    specs.at = specs_of(&(struct arguments){.pool = pool, .command = command}, &specs.count);
    return specs;
}

static const char *roff(struct pool *pool, const char *words)
{
    struct text out = text_of_string(pool, "\\&");
    text_add_escaped(&out, words, "\\-'", (const char *const[]){"\\e", "\\-", "\\(aq"});
    return out.at;
}

static void add_man_page(struct text *out, const struct command *const *commands)
{
    struct pool *const pool = out->pool;
    text_add(out,
             ".TH WALKBENCH 1 \"\" \"walkbench %s\"\n.SH NAME\nwalkbench \\- benchmark and compare "
             "algorithms\n"
             ".SH SYNOPSIS\n.B walkbench\n.I COMMAND\n[ARGUMENT...]\n.SH DESCRIPTION\n"
             "walkbench checks and times several ways to solve a problem, and says which is "
             "fastest, at which "
             "size, on which input, and how sure that is.\n.SH COMMANDS\n",
             about.version);
    for (; *commands; commands++) {
        const struct command *const command = *commands;
        const struct specs specs = specs_for(pool, command);
        text_add(out, ".SS %s %s\n%s\n", command->name, roff(pool, command->usage),
                 roff(pool, command->summary));
        FOR_EACH (const struct option_spec, at, specs.at, specs.count) {
            if (at->heading)
                text_add(out, ".PP\n.I %s\n", roff(pool, at->heading));
            text_add(out, ".TP\n\\fB\\-\\-%s\\fR %s\n%s\n", roff(pool, at->name),
                     roff(pool, at->value ? at->value : ""), roff(pool, at->help));
        }
        text_add(out, ".PP\nFor example: walkbench %s %s\n", command->name,
                 roff(pool, command->example));
    }
    text_add(out, ".SH EXIT STATUS\n0 if done; 1 for a wrong answer, a crash, a hang, a failed "
                  "gate or another failure; "
                  "2 for bad usage or bad input; 130 if interrupted.\n");
}

static const char *operation_names(struct pool *pool, const struct command *command)
{
    struct names names = {0};
    for (const struct problem *const *at = built_in_problems;
         *at && strstr(command->usage, "OPERATION"); at++)
        names_add(pool, &names, (*at)->name);
    return names_joined(pool, names, " ");
}

static void add_bash_command(struct text *out, const struct command *command)
{
    const struct specs specs = specs_for(out->pool, command);
    struct text options = {.pool = out->pool};
    text_add(out, "    %s)\n        case $3 in\n", command->name);
    for (const struct option_spec *at = specs.at;
         at && at < specs.at + specs.count && !command->passes_on; at++) {
        text_add(&options, " --%s", at->name);
        if (at->value)
            text_add(out, "        --%s) words='%s' ;;\n", at->name,
                     names_joined(out->pool, at->choices, " "));
    }
    text_add(out, "        *) words='%s'; [[ $2 != -* ]] || words='%s' ;;\n        esac ;;\n",
             operation_names(out->pool, command), text_string(&options));
}

static void add_bash(struct text *out, const struct command *const *commands)
{
    struct text names = {.pool = out->pool};
    text_add(out, "_walkbench() {\n    local words=\n    case ${COMP_WORDS[1]} in\n");
    for (; *commands; commands++) {
        text_add(&names, " %s", (*commands)->name);
        add_bash_command(out, *commands);
    }
    text_add(out,
             "    esac\n    ((COMP_CWORD > 1)) || words='%s'\n    mapfile -t COMPREPLY < <(compgen "
             "-W \"$words\" -- \"$2\")\n}\n"
             "complete -o default -F _walkbench walkbench\n",
             names.at);
}

/* For within single quotes. */
static const char *zsh(struct pool *pool, const char *words)
{
    struct text out = {.pool = pool};
    text_add_escaped(&out, words, "'[]:", (const char *const[]){"'\\''", "\\[", "\\]", "\\:"});
    return text_string(&out);
}

static void add_zsh_command(struct text *out, const struct command *command)
{
    struct pool *const pool = out->pool;
    const struct specs specs = specs_for(pool, command);
    text_add(out, "%s) _arguments", command->name);
    for (const struct option_spec *at = specs.at;
         at && at < specs.at + specs.count && !command->passes_on; at++) {
        const char *const action =
            at->choices.count ? pool_format(pool, "(%s)", names_joined(pool, at->choices, " "))
                              : "_files";
        text_add(out, " \\\n    '*--%s[%s]%s'", at->name, zsh(pool, at->help),
                 at->value ? pool_format(pool, ":%s:%s", at->value, action) : "");
    }
    text_add(out, " \\\n    '*:word:{compadd -- %s; _files}' ;;\n", operation_names(pool, command));
}

static void add_zsh(struct text *out, const struct command *const *commands)
{
    text_add(out, "#compdef walkbench\nlocal -a all=(\n");
    for (const struct command *const *at = commands; *at; at++)
        text_add(out, "    '%s:%s'\n", (*at)->name, zsh(out->pool, (*at)->summary));
    text_add(out, ")\nif ((CURRENT == 2)); then\n    _describe command all\n    return\nfi\nshift "
                  "words\n((CURRENT--))\ncase $words[1] in\n");
    for (; *commands; commands++)
        add_zsh_command(out, *commands);
    text_add(out, "esac\n");
}

bool add_manual(struct text *out, const char *form, const struct command *const *commands)
{
    if (same(form, "man"))
        add_man_page(out, commands);
    else if (same(form, "bash"))
        add_bash(out, commands);
    else if (same(form, "zsh"))
        add_zsh(out, commands);
    return out->length > 0;
}
